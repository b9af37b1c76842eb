//! Reads a roster: a name a line, or a table as a spreadsheet saves it.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use csv::ReaderBuilder;
use unicode_normalization::UnicodeNormalization;

use super::{Listed, Roster};
use crate::class::is_among;
use crate::class::names::plain_words;
use crate::failure::{Attempt, Failure, Result};
use crate::files;
use crate::patterns::pattern;
use crate::speech::say;

const MOST_KILOBYTES: u64 = 256;
/// A heading of names has only these words, in English, Polish or Lithuanian.
const NAME_WORDS: &str = "name|names|first|last|full|given|family|surname|firstname|lastname|\
    fullname|pupil|pupils|student|students|s|and|imie|imiona|nazwisko|i|uczen|ucznia|uczniowie|\
    vardas|pavarde|ir|mokinys|mokinio|mokiniai";
/// A heading with one of these words is over what a platform may call a pupil.
const LOGIN_WORDS: &str = "user|username|login|id|mail|email|uzytkownika|pastas|naudotojo";
/// Rows that a spreadsheet or a platform adds.
const NO_PUPILS: &str = "total|sum|razem|suma|is viso|viso|points possible";

type Row = Vec<String>;

impl Roster {
    pub fn read(path: &Path) -> Result<Self> {
        let (name, mut bytes) = (path.display().to_string(), Vec::new());
        let file = File::open(path).map(|file| file.take((MOST_KILOBYTES << 10) + 1));
        file.and_then(|mut file| file.read_to_end(&mut bytes)).or_cannot("read", &name)?;
        if bytes.len() as u64 > MOST_KILOBYTES << 10 {
            return Err(Failure::Usage(say!(
                "roster-too-large",
                path = name,
                most = MOST_KILOBYTES
            )));
        }
        let text = String::from_iter(files::decoded(bytes).0.nfc());
        Err(Failure::Usage(match pupils_in(&text) {
            _ if text.contains('\0') => say!("roster-not-text", path = name),
            None => say!("roster-no-heading", path = name),
            Some(pupils) if pupils.is_empty() => say!("roster-empty", path = name),
            Some(pupils) => return Ok(Self(pupils)),
        }))
    }
}

/// Nothing if it is unclear which columns hold the names.
fn pupils_in(text: &str) -> Option<Vec<Listed>> {
    let rows = rows_in(text);
    let columns = |row: &Row, is_wanted: fn(&str) -> bool| {
        Vec::from_iter((0..row.len()).filter(|&column| is_wanted(&row[column])))
    };
    let is_heading = |row: &Row| row.iter().any(|cell| is_over_names(cell));
    // What stands above the headings is a title, which may well say "Pupils" too.
    let first = rows.iter().position(is_heading);
    let heading =
        first.map(|first| first + rows[first + 1..].iter().take_while(|it| is_heading(it)).count());
    let (body, names, logins) = match heading {
        Some(at) => {
            (&rows[at + 1..], columns(&rows[at], is_over_names), columns(&rows[at], is_over_logins))
        }
        None => (&rows[..], columns_of_names(&rows)?, Vec::new()),
    };
    let numbering = pattern(r"^\d+[.)]\s+");
    let pupils = body.iter().filter(|row| !is_heading(row)).map(|row| {
        let cells = |columns: &[usize]| {
            Vec::from_iter(
                columns.iter().filter_map(|&it| row.get(it)).filter(|it| !it.is_empty()).cloned(),
            )
        };
        // Of an address, only what comes before the `@` is in a file's name.
        let logins = cells(&logins).into_iter().filter_map(|it| Some(it.split('@').next()?.into()));
        Listed {
            name: numbering.replace(&cells(&names).join(" "), "").into(),
            logins: logins.collect(),
        }
    });
    let is_pupil = |it: &Listed| {
        it.name.contains(char::is_alphanumeric)
            && !is_among(&plain_words(&it.name).join(" "), NO_PUPILS)
    };
    Some(pupils.filter(is_pupil).collect())
}

