//! A graded class as a file for Excel or LibreOffice.

use std::collections::BTreeMap;
use std::io;
use std::path::Path;

use calamine::{DataType, Reader, Xlsx};
use csv::{ByteRecord, QuoteStyle, ReaderBuilder, Terminator, WriterBuilder};
use rust_xlsxwriter::{Color, Format, FormatAlign, Workbook, XlsxError};

use super::class::why_ungraded;
use crate::class::{Class, Graded, Mark, Pupil};
use crate::judge::Verdict;
use crate::patterns::matches;
use crate::speech::{Locale, say};
use crate::wording::visible;

/// Excel refuses a cell of more than 32 767 letters.
const LONGEST_TEXT: usize = 10_000;
/// The tasks' names stand between these.
const FIRST_HEADING: &str = "pupil";
const LAST_HEADINGS: [&str; 3] = ["total", "not graded", "failures"];

#[derive(Clone, Copy)]
pub enum Spreadsheet {
    Xlsx,
    Csv,
}

enum Cell {
    Text(String),
    Mark(Mark),
}

impl Spreadsheet {
    /// The extension decides, in any letter case.
    pub fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "xlsx" => Some(Self::Xlsx),
            "csv" => Some(Self::Csv),
            _ => None,
        }
    }

    /// Whether a file has the headings of our table, and no column or sheet of anybody else's.
    pub fn is_olymps(self, content: &[u8]) -> bool {
        let rows = match self {
            Self::Xlsx => texts_of_xlsx(content),
            Self::Csv => texts_of_csv(content),
        };
        let Some([headings, rows @ ..]) = rows.as_deref() else { return false };
        let is_ours = |row: &Vec<String>| {
            let marks = Vec::from_iter(row.iter().take(headings.len() - 2).skip(1));
            row.len() <= headings.len() && are_marks_and_their_total(&marks)
        };
        headings.first().is_some_and(|first| first == FIRST_HEADING)
            && headings.ends_with(&LAST_HEADINGS.map(String::from))
            && rows.iter().all(is_ours)
    }

    /// Only the prose is in the `locale`, and never the headings.
    pub fn render(self, class: &Class, locale: Locale) -> io::Result<Vec<u8>> {
        match self {
            Self::Xlsx => xlsx(&rows(class, locale)).map_err(io::Error::other),
            Self::Csv => csv(&rows(class, locale)),
        }
    }
}

/// The headings come first.
fn rows(class: &Class, locale: Locale) -> Vec<Vec<Cell>> {
    let text = |text: &str| Cell::Text(visible(text).chars().take(LONGEST_TEXT).collect());
    let tasks = class.tasks.iter().map(|(task, _)| *task);
    let headings = [FIRST_HEADING].into_iter().chain(tasks).chain(LAST_HEADINGS);
    let row = |pupil: &Pupil| {
        let marks = class.marks(pupil).into_iter().chain([pupil.total()]).map(Cell::Mark);
        let nothing = pupil.has_nothing().then(|| say!(in locale, "class-sent-nothing"));
        let ungraded = pupil.ungraded.iter().map(|it| why_ungraded(it, locale)).chain(nothing);
        let ungraded = Vec::from_iter(ungraded).join(" ");
        let failures = Vec::from_iter(failures(pupil, locale)).join(", ");
        [text(&pupil.name)]
            .into_iter()
            .chain(marks)
            .chain([text(&ungraded), text(&failures)])
            .collect()
    };
    [headings.map(text).collect()].into_iter().chain(class.pupils.iter().map(row)).collect()
}

/// Such as `cups: WA (one-pass)`.
pub(super) fn failures(pupil: &Pupil, locale: Locale) -> impl Iterator<Item = String> {
    pupil.graded.iter().filter_map(move |graded| failure(graded, locale))
}

fn failure(graded: &Graded, locale: Locale) -> Option<String> {
    let verdict = Some(graded.judgement.verdict()).filter(|&verdict| verdict != Verdict::Ac)?;
    let doubt = graded.doubt().map(|it| it.words(locale));
    let why = doubt.or_else(|| Some(graded.diagnosis.findings.first()?.name().into()));
    let why = why.map(|why| format!(" ({why})")).unwrap_or_default();
    Some(format!("{}: {}{why}", graded.task, verdict.code()))
}

