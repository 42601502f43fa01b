//! The copies that a homework keeps of all that was handed in.
//!
//! Each download, or each set of files for one student, has a numbered folder with `about.json` and
//! `files`. It gets its number only once it is whole, and nothing in it changes afterwards.

use std::fs;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::folder::{HANDED_IN, Home, Homework, Inputs, review_beside};
use crate::class::collect::{Batch, Class, Download, HandIn, Recipient, Work, is_scan};
use crate::class::file_names::{Namer, safe_name};
use crate::class::own_files::is_ours;
use crate::class::review::Review;
use crate::disk::file;
use crate::disk::folder::{self, Digest, Names};
use crate::language::{Message, message};
use crate::sandbox::Task;

const ABOUT: &str = "about.json";
const FILES: &str = "files";
const SCANS: &str = "scans";
/// A teacher may want to look at these as they are, besides photos and PDFs.
const DOCUMENTS: [&str; 5] = ["docx", "doc", "odt", "rtf", "wps"];
const MOST_SCANS: usize = 50;

impl Homework {
    fn store(&self) -> PathBuf {
        self.place().join(HANDED_IN)
    }

    /// All that has been added, with the oldest first.
    pub fn batches(&self) -> Result<Vec<Batch>, Message> {
        if let Home::Download(download) = &self.home {
            let name = download.display().to_string();
            return Ok(vec![Batch { path: download.clone(), name, ..Batch::default() }]);
        }
        self.numbered_folders().iter().map(|(_, folder)| read_batch(folder)).collect()
    }

    fn numbered_folders(&self) -> Vec<(usize, PathBuf)> {
        let numbered = |path: PathBuf| Some((file::name(&path).parse().ok()?, path));
        let entries = folder::entries(&self.store()).unwrap_or_default();
        let mut folders: Vec<_> = entries.into_iter().filter_map(numbered).collect();
        folders.sort();
        folders
    }

    pub fn inputs(&self) -> Inputs {
        let mut files = self.own_files();
        files.retain(|path| Some(path.as_path()) != self.folder());
        let work = match &self.home {
            Home::Download(download) => vec![download.clone()],
            Home::Folder(folder) => {
                let batches = self.batches().unwrap_or_default().into_iter();
                let sources = batches.map(|batch| PathBuf::from(batch.source));
                // The teacher's own folder may have been the download.
                let is_apart =
                    |source: &PathBuf| source.exists() && !file::is_inside(folder, source);
                sources.filter(is_apart).chain([self.store()]).collect()
            }
        };
        Inputs { files, work }
    }

    /// Keeps a copy of a download, and takes over the decisions that an earlier release saved beside
    /// it. Returns a note if it was there already.
    pub fn add_download(&self, path: &Path, task: &Task) -> Result<Option<Message>, Message> {
        let (own_files, roster) = (self.own_files(), self.assignment.roster());
        let old_path = review_beside(path);
        let mut old = Review::open(&old_path)?;
        let download = Download {
            path,
            others: &Vec::from_iter(own_files.iter().map(PathBuf::as_path)),
            roster: roster.as_ref(),
            owners: &[self.review()?.owners, old.owners.clone()].concat(),
            encoding: self.assignment.encoding,
        };
        // What is no class is refused before anything is kept.
        let class = Class::open(download, task)?;
        let source = std::path::absolute(path)?;
        let (name, listing) = (class.names.last(&source), self.listing(path));
        let batch =
            Batch { name: name.clone(), source: source.display().to_string(), ..Batch::default() };
        let (id, is_new) = self.keep(batch, &listing, task)?;

        let class = Vec::from_iter(&class.hand_ins);
        old.doubt_unless_about(&class, is_saved_later(&old_path, path));
        let mut old_digest = Digest::default();
        let has_old = old_digest.add_file(&old_path, &old_path).is_some();
        let mut was_left_out = false;
        Review::update(&self.review_path(), |review| {
            was_left_out = review.left_out.remove(&id);
            if has_old {
                review.adopt(old, old_digest.finish(), &class);
            }
        })?;
        Ok((!is_new && !was_left_out).then(|| message!("homework-has-download", name)))
    }

    /// Keeps a copy of files that are one student's work.
    pub fn add_files(&self, paths: &[PathBuf], row: &HandIn, task: &Task) -> Result<(), Message> {
        let (mut listing, mut namer) = (Vec::new(), Namer::default());
        for path in paths {
            path.metadata().map_err(|cause| file::cannot_read(path, cause))?;
            if !namer.take(&file::name(path)) {
                return Err(message!("homework-same-names", file = file::name(path)));
            }
            listing.extend(self.listing(path));
        }
        let batch = Batch {
            name: Vec::from_iter(paths.iter().map(|path| file::name(path))).join(", "),
            source: paths.first().map(|path| path.display().to_string()).unwrap_or_default(),
            recipient: Some(Recipient::of(row)),
            ..Batch::default()
        };
        self.keep(batch, &listing, task).map(drop)
    }

    /// Lists `path` and all in it that may be work, each with its place in a copy.
    fn listing(&self, path: &Path) -> Vec<(PathBuf, PathBuf)> {
        let whole = std::path::absolute(path).unwrap_or_else(|_| path.into());
        let top = Path::new(whole.file_name().unwrap_or(FILES.as_ref()));
        let own_files = self.own_files();
        let is_wanted = |entry: &walkdir::DirEntry| {
            let (path, depth) = (entry.path(), entry.depth());
            // The copy must never take in the folder that it is made in, however deep that lies.
            let may_be_own =
                depth == 1 || (entry.file_type().is_dir() && path.ends_with(HANDED_IN));
            let is_own = may_be_own && own_files.iter().any(|own| file::same(own, path));
            depth == 0 || (folder::is_wanted(path) && !is_own && !(depth == 1 && is_ours(path)))
        };
        let entries = WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(is_wanted);
        let placed = |entry: walkdir::DirEntry| match entry.path().strip_prefix(path) {
            Ok(below) if entry.depth() > 0 => (entry.path().into(), top.join(below)),
            _ => (path.canonicalize().unwrap_or_else(|_| path.into()), top.into()),
        };
        entries.flatten().map(placed).collect()
    }

