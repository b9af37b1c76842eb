//! Knows what systems, editors and build tools leave among a pupil's files.

use std::fs;
use std::path::{Path, PathBuf};

use super::entry::{language_of, lower_case_name, start_of, stem_of};
use super::is_among;
use crate::files;
use crate::languages::Source;
use crate::patterns::matches;

/// What operating systems leave on a stick or in an archive, besides macOS's `._` files.
const LITTER: &str =
    "__macosx|.ds_store|thumbs.db|desktop.ini|$recycle.bin|system volume information";
const TOOL_FOLDERS: &str = "__pycache__|__history|__recovery|cmakefiles|node_modules|lost+found";
/// A folder that holds one of these was made by Python, CMake or Cargo.
const TOOL_MARKS: [&str; 3] = ["pyvenv.cfg", "CMakeCache.txt", "CACHEDIR.TAG"];

/// A new project greets the world, or else has the words of Dev-C++ or PyCharm.
const TEMPLATE_MARKS: &str = r"(?i)hello,? world|the console pauser|print_hi\('PyCharm'\)";
/// All the words and numbers of such projects' code, in lower case.
const TEMPLATE_WORDS: &str = "0|include|iostream|stdio|stdlib|h|using|namespace|std|int|void|char|\
    main|argc|argv|cout|endl|printf|puts|return|exit_success|public|class|static|string|args|\
    system|out|println|fn|program|hello|begin|writeln|end|def|print|print_hi|name|f|if|__name__";

/// Stands in the head of every page that `--feedback` writes.
pub const PAGE_MARK: &str = r#"<meta name="generator" content="olymp grade">"#;

pub fn is_feedback_page(path: &Path) -> bool {
    lower_case_name(path).ends_with(".html")
        && start_of(path).is_some_and(|text| text.contains(PAGE_MARK))
}

/// It is not even worth a mention.
pub fn is_litter(path: &Path) -> bool {
    let name = lower_case_name(path);
    name.starts_with("._") || is_among(&name, LITTER)
}

pub fn is_a_tools_folder(path: &Path) -> bool {
    let name = lower_case_name(path);
    is_among(&name, TOOL_FOLDERS)
        || name.starts_with('.')
        || name.starts_with("cmake-build-")
        || name == "backup" && holds_backups(path)
        || TOOL_MARKS.iter().any(|mark| path.join(mark).exists()) && sources_in(path).count() == 0
}

/// Visual Studio Code saves the lines that it is told to run under this name.
pub fn is_an_editors_copy(path: &Path) -> bool {
    stem_of(&lower_case_name(path)) == "tempcoderunnerfile"
}

/// Whether it is a new project's source as the editor wrote it, apart from layout and comments.
pub fn is_template(source: &Source) -> bool {
    let mut words = source.code.split(|it: char| !it.is_alphanumeric() && it != '_');
    matches(&source.text, TEMPLATE_MARKS)
        && words.all(|word| word.is_empty() || is_among(&word.to_lowercase(), TEMPLATE_WORDS))
}

pub fn content_of(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

/// Lazarus keeps each file's last version there, under the same name.
fn holds_backups(folder: &Path) -> bool {
    let project = files::folder_of(folder);
    let has_original = |copy: PathBuf| copy.file_name().is_some_and(|it| project.join(it).exists());
    content_of(project).any(|file| lower_case_name(&file).ends_with(".lpi"))
        || sources_in(folder).count() > 0 && sources_in(folder).all(has_original)
}

fn sources_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    content_of(folder).filter(|file| language_of(file).is_some())
}
