use super::language::{Built, CompileError, Job, Language};

pub const C: Language =
    Language { extensions: &["c"], build: |job| build(job, "gcc", "-std=gnu17") };
pub const CPP: Language = Language {
    extensions: &["cpp", "cc", "cxx", "c++"],
    build: |job| build(job, "g++", "-std=gnu++20"),
};

fn build(job: &Job, compiler: &str, standard: &str) -> Built<Vec<std::ffi::OsString>> {
    let flags = [standard, "-O2", "-DONLINE_JUDGE", "-DEVAL", "-lm"];
    match job.compile(compiler, &[&flags[..], &["-static"]].concat())? {
        // Some systems ship no static libraries.
        Err(CompileError(said)) if String::from_utf8_lossy(&said).contains("cannot find -l") => {
            job.compile(compiler, &flags)
        }
        built => Ok(built),
    }
}
