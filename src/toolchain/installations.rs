//! Where to look for a compiler: the folder that the user named, the PATH, and the places where
//! Windows's installers put one without adding it to the PATH.

use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::disk::{data_folder, file};
use crate::language::{Message, message};
use crate::syntax::SourceLanguage;

/// This variable overrules the folder that was chosen in the window.
const VARIABLE: &str = "CORNMAZE_COMPILER_FOLDER";
/// This is deep enough for `Dev-Cpp/MinGW64/bin`, since people choose the folder of the program
/// that they know.
const DEEPEST_BIN: usize = 2;

/// The newest compilers come first.
const WINDOWS_HOMES: [&str; 14] = [
    "msys64/ucrt64",
    "msys64/mingw64",
    "msys64/clang64",
    "mingw64",
    "CodeBlocks/MinGW",
    "RedPanda-Cpp/MinGW64",
    "Embarcadero/Dev-Cpp/TDM-GCC-64",
    "Dev-Cpp/TDM-GCC-64",
    "TDM-GCC-64",
    "Dev-Cpp/MinGW64",
    "Dev-Cpp/MinGW32",
    "msys64/mingw32",
    "MinGW",
    "Dev-Cpp",
];
/// Many computers are sold with a second drive, and people install there.
const WINDOWS_ROOTS: [&str; 5] =
    [r"C:\", r"D:\", r"D:\Program Files", r"D:\Program Files (x86)", r"E:\"];

/// Returns the programs that can build or run `language`, the best first.
pub fn tool_names(language: SourceLanguage) -> &'static [&'static str] {
    match language {
        SourceLanguage::C => &["gcc", "clang"],
        SourceLanguage::Cpp => &["g++", "clang++"],
        SourceLanguage::Java => &["javac"],
        SourceLanguage::Python => &["python3", "python", "py"],
        SourceLanguage::Rust => &["rustc"],
    }
}

fn setting_path() -> PathBuf {
    data_folder().join("compiler-folder.txt")
}

pub fn chosen_folder() -> Option<PathBuf> {
    if let Some(folder) = std::env::var_os(VARIABLE).filter(|folder| !folder.is_empty()) {
        return std::path::absolute(folder).ok();
    }
    let text = String::from_utf8(file::load(&setting_path()).ok()?).ok()?;
    Some(text.trim().into())
}

/// Remembers `folder` for the window and the commands. Returns the compilers that are in it.
pub fn choose_compiler_folder(folder: &Path) -> Result<Vec<PathBuf>, Message> {
    let compilers = compilers_in(folder)?;
    let path = setting_path();
    std::fs::create_dir_all(data_folder())?;
    file::save_named(&path, folder.to_string_lossy().as_bytes())?;
    Ok(compilers)
}

fn compilers_in(folder: &Path) -> Result<Vec<PathBuf>, Message> {
    let folders = with_bins(folder);
    let best = |language: SourceLanguage| {
        tool_names(language).iter().find_map(|name| first_in(&folders, name))
    };
    let compilers: Vec<_> = SourceLanguage::ALL.into_iter().filter_map(best).collect();
    if compilers.is_empty() {
        return Err(message!("compiler-none-in-folder", folder));
    }
    Ok(compilers)
}

/// Returns each program that goes by one of `names`, the best first.
pub fn candidates(
    names: &[&'static str],
    chosen: Option<&Path>,
) -> Result<Vec<(&'static str, PathBuf)>, Message> {
    let mut chosen_folders = Vec::new();
    if let Some(folder) = chosen {
        // Passing over a mistyped folder would mark a class with another compiler.
        compilers_in(folder)?;
        chosen_folders = with_bins(folder);
    }
    let on_path = std::env::split_paths(&std::env::var_os("PATH").unwrap_or_default()).collect();
    let mut found = Vec::new();
    for folders in [chosen_folders, on_path, usual_folders()] {
        found.extend(names.iter().filter_map(|&name| Some((name, first_in(&folders, name)?))));
    }
    Ok(found)
}

fn first_in(folders: &[PathBuf], name: &str) -> Option<PathBuf> {
    folders.iter().find_map(|folder| which::which(folder.join(name)).ok())
}

fn with_bins(folder: &Path) -> Vec<PathBuf> {
    let below = WalkDir::new(folder).min_depth(1).max_depth(DEEPEST_BIN).sort_by_file_name();
    let bins = below.into_iter().flatten().filter(|entry| entry.file_name() == "bin");
    [folder.to_owned()].into_iter().chain(bins.map(walkdir::DirEntry::into_path)).collect()
}

fn usual_folders() -> Vec<PathBuf> {
    if !cfg!(windows) {
        return Vec::new();
    }
    let named = |name| std::env::var_os(name).map(PathBuf::from);
    let mut roots: Vec<_> = WINDOWS_ROOTS.map(PathBuf::from).into();
    roots.extend(["ProgramFiles", "ProgramFiles(x86)"].into_iter().filter_map(named));
    roots.extend(named("LOCALAPPDATA").map(|folder| folder.join("Programs")));
    let mut folders = Vec::new();
    for home in WINDOWS_HOMES {
        let bin: PathBuf = home.split('/').chain(["bin"]).collect();
        folders.extend(roots.iter().map(|root| root.join(&bin)));
    }
    // CLion has a MinGW of its own, and its version in its folder's name.
    let places = roots.iter().flat_map(|root| [root.join("JetBrains"), root.clone()]);
    let mut clions =
        Vec::from_iter(places.flat_map(std::fs::read_dir).flatten().flatten().map(|it| it.path()));
    clions.retain(|home| file::name(home).starts_with("CLion"));
    clions.sort();
    folders.extend(clions.iter().rev().map(|home| home.join(r"bin\mingw\bin")));
    folders
}

#[cfg(unix)]
#[test]
fn a_chosen_folder_comes_before_the_path_and_must_hold_a_compiler() {
    let folder = tempfile::tempdir().unwrap();
    let error = candidates(&["g++"], Some(folder.path())).unwrap_err().to_string();
    assert!(error.contains(&folder.path().display().to_string()), "{error}");

    let compiler = folder.path().join("MinGW64/bin/clang++");
    std::fs::create_dir_all(compiler.parent().unwrap()).unwrap();
    std::fs::write(&compiler, "").unwrap();
    crate::sandbox::make_executable(&compiler).unwrap();
    let found = candidates(tool_names(SourceLanguage::Cpp), Some(folder.path())).unwrap();
    assert_eq!(found[0], ("clang++", compiler));
}
