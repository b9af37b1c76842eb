use std::cmp::Ordering;
use std::fmt;

use super::{Ranking, Size};

/// One of the two who pick pebbles. It is displayed as its name.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Player {
    /// Picks first.
    Martynas,
    /// Picks second.
    Vytis,
}

impl Player {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Martynas => "Martynas",
            Self::Vytis => "Vytis",
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The game: the players name sizes in turn, and each scores the position of that size.
///
/// Every operation is O(1). A score stops at `u64::MAX`, which takes more than 10¹⁰ turns.
///
/// ```
/// use olymp::pebbles::{Game, Player, Ranking, Size};
///
/// let size = |text: &str| text.parse::<Size>();
/// let ranking = Ranking::new([size("4.3")?, size("0.29")?, size("5")?])?;
/// let mut game = Game::new(&ranking);
/// assert_eq!(game.play(size("0.29")?), Some(1));
/// assert_eq!(game.play(size("7")?), None);
/// assert_eq!(game.play(size("5")?), Some(3));
/// assert_eq!((game.score(Player::Martynas), game.score(Player::Vytis)), (1, 3));
/// assert_eq!(game.winner(), Some(Player::Vytis));
/// # Ok::<(), olymp::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Game<'a> {
    ranking: &'a Ranking,
    turns: Turns,
}

impl<'a> Game<'a> {
    /// A game with these pebbles, before its first turn.
    pub fn new(ranking: &'a Ranking) -> Self {
        Self { ranking, turns: Turns::default() }
    }

    /// Plays the next turn, and returns the points that it scored. If no pebble has this size, it
    /// returns `None` and the turn is not used up.
    pub fn play(&mut self, size: Size) -> Option<u32> {
        self.ranking
            .position(size)
            .inspect(|&position| self.turns.append(Turns::scoring(&[position])))
    }

    /// Whose turn it is.
    pub fn next_player(&self) -> Player {
        if self.turns.are_odd { Player::Vytis } else { Player::Martynas }
    }

    /// The player's points so far.
    pub fn score(&self, player: Player) -> u64 {
        self.turns.scores[player as usize]
    }

    /// Who has more points; `None` for a draw.
    pub fn winner(&self) -> Option<Player> {
        self.turns.winner()
    }
}

/// Some turns in a row. They can be scored without knowing who plays the first of them.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Turns {
    /// Of the player who has the first of these turns, and of the other.
    scores: [u64; 2],
    are_odd: bool,
}

impl Turns {
    #[inline(always)]
    pub fn scoring(positions: &[u32]) -> Self {
        let (rounds, odd_turn) = positions.as_chunks::<2>();
        let mut first = odd_turn.first().map_or(0, |&position| u64::from(position));
        let mut second = 0;
        for round in rounds {
            first += u64::from(round[0]);
            second += u64::from(round[1]);
        }
        Self { scores: [first, second], are_odd: !odd_turn.is_empty() }
    }

    pub fn append(&mut self, mut later: Self) {
        if self.are_odd {
            later.scores.reverse();
        }
        for (score, points) in self.scores.iter_mut().zip(later.scores) {
            *score = score.saturating_add(points);
        }
        self.are_odd ^= later.are_odd;
    }

    /// Who has more points, if these are all the turns of a game.
    pub fn winner(self) -> Option<Player> {
        let [martynas, vytis] = self.scores;
        match martynas.cmp(&vytis) {
            Ordering::Greater => Some(Player::Martynas),
            Ordering::Less => Some(Player::Vytis),
            Ordering::Equal => None,
        }
    }
}
