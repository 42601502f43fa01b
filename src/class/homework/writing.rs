//! Writing a homework's folder, and changing what was set.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use super::assignment::{Assignment, Member, Printing};
use super::folder::{
    ASSIGNMENT, Home, Homework, KEY, KEY_TABLE, RECORDS, SHEETS, STUDENTS, folder_of, places_beside,
};
use super::printing::{PrintedHomework, print};
use crate::class::review::Review;
use crate::class::student::Roster;
use crate::disk::{data_folder, file};
use crate::format::judge_text;
use crate::language::{Language, Message, message};
use crate::sandbox::Task;

const MOST_NAMED: usize = 10;

impl Homework {
    /// Replaces any homework that is in `folder`, but none of `inputs`. If one of those is an
    /// earlier homework, its rubric is kept. Returns the homework with what the teacher should know.
    pub fn create(
        assignment: Assignment,
        folder: &Path,
        inputs: &[&Path],
    ) -> Result<(Self, Vec<Message>), Message> {
        let own_paths = assignment.active().flat_map(|member| own_paths(member, folder));
        let paths = [SHEETS, KEY, KEY_TABLE, ASSIGNMENT].map(|name| folder.join(name));
        for path in paths.into_iter().chain(own_paths) {
            file::check_distinct(&[&path], inputs)?;
        }
        if folder.exists() && !folder.is_dir() {
            return Err(file::cannot_write(folder, message!("disk-file-has-name")));
        }
        let last_week = inputs.iter().find_map(|input| Self::open(input).ok()?.review().ok());
        let printing = assignment.printing.as_ref();
        let printed =
            printing.map(|printing| print(&assignment, printing, &|_| true)).transpose()?;
        let earlier = Self::open(folder).ok();

        fs::create_dir_all(folder).map_err(|cause| file::cannot_write(folder, cause))?;
        let homework = Self { assignment, home: Home::Folder(folder.into()), others: Vec::new() };
        let kept = set_records_aside(folder).map_err(|cause| file::cannot_write(folder, cause))?;
        if let Err(error) = homework.save(printed.as_ref(), true) {
            // The earlier homework is still there, so it gets its records back.
            kept.iter().for_each(|kept| _ = move_records(kept, folder));
            return Err(error);
        }
        if let Some(earlier) = earlier {
            let mut stale = homework.stale_files(&earlier.assignment);
            if printed.is_none() && earlier.assignment.has_own_mazes() {
                stale.extend([SHEETS, KEY, KEY_TABLE].map(|name| folder.join(name)));
            }
            stale.retain(|path| !inputs.iter().any(|input| file::same(input, path)));
            stale.iter().for_each(|path| _ = file::remove(path));
        }
        if let Some(Review { rubric, .. }) = last_week {
            Review::update(&homework.review_path(), |review| review.rubric = rubric)?;
        }
        let mut notes = printed.map(|printed| printed.warnings).unwrap_or_default();
        notes.extend(kept.map(|folder| message!("assign-records-kept", folder)));
        Ok((homework, notes))
    }

    /// Gives a download that is marked on its own a folder: beside it, or else among our own data.
    pub fn keep_in_folder(&mut self, task: &Task) -> Result<(), Message> {
        let Home::Download(download) = self.home.clone() else { return Ok(()) };
        self.assignment.details.title = self.title();
        let free = |beside: &Path| places_beside(beside).find(|place| !place.exists());
        let spare = data_folder().join("homework").join(file::name(&download));
        let mut places = [&download, &spare].into_iter().filter_map(|beside| free(beside));
        let folder = places.find(|place| fs::create_dir_all(place).is_ok());
        let folder =
            folder.ok_or_else(|| file::cannot_write(&spare, message!("disk-no-folder")))?;
        self.home = Home::Folder(folder.clone());
        let kept = self.save(None, false).and_then(|()| self.add_download(&download, task));
        // The folder is new, so it has nothing else.
        kept.map(drop).inspect_err(|_| _ = fs::remove_dir_all(folder))
    }

    /// Changes what is saved now, which keeps what another window has changed meanwhile. A download
    /// on its own has nowhere to save it.
    pub fn update(&mut self, change: impl FnOnce(&mut Assignment)) -> Result<(), Message> {
        let Some(folder) = self.folder() else {
            change(&mut self.assignment);
            return Ok(());
        };
        let _lock = file::lock(folder);
        let mut saved = Self::open(folder)?;
        let before = saved.assignment.to_ron()?;
        change(&mut saved.assignment);
        if saved.assignment.to_ron()? != before {
            saved.save(None, false)?;
        }
        self.assignment = saved.assignment;
        Ok(())
    }

    /// Gives each new student a worksheet and drops those who have left. No one else's worksheet
    /// changes. Returns what the teacher should know.
    pub fn follow(&mut self, roster: &Roster, language: Language) -> Result<Vec<Message>, Message> {
        if roster.active().next().is_none() {
            return Err(message!("roster-empty"));
        }
        let _lock = file::lock(self.place());
        let earlier = Self::open(self.place())?.assignment;
        let mut changed = Self { assignment: earlier.clone(), ..self.clone() };
        let conflicts = changed.assignment.follow(roster);
        if !conflicts.is_empty() {
            return Err(message!("assign-roster-conflict", rows = Message::first_of(conflicts, 3)));
        }
        let (now, before) = (&changed.assignment, &earlier);
        let (added, dropped) = (active_only_in(now, before), active_only_in(before, now));
        if !dropped.is_empty() && dropped.len() == earlier.active().count() {
            return Err(message!("assign-other-class"));
        }
        let named =
            |all: &[&Member]| Message::first_of(all.iter().map(|it| &it.student), MOST_NAMED);
        let mut notes = Vec::new();
        notes.extend(
            (!added.is_empty()).then(|| message!("assign-added", students = named(&added))),
        );
        notes.extend(
            (!dropped.is_empty()).then(|| message!("assign-dropped", students = named(&dropped))),
        );
        let new_stems: HashSet<_> = added.iter().map(|member| member.file_stem.clone()).collect();

        if notes.is_empty() {
            notes.push(message!("assign-same-students"));
            changed.save(None, false)?;
        } else {
            changed.assignment.set_for_newcomers();
            notes.extend(changed.print(&|member| new_stems.contains(&member.file_stem), language)?);
            changed.stale_files(&earlier).iter().for_each(|path| _ = file::remove(path));
        }
        *self = changed;
        Ok(notes)
    }

