//! Where a homework is kept: in a folder of its own, or nowhere for a download that a command
//! marks on its own. Other files in the folder are left alone.

use std::path::{Path, PathBuf};

use super::assignment::Assignment;
use crate::class::review::Review;
use crate::class::student::Roster;
use crate::disk::{file, folder};
use crate::format::{Decoded, Document};
use crate::language::{Message, message};
use crate::testing::Tests;
use crate::text::Encoding;

pub(super) const ASSIGNMENT: &str = "assignment.ron";
pub(super) const SHEETS: &str = "sheets.pdf";
pub(super) const KEY: &str = "key.pdf";
pub(super) const KEY_TABLE: &str = "key.csv";
pub(super) const STUDENTS: &str = "students";
pub(super) const HANDED_IN: &str = "handed-in";
const REVIEW: &str = "review.json";
const MARKS: &str = "marks.json";
/// These hold what has happened since the homework was set.
pub(super) const RECORDS: [&str; 3] = [HANDED_IN, REVIEW, MARKS];

#[derive(Clone, Debug)]
pub struct Homework {
    pub assignment: Assignment,
    pub(super) home: Home,
    /// The teacher's other files, which are no one's work even if they lie among it.
    pub others: Vec<PathBuf>,
}

#[derive(Clone, Debug)]
pub(super) enum Home {
    Folder(PathBuf),
    Download(PathBuf),
}

/// The files for marking a download that belongs to no homework.
#[derive(Clone, Debug, Default)]
pub struct ClassFiles {
    /// A folder, an archive or a form's export.
    pub download: PathBuf,
    pub roster: Option<PathBuf>,
    /// An assignment, or mazes for everyone.
    pub mazes: Option<PathBuf>,
    /// The teacher's other files, which may lie among the work.
    pub others: Vec<PathBuf>,
    /// The teacher chose it for files that are not Unicode.
    pub encoding: Option<Encoding>,
}

/// What a class's results are made from, and so must not be written over.
pub struct Inputs {
    pub files: Vec<PathBuf>,
    /// The downloads, and the folder of their copies.
    pub work: Vec<PathBuf>,
}

fn own_paths(folder: &Path) -> impl Iterator<Item = PathBuf> {
    [ASSIGNMENT, SHEETS, KEY, KEY_TABLE, STUDENTS]
        .into_iter()
        .chain(RECORDS)
        .map(|it| folder.join(it))
}

/// Whether writing homework to `folder` might replace something.
pub fn holds_homework(folder: &Path) -> bool {
    own_paths(folder).any(|path| path.exists())
}

/// The folder of the homework that `path` stands for, if it is such a folder or its `assignment.ron`.
pub fn folder_of(path: &Path) -> Option<&Path> {
    let folder = if path.ends_with(ASSIGNMENT) { path.parent()? } else { path };
    let folder = if folder.as_os_str().is_empty() { Path::new(".") } else { folder };
    folder.join(ASSIGNMENT).is_file().then_some(folder)
}

/// Reads a class list, or the roster of an earlier homework.
pub fn read_roster(path: &Path, encoding: Option<Encoding>) -> Result<Roster, Message> {
    let Some(folder) = folder_of(path) else { return Roster::open(path, encoding) };
    let mut assignment = Homework::open(folder)?.assignment;
    assignment.members.retain(|member| !member.standing.is_dropped);
    for member in &mut assignment.members {
        member.student.forget_participant();
        member.standing.is_late = false;
    }
    assignment.roster().ok_or_else(|| Message::about(path, message!("roster-empty")))
}

/// The places, in their order, where the window keeps downloads of this name as homework.
pub(super) fn places_beside(download: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let whole = download.canonicalize().unwrap_or_else(|_| download.into());
    let stem = if whole.is_dir() { whole.file_name() } else { whole.file_stem() };
    let stem = stem.unwrap_or_default().to_string_lossy().into_owned();
    (1..).map(move |number| match number {
        1 => whole.with_file_name(format!("{stem}-homework")),
        _ => whole.with_file_name(format!("{stem}-homework-{number}")),
    })
}

/// The last homework that the window has made of a download with this name.
pub fn earlier_homework(download: &Path) -> Option<PathBuf> {
    let places = places_beside(download).take_while(|place| place.exists());
    places.filter(|place| folder_of(place).is_some()).last()
}

