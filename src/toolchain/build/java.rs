//! Java, whatever its package and class are called.

use std::fs;
use std::path::Path;

use walkdir::WalkDir;

use super::workshop::{BuildMode, BuildProduct, Complaint, Workshop, launch};
use crate::language::{Message, message};
use crate::syntax::{Code, SourceLanguage};
use crate::toolchain::compiler::Toolchain;
use crate::toolchain::program::BuiltWith;

/// The counters file would be shared between runs. More collector threads, the second compiler and
/// eager compiling cost a short run more time than they save. An old Java lacks some of these.
const JAVA_FLAGS: [&str; 5] = [
    "-XX:+IgnoreUnrecognizedVMOptions",
    "-XX:-UsePerfData",
    "-XX:+UseSerialGC",
    "-XX:TieredStopAtLevel=1",
    "-XX:CompileThresholdScaling=10",
];

const SWITCHES: &str = include_str!("../../../assets/switches/Switches.java");
const DRIVER: &str = "cornmazeswitches.Switches";

/// This is the first JDK that runs `void main()`, with or without a class around it.
const JDK_FOR_SHORT_MAIN: usize = 25;

impl Workshop<'_> {
    pub(super) fn java(&mut self) -> Result<Option<BuildProduct>, Message> {
        let compiler = Toolchain::of(SourceLanguage::Java)?;
        let has_short_main = self.has_short_main();
        if has_short_main
            && let Some(version) = self.version(&compiler)?
            && version < JDK_FOR_SHORT_MAIN
        {
            return Err(message!("run-jdk-too-old", version, needed = JDK_FOR_SHORT_MAIN));
        }
        let text = String::from_utf8_lossy(&self.source);
        let name = format!(
            "{}.java",
            Code::new(&text, SourceLanguage::Java).public_class().unwrap_or("Main")
        );
        self.write_source(&name)?;
        let own = JAVA_FLAGS.map(|flag| format!("-J{flag}"));
        let mut arguments: Vec<_> = own.iter().map(String::as_str).collect();
        arguments.extend([
            "-J-Duser.language=en",
            "-encoding",
            "UTF-8",
            "-proc:none",
            // The usual way of joining strings is slow to start, and each run would start it again.
            "-XDstringConcat=inline",
            "-d",
            ".",
            &name,
        ]);
        let is_switched = matches!(self.mode, BuildMode::Switched(_));
        if is_switched {
            self.add_helper("cornmazeswitches/Switches.java", SWITCHES)?;

            // Every faulty rewrite should be reported at once, whatever its kind of fault.
            arguments.extend(["-Xmaxerrs", "10000", "-XDshould-stop.ifError=FLOW"]);
        }
        let helpers = self.helpers.clone();
        arguments.extend(helpers.iter().map(String::as_str));
        let Ok(warnings) = self.compile(&compiler, &arguments)? else { return Ok(None) };
        let mut classes = main_classes(
            &self.place,
            if has_short_main { "()V" } else { "([Ljava/lang/String;)V" },
        );
        classes.retain(|class| !class.starts_with(DRIVER));
        classes.sort_by_key(|class| {
            (class.rsplit('.').next() != name.strip_suffix(".java"), class.clone())
        });
        let Some(class) = classes.first() else {
            self.complaint = Some(Complaint::NoMainClass);
            return Ok(None);
        };
        let machine = Toolchain { path: compiler.path.with_file_name("java"), ..compiler };
        let mut launch = launch(
            &machine,
            &[
                &JAVA_FLAGS[..],
                &[
                    "-Xss64m",
                    // With reserved pages, an overflow of the stack may take hundreds of megabytes to report.
                    "-XX:StackReservedPages=0",
                    "-Xms16m",
                    "-DONLINE_JUDGE=true",
                    "-cp",
                ],
            ]
            .concat(),
        );
        launch.arguments.push(self.place.clone().into());
        if is_switched {
            // Each trial loads the program's classes again, so compiling them would be work thrown away.
            let compiled = ["java*::*", "jdk*::*", "sun*::*", "cornmazeswitches*::*"]
                .map(|it| format!("-XX:CompileCommand=compileonly,{it}"));
            let flags = ["-XX:CompileCommand=quiet".into()].into_iter().chain(compiled);
            launch.arguments.splice(0..0, flags.map(Into::into));
            launch.arguments.push(DRIVER.into());
        }
        launch.arguments.push(class.into());
        Ok(Some(BuildProduct {
            launch,
            recipe: BuiltWith::Javac { main_class: class.clone() },
            warnings,
        }))
    }

    /// Returns whether the program's only `main` is of a kind that older JDKs do not have.
    fn has_short_main(&self) -> bool {
        let text = String::from_utf8_lossy(&self.source);
        let code = Code::new(&text, SourceLanguage::Java);
        let mut mains = code.mains();
        mains.retain(|main| main.is_void);
        !mains.is_empty() && mains.iter().all(|main| main.is_outermost || !main.has_parameters)
    }

    /// The compiler prints `javac 17.0.2`, or `javac 1.8.0` for 8.
    fn version(&self, compiler: &Toolchain) -> Result<Option<usize>, Message> {
        let run = self.run(compiler, &["-version"])?;
        let words = run.output + &run.errors;
        let version = words.lines().find_map(|line| line.strip_prefix("javac ")).unwrap_or("");
        Ok(version.trim_start_matches("1.").split(['.', '-']).next().and_then(|it| it.parse().ok()))
    }
}

/// Returns the compiled classes under `folder` that mention a `main`, and a method of this signature.
fn main_classes(folder: &Path, signature: &str) -> Vec<String> {
    let main_class = |entry: walkdir::DirEntry| {
        let below = entry.path().strip_prefix(folder).ok()?.to_str()?;
        let class = below.strip_suffix(".class")?.replace(std::path::MAIN_SEPARATOR, ".");
        let code = String::from_utf8_lossy(&fs::read(entry.path()).ok()?).into_owned();
        (code.contains("\x04main") && code.contains(signature)).then_some(class)
    };
    WalkDir::new(folder).into_iter().flatten().filter_map(main_class).collect()
}
