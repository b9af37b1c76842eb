use std::path::{Path, PathBuf};
use std::thread;

use super::arguments::{LanguageArgument, SolutionArguments};
use super::cache::OpenCache;
use super::destination::{Content, Destination};
use super::task::{Parts, TaskOrPath};
use super::watch::Snapshot;
use crate::diagnose::{self, Containment, Diagnosis};
use crate::failure::{Failure, Result};
use crate::files::{Protected, is_standard};
use crate::judge::{self, Announce, Judgement, Runner, Submission, Verdict};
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
    /// List every test, each finding in full, and all that the compiler says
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

/// A solution with its task, and the files that they were read from.
struct Prepared {
    submission: Submission,
    protected: Protected,
}

impl Judge {
    pub fn run(self) -> Result {
        self.language.choose(self.json);
        if self.json && self.save.as_deref().is_some_and(is_standard) {
            return Err(Failure::Usage("--json needs standard output: --save to a file".into()));
        }
        let cache = self.parts.open_cache()?;
        let containment = Containment::from_environment()?;
        let watched = self.solution.solution.as_deref().filter(|_| self.watch);
        let watched = watched.map(|path| (path, Snapshot::of(path)));
        let prepared = self.prepare()?;
        if prepared.submission.solution.source().is_some() {
            self.parts.sandbox.warn_of_shortfall();
        }
        match watched {
            Some(watched) => self.watch(watched, prepared, containment, &cache),
            None if self.judge(&prepared, containment, None)?.verdict() == Verdict::Ac => Ok(()),
            None => Err(Failure::REJECTED),
        }
    }

    /// Reads the task and the solution as they are now.
    fn prepare(&self) -> Result<Prepared> {
        let mut protected = Protected::default();
        self.task.task.path().inspect(|path| protected.add(path));
        let problem = match self.tests {
            Some(_) => self.task.task.problem()?,
            None => self.task.task.problem_with_all_tests()?,
        };
        let problem = self.solution.limits.applied_to(problem);
        let jury = self.parts.jury(problem, &mut protected)?;
        let (solution, flags) = self.solution.open(&mut protected)?;
        self.tests.as_deref().inspect(|folder| process::keep_private(folder));
        let tests = self.tests.as_deref().map(import::tests_in).transpose()?;
        tests.iter().flat_map(|it| it.files_read()).for_each(|path| protected.add(path));
        protected.refuse_as_stdout()?;
        Destination::optional(self.save.as_deref(), Content::Test, &protected)?;
        let ticker = Ticker::new();
        let jury = jury.ready(tests, &|it| ticker.say(it))?;
        Ok(Prepared { submission: Submission::own(jury, solution, flags), protected })
    }

    /// Only Ctrl-C ends it, since the next save may mend whatever has gone wrong.
    fn watch(
        &self,
        (path, mut snapshot): (&Path, Snapshot),
        first: Prepared,
        containment: Containment,
        cache: &OpenCache,
    ) -> ! {
        // It may be saved among the tests, which are read again.
        self.save.iter().for_each(|saved| import::pass_over(saved));
        let (mut prepared, mut failing) = (Ok(first), None::<String>);
        loop {
            match prepared.and_then(|it| self.judge(&it, containment, failing.as_deref())) {
                Ok(judgement) if judgement.verdict() == Verdict::Ce => {}
                Ok(judgement) => {
                    failing = judgement.failures.first().map(|it| it.test.name.clone())
                }
                Err(failure) => _ = failure.report(),
            }
            cache.tend();
            terminal::aside(format_args!("\n{}", say!("watching", name = visible(path.display()))));
            snapshot.wait_for_a_save();
            snapshot = Snapshot::of(path);
            prepared = self.prepare();
        }
    }

    /// The test that is named `first` runs before the others.
    fn judge(
        &self,
        prepared: &Prepared,
        containment: Containment,
        first: Option<&str>,
    ) -> Result<Judgement> {
        let submission = &prepared.submission;
        // The diagnosis will want a build with checks, which an idle core can make meanwhile.
        let is_wanted = !self.quick && parallel::workers() > 1;
        let build =
            || parallel::in_background(|| is_wanted.then(|| Runner::checked(submission))?);
        let ((runner, judgement), checked) = thread::scope(|scope| {
            let checked = parallel::aside(scope, build);
            self.run_tests(prepared, first).map(|judged| (judged, checked()))
        })?;
        let diagnosis = match self.quick {
            true => Diagnosis::default(),
            false => self.diagnose(&judgement, containment, |announce| match &runner {
                Some(runner) => {
                    let Judgement { tests, failures, .. } = &judgement;
                    diagnose::diagnose(runner, tests, failures, checked.clone(), announce)
                }
                None => diagnose::diagnose_compile_error(&judgement),
            }),
        };
        match self.json {
            true => terminal::print(report::json(&judgement, &diagnosis))?,
            false => terminal::show(&report::conclusion(&judgement, &diagnosis, self.verbose))?,
        }
        Ok(judgement)
    }

    /// Also prints the results, and saves the failing input. A source that does not compile has no
    /// runner.
    fn run_tests(
        &self,
        prepared: &Prepared,
        first: Option<&str>,
    ) -> Result<(Option<Runner>, Judgement)> {
        let Prepared { submission, protected } = prepared;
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
        if let Some((path, failed)) = self.save.as_ref().zip(judgement.failures.first()) {
            let file = Content::Test.open(path, protected)?;
            let note = say!("input-is-saved", test = &failed.test.name, file = &file.name);
            file.save_unless_unread(&submission.jury.read(&failed.test.input)?)?;
            judgement.notes.push(note);
        }
        if !self.json {
            terminal::show(&report::results(&judgement, self.verbose))?;
        }
        Ok((runner, judgement))
    }

    /// A failure's verdict is printed after this, so meanwhile it stands in the progress line,
    /// and Ctrl-C prints it.
    fn diagnose(
        &self,
        judgement: &Judgement,
        containment: Containment,
        diagnose: impl Fn(Announce) -> Diagnosis,
    ) -> Diagnosis {
        let score = anstream::adapter::strip_str(&report::score(judgement)).to_string();
        let is_unprinted = !self.json && judgement.verdict() != Verdict::Ac;
        let parting_words = if is_unprinted { format!("\n{score}\n") } else { String::new() };
        let ticker = Ticker::without_thread();
        let announce = |activity: &str| ticker.say(&format!("{score}; {activity}"));
        cleanup::with_parting_words(parting_words, || containment.run(&announce, diagnose))
    }
}
