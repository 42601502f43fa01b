//! The sample programs as whole files, for the tests and benchmarks that include this module.

/// A temporary copy of `tests/programs`, with every patch applied.
pub fn unpacked_programs() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/programs/unpack");
    let status = std::process::Command::new("bash").arg(script).arg(folder.path()).status();
    assert!(status.unwrap().success(), "the sample programs need `patch`");
    folder
}
