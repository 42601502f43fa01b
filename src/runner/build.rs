//! From a submission to a program, the way that real submissions need.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Context as _;

use super::process::Launch;
use super::program::{command_launch, executable_launch, without_folder};
use super::toolchain::Tool;
use super::{Ending, Language, Limits, Program, Run, Submission, Task, source, system};
use crate::format::file;

const LIMITS: Limits = Limits {
    time: Duration::from_secs(30),
    memory: 2 << 30,
    output: 1 << 20,
    reserves_freely: true,
};

/// Tried in turn. The later ones are what old judges accepted: `gets`, a global named `move`, missing headers.
/// `bits/stdc++.h` is never forced in, since it clashes with globals named `map` and `count`.
const C_DIALECTS: [&str; 2] = ["-std=gnu17", "-std=gnu89"];
const CPP_DIALECTS: [&str; 6] = [
    "-std=gnu++17",
    "-std=gnu++98",
    "-std=gnu++98 -fpermissive -include cstring -include cstdio -include cstdlib",
    "-std=gnu++11 -fpermissive -include cstring -include cstdio -include cstdlib",
    "-std=gnu++20",
    // Habits from Visual C++.
    "-std=gnu++11 -fpermissive -include cstring -include cstdio -include cstdlib -D__int64=long -Dscanf_s=scanf -Iempty",
];

/// The counters file would be shared between runs, and more collector threads only cost time.
const JAVA_FLAGS: [&str; 3] = ["-XX:-UsePerfData", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1"];

/// It matters only to C and C++.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variant {
    Optimised,
    Unoptimised,
    Sanitized,
}

pub enum Built {
    Program(Program),
    /// With the compiler's words.
    Refused(String),
}

/// An error is ours, such as a missing compiler; [`Built::Refused`] is the student's.
pub fn build(submission: &Submission, variant: Variant, task: &Task) -> anyhow::Result<Built> {
    let folder = tempfile::Builder::new()
        .prefix("cornmaze-")
        .tempdir()
        .context("cannot make a scratch folder")?;
    let place = folder.path().join("build");
    fs::create_dir(&place)?;
    let (language, main, others) = match submission {
        Submission::Source { language, main, others } => (*language, main, others),
        Submission::Command(line) => {
            return Ok(Built::Program(Program::new(command_launch(line)?, folder, line.clone())));
        }
        Submission::Executable(path) => {
            let (copy, bytes) = (place.join(executable_name()), file::load(path)?);
            fs::write(&copy, &bytes)?;
            system::make_executable(&copy)?;
            let launch = executable_launch(copy, bytes.starts_with(b"#!"));
            return Ok(Built::Program(Program::new(launch, folder, "run as it is".into())));
        }
    };
    let mut workshop = Workshop {
        place,
        task,
        helpers: Vec::new(),
        source: source::prepared(main, language)?,
        complaint: None,
    };
    let home = std::path::absolute(main)?.parent().map(PathBuf::from).unwrap_or_default();
    let main_text = String::from_utf8_lossy(&workshop.source).into_owned();
    for other in others {
        let below = std::path::absolute(other)?
            .strip_prefix(&home)
            .map(|below| below.display().to_string());
        let name = below.unwrap_or_else(|_| file::name(other));
        let copy = workshop.place.join(&name);
        fs::create_dir_all(copy.parent().unwrap_or(&workshop.place))?;
        fs::write(copy, source::prepared(other, language)?)?;
        // One that is included is not compiled again. With its folder before it, no name can pass for an option.
        if Language::of_path(other).is_some()
            && !main_text.contains(&format!("{}\"", file::name(other)))
        {
            workshop.helpers.push(format!("./{name}"));
        }
    }
    let made = match language {
        Language::C | Language::Cpp => workshop.native(language, variant)?,
        Language::Java => workshop.java()?,
        Language::Python => workshop.python()?,
        Language::Rust => workshop.rust()?,
    };
    Ok(match made {
        Some(Made { mut launch, recipe, warnings }) => {
            launch.readable.push(workshop.place);
            let misses_a_return = warnings.contains("-Wreturn-type");
            Built::Program(Program {
                language: Some(language),
                misses_a_return,
                ..Program::new(launch, folder, recipe)
            })
        }
        None => Built::Refused(workshop.complaint.unwrap_or_default()),
    })
}

