//! What a group earns by the outcomes of its tests.

use super::{Credit, Group, Member, Outcome, Passes, Rule, Ruling, Scale, Script};

/// How a test or a group came out.
#[derive(Clone, Copy)]
pub struct Earned {
    pub passed: bool,
    pub points: f64,
    share: f64,
}

impl Group {
    /// Has `run` give each script's ruling on these outcomes, the innermost first.
    pub(super) fn run_scripts<E>(
        &mut self,
        outcomes: &[Option<Outcome>],
        run: &impl Fn(&Script, &[Ruling]) -> Result<Ruling, E>,
    ) -> Result<(), E> {
        for member in &mut self.members {
            if let Member::Group(group) = member {
                group.run_scripts(outcomes, run)?;
            }
        }
        let members = self.counted_members(outcomes).into_iter().map(|it| (it.passed, it.points));
        if let Some(script) = &mut self.script {
            script.ruling = Some(run(script, &Vec::from_iter(members))?);
        }
        Ok(())
    }

    fn counted_members(&self, outcomes: &[Option<Outcome>]) -> Vec<Earned> {
        let mut members: Vec<Earned> = self.members.iter().map(|it| it.earned(outcomes)).collect();
        if self.stops_at_failure {
            members.truncate(members.iter().take_while(|it| it.passed).count() + 1);
        }
        members
    }

    pub(super) fn earned(&self, outcomes: &[Option<Outcome>]) -> Earned {
        if let Some((passed, points)) = self.script.as_ref().and_then(|script| script.ruling) {
            let points = if passed { self.awarded(points) } else { 0.0 };
            return Earned { passed, points, share: share_of(points, self.max(), passed) };
        }
        let members = self.counted_members(outcomes);
        let has_passed = |test: &usize| outcome_of(*test, outcomes).is_some_and(|it| it.passed);
        let passed = self.needed_tests.iter().all(has_passed)
            && match self.passes {
                Passes::Always => true,
                Passes::IfAllDo => members.iter().all(|it| it.passed),
                Passes::IfAnyDoes => members.iter().any(|it| it.passed),
            };
        let max = self.max();
        let mut shares = members.iter().map(|it| it.share);
        let points = match self.rule {
            _ if !passed => 0.0,
            Rule::Product => max * shares.map(|it| it.min(1.0)).product::<f64>(),
            Rule::AllOrNothing => max * f64::from(shares.all(|it| it >= 1.0)),
            Rule::Threshold(most) => max * f64::from(shares.all(|it| 0.0 < it && it <= most)),
            rule => rule.combine(&members.iter().map(|it| it.points).collect::<Vec<_>>()),
        };
        let points = self.awarded(points);
        Earned { passed, points, share: share_of(points, max, passed) }
    }

    fn awarded(&self, points: f64) -> f64 {
        self.rounded(self.stated_max.map_or(points, |most| points.min(most)))
    }
}

impl Member {
    fn earned(&self, outcomes: &[Option<Outcome>]) -> Earned {
        let (place, max, points_if_failed, scale) = match *self {
            Self::Test { place, points, points_if_failed, scale } => {
                (place, points, points_if_failed, scale)
            }
            Self::Group(ref group) => return group.earned(outcomes),
        };
        match outcome_of(place, outcomes).filter(|it| it.passed).map(|it| it.credit) {
            Some(Credit::Share(share)) => {
                let whole = if let Scale::Open { points_if_unscored } = scale {
                    points_if_unscored
                } else {
                    max
                };
                Earned { passed: true, points: whole * share.min(1.0), share }
            }
            Some(Credit::Points(given)) => {
                let points = match scale {
                    Scale::Capped => given.min(max),
                    Scale::OutOf(whole) => max * (given / whole).min(1.0),
                    Scale::Open { .. } => given,
                };
                Earned { passed: true, points, share: share_of(points, max, true) }
            }
            None => Earned { passed: false, points: points_if_failed, share: 0.0 },
        }
    }
}

fn outcome_of(test: usize, outcomes: &[Option<Outcome>]) -> Option<Outcome> {
    outcomes.get(test).copied().flatten()
}

fn share_of(points: f64, max: f64, passed: bool) -> f64 {
    if max == 0.0 { f64::from(passed) } else { points / max }
}