/// Without the empty rows. The separator is the one that the most lines have.
fn rows_in(text: &str) -> Vec<Row> {
    let text =
        pattern(r#"(?m)\A"?sep=.*|^#.*"#).replace_all(text, |found: &regex_lite::Captures| {
            // A table may start with a column that is headed `#`.
            let is_heading = found[0].split([',', ';', '\t']).skip(1).any(is_over_names);
            if is_heading { found[0].to_owned() } else { String::new() }
        });
    let lines_with =
        |&separator: &u8| text.lines().filter(|it| it.contains(char::from(separator))).count();
    let separator = [b'|', b',', b';', b'\t'].into_iter().max_by_key(lines_with).unwrap_or(b',');
    let mut reader = ReaderBuilder::new();
    let reader = reader.delimiter(separator).has_headers(false).flexible(true);
    let records = reader.from_reader(text.as_bytes()).into_records().flatten();
    let tidy = |cell: &str| Vec::from_iter(cell.split_whitespace()).join(" ");
    let rows = records.map(|record| Row::from_iter(record.iter().map(tidy)));
    rows.filter(|row| row.iter().any(|cell| !cell.is_empty())).collect()
}

/// For a table with no headings: one column of full names, or two of their halves.
fn columns_of_names(rows: &[Row]) -> Option<Vec<usize>> {
    let cells = |column: usize| {
        rows.iter().filter_map(move |row| row.get(column)).filter(|it| !it.is_empty())
    };
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    let mut columns = Vec::from_iter((0..width).filter(|&column| cells(column).count() > 0));
    if columns.len() <= 1 {
        return Some(columns);
    }
    let is_a_name = |cell: &&String| {
        cell.contains(char::is_alphabetic)
            && !cell.contains(|it: char| it.is_numeric() || it == '@')
    };
    columns.retain(|&column| 2 * cells(column).filter(is_a_name).count() > cells(column).count());
    match columns[..] {
        [first, ..] if cells(first).all(|cell| cell.contains(' ')) => Some(vec![first]),
        [_] | [_, _] => Some(columns),
        _ => None,
    }
}

fn is_over_names(cell: &str) -> bool {
    let words = plain_words(cell);
    words.iter().any(|word| word.len() > 3) && words.iter().all(|word| is_among(word, NAME_WORDS))
}

fn is_over_logins(cell: &str) -> bool {
    plain_words(cell).iter().any(|word| is_among(word, LOGIN_WORDS))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_names_are_found_however_the_list_is_laid_out() {
        for text in [
            "Ona Vilk\n\n  Jan\u{A0} Lis \n",
            "1. Ona Vilk\n2. Jan Lis",
            "Ona, Vilk\nJan Lis\n",
            "Pupils\nName\nOna Vilk\nJan Lis\nTotal\n",
            "sep=;\nKlasa 3B;;\n;;\nLp.;Imię;Nazwisko;Ocena\n1;Ona;Vilk;5\n2;Jan;Lis;4,5\n;;;\n",
            "# 3B\n#,First name,Last name,Group name\n1,Ona,Vilk,a\n2,\"Jan\",\"Lis\",b\n",
            "Vardas, pavardė\tKlasė\nOna Vilk\t3B\nJan Lis\t3B\n",
            "1;Ona;Vilk;ona@example.org\n2;Jan;Lis;jan@example.org\n",
            "Ona Vilk;present\nJan Lis;ill\n",
        ] {
            let names = Vec::from_iter(pupils_in(text).unwrap().into_iter().map(|it| it.name));
            assert_eq!(names, ["Ona Vilk", "Jan Lis"], "{text}");
        }
        assert!(pupils_in("Ona;Vilk;present\nJan;Lis;ill\n").is_none());
        let pupils = pupils_in("Student,User name,E-mail\nOna Vilk,s12,ov@example.org").unwrap();
        assert_eq!(pupils[0].logins, ["s12", "ov"]);
    }
}