    /// Returns the id of the copy, and whether it is new.
    fn keep(
        &self,
        batch: Batch,
        listing: &[(PathBuf, PathBuf)],
        task: &Task,
    ) -> Result<(String, bool), Message> {
        let (store, digest) = (self.store(), digest(listing));
        let cannot_write = |cause: std::io::Error| file::cannot_write(&store, cause);
        fs::create_dir_all(&store).map_err(cannot_write)?;
        let _lock = file::lock(&store);
        let is_same = |old: &Batch| old.digest == digest && old.recipient.is_none();
        if let Some(old) = self.batches()?.into_iter().find(is_same)
            && batch.recipient.is_none()
        {
            return Ok((old.id, false));
        }
        // A copy that was cut short may have left this.
        let unfinished = store.join("unfinished");
        let _ = fs::remove_dir_all(&unfinished);
        fs::create_dir_all(unfinished.join(FILES)).map_err(cannot_write)?;
        for (from, place) in listing {
            task.check()?;
            let copied = copy(from, &unfinished.join(FILES).join(place));
            copied.map_err(|cause| message!("homework-cannot-copy", file = from, cause))?;
        }
        let added = chrono::Local::now().format("%F %R").to_string();
        let about = serde_json::to_vec_pretty(&Batch { digest, added, ..batch });
        fs::write(unfinished.join(ABOUT), about.map_err(std::io::Error::from)?)
            .map_err(cannot_write)?;
        let id = format!("{:03}", self.numbered_folders().last().map_or(1, |(last, _)| last + 1));
        fs::rename(unfinished, store.join(&id)).map_err(cannot_write)?;
        Ok((id, true))
    }

    /// Keeps the photos and documents of a hand-in where the window can show them. Returns their
    /// names there.
    pub fn keep_scans(&self, hand_in: &HandIn, names: Names) -> Result<Vec<String>, Message> {
        let (Work::Files(work), Some(_)) = (&hand_in.work, self.folder()) else {
            return Ok(Vec::new());
        };
        let is_shown =
            |path: &PathBuf| is_scan(path) || DOCUMENTS.contains(&&*file::extension(path));
        let (mut kept, mut namer) = (Vec::new(), Namer::default());
        for path in folder::each_file_under(work).filter(is_shown).take(MOST_SCANS) {
            let name = safe_name(&names.last(&path));
            let name =
                namer.take_first(|n| if n == 1 { name.clone() } else { format!("{n} {name}") });
            let copy = self.scan_path(hand_in, &name);
            let size = |path: &Path| path.metadata().map(|about| about.len()).ok();
            if size(&copy) != size(&path) {
                folder::copy_file(&path, &copy)
                    .map_err(|cause| file::cannot_write(&copy, cause))?;
            }
            kept.push(name);
        }
        Ok(kept)
    }

    pub fn scan_path(&self, hand_in: &HandIn, name: &str) -> PathBuf {
        let version = safe_name(hand_in.counted_fingerprint());
        self.store().join(SCANS).join(version).join(safe_name(name))
    }

    /// For a download on its own, sends to review the decisions that may be last week's.
    pub fn review_of(&self, class: &[&HandIn]) -> Result<Review, Message> {
        let mut review = self.review()?;
        if let Home::Download(download) = &self.home {
            review.doubt_unless_about(class, is_saved_later(&self.review_path(), download));
        }
        Ok(review)
    }
}

/// A folder's time says nothing, since results may be written into it.
fn is_saved_later(review: &Path, download: &Path) -> bool {
    let work = folder::each_file_under(download).filter(|file| !is_ours(file));
    folder::written(review) >= work.filter_map(|file| folder::written(&file)).max()
}

fn read_batch(folder: &Path) -> Result<Batch, Message> {
    let about: Batch = file::read_with(&folder.join(ABOUT), |bytes| {
        serde_json::from_slice(&bytes)
            .map_err(|error| message!("assignment-damaged", line = error.line()))
    })?;
    let mut path = folder.join(FILES);
    if about.recipient.is_none() {
        // A system may have put a hidden file of its own beside the download.
        let entries = path.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
        let download = entries.max_by_key(|it| (it.ends_with(&about.name), folder::is_wanted(it)));
        path = download.unwrap_or_else(|| path.join(&about.name));
    }
    Ok(Batch { id: file::name(folder), path, ..about })
}

/// The download's own name is left out, since a browser numbers its copies.
fn digest(listing: &[(PathBuf, PathBuf)]) -> String {
    let mut digest = Digest::default();
    for (path, place) in listing.iter().filter(|(path, _)| path.is_file() && !path.is_symlink()) {
        place.iter().skip(1).for_each(|part| digest.add(part.as_encoded_bytes()));
        let _ = digest.add_file(path, path);
    }
    digest.finish()
}

/// A link is never followed. Its copy leads nowhere, and only shows that it was there.
fn copy(from: &Path, to: &Path) -> std::io::Result<()> {
    let kind = from.symlink_metadata()?.file_type();
    if kind.is_dir() {
        return fs::create_dir_all(to);
    } else if kind.is_file() {
        return folder::copy_file(from, to);
    }
    #[cfg(unix)]
    let _ = std::os::unix::fs::symlink("not-followed", to);
    Ok(())
}
