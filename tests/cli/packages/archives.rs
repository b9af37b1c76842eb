use crate::support::{Desk, names_in};

/// Defines `pack(path, entries)`. An entry is a name with bytes, or with a text that is a link's target.
const PACKER: &str = r#"
import io, tarfile, zipfile

def pack(path, entries):
    if path.endswith('.zip'):
        with zipfile.ZipFile(path, 'w') as archive:
            for name, content in entries:
                entry = zipfile.ZipInfo(name)
                entry.external_attr = (0o120777 if isinstance(content, str) else 0o100644) << 16
                archive.writestr(entry, content)
        return
    with tarfile.open(path, 'w:gz') as archive:
        for name, content in entries:
            entry = tarfile.TarInfo(name)
            if isinstance(content, str):
                entry.type, entry.linkname, content = tarfile.SYMTYPE, content, b''
            entry.size = len(content)
            archive.addfile(entry, io.BytesIO(content))

test = [('1.in', b'1\n'), ('1.out', b'1\n')]
"#;

const ARCHIVES: [&str; 2] = ["a.zip", "a.tgz"];

fn python(desk: &Desk, code: &str) {
    desk.write("pack.py", format!("{PACKER}{code}")).run("python3 pack.py").exits(0);
}

fn pack(desk: &Desk, entries: &str) {
    python(desk, &format!("for path in {ARCHIVES:?}: pack(path, {entries})"));
}

#[test]
fn a_package_may_be_at_the_top_or_in_a_folder() {
    let desk = Desk::new();
    let kattis = r"[('problem.yaml', b'type: scoring'), ('data/secret/1.in', b'1\n'), ('data/secret/1.ans', '1.in')]";
    for (entries, max) in [
        ("test".into(), 100.0),
        (kattis.into(), 1.0),
        (
            format!(
                "[('./k/' + name, it) for name, it in {kattis}] + [('README', b''), ('__MACOSX/k/._a', b'')]"
            ),
            1.0,
        ),
        (format!(r"[(name.replace('/', '\\'), it) for name, it in {kattis}]"), 1.0),
    ] {
        pack(&desk, &entries);
        assert_eq!(ARCHIVES.map(|archive| desk.score(archive, "")), [max; 2], "{entries}");
    }
    assert_eq!(names_in(&desk.scratch()), [""; 0]);
}

#[test]
fn nothing_reaches_out_of_an_archive() {
    let desk = Desk::new();
    let outside = desk.path("outside");
    for (entries, words) in [
        ("[('a/../../../../outside', b'')]".into(), "leads out of the archive"),
        (format!("[({outside:?}, b'')]"), "leads out of the archive"),
        (format!("[('2.in', {outside:?})]"), "2.in: the link leads out"),
        ("[('up', '..')]".into(), "up: the link leads out"),
        ("[('a/top', '..'), ('up', 'a/top/..')]".into(), "up: the link leads out"),
        ("[('a/top', '..'), ('a/top/up', '../..')]".into(), "a/top: "),
    ] {
        pack(&desk, &format!("test + {entries}"));
        ARCHIVES.iter().for_each(|archive| desk.refuses(archive, words));
        assert!(!outside.exists() && names_in(&desk.scratch()).is_empty());
    }
}

#[test]
fn an_archive_that_is_too_large_or_damaged_is_refused() {
    let desk = Desk::new();
    python(&desk, "pack('a.zip', [(str(it), b'') for it in range(100_001)])");
    desk.refuses("a.zip", "more entries than the limit of 100000");
    pack(&desk, "[('a/' * 40 + '1.in', b'')]");
    ARCHIVES.iter().for_each(|archive| desk.refuses(archive, "deeper than the limit"));
    // Only the sizes that they state are large.
    let zip_stating = |size: &str| {
        format!(
            "with zipfile.ZipFile('a.zip', 'w', zipfile.ZIP_DEFLATED) as archive:\n  \
             for it in range(9): archive.writestr(str(it), b'1' * 99)\n  \
             for it in archive.filelist: it.file_size = {size}"
        )
    };
    for (size, words) in
        [("600 << 20", "limit of 512 MB"), ("500 << 20", "limit of 4 GB"), ("5", "a.zip: 0: ")]
    {
        python(&desk, &zip_stating(size));
        desk.refuses("a.zip", words);
    }
    let header = "entry = tarfile.TarInfo('a'); entry.size = 600 << 20\n\
                  import gzip; open('a.tgz', 'wb').write(gzip.compress(entry.tobuf()))";
    python(&desk, header);
    desk.refuses("a.tgz", "limit of 512 MB");
    pack(&desk, "test");
    desk.run("truncate -s -6 a.tgz; truncate -s -30 a.zip").exits(0);
    ARCHIVES.iter().for_each(|archive| desk.refuses(archive, "cannot unpack"));
}
