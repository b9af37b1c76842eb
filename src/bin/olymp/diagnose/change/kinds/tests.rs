//! Makes every change to every program that the project has. No compiler is needed.

use std::path::Path;
use std::sync::Arc;

use super::{Failures, propose};
use crate::diagnose::change::schema::Schema;
use crate::judge::Pair;
use crate::languages::{self, Source};
use crate::parallel;
use crate::syntax::{Tree, Variables};

/// The `case` ends its block, so the semicolon after it lies outside.
const CASE_BEFORE_UNTIL: &str = "var n: longint;
begin
  repeat
    read(n);
    case n of
      1: writeln(1);
    end;
  until n = 0;
end.
";

/// Gives the number of changes.
fn make_every_change(source: &Source) -> usize {
    let Some(tree) = Tree::parse(source.language.id, &source.text) else { return 0 };
    let (input, answer) = (b"3\na 2 ?\n".into(), b"YES -1\n".into());
    let pairs = [Arc::new(Pair { input, answer, place: None, is_inferred: false })];
    let variables = Variables::of(&tree);
    let changes = propose(&tree, &variables, Failures { pairs: &pairs, reach: &|_| true });
    let name = source.path.display();
    for change in &changes {
        let within = change.within.range();
        let changed = change.applied_in(&source.text, within.clone());
        let whole = [&source.text[..within.start], &changed, &source.text[within.end..]].concat();
        assert_eq!(change.applied_to(&source.text), whole, "{name}");
        let lines = change.lines(&source.text);
        assert_eq!(lines.is_empty(), whole == source.text, "{name}: {changed}");
    }
    if let Some(switches) = &source.language.trials.switches {
        let schema = Schema::new(&tree, &variables, switches);
        let numbered = Vec::from_iter(changes.iter().enumerate());
        let with_site = changes.iter().filter(|change| schema.site_of(change).is_some());
        assert_eq!(schema.with_changes(&numbered).places.len(), with_site.count(), "{name}");
    }
    changes.len()
}

fn read(path: &Path) -> Option<Source> {
    languages::of(path).map(|language| Source::read(path, language).unwrap())
}

#[test]
fn every_change_can_be_made_to_every_program_of_the_corpora() {
    let project = Path::new(env!("CARGO_MANIFEST_DIR"));
    let folders = ["benches/diagnosis/corpus", "tasks"].map(|folder| project.join(folder));
    let paths = folders.iter().flat_map(walkdir::WalkDir::new).map(|it| it.unwrap().into_path());
    let mut sources = Vec::from_iter(paths.filter_map(|path| read(&path)));
    let pascal = sources.iter().find(|source| source.language.id == "pascal").unwrap();
    sources.push(pascal.with_text(CASE_BEFORE_UNTIL.into()));
    let counts = parallel::map(&sources, make_every_change);
    let unchanged = sources.iter().zip(counts).filter(|(_, count)| *count == 0);
    let unchanged = Vec::from_iter(unchanged.map(|(source, _)| &source.path));
    assert!(unchanged.is_empty(), "{unchanged:?}");
}
