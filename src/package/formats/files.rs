//! Where a package's files go.

use std::io::{Seek, Write};

use zip::result::ZipError;

use crate::language::Message;
use crate::package::cases::TestFile;
use crate::package::problem::Problem;
use crate::package::statement::Statement;

/// A function that takes a file by its path, with `/` between folders.
pub type Sink<'a> = &'a mut dyn FnMut(&str, &[u8]) -> Result<(), Message>;

pub struct PackageFiles<'a>(pub Sink<'a>);

impl PackageFiles<'_> {
    pub fn add(&mut self, path: impl AsRef<str>, bytes: impl AsRef<[u8]>) -> Result<(), Message> {
        self.0(path.as_ref(), bytes.as_ref())
    }

    /// Adds a test's input and its answers. `answers` is the extension of the answers' file.
    pub fn add_test(&mut self, stem: &str, answers: &str, test: &TestFile) -> Result<(), Message> {
        self.add(format!("{stem}.in"), test.input())?;
        self.add(format!("{stem}.{answers}"), test.answers())
    }

    /// Adds `1.in`, `1.out`, `2.in` and so on, each after `prefix`.
    pub fn add_numbered_tests(&mut self, prefix: &str, problem: &Problem) -> Result<(), Message> {
        for (number, test) in problem.numbered_tests() {
            self.add_test(&format!("{prefix}{number}"), "out", test)?;
        }
        Ok(())
    }

    /// Adds the statements as plain files, for a judge where they are entered by hand.
    pub fn add_loose_statements(&mut self, prefix: &str, problem: &Problem) -> Result<(), Message> {
        for statement in Statement::in_each_language(problem) {
            let picture = statement.picture_name();
            self.add(format!("{prefix}{}", statement.file_name()), statement.whole(picture))?;
            self.add(format!("{prefix}{picture}"), statement.picture()?)?;
        }
        Ok(())
    }
}

/// Zips what `fill` hands to its sink. The same files give the same bytes.
pub fn write_zip<W: Write + Seek>(
    writer: W,
    fill: impl FnOnce(Sink) -> Result<(), Message>,
) -> Result<W, Message> {
    let mut zip = zip::ZipWriter::new(writer);
    let options = zip::write::SimpleFileOptions::default()
        .last_modified_time(zip::DateTime::DEFAULT)
        .unix_permissions(0o644);
    fill(&mut |name, bytes| {
        zip.start_file(name, options).map_err(plain)?;
        Ok(zip.write_all(bytes)?)
    })?;
    zip.finish().map_err(plain)
}

fn plain(error: ZipError) -> Message {
    match error {
        ZipError::Io(cause) => cause.into(),
        other => other.to_string().into(),
    }
}
