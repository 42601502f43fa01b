//! From a platform's download to one hand-in for each student.
//!
//! | Step | Files |
//! | --- | --- |
//! | A folder or an archive to a tree of names | `node`, `listing`, `archive`, `room` |
//! | The tree, or a form's rows, to a share for each student | `layout`, `platforms`, `form`, `times` |
//! | Shares to the roster | `matching` |
//! | A share to files that can be built or read | `gather`, `pasted`, `html`, `document` |
//! | Several downloads to each student's latest work | `versions` |

mod archive;
mod document;
mod form;
mod gather;
mod html;
mod layout;
mod listing;
mod matching;
mod node;
mod pasted;
mod platforms;
mod room;
mod share;
#[cfg(test)]
mod tests;
pub mod times;
mod versions;

use std::path::Path;

pub use document::{DocumentText, MOST_MEBIBYTES_TOGETHER, read_document};
pub use form::Form;
pub use gather::Work;
use layout::Divider;
pub use matching::Owner;
use room::Store;
use serde::{Deserialize, Serialize};
pub use share::Leftover;
use share::Share;
pub use versions::{Batch, Collection, PICTURES, Recipient, is_scan, place_in};

use super::student::{Directory, MOST_STUDENTS, Roster, Student, StudentKey, distinct_keys};
use crate::disk::file;
use crate::disk::folder::{self, Digest, Names};
use crate::language::{Message, message};
use crate::parallel::spread;
use crate::sandbox::{Scratch, Task};
use crate::text::{Encoding, Guess};

/// Where a class's work is, and what is known of the class.
#[derive(Clone, Copy)]
pub struct Download<'a> {
    /// It is a folder, an archive or a form's export.
    pub path: &'a Path,
    /// These are the teacher's own files, which may lie among the submissions.
    pub others: &'a [&'a Path],
    pub roster: Option<&'a Roster>,
    pub owners: &'a [Owner],
    pub encoding: Option<Encoding>,
}

/// One student's part of a download, or a student on the roster who has no part.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct HandIn {
    /// It stands for the student, or for the sender while it is not sure whose work this is.
    /// No two hand-ins of a class have the same.
    pub key: StudentKey,
    /// It stands for whoever the download says that this is from, whatever the roster says.
    pub sender: StudentKey,
    /// This is what the download calls them. It is unique in a class, and is only for people.
    pub label: String,
    /// If they were matched to the roster, it is the roster's, with the download's aliases added.
    pub student: Student,
    pub roster_index: Option<usize>,
    pub is_late: bool,
    /// When the platform says that it came, in seconds since 1970 on the platform's own clock.
    pub time: Option<i64>,
    pub work: Work,
    /// It changes whenever new work comes. It is empty if nothing was handed in.
    pub fingerprint: String,
    /// Each different piece of work that has come, with the oldest first.
    pub versions: Vec<WorkVersion>,
    /// The place among those of the one that `work` is.
    pub counted: usize,
    /// The photos and documents of that version, which the homework keeps to be looked at.
    pub scans: Vec<String>,
    /// The number on their folder in Moodle's download, or on their team's.
    pub moodle_number: Option<String>,
    /// It says why a person must decide whose work this is.
    pub doubt: Option<Message>,
    /// These clauses say how it was collected, such as that an earlier attempt was left out.
    pub notes: Vec<Message>,
    #[serde(skip)]
    pub leftovers: Vec<Leftover>,
    /// The team that handed it in, if one did.
    pub team: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct WorkVersion {
    pub fingerprint: String,
    /// The name of the download that it came in, or of the files that the teacher added.
    pub source: String,
    pub is_added_by_teacher: bool,
}

impl HandIn {
    pub fn is_missing(&self) -> bool {
        matches!(self.work, Work::Missing)
    }

    pub fn counted_fingerprint(&self) -> &str {
        self.versions.get(self.counted).map_or(&self.fingerprint, |version| &version.fingerprint)
    }

    /// The fingerprint of the last work that a download had.
    pub fn sent_fingerprint(&self) -> &str {
        let sent = self.versions.iter().rfind(|version| !version.is_added_by_teacher);
        sent.map_or(&self.fingerprint, |version| &version.fingerprint)
    }

    pub fn sure_student(&self) -> Option<&Student> {
        self.doubt.is_none().then_some(&self.student)
    }
}

/// What was unpacked for it is removed when it is dropped.
pub struct Class {
    /// The clauses say which layout was recognised, and what a form's columns were taken for.
    pub layout: Message,
    /// They are in the roster's order, and those who are not on it follow.
    pub hand_ins: Vec<HandIn>,
    /// It reads the names of their files.
    pub names: Names,
    /// The encoding that was guessed for those names, or for a form.
    pub guess: Option<Guess>,
    _unpacked: Option<Scratch>,
}

