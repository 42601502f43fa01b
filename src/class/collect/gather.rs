//! From a student's share to files under their own names, which can be built or read.

use std::fs::{self, File};
use std::io::Write as _;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::archive::{self, is_archive};
use super::document::{check_text_files, read_document};
use super::node::{Node, NodeKind};
use super::pasted::{program_in, untypeset};
use super::room::{Room, Store, UnpackingLimits};
use super::share::Share;
use crate::disk::{file, folder};
use crate::language::{Message, message};
use crate::syntax::SourceLanguage;
use crate::text::Encoding;
use crate::toolchain::Submission;

const MOST_NESTED_ARCHIVES: usize = 4;
const DOCUMENTS: [&str; 3] = ["txt", "md", "docx"];
const MOST_FILES_NAMED: usize = 5;

#[derive(Clone, Debug, Default, serde::Serialize, serde::Deserialize)]
pub enum Work {
    /// A file, or a folder of files under their own names. It may be gone once they are marked.
    Files(#[serde(skip)] PathBuf),
    #[default]
    Missing,
    /// The message says why a person must look at it, as when an archive cannot be opened.
    Unopened(Message),
}

/// An error is the whole class's, such as having no scratch folder.
pub fn work(share: &mut Share, store: &mut Store) -> Result<Work, Message> {
    let Some(nodes) = share.nodes.take() else { return Ok(Work::Missing) };
    if let ([node], None) = (&nodes[..], &share.trouble)
        && let Some(place) = &node.place
        && !node.holds(is_archive)
        && check_text_files(place).is_ok()
        && pasted_programs(place, store.encoding).is_empty()
    {
        return Ok(Work::Files(place.clone()));
    }
    let mut gatherer = Gatherer {
        room: store.room(UnpackingLimits::STUDENT)?,
        text_boxes: Vec::new(),
        links: Vec::new(),
        unopened: share.trouble.take().into_iter().collect(),
    };
    match gatherer.gather(&nodes, share) {
        Ok(path) => {
            store.keep(gatherer.room);
            Ok(Work::Files(path))
        }
        Err(cause) => {
            gatherer.room.discard();
            Ok(Work::Unopened(cause))
        }
    }
}

struct Gatherer<'a> {
    room: Room<'a>,
    /// Each text follows the name of its file.
    text_boxes: Vec<(String, String)>,
    links: Vec<String>,
    unopened: Vec<Message>,
}

