//! Java, whatever its package and class are called.

use std::fs;
use std::path::Path;

use walkdir::WalkDir;

use super::shared::SharedBuilds;
use super::workshop::{BuildProduct, Complaint, Workshop};
use crate::language::{Message, message};
use crate::sandbox::Ending;
use crate::syntax::{Code, SourceLanguage};
use crate::toolchain::compiler::Toolchain;
use crate::toolchain::program::BuiltWith;

/// The counters file would be shared between runs. More collector threads, the second compiler and
/// eager compiling cost a short run more time than they save. An old Java lacks some of these.
const JAVA_FLAGS: &str = "-XX:+IgnoreUnrecognizedVMOptions -XX:-UsePerfData -XX:+UseSerialGC \
    -XX:TieredStopAtLevel=1 -XX:CompileThresholdScaling=10";
/// The usual way of joining strings is slow to start, and each run would start it again.
const COMPILING: &str = "-encoding UTF-8 -proc:none -XDstringConcat=inline -cp . -d .";
/// With reserved pages, an overflow of the stack may take hundreds of megabytes to report.
const RUNNING: &str = "-Xss64m -XX:StackReservedPages=0 -Xms16m -DONLINE_JUDGE=true";

const SWITCHES: &str = include_str!("../../../assets/switches/Switches.java");
const DRIVER: &str = "cornmazeswitches.Switches";

/// This is the first JDK that runs `void main()`, with or without a class around it.
const JDK_FOR_SHORT_MAIN: usize = 25;

impl Workshop<'_> {
    pub(super) fn java(&mut self) -> Result<BuildProduct, Message> {
        let compiler = Toolchain::of(SourceLanguage::Java)?;
        let text = String::from_utf8_lossy(&self.source).into_owned();
        let code = Code::new(&text, SourceLanguage::Java);
        let has_short_main = has_short_main(&code);
        if has_short_main
            && let Some(version) = self.version(&compiler)?
            && version < JDK_FOR_SHORT_MAIN
        {
            return Err(message!("run-jdk-too-old", version, needed = JDK_FOR_SHORT_MAIN));
        }
        let own_class = code.public_class().unwrap_or("Main");
        self.write_source(&format!("{own_class}.java"))?;
        let mut compiling = COMPILING.to_owned();
        let mut running = format!("{JAVA_FLAGS} {RUNNING}");
        if self.is_switched() {
            self.add_helper("cornmazeswitches/Switches.java", SWITCHES)?;
            // Every faulty rewrite should be reported at once, whatever its kind of fault.
            compiling += " -Xmaxerrs 10000 -XDshould-stop.ifError=FLOW";
            // Each trial loads the program's classes again, so compiling them would be work thrown away.
            running += " -XX:CompileCommand=quiet";
            for package in ["java", "jdk", "sun", "cornmazeswitches"] {
                running += &format!(" -XX:CompileCommand=compileonly,{package}*::*");
            }
        }
        if self.is_logged() {
            self.add_helper(
                "cornmazelog/Log.java",
                include_str!("../../../assets/logging/Log.java"),
            )?;
        }
        if self.javac(&compiler, &compiling)? != Ending::Exited(0) {
            return Ok(None);
        }
        let signature = if has_short_main { "()V" } else { "([Ljava/lang/String;)V" };
        let mut classes = main_classes(&self.place, signature);
        classes.retain(|class| !class.starts_with(DRIVER));
        classes.sort_by_key(|class| (class.rsplit('.').next() != Some(own_class), class.clone()));
        let Some(main_class) = classes.into_iter().next() else {
            self.complaint = Some(Complaint::NoMainClass);
            return Ok(None);
        };
        let mut launch = machine_of(&compiler).launch(&running);
        launch.arguments.extend(["-cp".into(), self.place.clone().into()]);
        launch.arguments.extend(self.is_switched().then(|| DRIVER.into()));
        launch.arguments.push(main_class.clone().into());
        Ok(Some((launch, BuiltWith::Javac { main_class })))
    }

    fn javac(&mut self, compiler: &Toolchain, flags: &str) -> Result<Ending, Message> {
        let machine_flags = format!("{JAVA_FLAGS} -Duser.language=en");
        let shared = SharedBuilds::current().filter(|_| !self.is_bare);
        // The server has only one folder, and a source below the top may name others above it.
        let is_in_one_folder = self.place == self.top;
        if let Some(shared) = shared.as_ref().filter(|_| is_in_one_folder) {
            let arguments =
                Vec::from_iter(flags.split(' ').map(String::from).chain(self.sources()));
            let java = machine_of(compiler).launch(&machine_flags);
            if let Some(run) = shared.javac.compile(java, &self.place, &arguments, self.task) {
                return Ok(self.keep_words(run));
            }
        }
        let flags = format!("-J{} {flags}", machine_flags.replace(' ', " -J"));
        let ending = self.compile(compiler, &flags, &self.sources())?;
        if let Some(shared) = shared.filter(|_| !is_in_one_folder && ending != Ending::Exited(0)) {
            // Now `javac` is in doubt, and the server must not pass the proof in its place.
            shared.javac.give_up();
        }
        Ok(ending)
    }

    /// The compiler prints `javac 17.0.2`, or `javac 1.8.0` for 8.
    fn version(&self, compiler: &Toolchain) -> Result<Option<usize>, Message> {
        let run = self.run(compiler, "-version", &[])?;
        let words = run.output + &run.errors;
        let version = words.lines().find_map(|line| line.strip_prefix("javac ")).unwrap_or("");
        Ok(version.trim_start_matches("1.").split(['.', '-']).next().and_then(|it| it.parse().ok()))
    }
}

fn machine_of(compiler: &Toolchain) -> Toolchain {
    Toolchain { path: compiler.path.with_file_name("java"), ..compiler.clone() }
}

/// Returns whether the program's only `main` is of a kind that older JDKs do not have.
fn has_short_main(code: &Code) -> bool {
    let mut mains = code.mains();
    mains.retain(|main| main.is_void);
    !mains.is_empty() && mains.iter().all(|main| main.is_outermost || !main.has_parameters)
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
