//! Another letter, word or format between quotes.

use std::ops::Range;

use super::{Mutator, distinct};
use crate::judge::{number, tokens};
use crate::syntax::{Node, Role};

const MOST_WORDS: usize = 5;
const MOST_LETTERS: usize = 26;
/// A longer text is no word or format, and is left alone.
const LONGEST: usize = 80;

/// The places of the conversions, such as `%d`, in a format of C that take an argument.
pub fn conversions(format: &str) -> Vec<Range<usize>> {
    let (mut found, mut done) = (Vec::new(), 0);
    while let Some(start) = format[done..].find('%').map(|it| done + it) {
        let is_last = |it: char| it == '%' || it.is_ascii_alphabetic() && !"lLhIz".contains(it);
        let Some(length) = format[start + 1..].find(is_last) else { break };
        done = start + length + 2;
        found.extend((!format[start + 1..done].contains(['%', '*'])).then_some(start..done));
    }
    found
}

impl<'t> Mutator<'_, 't> {
    pub(super) fn texts(&mut self, node: Node<'t>) {
        let text = node.text();
        let is_quoted = matches!(node.role(), Role::Text | Role::Character)
            && (2..LONGEST).contains(&text.len())
            && text.is_ascii()
            && text.starts_with(['"', '\''])
            && !text.starts_with("\"\"\"");
        if !is_quoted {
            return;
        }
        let (quote, inside) = (&text[..1], &text[1..text.len() - 1]);
        let mut others = Vec::new();
        if inside.len() == 1 {
            others.extend(self.letters().iter().map(|letter| (letter.to_string(), 4.0)));
            let near = [inside.as_bytes()[0] + 1, inside.as_bytes()[0].saturating_sub(1)];
            let near = near.into_iter().filter(u8::is_ascii_alphanumeric);
            others.extend(near.map(|letter| (char::from(letter).to_string(), 3.2)));
        }
        if node.is(Role::Text) {
            others.extend(self.other_words(inside));
            others.extend(other_formats(inside));
            others.extend(self.whole_answer().map(|answer| (answer, 4.4)));
            // A list of letters, such as the vowels, may have one too many or too few.
            if inside.len() > 2 && inside.bytes().all(|it| it.is_ascii_alphanumeric()) {
                let letters = self.letters();
                let (known, new) =
                    letters.iter().partition::<Vec<&char>, _>(|it| inside.contains(**it));
                others.extend(known.iter().map(|it| (inside.replace(**it, ""), 4.2)));
                others.extend(new.iter().map(|it| (format!("{inside}{it}"), 4.4)));
            }
        }
        let alike = self.nearby(node, |it| it.is(node.role()));
        alike.into_iter().for_each(|other| self.rewrite(node, other.text(), 3.0));
        for (inside, cost) in others {
            self.rewrite(node, format!("{quote}{inside}{quote}"), cost);
        }
    }

    /// Those of the failing inputs.
    pub(super) fn letters(&self) -> Vec<char> {
        let bytes = self.failures.pairs.iter().flat_map(|pair| pair.input.iter().take(1000));
        let letters = bytes.map(|&byte| char::from(byte));
        let letters = letters.filter(|it| it.is_ascii_graphic() && !"'\"\\".contains(*it));
        distinct(letters, |&it| it).take(MOST_LETTERS).collect()
    }

    /// The words of the right answers to the failing inputs, and `-1`, which often says "no".
    pub(super) fn answer_words(&self) -> Vec<String> {
        let words = self.failures.pairs.iter().flat_map(|pair| tokens(&pair.answer).take(20));
        let is_plain = |it: &u8| it.is_ascii_graphic() && !b"'\"\\%{}$".contains(it);
        let words = words.filter(|word| word.len() < 20 && word.iter().all(is_plain));
        let words = words.filter(|&word| number(word).is_none() || word == b"-1");
        let words = words.map(|word| String::from_utf8_lossy(word).into_owned());
        distinct(words, String::clone).take(MOST_WORDS).collect()
    }

    /// That of the first failure if it is short, for a special case that prints a fixed text.
    fn whole_answer(&self) -> Option<String> {
        let answer = str::from_utf8(self.failures.pairs[0].answer.trim_ascii()).ok()?;
        let is_plain = |it: char| it.is_ascii_alphanumeric() || " -.\n".contains(it);
        (answer.len() < LONGEST / 2 && answer.chars().all(is_plain))
            .then(|| answer.replace('\n', "\\n"))
    }

    fn other_words(&self, text: &str) -> Vec<(String, f32)> {
        let (mut others, spaced) = (Vec::new(), text.replace("\\n", "  "));
        for old in spaced.split_whitespace().filter(|word| !word.contains(['%', '{'])) {
            others.push((text.replacen(old, "", 1), 3.0));
            if let Ok(old_number) = old.parse::<i32>() {
                let near = [-1, 1].map(|step| i64::from(old_number) + step);
                others.extend(near.map(|new| (text.replacen(old, &new.to_string(), 1), 2.4)));
            }
            for new in self.answer_words() {
                let cost = if new.eq_ignore_ascii_case(old) { 1.0 } else { 2.9 };
                others.push((text.replacen(old, &new, 1), cost));
            }
        }
        others
    }
}

fn other_formats(text: &str) -> Vec<(String, f32)> {
    let mut others = vec![(format!("{text}\\n"), 3.0), (format!("{text} "), 3.1)];
    others.push((format!(" {text}"), 3.2));
    others.extend(text.strip_suffix("\\n").map(|rest| (rest.into(), 3.3)));
    others.extend(text.contains(' ').then(|| (text.replace(' ', ""), 3.4)));
    let places = conversions(text);
    for place in &places {
        let alike: &[&str] = match &text[place.end - 1..place.end] {
            "d" | "i" | "u" => &["%lld", "%d", "%c"],
            "f" | "g" | "e" => &["%.10lf", "%lf", "%.0lf", "%.2lf"],
            "c" => &[" %c", "%d", "%s"],
            _ => &["%c"],
        };
        let with = |new: &&str| ([&text[..place.start], new, &text[place.end..]].concat(), 2.6);
        others.extend(alike.iter().map(with));
    }
    // The `%` itself may be missing.
    for (place, _) in text.match_indices(['d', 'c', 's']) {
        let is_alone = !text[..place].ends_with(|it: char| it.is_ascii_graphic());
        others.extend(is_alone.then(|| ([&text[..place], "%", &text[place..]].concat(), 3.0)));
    }
    others
}