impl Gatherer<'_> {
    fn gather(&mut self, nodes: &[Node], share: &mut Share) -> Result<PathBuf, Message> {
        let folder = self.room.free_path(&self.room.work_folder()?, &share.label);
        self.fill(&folder, nodes, 0)?;
        check_text_files(&folder)?;
        self.add_text_boxes(&folder)?;
        self.unopened.truncate(MOST_FILES_NAMED);
        if !self.unopened.is_empty() {
            let cause = Message::clauses(&self.unopened);
            if folder::files_under(&folder).is_empty() {
                return Err(cause);
            }
            share.leave_out(message!("collect-graded-without", cause));
        }
        if !self.links.is_empty() {
            self.links.truncate(MOST_FILES_NAMED);
            share.leave_out(message!("collect-links", files = self.links));
        }
        for (document, code) in pasted_programs(&folder, self.room.encoding) {
            let name = file::name(&document);
            // Under such a name, the runner tells the language from the code.
            let path = match (file::extension(&document).as_str(), document.parent()) {
                ("txt", _) | (_, None) => document.clone(),
                (_, Some(beside)) => self.room.free_path(beside, &format!("{name}.txt")),
            };
            write_text(&path, &code, folder::written(&document))?;
            share.notes.push(message!("collect-code-taken", file = name));
        }
        Ok(folder)
    }

    /// Makes `folder` hold `nodes`. A folder or an archive that is alone adds no level.
    fn fill(&mut self, folder: &Path, nodes: &[Node], archives: usize) -> Result<(), Message> {
        fs::create_dir_all(folder)?;
        for node in nodes {
            let inner = |room: &mut Room| {
                if nodes.len() == 1 { folder.into() } else { room.free_path(folder, node.stem()) }
            };
            let about_it = |cause| Message::about(node.shown(), cause);
            match &node.kind {
                NodeKind::Folder(children) => {
                    self.room.count(0).map_err(about_it)?;
                    let inner = inner(&mut self.room);
                    self.fill(&inner, children, archives)?;
                }
                NodeKind::File(_) if is_archive(node) => {
                    let inner = inner(&mut self.room);
                    match self.unpack(node, &inner, archives).map_err(about_it) {
                        Err(cause) if self.room.is_past_limit() => return Err(cause),
                        Err(cause) => {
                            // Half of a program must not be judged.
                            let _ = fs::remove_dir_all(inner);
                            self.unopened.push(cause);
                        }
                        Ok(()) => {}
                    }
                }
                NodeKind::File(stored) => {
                    let path = self.room.free_path(folder, &node.name);
                    self.room.write(stored, &path).map_err(about_it)?;
                }
                NodeKind::TextBox(text) => {
                    self.room.count(text.len() as u64).map_err(about_it)?;
                    self.text_boxes.push((node.name.clone(), untypeset(text)));
                }
                NodeKind::Link => self.links.push(node.shown()),
            }
        }
        Ok(())
    }

    fn unpack(&mut self, archive: &Node, folder: &Path, archives: usize) -> Result<(), Message> {
        if archives == MOST_NESTED_ARCHIVES {
            return Err(message!("collect-too-deep", most = MOST_NESTED_ARCHIVES));
        }
        let nodes = archive::open(archive, &mut self.room)?;
        let (bytes, files) = stated_size(&nodes);
        self.room.expect(bytes, files)?;
        self.fill(folder, &nodes, archives + 1)
    }

    /// Beside a file, a box with neither counts nor code holds only a remark.
    fn add_text_boxes(&mut self, folder: &Path) -> Result<(), Message> {
        if self.text_boxes.is_empty() {
            return Ok(());
        }
        fs::create_dir_all(folder)?;
        let has_files = !folder::files_under(folder).is_empty();
        let fewest_numbers = if has_source_file(folder) { 3 } else { 1 };
        for (name, text) in &self.text_boxes {
            let numbers = text.split(|c: char| !c.is_numeric()).filter(|it| !it.is_empty()).count();
            if !has_files || numbers >= fewest_numbers || program_in(text).is_some() {
                // As the oldest, it gives way to an answer sheet that is a file.
                write_text(&self.room.free_path(folder, name), text, Some(SystemTime::UNIX_EPOCH))?;
            }
        }
        Ok(())
    }
}

/// Returns the bytes and the files that an archive says it has.
fn stated_size(nodes: &[Node]) -> (u64, usize) {
    let of_node = |node: &Node| match &node.kind {
        NodeKind::File(stored) => (stored.size, 1),
        _ => stated_size(node.children()),
    };
    nodes
        .iter()
        .map(of_node)
        .fold((0, 0), |sum, (bytes, files)| (bytes.saturating_add(sum.0), files + sum.1))
}

fn write_text(path: &Path, text: &str, written: Option<SystemTime>) -> Result<(), Message> {
    let mut file = File::create(path)?;
    file.write_all(text.as_bytes())?;
    if let Some(time) = written {
        let _ = file.set_modified(time);
    }
    Ok(())
}

/// Whether there is a program that reads input, in a file that is named as source.
fn has_source_file(path: &Path) -> bool {
    Submission::handed_in(path).iter().any(|program| {
        program.path().and_then(SourceLanguage::of_path).is_some() && program.reads_input()
    })
}

/// The documents whose code cannot be built as it stands, each with that code.
/// A report beside a source file only quotes it.
fn pasted_programs(path: &Path, encoding: Option<Encoding>) -> Vec<(PathBuf, String)> {
    let mut documents = folder::files_under(path);
    documents.retain(|path| DOCUMENTS.contains(&file::extension(path).as_str()));
    documents.retain(|document| {
        // A repository's README is the teacher's, and may show an example.
        document == path || !file::name(document).eq_ignore_ascii_case("readme.md")
    });
    if documents.is_empty() || has_source_file(path) {
        return Vec::new();
    }
    let pasted = |document: PathBuf| {
        let text = read_document(&document, encoding).ok()?.text;
        let extension = file::extension(&document);
        let code = program_in(&if extension == "docx" { untypeset(&text) } else { text.clone() })?;
        (extension != "txt" || code.trim() != text.trim()).then_some((document, code))
    };
    documents.into_iter().filter_map(pasted).collect()
}
