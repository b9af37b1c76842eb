use crate::catalog::TASKS;
use crate::failure::Result;
use crate::terminal;
use crate::wording::table;

pub fn run() -> Result {
    let rows = TASKS.iter().map(|task| {
        let about = task.about();
        let whose = if about.limits_are_ours { " (ours)" } else { "" };
        [
            about.name.into(),
            about.alias.into(),
            format!("{}{whose}", about.limits),
            about.summary.into(),
        ]
    });
    terminal::print(table(["task", "alias", "limits", "asks for"], rows))
}