fn executable_name() -> String {
    format!("program{}", std::env::consts::EXE_SUFFIX)
}

struct Made {
    launch: Launch,
    recipe: String,
    warnings: String,
}

struct Workshop<'a> {
    place: PathBuf,
    task: &'a Task,
    source: Vec<u8>,
    helpers: Vec<String>,
    /// From the first attempt, which is the one that a student would make.
    complaint: Option<String>,
}

fn launch(tool: &Tool, arguments: &[&str]) -> Launch {
    let arguments = arguments.iter().map(Into::into).collect();
    Launch {
        program: tool.path.clone(),
        arguments,
        readable: tool.homes.clone(),
        tools: vec![tool.folder()],
        working_folder: None,
    }
}

impl Workshop<'_> {
    /// Writes the source as `name`, never through a link that an earlier attempt left.
    fn write_source(&self, name: &str) -> anyhow::Result<()> {
        let _ = fs::remove_file(self.place.join(name));
        Ok(fs::write(self.place.join(name), &self.source)?)
    }

    /// The warnings if it succeeds; otherwise how it ended.
    fn compile(
        &mut self,
        tool: &Tool,
        arguments: &[&str],
    ) -> anyhow::Result<Result<String, Ending>> {
        let Run { ending, output, errors, .. } =
            launch(tool, arguments).run(&self.place, &"", LIMITS, self.task)?;
        let words = without_folder(&(errors + &output), &self.place);
        if ending == Ending::Exited(0) {
            return Ok(Ok(words));
        }
        self.complaint.get_or_insert(match ending {
            Ending::Exited(_) | Ending::Crashed(_) => words,
            _ => "building it took too much time, memory or space".into(),
        });
        Ok(Err(ending))
    }

    fn executable(
        &self,
        tool: &Tool,
        recipe: String,
        warnings: String,
    ) -> anyhow::Result<Option<Made>> {
        let path = self.place.join(executable_name());
        system::make_executable(&path)?;
        Ok(Some(Made { launch: Launch { program: path, ..launch(tool, &[]) }, recipe, warnings }))
    }

    fn native(&mut self, language: Language, variant: Variant) -> anyhow::Result<Option<Made>> {
        let level = match variant {
            Variant::Optimised => "-O2",
            Variant::Unoptimised => "-O0",
            Variant::Sanitized => {
                "-O1 -fsanitize=address,undefined -fno-sanitize=return -fno-sanitize-recover=all"
            }
        };
        let name = if language == Language::C { "submission.c" } else { "submission.cpp" };
        // Old judges took `void main`, whose exit code is whatever happens to be in a register.
        let text = String::from_utf8_lossy(&self.source);
        if text.contains("void main()") || text.contains("void main(void)") {
            self.source = format!(
                "{}\nint main(void) {{ void_main(); return 0; }}\n",
                text.replace("void main(void)", "void main()")
                    .replace("void main()", "void void_main()")
            )
            .into_bytes();
        }
        fs::create_dir_all(self.place.join("empty"))?;
        ["stdafx.h", "pch.h", "conio.h"]
            .iter()
            .try_for_each(|header| fs::write(self.place.join("empty").join(header), ""))?;
        self.write_source(name)?;
        let as_c = C_DIALECTS
            .iter()
            .filter(|_| language == Language::C)
            .map(|dialect| (Language::C, *dialect));
        for (index, (taken_as, dialect)) in
            as_c.chain(CPP_DIALECTS.map(|dialect| (Language::Cpp, dialect))).enumerate()
        {
            let tool = match Tool::of(taken_as) {
                // Without a C++ compiler, broken C is still the student's.
                Err(_)
                    if index > 0
                        && !String::from_utf8_lossy(&self.source).contains("namespace") =>
                {
                    break;
                }
                tool => tool?,
            };
            let recast = if taken_as == language { "" } else { " -x c++" };
            let (flags, output, helpers) =
                (format!("{level} {dialect}{recast}"), executable_name(), self.helpers.clone());
            let mut arguments: Vec<_> = flags
                .split(' ')
                .chain(["-DONLINE_JUDGE", "-Wreturn-type", "-o", &output, name])
                .collect();
            arguments.extend(helpers.iter().map(String::as_str).chain(["-lm"]));
            arguments.extend(cfg!(windows).then_some("-Wl,--stack,67108864"));
            match self.compile(&tool, &arguments)? {
                Ok(warnings) => {
                    let fallback =
                        if index > 0 { " (a fallback: the usual build failed)" } else { "" };
                    return self.executable(
                        &tool,
                        format!("{} {flags}{fallback}", file::name(&tool.path)),
                        warnings,
                    );
                }
                Err(Ending::Exited(_)) => {}
                Err(_) => break,
            }
        }
        Ok(None)
    }

    fn rust(&mut self) -> anyhow::Result<Option<Made>> {
        let tool = Tool::of(Language::Rust)?;
        self.write_source("submission.rs")?;
        for edition in ["2021", "2024"] {
            if let Ok(warnings) = self.compile(
                &tool,
                &["-O", "--edition", edition, "-o", &executable_name(), "submission.rs"],
            )? {
                return self.executable(&tool, format!("rustc -O --edition {edition}"), warnings);
            }
        }
        Ok(None)
    }

    fn python(&mut self) -> anyhow::Result<Option<Made>> {
        let tool = Tool::of(Language::Python)?;
        self.write_source("submission.py")?;
        let Ok(warnings) = self.compile(&tool, &["-I", "-m", "py_compile", "submission.py"])?
        else {
            return Ok(None);
        };
        let mut launch = launch(&tool, &["-B"]);
        launch.arguments.push(self.place.join("submission.py").into());
        Ok(Some(Made { launch, recipe: file::name(&tool.path), warnings }))
    }

    fn java(&mut self) -> anyhow::Result<Option<Made>> {
        let compiler = Tool::of(Language::Java)?;
        let mut name = "Main.java".to_owned();
        // The file must be named after its public class, and the compiler knows best what that is.
        let warnings = loop {
            self.write_source(&name)?;
            let (own, helpers) = (JAVA_FLAGS.map(|flag| format!("-J{flag}")), self.helpers.clone());
            let mut arguments: Vec<_> = own.iter().map(String::as_str).collect();
            arguments.extend([
                "-J-Duser.language=en",
                "-encoding",
                "UTF-8",
                "-proc:none",
                "-d",
                ".",
                &name,
            ]);
            arguments.extend(helpers.iter().map(String::as_str));
            if let Ok(warnings) = self.compile(&compiler, &arguments)? {
                break warnings;
            }
            let wanted = self
                .complaint
                .as_deref()
                .and_then(|words| words.split("in a file named ").nth(1)?.lines().next());
            let is_name =
                |wanted: &&str| wanted.chars().all(|c| c.is_alphanumeric() || "_$.".contains(c));
            match wanted.filter(is_name).filter(|_| name == "Main.java").map(String::from) {
                Some(wanted) if wanted != name => (name, self.complaint) = (wanted, None),
                _ => return Ok(None),
            }
        };
        let mut classes = main_classes(&self.place, "");
        classes.sort_by_key(|class| {
            (class.rsplit('.').next() != name.strip_suffix(".java"), class.clone())
        });
        let Some(class) = classes.first() else {
            self.complaint = Some("no class has `public static void main(String[] args)`".into());
            return Ok(None);
        };
        let machine = Tool { path: compiler.path.with_file_name("java"), ..compiler };
        let mut launch = launch(
            &machine,
            &[&JAVA_FLAGS[..2], &["-Xss64m", "-Xms16m", "-DONLINE_JUDGE=true", "-cp"]].concat(),
        );
        launch.arguments.extend([self.place.clone().into(), class.into()]);
        Ok(Some(Made { launch, recipe: format!("javac, main class {class}"), warnings }))
    }
}

/// The compiled classes under `folder` that mention a `main` taking strings.
fn main_classes(folder: &Path, package: &str) -> Vec<String> {
    let mut classes = Vec::new();
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let (path, name) = (entry.path(), format!("{package}{}", entry.file_name().display()));
        if path.is_dir() {
            classes.extend(main_classes(&path, &format!("{name}.")));
        } else if let Some(class) = name.strip_suffix(".class") {
            let code = String::from_utf8_lossy(&fs::read(&path).unwrap_or_default()).into_owned();
            classes.extend(
                (code.contains("\x04main") && code.contains("([Ljava/lang/String;)V"))
                    .then(|| class.to_owned()),
            );
        }
    }
    classes
}
