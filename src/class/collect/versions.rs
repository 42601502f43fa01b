//! All that has been added to a homework, as one hand-in for each student.
//!
//! A student's newest work counts. A later download takes nothing away, and one that repeats their
//! last work does not undo the fix that the teacher has added since.

use std::cmp::Ordering;
use std::collections::HashMap;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{Class, Download, HandIn, Leftover, Work, WorkVersion, fingerprint};
use crate::class::file_names::Namer;
use crate::class::student::{Directory, Match, Student, StudentKey};
use crate::disk::file;
use crate::disk::folder::{self, Names};
use crate::language::{Message, excerpt, message};
use crate::sandbox::{Scratch, Task};
use crate::text::is_among;

/// Something that was added: a download, or files for one student.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Batch {
    /// It tells the batches of one homework apart.
    #[serde(skip)]
    pub id: String,
    /// It is the download, or the folder that has the student's files.
    #[serde(skip)]
    pub path: PathBuf,
    pub name: String,
    /// Where it was copied from.
    pub source: String,
    /// It is the same for two batches that hold the same.
    pub digest: String,
    pub added: String,
    pub recipient: Option<Recipient>,
}

impl Batch {
    fn version_of(&self, hand_in: &HandIn) -> WorkVersion {
        WorkVersion {
            fingerprint: hand_in.fingerprint.clone(),
            source: self.name.clone(),
            is_added_by_teacher: self.recipient.is_some(),
        }
    }
}

/// The row that the teacher added files to.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Recipient {
    key: StudentKey,
    pub label: String,
    student: Student,
    /// It finds a row whose owner was in doubt, once that is settled.
    doubtful_sender: Option<StudentKey>,
}

impl Recipient {
    pub fn of(hand_in: &HandIn) -> Self {
        Self {
            key: hand_in.key.clone(),
            label: hand_in.label.clone(),
            student: hand_in.student.clone(),
            doubtful_sender: hand_in.doubt.is_some().then(|| hand_in.sender.clone()),
        }
    }

    fn find(&self, rows: &[HandIn]) -> Option<usize> {
        if let Some(sender) = &self.doubtful_sender {
            return rows.iter().position(|row| row.sender == *sender);
        }
        rows.iter().position(|row| row.key == self.key).or_else(|| {
            let nobody = Student::default();
            let students = rows.iter().map(|row| row.sure_student().unwrap_or(&nobody));
            match Directory::new(students).find(&self.student) {
                Match::Sure(place, _) => Some(place),
                _ => None,
            }
        })
    }
}

/// What was unpacked for it is removed when it is dropped.
pub struct Collection {
    /// They are in the roster's order, and those who are not on it follow.
    pub hand_ins: Vec<HandIn>,
    /// These clauses say how the downloads were read.
    pub notes: Vec<Message>,
    pub names: Names,
    /// For each hand-in, its versions before the last.
    earlier: Vec<Vec<HandIn>>,
    /// For each hand-in, when its work was last handed in. Lateness goes by the first time.
    newest_times: Vec<Option<i64>>,
    places: HashMap<StudentKey, usize>,
    _unpacked: Vec<Scratch>,
}

impl Collection {
    /// `known` says what is known of the class. Its path is not used.
    pub fn open(batches: &[Batch], known: Download, task: &Task) -> Result<Self, Message> {
        let mut all = Self {
            hand_ins: Vec::new(),
            notes: Vec::new(),
            names: Names::of([], known.encoding),
            earlier: Vec::new(),
            newest_times: Vec::new(),
            places: HashMap::new(),
            _unpacked: Vec::new(),
        };
        if let Some(roster) = known.roster {
            Class::absent(roster, task)?.into_iter().for_each(|hand_in| _ = all.row_for(&hand_in));
        }
        for batch in batches {
            let class = match &batch.recipient {
                Some(_) => Class::of_one(&batch.path, known.encoding, task)?,
                None => Class::open(Download { path: &batch.path, ..known }, task)?,
            };
            all.add(batch, class)?;
        }
        all.notes.dedup();
        all.tell_labels_apart();
        Ok(all)
    }

