//! The limits that a coach may choose for a package and for its handout.

use super::arguments::positive;
use crate::catalog::{AnyTask, Limits};

// A doc comment here would replace the help of its commands.
#[derive(clap::Args)]
pub struct NewLimits {
    /// The time limit to state, in place of the task's
    #[arg(long, value_name = "SECONDS", value_parser = whole_milliseconds)]
    time_limit: Option<f64>,
    /// The memory limit to state, in place of the task's
    #[arg(long, value_name = "MB", value_parser = whole_megabytes)]
    memory_limit: Option<f64>,
}

impl NewLimits {
    pub fn of(&self, task: &dyn AnyTask) -> Limits {
        let own = task.about().limits;
        Limits {
            seconds: self.time_limit.unwrap_or(own.seconds),
            megabytes: self.memory_limit.unwrap_or(own.megabytes),
        }
    }
}

fn whole_milliseconds(text: &str) -> Result<f64, String> {
    let seconds = positive(text)?;
    let is_whole = (seconds * 1000.0).round() / 1000.0 == seconds;
    is_whole.then_some(seconds).ok_or("judges take at most three decimals".into())
}

fn whole_megabytes(text: &str) -> Result<f64, String> {
    let megabytes = positive(text)?;
    let is_whole = megabytes.fract() == 0.0;
    is_whole.then_some(megabytes).ok_or("judges take only whole megabytes".into())
}
