//! From a platform's download to one hand-in for each student.
//!
//! | Step | Files |
//! | --- | --- |
//! | A folder or an archive to a tree of names | `node`, `listing`, `archive`, `room` |
//! | The tree, or a form's rows, to a share for each student | `layout`, `platforms`, `form` |
//! | Shares to the roster | `matching` |
//! | A share to files that can be built or read | `gather`, `pasted`, `html` |

mod archive;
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

use std::collections::BTreeMap;
use std::path::Path;

use layout::Divider;
use matching::Directory;
use room::Store;
use share::{Layout, Share};

use super::{HandIn, Roster};
use crate::disk::file;
use crate::disk::folder::Names;
use crate::language::{Message, message};
use crate::sandbox::{Scratch, Task};
use crate::text::{Encoding, Guess};

/// Where a class's work is, and what is known of the class.
#[derive(Clone, Copy)]
pub struct Download<'a> {
    /// A folder, an archive or a form's export.
    pub path: &'a Path,
    /// The teacher's own files, which may lie among the submissions.
    pub others: &'a [&'a Path],
    pub roster: Option<&'a Roster>,
    /// What the teacher has decided: for a hand-in's label, a student's id, or name if they have none.
    /// An empty one says that it is nobody on the roster, and is to be graded all the same.
    pub matches: &'a BTreeMap<String, String>,
    pub encoding: Option<Encoding>,
}

/// What was unpacked for it is removed when it is dropped.
pub struct Class {
    /// A clause that says which layout was recognised.
    pub layout: Message,
    /// In the roster's order, and then those who are not on it.
    pub hand_ins: Vec<HandIn>,
    /// How the names of their files are read.
    pub names: Names,
    /// The encoding that was guessed for those names, or for a form.
    pub guess: Option<Guess>,
    _unpacked: Option<Scratch>,
}

impl Class {
    pub fn open(download: Download, task: &Task) -> Result<Self, Message> {
        let Download { path, others, roster, matches, encoding } = download;
        let directory = Directory::new(roster.map_or(&[], |roster| &roster.students));
        let mut store = Store::new(task, encoding);
        task.report(0.0, message!("collect-stage"));

        let names = listing::names_under(path, encoding)?;
        let root = listing::read(path, names)?;
        let (layout, mut shares) = if path.is_dir() || archive::is_archive(&root) {
            Divider { others, directory: &directory, store: &mut store }
                .divide(root)
                .map_err(|cause| file::cannot_read(path, cause))?
        } else {
            let (shares, guess) = form::shares(path, encoding)?;
            store.guess = guess;
            (Layout::Form, shares)
        };
        if shares.is_empty() {
            return Err(message!("class-empty", folder = path));
        }
        share::tell_labels_apart(&mut shares);
        if roster.is_some() {
            shares = matching::with_roster(shares, &directory, matches);
        }

        let (mut hand_ins, total) = (Vec::new(), shares.len());
        for share in shares {
            task.report(hand_ins.len() as f32 / total as f32, message!("collect-stage"));
            hand_ins.push(hand_in(share, &mut store)?);
            task.check()?;
            store.check_size().map_err(|cause| file::cannot_read(path, cause))?;
        }
        let guess = store.guess.or(names.guess);
        Ok(Self { layout: layout.into(), hand_ins, names, guess, _unpacked: store.into_scratch() })
    }
}

fn hand_in(mut share: Share, store: &mut Store) -> Result<HandIn, Message> {
    let work = gather::work(&mut share, store)?;
    let Share { label, mut student, participant, roster_index, is_late, doubt, notes, .. } = share;
    student.aliases.extend(participant);
    Ok(HandIn { label, student, roster_index, is_late, work, doubt, notes })
}
