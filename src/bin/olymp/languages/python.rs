use std::ffi::OsString;
use std::path::Path;

use super::language::{Built, Job, Language, Tools};
use crate::failure::{Attempt, Failure, Result};
use crate::process::{End, Launch};

pub const PYTHON: Language = Language { extensions: &["py"], build };

fn build(&Job { tools, path, source, folder }: &Job) -> Built<Vec<OsString>> {
    let python = python(tools)?;
    let check = "import sys; sys.tracebacklimit = 0; \
                 compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";
    let checked = tools.check(&[&python, "-c".as_ref(), check.as_ref(), source], &[])?;
    // A script may look for its files beside itself, and must not find the user's.
    let copy = Path::new(".").join(path.file_name().unwrap_or_default());
    std::fs::copy(path, folder.join(&copy)).or_cannot("read", path.display())?;
    Ok(checked.map(|()| vec![python, copy.into()]))
}

/// The interpreter itself: `python3` may be a slow script that looks for it.
fn python(tools: &Tools) -> Result<OsString> {
    let finished =
        tools.run(&["python3".as_ref()], &["-c", "import sys; print(sys.executable)"])?;
    let printed = std::fs::read_to_string(tools.scratch.join(Launch::STDOUT)).unwrap_or_default();
    if finished.end != End::Exited(0) {
        let said = String::from_utf8_lossy(&finished.stderr);
        return Err(Failure::Environment(format!("python3 does not work: {}", said.trim())));
    }
    Ok(Some(printed.trim_end()).filter(|path| !path.is_empty()).unwrap_or("python3").into())
}
