//! Finding compilers, and the folders that they need to read.

use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::sync::{Mutex, PoisonError};

use super::installations::{candidates, chosen_folder, tool_names};
use crate::language::{Message, message};
use crate::sandbox::{Launch, hide_window};
use crate::syntax::SourceLanguage;

/// With glibc, a compiler is a twentieth quicker if its heap grows in large steps and large pages.
const QUICK_HEAP: [(&str, &str); 2] =
    [("MALLOC_TOP_PAD_", "16777216"), ("GLIBC_TUNABLES", "glibc.malloc.hugetlb=1")];

#[derive(Clone, Debug, Default)]
pub struct Toolchain {
    pub path: PathBuf,
    /// It is installed in these folders.
    pub homes: Vec<PathBuf>,
    /// It finds its headers and libraries by these variables.
    pub environment: Vec<(&'static str, String)>,
}

impl Toolchain {
    pub fn of(language: SourceLanguage) -> Result<Self, Message> {
        /// A compiler is remembered with the folder that was chosen at the time.
        type Remembered = Option<(Option<PathBuf>, Toolchain)>;
        static FOUND: [Mutex<Remembered>; 5] = [const { Mutex::new(None) }; 5];
        let chosen = chosen_folder();
        let mut found = FOUND[language as usize].lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((chosen_then, tool)) = &*found
            && *chosen_then == chosen
        {
            return Ok(tool.clone());
        }
        let candidates = candidates(tool_names(language), chosen.as_deref())?;
        let tool = candidates.into_iter().find_map(|(name, path)| Self::at(name, path));
        #[cfg(windows)]
        let tool = tool.or_else(|| visual_cpp().filter(|_| language.is_native()));
        let tool = tool.ok_or_else(|| missing(language))?;
        *found = Some((chosen, tool.clone()));
        Ok(tool)
    }

    /// Finds the tool of this name on the PATH.
    pub fn named(name: &str) -> Option<Self> {
        Self::at(name, which::which(name).ok()?)
    }

    /// Version managers put a stand-in on the PATH that needs the user's home, so the real program is asked for.
    fn at(name: &str, path: PathBuf) -> Option<Self> {
        let ask = |arguments: &[&str]| {
            let output = output_of(&path, arguments).filter(|output| output.status.success())?;
            let text = String::from_utf8_lossy(&output.stdout);
            Some(text.lines().map(PathBuf::from).collect::<Vec<_>>())
        };
        if name.starts_with("python") || name == "py" {
            let script =
                "import sys; print(sys.executable, sys.prefix, sys.base_prefix, sep='\\n')";
            let mut paths = ask(&["-I", "-X", "utf8", "-c", script])?.into_iter();
            let path = paths.next()?;
            let homes = paths.filter(|home| is_installation(home)).collect();
            Some(Self { path, homes, ..Self::default() })
        } else if name == "rustc" {
            let homes = ask(&["--print", "sysroot"])?;
            Some(Self { path: homes.first()?.join("bin").join("rustc"), homes, ..Self::default() })
        } else if cfg!(target_os = "macos")
            && path.starts_with("/usr/bin")
            && !name.starts_with("java")
        {
            behind_xcrun(name)
        } else {
            let mut real = if cfg!(windows) { path.clone() } else { path.canonicalize().ok()? };
            let is_java = matches!(name, "java" | "javac");
            if is_java && !real.ancestors().nth(2).is_some_and(|home| home.join("release").exists())
            {
                real = behind_java_shim(&path, name).unwrap_or(real);
            }
            let bin = real.parent().filter(|folder| folder.ends_with("bin"));
            let home = bin.and_then(Path::parent).filter(|home| is_installation(home));
            let homes = vec![home.unwrap_or(&real).to_owned()];
            // A compiler may act on the name it is called by; `java` must be the one beside `javac`.
            Some(Self { path: if is_java { real } else { path }, homes, ..Self::default() })
        }
    }