fn xlsx(rows: &[Vec<Cell>]) -> Result<Vec<u8>, XlsxError> {
    const WIDEST_COLUMN_PIXELS: u32 = 500;
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet().set_name("Points")?;
    let heading = Format::new().set_bold();
    let open = Format::new().set_background_color(Color::Yellow).set_align(FormatAlign::Right);
    for (row, cells) in (0..).zip(rows) {
        for (column, cell) in (0..).zip(cells) {
            match cell {
                Cell::Text(text) if row == 0 => {
                    sheet.write_with_format(row, column, text, &heading)
                }
                Cell::Text(text) => sheet.write_string(row, column, text),
                Cell::Mark(Mark::Points(points)) => sheet.write_number(row, column, *points),
                Cell::Mark(Mark::Open) => sheet.write_with_format(row, column, "?", &open),
                Cell::Mark(Mark::Absent) => continue,
            }?;
        }
    }
    sheet.set_freeze_panes(1, 1)?.set_autofit_max_width(WIDEST_COLUMN_PIXELS).autofit();
    workbook.save_to_buffer()
}

/// A column that a person has put among the tasks holds words, or numbers that the total lacks.
fn are_marks_and_their_total(cells: &[&String]) -> bool {
    let points = cells.iter().map(|cell| match cell.as_str() {
        "" | "?" => Some(0.0),
        number => number.replace(',', ".").parse::<f64>().ok(),
    });
    match points.collect::<Option<Vec<_>>>().as_deref() {
        Some([marks @ .., total]) => (marks.iter().sum::<f64>() - total).abs() < 1e-6,
        other => other.is_some(),
    }
}

/// The rows that are not empty, of a workbook that has just one sheet.
fn texts_of_xlsx(content: &[u8]) -> Option<Vec<Vec<String>>> {
    const MOST_COLUMNS: u32 = 1000;
    let mut workbook = Xlsx::new(io::Cursor::new(content)).ok()?;
    let [sheet] = &workbook.sheet_names()[..] else { return None };
    let mut cells = workbook.worksheet_cells_reader(sheet).ok()?;
    let mut rows = BTreeMap::<_, Vec<String>>::new();
    while let Some(cell) = cells.next_cell().ok()? {
        if let ((row, column), Some(text)) = (cell.get_position(), cell.get_value().as_string()) {
            let row = rows.entry(row).or_default();
            row.resize((column < MOST_COLUMNS).then_some(column as usize)?, String::new());
            row.push(text);
        }
    }
    Some(rows.into_values().collect())
}

fn texts_of_csv(content: &[u8]) -> Option<Vec<Vec<String>>> {
    let mut reader = ReaderBuilder::new().delimiter(b';').has_headers(false).from_reader(content);
    let texts = |row: ByteRecord| row.iter().map(|it| String::from_utf8_lossy(it).into()).collect();
    reader.byte_records().map(|row| row.ok().map(texts)).collect()
}

/// Where the comma is the decimal mark, Excel splits at semicolons. It takes a file for UTF-8 only
/// if that starts with a byte order mark.
fn csv(rows: &[Vec<Cell>]) -> io::Result<Vec<u8>> {
    let mut writer = WriterBuilder::new()
        .delimiter(b';')
        .terminator(Terminator::CRLF)
        .quote_style(QuoteStyle::NonNumeric)
        .from_writer(Vec::from("\u{FEFF}"));
    for cells in rows {
        writer.write_record(cells.iter().map(|cell| match cell {
            Cell::Text(text) if would_be_misread(text) => format!("'{text}"),
            Cell::Text(text) => text.clone(),
            Cell::Mark(Mark::Points(points)) => points.to_string().replace('.', ","),
            Cell::Mark(Mark::Open) => "?".into(),
            Cell::Mark(Mark::Absent) => String::new(),
        }))?;
    }
    writer.into_inner().map_err(|error| error.into_error())
}

/// Even in quotes, a spreadsheet takes `=1+1` for a formula, `1-2` for a date and `007` for 7.
fn would_be_misread(text: &str) -> bool {
    matches(text, r"^\s*[=+@-]|^0\d+$|^\d+([-./:,eE]\d+)+$")
}
