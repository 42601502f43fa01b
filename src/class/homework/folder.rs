//! The folder that homework is written to. Other files in it are left alone.

use std::fs;
use std::path::{Path, PathBuf};

use super::Assignment;
use super::printing::print;
use super::setting::Homework;
use crate::class::file_names::file_stems;
use crate::disk::file;
use crate::format::judge_text;
use crate::language::{Language, Message, message};
use crate::picture::PageSetup;

const ASSIGNMENT: &str = "assignment.ron";
const SHEETS: &str = "sheets.pdf";
const KEY: &str = "key.pdf";
const KEY_TABLE: &str = "key.csv";
const STUDENTS: &str = "students";

/// Whether writing homework to `folder` might replace something.
pub fn holds_homework(folder: &Path) -> bool {
    [ASSIGNMENT, SHEETS, KEY, KEY_TABLE, STUDENTS].iter().any(|name| folder.join(name).exists())
}

impl Homework {
    /// Replaces any homework that is there, but none of `inputs`. Returns what the teacher should know.
    pub fn write(
        &self,
        folder: &Path,
        inputs: &[&Path],
        setup: PageSetup,
        language: Language,
    ) -> Result<Vec<Message>, Message> {
        let own_paths = own_paths(&self.assignment, folder);
        let paths = [SHEETS, KEY, KEY_TABLE, ASSIGNMENT].map(|name| folder.join(name));
        for path in paths.iter().chain(own_paths.iter().flatten()) {
            file::check_distinct(&[path], inputs)?;
        }
        if folder.exists() && !folder.is_dir() {
            return Err(file::cannot_write(folder, message!("disk-file-has-name")));
        }
        let (printed, saved) = (print(self, setup, language)?, self.assignment.to_ron()?);
        let earlier =
            file::load(&folder.join(ASSIGNMENT)).and_then(|bytes| Assignment::read(&bytes, None));

        fs::create_dir_all(folder.join(STUDENTS))
            .map_err(|cause| file::cannot_write(folder, cause))?;
        // They are saved together, so that a file held open by a viewer cannot leave one week's key with another's sheets.
        let contents = [&printed.all_sheets, &printed.key, &printed.key_table, saved.as_bytes()];
        let files: Vec<_> = paths.iter().map(PathBuf::as_path).zip(contents).collect();
        file::save_together(&files).map_err(|cause| file::cannot_write(folder, cause))?;
        if let Ok(Some((earlier, _))) = earlier {
            remove_own_files(&earlier, folder, inputs);
        }
        let save = |path: &Path, bytes: &[u8]| {
            file::save(path, bytes).map_err(|cause| file::cannot_write(path, cause))
        };
        for (place, [pdf, text]) in own_paths.iter().enumerate() {
            save(pdf, &printed.own_sheets[place])?;
            save(text, judge_text(&self.assignment.sheets[place].mazes).as_bytes())?;
        }

        let (mut notes, students) = (printed.warnings, own_paths.len());
        if self.different < students {
            notes.insert(0, message!("assign-same-answers", different = self.different, students));
        }
        Ok(notes)
    }
}

/// Each student's sheet and judge text.
fn own_paths(assignment: &Assignment, folder: &Path) -> Vec<[PathBuf; 2]> {
    let students = assignment.sheets.iter().map(|sheet| &sheet.student);
    let labels = students.map(|it| if it.id.is_empty() { it.name.as_str() } else { &it.id });
    let paths = |stem: String| {
        ["pdf", "txt"].map(|ending| folder.join(STUDENTS).join(format!("{stem}.{ending}")))
    };
    file_stems(labels).into_iter().map(paths).collect()
}

/// Someone who has left the class would otherwise keep a sheet that no key fits.
fn remove_own_files(earlier: &Assignment, folder: &Path, inputs: &[&Path]) {
    for path in own_paths(earlier, folder).iter().flatten() {
        if !inputs.iter().any(|input| file::same(input, path)) {
            // It may be gone already.
            let _ = file::remove(path);
        }
    }
}