    /// Makes the version with this fingerprint count for the hand-in at `index`, if it has one.
    pub fn count_version(&mut self, index: usize, fingerprint: &str) {
        let earlier = &self.earlier[index];
        let Some(counted) = earlier.iter().position(|it| it.fingerprint == fingerprint) else {
            return;
        };
        let HandIn { work, is_late, time, notes, leftovers, .. } = earlier[counted].clone();
        let row = &mut self.hand_ins[index];
        *row = HandIn { work, is_late, time, notes, leftovers, counted, ..row.clone() };
    }

    fn add(&mut self, batch: &Batch, class: Class) -> Result<(), Message> {
        let Class { layout, hand_ins, names, guess, _unpacked } = class;
        self._unpacked.extend(_unpacked);
        if names.guess.is_some() {
            self.names = names;
        }
        if batch.recipient.is_none() {
            self.notes.push(layout);
        }
        self.notes.extend(guess.map(|guess| Message::about(&batch.name, guess)));
        for hand_in in hand_ins {
            match &batch.recipient {
                Some(recipient) => self.add_files(batch, recipient, hand_in)?,
                None => self.add_sent(batch, hand_in),
            }
        }
        Ok(())
    }

    /// Returns the place of the student's row, which has no work if it is new.
    fn row_for(&mut self, hand_in: &HandIn) -> usize {
        *self.places.entry(hand_in.key.clone()).or_insert_with(|| {
            let (work, fingerprint) = Default::default();
            self.hand_ins.push(HandIn { work, fingerprint, ..hand_in.clone() });
            self.earlier.push(Vec::new());
            self.newest_times.push(None);
            self.hand_ins.len() - 1
        })
    }

    fn add_sent(&mut self, batch: &Batch, mut hand_in: HandIn) {
        let index = self.row_for(&hand_in);
        let row = &mut self.hand_ins[index];
        row.student.learn_from(&hand_in.student);
        row.moodle_number = hand_in.moodle_number.take().or(row.moodle_number.take());
        if hand_in.is_missing() {
            if row.is_missing() && row.notes.is_empty() {
                (row.label, row.notes) = (hand_in.label, hand_in.notes);
            }
            return;
        }
        // Downloads may be added in any order, and a student may go back to earlier work.
        let newest = &mut self.newest_times[index];
        if [row.fingerprint.as_str(), row.sent_fingerprint()].contains(&&*hand_in.fingerprint) {
            *newest = hand_in.time.max(*newest);
            return;
        }
        let is_repeat = row.versions.iter().any(|it| it.fingerprint == hand_in.fingerprint);
        let order = hand_in.time.zip(*newest).map(|(new, old)| new.cmp(&old));
        match (is_repeat, order) {
            (true, Some(Ordering::Less)) => {}
            (false, Some(Ordering::Less)) => self.add_older_version(index, batch, hand_in),
            (true, None | Some(Ordering::Equal)) => {
                // A point that is lost then goes to review.
                let place = message!("collect-version-again", download = excerpt(&batch.name, 80));
                row.notes.push(place.clone());
                row.leftovers.push(Leftover { place, text: None });
            }
            _ => {
                *newest = hand_in.time;
                let (student, moodle_number) = (row.student.clone(), row.moodle_number.clone());
                self.add_version(index, batch, HandIn { student, moodle_number, ..hand_in });
            }
        }
    }

    /// Keeps work that the teacher can choose, but that does not take the place of newer work.
    fn add_older_version(&mut self, index: usize, batch: &Batch, hand_in: HandIn) {
        let row = &mut self.hand_ins[index];
        row.notes.push(message!("collect-version-older", download = excerpt(&batch.name, 80)));
        row.versions.insert(0, batch.version_of(&hand_in));
        row.counted += 1;
        self.earlier[index].insert(0, hand_in);
    }