impl Class {
    pub fn open(download: Download, task: &Task) -> Result<Self, Message> {
        let Download { path, others, roster, owners, encoding } = download;
        let directory = Directory::new(roster.iter().flat_map(|roster| &roster.students));
        let mut store = Store::new(task, encoding);
        task.report(0.0, message!("collect-stage"));

        let names = listing::names_under(path, encoding)?;
        let root = listing::read(path, names)?;
        let (layout, mut shares) = if path.is_dir() || archive::is_archive(&root) {
            let (layout, shares) = Divider { others, directory: &directory, store: &mut store }
                .divide(root)
                .map_err(|cause| file::cannot_read(path, cause))?;
            (layout.into(), shares)
        } else {
            let form = Form::open(path, encoding)?;
            store.guess = form.guess;
            (form.reading, form.shares)
        };
        if shares.len() > MOST_STUDENTS {
            let cause = message!("collect-too-many-students", most = MOST_STUDENTS);
            return Err(file::cannot_read(path, cause));
        }
        if shares.is_empty() {
            return Err(message!("class-empty", folder = path));
        }
        share::tell_apart(&mut shares);
        if let Some(roster) = roster {
            shares = matching::with_roster(shares, roster, &directory, owners);
        }
        let hand_ins = Self::gather(shares, &directory, &mut store, path, task)?;
        let guess = store.guess.or(names.guess);
        Ok(Self { layout, hand_ins, names, guess, _unpacked: store.into_scratch() })
    }

    /// Takes all that is in `folder` for one student's work.
    fn of_one(folder: &Path, encoding: Option<Encoding>, task: &Task) -> Result<Self, Message> {
        let names = listing::names_under(folder, encoding)?;
        let mut share = Share::new(file::name(folder), Student::default());
        share.add(listing::read(folder, names)?.children().to_vec());
        let mut store = Store::new(task, encoding);
        let hand_ins = Self::gather(vec![share], &Directory::new([]), &mut store, folder, task)?;
        let guess = store.guess.or(names.guess);
        Ok(Self { layout: "".into(), hand_ins, names, guess, _unpacked: store.into_scratch() })
    }

    /// A hand-in with no work for each student.
    fn absent(roster: &Roster, task: &Task) -> Result<Vec<HandIn>, Message> {
        let directory = Directory::new(&roster.students);
        let shares = matching::with_roster(Vec::new(), roster, &directory, &[]);
        Self::gather(shares, &directory, &mut Store::new(task, None), Path::new(""), task)
    }

    /// `path` is what an error is about.
    fn gather(
        shares: Vec<Share>,
        directory: &Directory,
        store: &mut Store,
        path: &Path,
        task: &Task,
    ) -> Result<Vec<HandIn>, Message> {
        let keys =
            distinct_keys(shares.iter().map(|it| (key(it, directory), &*it.label)).collect());
        let (mut hand_ins, total) = (Vec::new(), shares.len());
        for (share, key) in shares.into_iter().zip(keys) {
            task.report(hand_ins.len() as f32 / total as f32, message!("collect-stage"));
            hand_ins.push(hand_in(share, key, store)?);
            task.check()?;
            store.check_size().map_err(|cause| file::cannot_read(path, cause))?;
        }
        let fingerprints = spread(&hand_ins, |hand_in| match &hand_in.work {
            Work::Files(path) => fingerprint(path),
            _ => hand_in.fingerprint.clone(),
        });
        for (hand_in, fingerprint) in hand_ins.iter_mut().zip(fingerprints) {
            hand_in.fingerprint = fingerprint;
        }
        Ok(hand_ins)
    }
}

fn key(share: &Share, roster: &Directory) -> StudentKey {
    match share.roster_index {
        // The roster's own record gives the same key whichever platform the work came through.
        Some(place) => roster.students[place].key(),
        None if share.doubt.is_some() => share.sender.clone(),
        None => share.student.key(),
    }
}

fn hand_in(mut share: Share, key: StudentKey, store: &mut Store) -> Result<HandIn, Message> {
    let mut listing = Digest::default();
    share.nodes.iter().flatten().for_each(|node| node.list_into(&mut listing));
    let work = gather::work(&mut share, store)?;
    // What cannot be opened is known by its names and sizes.
    let is_unopened = matches!(work, Work::Unopened(_));
    Ok(HandIn {
        key,
        sender: share.sender,
        label: share.label,
        student: share.student,
        roster_index: share.roster_index,
        is_late: share.is_late,
        time: share.time.map(|time| time.and_utc().timestamp()),
        work,
        fingerprint: if is_unopened { listing.finish() } else { String::new() },
        moodle_number: share.moodle_number,
        doubt: share.doubt,
        notes: share.notes,
        leftovers: share.leftovers,
        team: share.team,
        ..HandIn::default()
    })
}

/// Decisions are saved with it, so the way in which it is made must stay.
fn fingerprint(path: &Path) -> String {
    let files = folder::files_under(path);
    let (mut digest, top) = (Digest::default(), folder::holding(&files));
    for path in &files {
        // A file that cannot be read counts by its name.
        let _ = digest.add_file(path, &top);
    }
    digest.finish()
}