    /// Writes every worksheet and the key again, with the same mazes. `language` is for a homework
    /// that does not say how it was printed.
    pub fn print_again(&mut self, language: Language) -> Result<Vec<Message>, Message> {
        let _lock = file::lock(self.place());
        self.assignment = Self::open(self.place())?.assignment;
        if self.assignment.has_own_mazes() {
            self.assignment.printing.get_or_insert(Printing { language, ..Printing::default() });
        }
        self.print(&|_| true, language)
    }

    /// Saves the assignment with its key and worksheets, if it has any.
    fn print(
        &self,
        needs_own: &dyn Fn(&Member) -> bool,
        language: Language,
    ) -> Result<Vec<Message>, Message> {
        if !self.assignment.has_own_mazes() {
            return self.save(None, false).map(|()| Vec::new());
        }
        let (known, plain) =
            (self.assignment.printing.as_ref(), Printing { language, ..Printing::default() });
        let printed = print(&self.assignment, known.unwrap_or(&plain), needs_own)?;
        // Version 1 did not keep the names and notes that the class's worksheets have.
        self.save(Some(&printed), known.is_some())?;
        let note = known.is_none().then(|| message!("assign-sheets-left"));
        Ok(printed.warnings.into_iter().chain(note).collect())
    }

    fn save(&self, printed: Option<&PrintedHomework>, has_all_sheets: bool) -> Result<(), Message> {
        let (folder, saved) = (self.place(), self.assignment.to_ron()?);
        let mut files = Vec::<(PathBuf, &[u8])>::new();
        if let Some(printed) = printed {
            fs::create_dir_all(folder.join(STUDENTS))
                .map_err(|cause| file::cannot_write(folder, cause))?;
            files.extend(has_all_sheets.then(|| (folder.join(SHEETS), &printed.all_sheets[..])));
            files.extend([
                (folder.join(KEY), &printed.key[..]),
                (folder.join(KEY_TABLE), &printed.key_table),
            ]);
        }
        files.push((folder.join(ASSIGNMENT), saved.as_bytes()));
        // They are saved together, so that a file held open by a viewer cannot leave one week's key
        // with another's worksheets.
        let files: Vec<_> = files.iter().map(|(path, bytes)| (path.as_path(), *bytes)).collect();
        file::save_together(&files).map_err(|cause| file::cannot_write(folder, cause))?;

        for (place, pdf) in printed.iter().flat_map(|printed| &printed.own_sheets) {
            let member = &self.assignment.members[*place];
            let [pdf_path, text_path] = own_paths(member, folder);
            file::save_named(&pdf_path, pdf)?;
            file::save_named(&text_path, judge_text(&member.mazes).as_bytes())?;
        }
        Ok(())
    }

    /// Someone who has left the class would otherwise keep a worksheet that no key fits.
    fn stale_files(&self, earlier: &Assignment) -> Vec<PathBuf> {
        let has_sheet = |member: &&Member| !member.mazes.is_empty();
        let stems =
            self.assignment.active().filter(has_sheet).map(|it| it.file_stem.to_lowercase());
        let stems: HashSet<_> = stems.collect();
        let gone = earlier.active().filter(has_sheet);
        let gone = gone.filter(|member| !stems.contains(&member.file_stem.to_lowercase()));
        gone.flat_map(|member| own_paths(member, self.place())).collect()
    }
}

fn active_only_in<'a>(one: &'a Assignment, other: &Assignment) -> Vec<&'a Member> {
    let stems: HashSet<_> = other.active().map(|member| &member.file_stem).collect();
    one.active().filter(|member| !stems.contains(&member.file_stem)).collect()
}

/// A student's worksheet and judge text.
fn own_paths(member: &Member, folder: &Path) -> [PathBuf; 2] {
    ["pdf", "txt"]
        .map(|ending| folder.join(STUDENTS).join(format!("{}.{ending}", member.file_stem)))
}

/// Moves the work and the decisions of a homework that is being replaced into a homework folder of
/// their own. Returns that, if there were any.
fn set_records_aside(folder: &Path) -> std::io::Result<Option<PathBuf>> {
    if folder_of(folder).is_none() || !RECORDS.iter().any(|name| folder.join(name).exists()) {
        return Ok(None);
    }
    let mut places = (1..).map(|number| folder.join(format!("replaced-{number}")));
    let kept = places.find(|place| !place.exists()).unwrap_or_default();
    fs::create_dir(&kept)?;
    fs::copy(folder.join(ASSIGNMENT), kept.join(ASSIGNMENT))?;
    move_records(folder, &kept)?;
    Ok(Some(kept))
}

fn move_records(from: &Path, to: &Path) -> std::io::Result<()> {
    let mut names = RECORDS.iter().filter(|name| from.join(name).exists());
    names.try_for_each(|name| fs::rename(from.join(name), to.join(name)))
}
