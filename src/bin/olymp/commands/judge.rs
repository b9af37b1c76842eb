use std::path::{Path, PathBuf};
use std::thread;

use super::arguments::{LanguageArgument, SolutionArguments};
use super::cache::OpenCache;
use super::task::{Parts, TaskOrPath};
use super::watch::{self, Version};
use crate::diagnose::{self, Diagnosis};
use crate::failure::{Failure, Result};
use crate::files::{Output, Protected, is_standard};
use crate::judge::{self, Judgement, Runner, Solution, Submission, Verdict};
use crate::progress::Ticker;
use crate::speech::say;
use crate::wording::visible;
use crate::{cleanup, import, parallel, process, report, terminal};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  olymp judge threshold mine.cpp --save failing.in
  olymp judge package.zip mine.py --json
  olymp judge my-tests mine.cpp --model brute.py --time-limit 1
  olymp judge pebbles Main.java --memory-limit 256
  olymp judge cups -- node mine.js")]
pub struct Judge {
    #[command(flatten)]
    task: TaskOrPath,
    #[command(flatten)]
    solution: SolutionArguments,
    /// Use your own tests, such as NAME.in files with NAME.out or NAME.ans
    #[arg(long, value_name = "DIR")]
    tests: Option<PathBuf>,
    /// Go on with a subtask that is already lost
    #[arg(long)]
    all: bool,
    /// Keep the first failing input
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Give the verdict alone, with no search for its cause
    #[arg(long)]
    quick: bool,
    /// List every test and finding, and all that the compiler says
    #[arg(long)]
    verbose: bool,
    /// Judge again at each save, the last failing test first
    #[arg(long, conflicts_with = "command")]
    watch: bool,
    /// Print one JSON object in place of the report
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    language: LanguageArgument,
    #[command(flatten)]
    parts: Parts,
}

impl Judge {
    pub fn run(self) -> Result {
        self.language.choose(self.json);
        if self.json && self.save.as_deref().is_some_and(is_standard) {
            return Err(Failure::Usage("--json needs standard output: --save to a file".into()));
        }
        let cache = self.parts.open_cache()?;
        let mut protected = Protected::default();
        self.task.task.path().inspect(|path| protected.add(path));
        let problem = self.solution.limits.applied_to(self.task.task.problem()?);
        let jury = self.parts.jury(problem, &mut protected)?;
        let (solution, flags) = self.solution.open(&mut protected)?;
        self.tests.as_deref().inspect(|folder| process::keep_private(folder));
        let tests = self.tests.as_deref().map(import::tests_in).transpose()?;
        tests.iter().flat_map(|it| it.files_read()).for_each(|path| protected.add(path));
        protected.refuse_as_stdout()?;
        let keep = Output::optional(self.save.as_deref(), &protected)?;
        if solution.source().is_some() {
            self.parts.sandbox.warn_of_shortfall();
        }
        let ticker = Ticker::new();
        let submission = Submission::own(jury.ready(tests, &|it| ticker.say(it))?, solution, flags);
        drop(ticker);
        match self.solution.solution.as_deref().filter(|_| self.watch) {
            Some(path) => self.watch(path, submission, &protected, &cache),
            None if self.judge(&submission, None, keep)?.verdict() == Verdict::Ac => Ok(()),
            None => Err(Failure::REJECTED),
        }
    }

    /// Only Ctrl-C ends it, since the next save may mend whatever has gone wrong.
    fn watch(
        &self,
        path: &Path,
        mut submission: Submission,
        protected: &Protected,
        cache: &OpenCache,
    ) -> Result {
        let (mut version, mut failing) = (Version::of(path), None::<String>);
        loop {
            let judged = Solution::open(path).and_then(|solution| {
                submission.solution = solution;
                let keep = Output::optional(self.save.as_deref(), protected)?;
                self.judge(&submission, failing.as_deref(), keep)
            });
            match judged {
                Ok(judgement) if judgement.verdict() == Verdict::Ce => {}
                Ok(judgement) => {
                    failing = judgement.failures.first().map(|it| it.test.name.clone())
                }
                Err(failure) => _ = failure.report(),
            }
            cache.tend();
            terminal::aside(format_args!("\n{}", say!("watching", name = visible(path.display()))));
            version = Some(watch::next_save(path, version));
        }
    }

    fn judge(
        &self,
        submission: &Submission,
        first: Option<&str>,
        keep: Option<Output>,
    ) -> Result<Judgement> {
        // The diagnosis will want a build with checks, which an idle core can make meanwhile.
        let is_wanted = !self.quick && parallel::workers() > 1;
        let build =
            || parallel::in_background(|| is_wanted.then(|| Runner::checked(submission))?);
        thread::scope(|scope| self.report(submission, first, keep, parallel::aside(scope, build)))
    }

    fn report(
        &self,
        submission: &Submission,
        first: Option<&str>,
        keep: Option<Output>,
        checked: impl FnOnce() -> Option<Runner> + Send,
    ) -> Result<Judgement> {
        let ticker = Ticker::new();
        ticker.say(&say!("building"));
        let (runner, mut judgement) = match Runner::new(submission)? {
            Ok(runner) => {
                let judgement = judge::judge(&runner, self.all, first, &|it| ticker.say(it))?;
                (Some(runner), judgement)
            }
            Err(error) => (None, Judgement::of_compile_error(submission, error)),
        };
        drop(ticker);
        if let Some((file, failed)) = keep.zip(judgement.failures.first()) {
            let note = say!("input-is-saved", test = &failed.test.name, file = &file.name);
            file.save_unless_unread(&submission.jury.read(&failed.test.input)?)?;
            judgement.notes.push(note);
        }
        if !self.json {
            terminal::show(&report::results(&judgement, self.verbose))?;
        }
        let diagnosis = match &runner {
            _ if self.quick => Diagnosis::default(),
            Some(runner) => self.diagnose(runner, &judgement, checked),
            None => diagnose::diagnose_compile_error(&judgement),
        };
        match self.json {
            true => terminal::print(report::json(&judgement, &diagnosis))?,
            false => terminal::show(&report::conclusion(&judgement, &diagnosis, self.verbose))?,
        }
        Ok(judgement)
    }

    /// A failure's verdict is printed after this, so meanwhile it stands in the progress line,
    /// and Ctrl-C prints it.
    fn diagnose(
        &self,
        runner: &Runner,
        judgement: &Judgement,
        checked: impl FnOnce() -> Option<Runner> + Send,
    ) -> Diagnosis {
        let score = anstream::adapter::strip_str(&report::score(judgement)).to_string();
        let is_unprinted = !self.json && judgement.verdict() != Verdict::Ac;
        let parting_words = if is_unprinted { format!("\n{score}\n") } else { String::new() };
        let ticker = Ticker::new();
        let announce = |activity: &str| ticker.say(&format!("{score}; {activity}"));
        cleanup::with_parting_words(parting_words, || {
            diagnose::diagnose(runner, judgement, checked, &announce)
        })
    }
}