    /// `flags` have spaces between them.
    pub fn launch(&self, flags: &str) -> Launch {
        Launch {
            program: self.path.clone(),
            arguments: flags.split_whitespace().map(Into::into).collect(),
            readable: self.homes.clone(),
            tools: vec![self.folder()],
            environment: self.environment.clone(),
            ..Launch::default()
        }
    }

    /// Launches it to compile. A student's program must not get this heap, which would hide an overrun.
    pub fn compiling(&self, flags: &str) -> Launch {
        let mut launch = self.launch(flags);
        launch.environment.extend(QUICK_HEAP.map(|(name, value)| (name, value.into())));
        launch
    }

    pub fn folder(&self) -> PathBuf {
        self.path.parent().unwrap_or(&self.path).to_owned()
    }
}

/// Runs one of the user's own tools, outside the sandbox.
pub fn output_of(tool: &Path, arguments: &[&str]) -> Option<Output> {
    let mut command = Command::new(tool);
    hide_window(&mut command);
    command.args(arguments).stdin(Stdio::null()).output().ok()
}

/// Apple's compilers in `/usr/bin` are stand-ins that need a cache outside the sandbox.
fn behind_xcrun(name: &str) -> Option<Toolchain> {
    let ask = |arguments: &[&str]| {
        let output =
            output_of("/usr/bin/xcrun".as_ref(), arguments).filter(|it| it.status.success())?;
        Some(String::from_utf8_lossy(&output.stdout).trim().to_owned())
    };
    let path =
        PathBuf::from(ask(&["--find", if name.ends_with("++") { "clang++" } else { "clang" }])?);
    let sdk = ask(&["--show-sdk-path"])?;
    let homes = vec![path.ancestors().nth(2)?.into(), sdk.clone().into()];
    Some(Toolchain { path, homes, environment: vec![("SDKROOT", sdk)] })
}

/// Visual Studio's `cl` is the last resort, since most judges use GCC.
#[cfg(windows)]
fn visual_cpp() -> Option<Toolchain> {
    let tool = find_msvc_tools::find_tool(std::env::consts::ARCH, "cl.exe")?;
    let setting = |name: &'static str| {
        let found = tool.env().into_iter().find(|(known, _)| known == name);
        // In Visual Studio's own prompt, the variables are ours already.
        let value = found.map(|(_, value)| value.clone()).or_else(|| std::env::var_os(name))?;
        Some((name, value.to_string_lossy().into_owned()))
    };
    let environment = ["INCLUDE", "LIB", "PATH"].into_iter().filter_map(setting).collect();
    Some(Toolchain { path: tool.path().into(), homes: Vec::new(), environment })
}

/// Asks a stand-in for `java` or `javac` which installation it starts.
fn behind_java_shim(shim: &Path, name: &str) -> Option<PathBuf> {
    let show =
        if name == "javac" { "-J-XshowSettings:properties" } else { "-XshowSettings:properties" };
    let output = output_of(shim, &[show, "-version"])?;
    let settings = String::from_utf8_lossy(&output.stderr);
    let home = settings.lines().find_map(|line| line.trim().strip_prefix("java.home = "))?;
    // Java 8 names the runtime inside its JDK.
    let homes = Path::new(home).ancestors().take(2);
    let file = format!("{name}{}", std::env::consts::EXE_SUFFIX);
    homes.map(|home| home.join("bin").join(&file)).find(|path| path.is_file())
}

/// A program in `~/bin` must not lay the whole home folder open.
fn is_installation(folder: &Path) -> bool {
    let holds_home = std::env::home_dir()
        .is_some_and(|home| home.starts_with(folder) || folder == home.join(".local"));
    folder.join("lib").is_dir() && folder.parent().is_some() && !holds_home
}

fn missing(language: SourceLanguage) -> Message {
    let package = match language {
        SourceLanguage::C | SourceLanguage::Cpp => message!("install-gcc"),
        SourceLanguage::Java => message!("install-jdk"),
        SourceLanguage::Python => message!("install-python"),
        SourceLanguage::Rust => message!("install-rust"),
    };
    message!("run-tool-missing", tool = tool_names(language)[0], package)
}
