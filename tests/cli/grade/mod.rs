//! `olymp grade`, on folders as coaches get them.

mod archives;
mod feedback;
mod files;
mod pupils;
mod report;
mod roster;
mod similar;
mod table;
mod tasks;
mod versions;

use serde_json::Value;

use crate::support::Desk;

const CUPS: &str = r#"#include <stdio.h>
int main(void) {
    int n, p, q = 0, x, total = 0;
    if (scanf("%d %d", &n, &p) != 2) return 0;
    for (int i = 0; i < n && scanf("%d", &x) == 1; i++) total += x;
    scanf("%d", &q);
    while (q-- && scanf("%d", &x) == 1) {
        int left = total - (n - x) * p;
        printf("%d\n", left < 0 ? 0 : left > p ? p : left);
    }
}
"#;

/// Right, but only up to 100 values, so that the large tests end at once.
const THRESHOLD: &str = "\
n = int(input())
assert n <= 100
values = sorted(map(int, input().split()), reverse=True)
for _ in range(int(input())):
    wanted = int(input())
    print(next(k for k in range(n + 1) if sum(values[:k]) >= wanted))
";

/// For tests of who owns a file: it is graded at once.
const BROKEN: &str = "oops";

fn class(files: &[(&str, &str)]) -> Desk {
    let desk = Desk::new();
    files.iter().for_each(|(name, text)| _ = desk.write(&format!("class/{name}"), text));
    desk
}

fn graded(desk: &Desk, options: &str) -> Value {
    let ran = desk.run(&format!("olymp grade class --quick --json {options}"));
    serde_json::from_str(&ran.exits(0).stdout).unwrap()
}

fn each(list: &Value, field: &str) -> Value {
    list.as_array().unwrap().iter().map(|item| item[field].clone()).collect()
}

/// Gives each path a source that is graded at once.
fn class_of(paths: &[&str]) -> Desk {
    class(&Vec::from_iter(paths.iter().map(|&path| (path, BROKEN))))
}

/// Each pupil's name with the total, as in `Ona 100, Jan null`.
fn totals(report: &Value) -> String {
    let pupils = report["pupils"].as_array().unwrap().iter();
    let totals = pupils.map(|it| format!("{} {}", it["name"].as_str().unwrap(), it["total"]));
    Vec::from_iter(totals).join(", ")
}

/// Undoes the wrapping.
fn in_a_line(text: &str) -> String {
    Vec::from_iter(text.split_whitespace()).join(" ")
}
