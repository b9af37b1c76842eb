//! The coach's page: the table, and what needs a look.

use askama::Template;

use crate::class::Class;
use crate::report::class::{self, Remark};
use crate::report::spreadsheet::failures;
use crate::speech::{Locale, say};
use crate::wording::visible;

#[derive(Template)]
#[template(path = "index.html")]
pub struct Index<'a> {
    tasks: Vec<&'a str>,
    rows: Vec<Row<'a>>,
    sections: Vec<Section>,
}

struct Row<'a> {
    pupil: String,
    page: &'a str,
    /// The last is the total.
    marks: Vec<String>,
    remark: String,
}

struct Section {
    heading: String,
    remarks: Vec<Remark>,
    caveat: Option<String>,
}

impl<'a> Index<'a> {
    pub fn of(class: &'a Class, pages: &'a [String]) -> Self {
        let rows = class.pupils.iter().zip(pages).map(|(pupil, page)| {
            let remarks = class::warning(class, pupil).into_iter();
            let remarks = remarks.chain(failures(pupil, Locale::chosen()));
            let (marks, remark) = (class::marks(class, pupil), Vec::from_iter(remarks).join(", "));
            Row { pupil: visible(&pupil.name), page, marks, remark }
        });
        let mistakes = class.shared_mistakes().into_iter().map(|mistake| {
            let (title, pupils) = class::sharers(&mistake);
            (title, mistake.text.map_or(pupils.clone(), |text| format!("{pupils} — {text}")))
        });
        let sections = [
            (say!("class-shared-mistakes"), mistakes.collect(), None),
            (say!("class-not-graded"), class::ungraded(class), None),
            (say!("class-choices"), class::choices(class), None),
            (say!("class-similar"), class::similar(class), Some(say!("class-similar-caveat"))),
        ];
        let sections = sections.into_iter().filter(|it| !it.1.is_empty());
        let sections = sections.map(|(heading, remarks, caveat)| {
            let remarks = remarks.into_iter().map(|(label, text)| (visible(label), visible(text)));
            Section { heading, remarks: remarks.collect(), caveat }
        });
        let tasks = class.tasks.iter().map(|(task, _)| *task).collect();
        Self { tasks, rows: rows.collect(), sections: sections.collect() }
    }
}