/// Earlier releases kept decisions beside the download.
pub(super) fn review_beside(download: &Path) -> PathBuf {
    let whole = download.canonicalize().unwrap_or_else(|_| download.into());
    whole.with_added_extension(REVIEW)
}

impl Homework {
    /// `path` is the folder, or its `assignment.ron`.
    pub fn open(path: &Path) -> Result<Self, Message> {
        let not_homework = || message!("homework-not-there", folder = path);
        let folder = folder_of(path).ok_or_else(not_homework)?;
        let read =
            file::read_with(&folder.join(ASSIGNMENT), |bytes| Assignment::read(&bytes, None));
        let (assignment, _) = read?.ok_or_else(not_homework)?;
        Ok(Self { assignment, home: Home::Folder(folder.into()), others: Vec::new() })
    }

    /// Returns it with the notes on how the files were read.
    pub fn of_download(files: &ClassFiles) -> Result<(Self, Vec<Message>), Message> {
        let (mut assignment, mut notes) = (Assignment::default(), Vec::new());
        let about = |path: &Path, note| Message::about(file::argument_name(path), note);
        if let Some(path) = &files.mazes {
            let note;
            (assignment, note) = file::read_with(path, |bytes| read_set(bytes, files.encoding))?;
            notes.extend(note.map(|note| about(path, note)));
        }
        if let Some(path) = &files.roster {
            let roster = read_roster(path, files.encoding)?;
            notes.extend(roster.note().map(|note| about(path, note)));
            notes.extend(assignment.follow(&roster));
        }
        assignment.encoding = files.encoding.or(assignment.encoding);
        let others =
            files.roster.iter().chain(&files.mazes).chain(&files.others).cloned().collect();
        Ok((Self { assignment, home: Home::Download(files.download.clone()), others }, notes))
    }

    pub fn folder(&self) -> Option<&Path> {
        if let Home::Folder(folder) = &self.home { Some(folder) } else { None }
    }

    /// The folder, or else the download.
    pub fn place(&self) -> &Path {
        let (Home::Folder(path) | Home::Download(path)) = &self.home;
        path
    }

    /// Without a title, it goes by the name of its folder or its download.
    pub fn title(&self) -> String {
        let whole = std::path::absolute(self.place()).unwrap_or_default();
        let name = if whole.is_dir() { whole.file_name() } else { whole.file_stem() };
        match self.assignment.details.title.trim() {
            "" => name.unwrap_or_default().to_string_lossy().into(),
            title => title.into(),
        }
    }

    pub fn review_path(&self) -> PathBuf {
        match &self.home {
            Home::Folder(folder) => folder.join(REVIEW),
            Home::Download(download) => earlier_homework(download)
                .map_or_else(|| review_beside(download), |folder| folder.join(REVIEW)),
        }
    }

    pub fn review(&self) -> Result<Review, Message> {
        Review::open(&self.review_path())
    }

    pub fn marks_path(&self) -> Option<PathBuf> {
        Some(self.folder()?.join(MARKS))
    }

    /// It changes when another window or a command saves the assignment or the marks.
    pub fn stamp(&self) -> [Option<std::time::SystemTime>; 2] {
        [ASSIGNMENT, MARKS].map(|name| folder::written(&self.place().join(name)))
    }

    /// The files that are the teacher's or ours.
    pub fn own_files(&self) -> Vec<PathBuf> {
        let mut files = self.others.clone();
        match &self.home {
            Home::Folder(folder) => files.extend(own_paths(folder).chain([folder.clone()])),
            Home::Download(download) => files.extend([self.review_path(), review_beside(download)]),
        }
        files
    }
}

/// Reads an assignment, or mazes for everyone, with the note on how it was read.
fn read_set(
    bytes: Vec<u8>,
    encoding: Option<Encoding>,
) -> Result<(Assignment, Option<Message>), Message> {
    if let Some((assignment, guess)) = Assignment::read(&bytes, encoding)? {
        return Ok((assignment, guess.map(Message::from)));
    }
    let mut document = Document::default();
    let source = Decoded::of(bytes, encoding)?.read_into(&mut document)?;
    Ok((Assignment::for_everyone(&document)?, source.note))
}

impl Assignment {
    /// Refuses mazes that no judge would be given.
    pub fn for_everyone(document: &Document) -> Result<Self, Message> {
        Tests::given(document)?;
        Ok(Self { shared_mazes: document.grids().cloned().collect(), ..Self::default() })
    }
}
