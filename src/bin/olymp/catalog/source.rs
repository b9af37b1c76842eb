use super::NamedFiles;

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
