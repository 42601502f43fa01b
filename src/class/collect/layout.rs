//! Finding the level of a download at which its students are.

use std::path::Path;

use super::archive::{self, is_archive};
use super::node::Node;
use super::platforms::{self, plain};
use super::room::{Store, UnpackingLimits};
use super::share::{DownloadLayout, Share};
use crate::class::own_files::is_ours;
use crate::class::student::{Directory, Match, Student};
use crate::disk::file;
use crate::language::Message;

/// Among so few entries, one may be a whole section's download.
const MOST_SECTIONS: usize = 8;
const MOST_WRAPPERS: usize = 4;
/// What the top of one student's project has, by stem.
const PROJECT_PARTS: [&str; 9] =
    ["src", "source", "include", "lib", "main", "debug", "release", "cmakelists", "makefile"];

pub struct Divider<'a, 'task> {
    /// These are the teacher's own files.
    pub others: &'a [&'a Path],
    pub directory: &'a Directory<'a>,
    pub store: &'a mut Store<'task>,
}

impl Divider<'_, '_> {
    pub fn divide(&mut self, root: Node) -> Result<(DownloadLayout, Vec<Share>), Message> {
        let entries = self.entries(&root, UnpackingLimits::CLASS)?;
        self.divide_level(root.stem(), entries, 0)
    }

    fn entries(&mut self, container: &Node, limits: UnpackingLimits) -> Result<Vec<Node>, Message> {
        if !container.is_folder() {
            let mut room = self.store.room(limits)?;
            let entries = archive::open(container, &mut room);
            self.store.guess = self.store.guess.or(room.guess);
            return entries;
        }
        let is_teachers =
            |path: &Path| self.others.iter().any(|other| file::same(path, other)) || is_ours(path);
        let mut entries = container.children().to_vec();
        entries.retain(|entry| !entry.place.as_deref().is_some_and(is_teachers));
        Ok(entries)
    }

    /// `name` is what the folder or archive with these entries is called.
    fn divide_level(
        &mut self,
        name: &str,
        entries: Vec<Node>,
        depth: usize,
    ) -> Result<(DownloadLayout, Vec<Share>), Message> {
        if let Some(divided) = platforms::recognise(name, &entries) {
            return Ok(divided);
        }
        let is_container = |entry: &Node| entry.is_folder() || is_archive(entry);
        let containers = entries.iter().filter(|entry| is_container(entry)).count();
        if depth == MOST_WRAPPERS || containers > MOST_SECTIONS {
            return Ok((plain::layout(&entries), plain::shares(&entries)));
        }
        let is_alone = entries.len() == 1;
        let (mut layout, mut shares, mut rest) = (None, Vec::new(), Vec::new());
        for entry in entries {
            let inner =
                if is_container(&entry) { self.class_in(&entry, is_alone, depth) } else { None };
            match inner {
                Some((inner_layout, inner_shares)) => {
                    layout.get_or_insert(inner_layout);
                    shares.extend(inner_shares);
                }
                None => rest.push(entry),
            }
        }
        shares.extend(plain::shares(&rest));
        Ok((layout.unwrap_or_else(|| plain::layout(&rest)), shares))
    }

    /// Returns `None` if it is one student's work. If it cannot be opened, their row will say why.
    fn class_in(
        &mut self,
        container: &Node,
        is_alone: bool,
        depth: usize,
    ) -> Option<(DownloadLayout, Vec<Share>)> {
        if self.is_on_roster(&plain::student(container.stem())) {
            return None;
        }
        let limits = if is_alone { UnpackingLimits::CLASS } else { UnpackingLimits::STUDENT };
        let entries = self.entries(container, limits).ok()?;
        let is_project = entries
            .iter()
            .any(|entry| PROJECT_PARTS.contains(&entry.stem().to_lowercase().as_str()));
        let has_loose_files = entries.iter().any(|entry| !entry.is_folder() && !is_archive(entry));
        // A lone folder of loose files on the disk is one student's.
        let may_be_student = is_project
            || plain::is_numbered(container)
            || (container.place.is_some() && container.is_folder() && has_loose_files);

        let (layout, shares) = self.divide_level(container.stem(), entries, depth + 1).ok()?;
        let on_roster = shares.iter().filter(|share| self.is_on_roster(&share.student)).count();
        let is_class = match (layout, shares.len()) {
            (DownloadLayout::Plain, 0 | 1) => is_alone && on_roster == 1,
            (DownloadLayout::Plain, _) => on_roster > 1 || (is_alone && !may_be_student),
            (_, students) => is_alone || students > 1,
        };
        is_class.then_some((layout, shares))
    }

    fn is_on_roster(&self, student: &Student) -> bool {
        matches!(self.directory.find(student), Match::Sure(..))
    }
}
