//! A command's own failure in words.

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

use crate::failure::{Failure, Fault};
use crate::terminal;
use crate::wording::visible;

impl Failure {
    /// Tells the user, and returns the exit code.
    pub fn report(self) -> u8 {
        let code = match &self {
            Self::ClosedPipe => 0,
            Self::Reported(code) => *code,
            Self::Wrong(_) | Self::BadInput { .. } => 1,
            Self::Usage(_) => 2,
            Self::Environment(_) => 3,
        };
        match self {
            Self::ClosedPipe | Self::Reported(_) => {}
            Self::BadInput { file, fault } => terminal::aside(marked(&file, &fault)),
            Self::Wrong(message) | Self::Usage(message) | Self::Environment(message) => {
                // A file's name may hold anything.
                terminal::error(Vec::from_iter(message.lines().map(visible)).join("\n"));
            }
        }
        code
    }
}

fn marked(file: &str, fault: &Fault) -> String {
    let place = AnnotationKind::Primary.span(fault.marked.clone());
    let excerpt = Snippet::source(&fault.excerpt).line_start(fault.line as usize).annotation(place);
    let title = format!("{}, line {}: {}", visible(file), fault.line, fault.message);
    Renderer::styled().render(&[Level::ERROR.primary_title(title).element(excerpt)])
}
