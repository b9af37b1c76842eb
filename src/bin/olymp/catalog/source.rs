use super::{Limits, NamedFiles};

/// A program in one file, which uses standard I/O.
pub struct Source {
    pub name: &'static str,
    pub code: &'static str,
}

impl Source {
    /// The verdict that a wrong solution's first line claims.
    pub fn verdict(&self) -> Option<&'static str> {
        self.code.lines().next()?.strip_prefix("// Verdict: ")
    }

    /// Whether limits that are raised from `own` to `new` might accept this wrong solution.
    ///
    /// One that is slow or takes too much memory may say how far it is safely rejected, in a line
    /// such as `// Rejected up to: 5 s` or `24 MB`. Without that, any raise might accept it.
    pub fn might_pass(&self, own: Limits, new: Limits) -> bool {
        let stated = |unit| {
            let ceiling =
                |line: &'static str| line.strip_prefix("// Rejected up to: ")?.strip_suffix(unit);
            self.code.lines().find_map(ceiling)?.parse::<f64>().ok()
        };
        match self.verdict() {
            Some("TLE") => new.seconds > stated(" s").unwrap_or(own.seconds),
            Some("MLE") => new.megabytes > stated(" MB").unwrap_or(own.megabytes),
            _ => false,
        }
    }

    /// The code, switched to `files` if any. A C++ program without the switch gets redirected.
    pub fn using(&self, files: Option<NamedFiles>) -> String {
        let code = self.code;
        let Some(NamedFiles { input, output }) = files else { return code.into() };
        let is_switch = |line: &&str| line.contains("USE_FILES") && line.contains(" = ");
        match code.lines().find(is_switch) {
            Some(switch) => {
                code.replacen(switch, &switch.replace("false", "true").replace("False", "True"), 1)
            }
            None => format!(
                "{code}\n#include <cstdio>\nbool use_files = std::freopen(\"{input}\", \"r\", stdin) \
                 &&\n                 std::freopen(\"{output}\", \"w\", stdout);\n"
            ),
        }
    }
}
