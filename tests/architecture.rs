//! The shape of the code, as docs/architecture.md gives it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use proc_macro2::{TokenStream, TokenTree};
use syn::{Item, UseTree};

/// A module imports only from the rows above its own.
const ROWS: [&[&str]; 14] = [
    &["language"],
    &["text"],
    &["maze"],
    &["solve"],
    &["format"],
    &["generate", "picture"],
    &["edit", "marking"],
    &["package"],
    &["disk", "parallel"],
    &["sandbox", "syntax"],
    &["toolchain"],
    &["testing"],
    &["debugging"],
    &["class"],
];
/// The rows that use no file, process, thread or clock.
const CORE_ROWS: usize = 8;
const IMPURE: [&str; 7] = [
    "std::fs",
    "std::process",
    "std::thread",
    "std::env",
    "std::time::Instant",
    "std::time::SystemTime",
    "rayon",
];

/// A module's names from the crate's root, or an item's.
type Names = Vec<String>;

#[derive(Default)]
struct Module {
    /// The full path of everything that it imports or mentions, tests aside.
    mentions: Vec<Names>,
    /// What it passes on from other modules.
    exports: BTreeMap<String, Names>,
}

fn flatten(tree: &UseTree, mut above: Names, paths: &mut Vec<Names>) {
    match tree {
        UseTree::Path(path) => {
            above.push(path.ident.to_string());
            flatten(&path.tree, above, paths);
        }
        UseTree::Group(group) => {
            group.items.iter().for_each(|item| flatten(item, above.clone(), paths))
        }
        UseTree::Name(syn::UseName { ident }) | UseTree::Rename(syn::UseRename { ident, .. }) => {
            paths.push([above, vec![ident.to_string()]].concat())
        }
        UseTree::Glob(_) => paths.push(above),
    }
}

/// Every `a::b::c` in some code.
fn find_paths(code: TokenStream, paths: &mut Vec<Names>) {
    let mut colons = 0;
    for token in code {
        match &token {
            TokenTree::Ident(name) if colons == 2 => {
                paths.last_mut().unwrap().push(name.to_string())
            }
            TokenTree::Ident(name) => paths.push(vec![name.to_string()]),
            TokenTree::Group(group) => find_paths(group.stream(), paths),
            _ => {}
        }
        colons = if token.to_string() == ":" { colons + 1 } else { 0 };
    }
}

fn absolute(path: &[String], module: &[String], children: &[String]) -> Names {
    match path {
        [first, rest @ ..] if first == "crate" => rest.to_vec(),
        [first, rest @ ..] if first == "super" => [&module[..module.len() - 1], rest].concat(),
        [first, ..] if children.contains(first) => [module, path].concat(),
        _ => [&["::".into()], path].concat(),
    }
}

fn read(file: &Path, name: &[String]) -> Module {
    use quote::ToTokens as _;

    let mut items = syn::parse_file(&std::fs::read_to_string(file).unwrap()).unwrap().items;
    items.retain(|item| {
        !["# [test]", "# [cfg (test)]"]
            .iter()
            .any(|mark| item.to_token_stream().to_string().contains(mark))
    });
    let children: Vec<_> = items
        .iter()
        .filter_map(
            |item| if let Item::Mod(child) = item { Some(child.ident.to_string()) } else { None },
        )
        .collect();
    let mut module = Module::default();
    for item in &items {
        let mut paths = Vec::new();
        match item {
            Item::Use(import) => flatten(&import.tree, Vec::new(), &mut paths),
            other => find_paths(other.to_token_stream(), &mut paths),
        }
        for path in
            paths.iter().filter(|path| path.len() > 1).map(|path| absolute(path, name, &children))
        {
            if matches!(item, Item::Use(import) if !matches!(import.vis, syn::Visibility::Inherited))
            {
                module.exports.insert(path.last().unwrap().clone(), path);
            } else {
                module.mentions.push(path);
            }
        }
    }
    module
}

fn modules() -> BTreeMap<Names, Module> {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut modules = BTreeMap::new();
    for file in walkdir::WalkDir::new(&source).min_depth(2).into_iter().map(Result::unwrap) {
        let below = file.path().strip_prefix(&source).unwrap().with_extension("");
        let name: Names = below
            .iter()
            .map(|part| part.display().to_string())
            .filter(|part| part != "mod")
            .collect();
        if file.file_type().is_file() && !name.contains(&"tests".into()) {
            modules.insert(name.clone(), read(file.path(), &name));
        }
    }
    modules
}

/// The module in which `path` is defined. `None` for another crate's.
fn definer(modules: &BTreeMap<Names, Module>, path: &[String]) -> Option<Names> {
    let depth = (1..=path.len()).rev().find(|&depth| modules.contains_key(&path[..depth]))?;
    match path.get(depth).and_then(|item| modules[&path[..depth]].exports.get(item)) {
        Some(original) => definer(modules, original),
        None => Some(path[..depth].to_vec()),
    }
}

fn row(module: &[String]) -> usize {
    ROWS.iter().position(|row| row.contains(&module[0].as_str())).unwrap_or(ROWS.len())
}

#[test]
fn modules_import_only_from_the_rows_above() {
    let modules = modules();
    for (name, module) in modules.iter().filter(|(name, _)| row(name) < ROWS.len()) {
        for other in module.mentions.iter().filter_map(|path| definer(&modules, path)) {
            assert!(other[0] == name[0] || row(&other) < row(name), "{name:?} imports {other:?}");
        }
    }
}

#[test]
fn no_files_import_each_other() {
    let modules = modules();
    let imports = |(name, module): (&Names, &Module)| {
        let others = module.mentions.iter().filter_map(|path| definer(&modules, path));
        (name.clone(), others.filter(|other| other != name).collect())
    };
    let mut left: BTreeMap<Names, BTreeSet<Names>> = modules.iter().map(imports).collect();
    assert!(left.values().map(BTreeSet::len).sum::<usize>() > 500, "the imports were not found");
    // A file that imports none of the others, or that none of them imports, is in no cycle.
    while let Some(outside) = left
        .iter()
        .find(|&(name, imports)| {
            imports.iter().all(|other| !left.contains_key(other))
                || left.values().all(|others| !others.contains(name))
        })
        .map(|(name, _)| name.clone())
    {
        left.remove(&outside);
    }
    assert!(left.is_empty(), "in a cycle: {:?}", left.keys());
}

#[test]
fn the_core_uses_no_file_process_thread_or_clock() {
    for (name, module) in modules().iter().filter(|(name, _)| row(name) < CORE_ROWS) {
        for path in module.mentions.iter().map(|path| path[1..].join("::")) {
            assert!(IMPURE.iter().all(|start| !path.starts_with(start)), "{name:?} uses {path}");
        }
    }
}