    fn add_files(
        &mut self,
        batch: &Batch,
        recipient: &Recipient,
        files: HandIn,
    ) -> Result<(), Message> {
        let index = recipient.find(&self.hand_ins).unwrap_or_else(|| {
            let Recipient { key, label, student, .. } = recipient.clone();
            let doubt = Some(message!("collect-row-gone"));
            self.row_for(&HandIn {
                sender: key.clone(),
                key,
                label,
                student,
                doubt,
                ..HandIn::default()
            })
        });
        let HandIn { mut work, fingerprint: mut own, mut notes, leftovers, .. } = files;
        let row = &self.hand_ins[index];
        if let (Work::Files(old), Work::Files(new)) = (&row.work, &work)
            && let Some(changes) = changes(row, old, new)
        {
            let scratch = Scratch::new()?;
            let folder = scratch.path().join("work");
            lay_over(old, &changes, &folder)?;
            own = fingerprint(&folder);
            work = Work::Files(folder);
            self._unpacked.push(scratch);
        }
        notes.push(message!("collect-added-by-teacher", files = batch.name));
        // The teacher's own adding says nothing about lateness, so that stays as it was.
        let hand_in = HandIn { work, fingerprint: own, notes, leftovers, ..row.clone() };
        if hand_in.fingerprint != row.fingerprint {
            self.add_version(index, batch, hand_in);
        }
        Ok(())
    }

    fn add_version(&mut self, index: usize, batch: &Batch, hand_in: HandIn) {
        let mut old = std::mem::replace(&mut self.hand_ins[index], hand_in);
        let row = &mut self.hand_ins[index];
        row.versions = std::mem::take(&mut old.versions);
        row.counted = row.versions.len();
        row.versions.push(batch.version_of(row));
        if !old.is_missing() {
            self.earlier[index].push(old);
        }
    }

    /// Two downloads may call two people by one name.
    fn tell_labels_apart(&mut self) {
        let mut namer = Namer::default();
        for HandIn { label, .. } in &mut self.hand_ins {
            let numbered =
                |copy| if copy == 1 { label.clone() } else { format!("{label} ({copy})") };
            *label = namer.take_first(numbered);
        }
    }
}

/// If the `new` files mend or continue the `old` work and do not replace it, returns each with its
/// place in that work. They do if each has the name of one old file, or if all are further pages.
fn changes(row: &HandIn, old: &Path, new: &Path) -> Option<Vec<(PathBuf, PathBuf)>> {
    let (old_files, new_files) = (folder::files_under(old), folder::files_under(new));
    let is_old_added = row.versions.last().is_some_and(|version| version.is_added_by_teacher);
    let are_pages = is_old_added && old_files.iter().chain(&new_files).all(|it| is_scan(it));
    let change = |file: &PathBuf| {
        let namesakes: Vec<_> =
            old_files.iter().filter(|old| old.file_name() == file.file_name()).collect();
        let place = match namesakes[..] {
            [namesake] => place_in(old, namesake),
            [] if are_pages => place_in(file, file),
            _ => return None,
        };
        Some((file.clone(), place))
    };
    let changes: Vec<_> = new_files.iter().map(change).collect::<Option<_>>()?;
    (are_pages || (1..old_files.len()).contains(&changes.len())).then_some(changes)
}

fn lay_over(old: &Path, changes: &[(PathBuf, PathBuf)], folder: &Path) -> std::io::Result<()> {
    let kept = folder::each_file_under(old).map(|file| (place_in(old, &file), file));
    let changed = changes.iter().map(|(file, place)| (place.clone(), file.clone()));
    for (place, file) in kept.chain(changed).collect::<HashMap<_, _>>() {
        folder::copy_file(&file, &folder.join(place))?;
    }
    Ok(())
}

/// The path of `file` below `work`, which may be that file itself.
pub fn place_in(work: &Path, file: &Path) -> PathBuf {
    let below = file.strip_prefix(work).ok().filter(|below| !below.as_os_str().is_empty());
    below.map_or_else(|| file.file_name().unwrap_or_default().into(), PathBuf::from)
}

pub const PICTURES: &str = "jpg jpeg png gif bmp webp heic heif tif tiff svg";

/// Whether it is a photo or a PDF, which only a person can read.
pub fn is_scan(path: &Path) -> bool {
    let ending = file::extension(path);
    ending == "pdf" || is_among(PICTURES, &ending)
}
