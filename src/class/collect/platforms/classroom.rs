//! GitHub Classroom: `SLUG-submissions/SLUG-LOGIN/`, each a repository.

use crate::class::collect::node::Node;
use crate::class::collect::share::Share;
use crate::class::student::Student;
use crate::syntax::SourceLanguage;

pub fn slug<'a>(folder: &'a str, entries: &[Node]) -> Option<&'a str> {
    let (slug, _) = folder.rsplit_once("-submissions")?;
    entries.iter().any(|entry| login(slug, entry).is_some()).then_some(slug)
}

fn login<'a>(slug: &str, entry: &'a Node) -> Option<&'a str> {
    entry.name.strip_prefix(slug)?.strip_prefix('-').filter(|_| entry.is_folder())
}

pub fn shares(slug: &str, entries: &[Node], strays: &mut Vec<Node>) -> Vec<Share> {
    let mut shares = Vec::new();
    for entry in entries {
        let Some(login) = login(slug, entry) else {
            strays.push(entry.clone());
            continue;
        };
        let student = Student { aliases: vec![login.into()], ..Student::default() };
        let mut share = Share::new(login, student);
        share.add(without_tests(entry.children()));
        shares.push(share);
    }
    shares
}

/// The teacher's tests are in every repository, and may have a `main` and the right answers.
fn without_tests(entries: &[Node]) -> Vec<Node> {
    let is_tests = |entry: &Node| entry.is_folder() && ["test", "tests"].contains(&entry.stem());
    let is_source = |node: &Node| SourceLanguage::of_path(node.name.as_ref()).is_some();
    let mut own = entries.to_vec();
    if entries.iter().any(|entry| !is_tests(entry) && entry.holds(is_source)) {
        own.retain(|entry| !is_tests(entry));
    }
    own
}
