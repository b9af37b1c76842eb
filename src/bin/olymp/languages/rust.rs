use super::language::Language;

pub const RUST: Language = Language {
    extensions: &["rs"],
    build: |job| job.compile("rustc", &["-O", "--edition=2021", "--crate-name=solution"]),
};
