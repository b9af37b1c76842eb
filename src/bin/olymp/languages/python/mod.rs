//! Python, whose build is a check of the syntax.

mod messages;
mod trials;

use std::fs;

use super::environment::for_tools;
use super::installation::Installation;
use super::language::{Built, Job, Language, Product, Purpose};
use super::syntax::Syntax;
use crate::failure::Attempt;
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
    memory_option: None,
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
        ..Syntax::LIKE_C
    },
    messages: messages::MESSAGES,
};

fn build(job: &Job) -> Built<Product> {
    let text = match job.purpose {
        Purpose::Watching => with_calls_after_lists(job),
        _ => job.text.to_owned(),
    };
    // The copy is UTF-8, whatever a `coding:` comment says of the original.
    let text = pattern(r"\A((?:.*\n)??[ \t]*#.*?coding)[:=]").replace(&text, "$1 ");
    // A script may look for its files beside itself, and must not find the user's.
    let copy = job.folder.join(SCRIPT);
    fs::write(&copy, &*text).or_cannot("write to", job.folder.display())?;
    let python = for_tools()
        .set("PYTHONDONTWRITEBYTECODE", "1")
        .set("PYTHONHASHSEED", "0")
        // `python3` may be a slow script that looks for the interpreter.
        .with([Installation::of("python3").behind_shim.unwrap_or("python3".into())])
        .with(job.flags);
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
    let checked = job.compile(python.with(["-I", "-c", check]).with([&copy]))?;
    Ok(checked.map(|product| Product { invocation, ..product }))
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
