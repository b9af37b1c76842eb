//! Python, whose build is a check of the syntax.

mod messages;
mod modules;
mod trials;

use std::fs;
use std::path::Path;

use super::environment::for_tools;
use super::installation::Installation;
use super::language::{Built, Job, Language, Product, Purpose};
use super::syntax::Syntax;
use crate::failure::{Attempt, Result};
use crate::files;
use crate::patterns::pattern;

const SCRIPT: &str = "./solution.py";

pub const PYTHON: Language = Language {
    name: "Python",
    id: "python",
    extensions: &["py"],
    needs: (&["python3"], "python3"),
    known_good: "print()\n",
    recipes: 1,
    purposes: &[Purpose::Watching, Purpose::Trying],
    build,
    heaps: None,
    trials: trials::TRIALS,
    wraps_numbers: false,
    tell: |names, value| {
        let (told, names) = (Language::TOLD, names.join(", "));
        format!("(print(chr(10) + '{told}', {names}, file=__import__('sys').stderr), {value})[1]")
    },
    length: Some(|array| format!("len({array})")),
    syntax: Syntax {
        comments: &[("#", "\n")],
        quotes: &["\"\"\"", "'''", "\"", "'"],
        imports: modules::imported_names,
        runs_by_itself: modules::runs_by_itself,
        ..Syntax::LIKE_C
    },
    messages: messages::MESSAGES,
};

/// Only for the programs of a package.
pub const PYTHON_2: Language =
    Language { name: "Python 2", needs: (&["python2"], "python2"), purposes: &[], ..PYTHON };

fn build(job: &Job) -> Built<Product> {
    let text = match job.purpose {
        Purpose::Watching => with_calls_after_lists(job),
        _ => job.text.to_owned(),
    };
    // A script may look for its files beside itself, and must not find the user's.
    let copy = job.folder.join(SCRIPT);
    write_copy(job, &copy, &text)?;
    let program = job.language.needs.0[0];
    let python = for_tools()
        .set("PYTHONDONTWRITEBYTECODE", "1")
        .set("PYTHONHASHSEED", "0")
        // `python3` may be a slow script that looks for the interpreter.
        .with([Installation::of(program).behind_shim.unwrap_or(program.into())])
        .with(job.flags);
    for (place, module) in modules::own(job, &python) {
        // Our copy of the script has this name, and a package is found before a module.
        let place =
            if place == Path::new("solution.py") { "solution/__init__.py".into() } else { place };
        write_copy(job, &job.folder.join(place), &module.text)?;
    }
    let invocation = match job.purpose {
        Purpose::Watching => {
            python.clone().with([job.write("watch.py", include_str!("watch.py"))?])
        }
        _ => python.clone().with([SCRIPT]),
    };
    if job.purpose != Purpose::Judging {
        return Ok(Ok(Product { invocation, remarks: String::new() }));
    }
    let check = "import sys; sys.tracebacklimit = 0; \
                 compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";
    let isolation = if job.language.name == PYTHON_2.name { "-Es" } else { "-I" };
    let checked = job.compile(python.with([isolation, "-c", check]).with([&copy]))?;
    Ok(checked.map(|product| Product { invocation, ..product }))
}

/// The copy is UTF-8, whatever a `coding:` comment says of the original. Python 2 must be told so
/// by a byte order mark.
fn write_copy(job: &Job, copy: &Path, text: &str) -> Result {
    let text = pattern(r"\A((?:.*\n)??[ \t]*#.*?coding)[:=]").replace(text, "$1 ");
    let mark = if job.language.name == PYTHON_2.name { "\u{FEFF}" } else { "" };
    let written = fs::create_dir_all(files::folder_of(copy))
        .and_then(|()| fs::write(copy, format!("{mark}{text}")));
    written.or_cannot("write to", job.folder.display())
}

/// Python lets the watcher look only at a call or at the end of a loop, so the memory of
/// `a = [0] * n` would be blamed on a later line. This puts an idle call behind such a statement.
fn with_calls_after_lists(job: &Job) -> String {
    let statement = pattern(r"^\s*[\w., ]+=[^=].*(\]\s*\*|\*\s*\[).*[\w)\]]$");
    let code = job.code();
    let mut depth = 0;
    let lines = job.text.lines().zip(code.lines().map(str::trim_end)).map(|(text, code)| {
        let was_outside = depth == 0;
        depth += code.matches(['(', '[', '{']).count() as isize;
        depth -= code.matches([')', ']', '}']).count() as isize;
        match was_outside && depth == 0 && statement.is_match(code) {
            true => format!("{}; repr(0)\n", &text[..code.len()]),
            false => format!("{text}\n"),
        }
    });
    lines.collect()
}
