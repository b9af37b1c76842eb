use std::fmt::Display;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

/// A progress line on a terminal's standard error.
pub struct Progress {
    start: Instant,
    template: &'static str,
    length: u64,
    bar: Option<ProgressBar>,
}

impl Progress {
    const DELAY: Duration = Duration::from_millis(100);

    pub fn of_steps(steps: usize) -> Self {
        Self::new("[{bar:30}] {pos}/{len} {wide_msg}", steps as u64)
    }

    pub fn of_bytes(bytes: Option<u64>) -> Self {
        match bytes {
            Some(bytes) => Self::new("[{bar:30}] {bytes}/{total_bytes} {wide_msg}", bytes),
            None => Self::new("{bytes} {wide_msg}", 0),
        }
    }

    fn new(template: &'static str, length: u64) -> Self {
        Self { start: Instant::now(), template, length, bar: None }
    }

    /// For work that cannot report on itself while it runs.
    pub fn show_at_once(&mut self, done: u64, activity: impl Display) {
        self.bar().set_position(done);
        self.bar().set_message(activity.to_string());
    }

    /// Shows nothing until the work has taken a while.
    pub fn show(&mut self, done: u64, activity: impl Display) {
        if self.bar.is_some() || self.start.elapsed() > Self::DELAY {
            self.show_at_once(done, activity);
        }
    }

    fn bar(&mut self) -> &ProgressBar {
        self.bar.get_or_insert_with(|| {
            let style = ProgressStyle::with_template(self.template).expect("a valid template");
            ProgressBar::new(self.length).with_style(style.progress_chars("=> "))
        })
    }
}

/// A progress line that any thread may update, and whose clock runs by itself.
pub struct Ticker(ProgressBar);

impl Ticker {
    pub fn new() -> Self {
        let ticker = Self::without_thread();
        if !ticker.0.is_hidden() {
            ticker.0.enable_steady_tick(Duration::from_millis(250));
        }
        ticker
    }

    /// Its clock moves only when something is said.
    pub fn without_thread() -> Self {
        let style = ProgressStyle::with_template("{elapsed} {wide_msg}").expect("a valid template");
        Self(ProgressBar::new_spinner().with_style(style))
    }

    pub fn say(&self, activity: &str) {
        self.0.set_message(activity.to_owned());
    }
}

impl Drop for Ticker {
    fn drop(&mut self) {
        self.0.finish_and_clear();
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.iter().for_each(ProgressBar::finish_and_clear);
    }
}
