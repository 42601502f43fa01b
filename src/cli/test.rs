//! The `test` command.

use std::io::Write as _;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::destination::Destination;
use super::output::Outcome;
use super::running::{RunArguments, supervised_task, with_bar};
use super::test_report::{detail_lines, note_line, opening_lines, suspect_lines, to_json};
use super::{input, json, languages, output, values};
use crate::debugging::{maze_to_follow, test_programs};
use crate::disk::folder::Names;
use crate::disk::{Watcher, file};
use crate::format::Document;
use crate::language::{Message, message};
use crate::picture::Appearance;
use crate::sandbox::Task;
use crate::testing::{Options, TestReport, Tests, USUAL_HINT_TIME, Verdict};
use crate::toolchain::Submission;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("program").required(true))]
pub struct Test {
    #[arg(group = "program")]
    source: Option<PathBuf>,
    #[arg(long, group = "program", value_name = "COMMAND")]
    run: Option<String>,
    #[command(flatten)]
    running: RunArguments,
    #[arg(long, value_name = "N", default_value = "3", value_parser = values::seconds)]
    seconds: Duration,
    #[arg(long, value_name = "N", value_parser = values::number(0..=u64::MAX))]
    seed: Option<u64>,
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    #[arg(long)]
    json: bool,
    #[arg(long, value_name = "N", default_value = USUAL_HINT_TIME.as_secs().to_string(), value_parser = values::seconds)]
    hint_seconds: Duration,
    #[arg(long)]
    show_fix: bool,
    #[arg(long)]
    walks: bool,
    #[arg(long)]
    watch: bool,
}

impl Test {
    pub fn run(self) -> Result<Outcome, Message> {
        let programs = self.programs()?;
        if self.watch && self.files_of(&programs).is_empty() {
            return Err(message!("watch-no-file"));
        }
        let destination =
            self.save.as_deref().map(|path| Destination::of(Some(path))).transpose()?;
        let seed = if self.running.input.is_some() { 0 } else { values::shown_seed(self.seed) };
        let options = self.running.options(Tests::Timed(self.seconds), seed, self.hint_seconds)?;
        let whole = supervised_task()?;
        let test = |programs: &[Submission], task: &Task| {
            self.test(programs, &options, destination.as_ref(), task)
        };
        if !self.watch {
            return test(&programs, &whole);
        }
        // A file may be gone for now, and a save may bring in another.
        let first_files = self.files_of(&programs);
        keep_testing(&whole, || {
            let programs = self.programs();
            let mut files = self.files_of(programs.as_deref().unwrap_or_default());
            if files.is_empty() {
                files.extend(first_files.iter().chain(&self.source).cloned());
            }
            (Watcher::new(files), move |task: &Task| test(&programs?, task))
        })
    }

    /// Refuses programs that `--save` would write over.
    fn programs(&self) -> Result<Vec<Submission>, Message> {
        let programs = match &self.source {
            Some(path) => Submission::chosen(path)?,
            None => vec![Submission::Command(self.run.clone().unwrap_or_default())],
        };
        let programs: Vec<_> =
            programs.into_iter().map(|program| program.with_encoding(input::encoding())).collect();
        for program in &programs {
            if let Some((path, guess)) = program.path().zip(program.guess()) {
                output::note(input::about(path, guess));
            }
        }
        let files = self.files_of(&programs);
        let read: Vec<_> =
            files.iter().map(PathBuf::as_path).chain(self.running.input_file()).collect();
        file::check_distinct(self.save.as_deref().as_slice(), &read)?;
        Ok(programs)
    }

    /// A command's files are the ones that it names.
    fn files_of(&self, programs: &[Submission]) -> Vec<PathBuf> {
        let words = self.run.as_deref().and_then(shlex::split).unwrap_or_default();
        let named = words.iter().map(Path::new).filter(|word| word.is_file());
        programs.iter().flat_map(Submission::files).chain(named).map(PathBuf::from).collect()
    }

    fn test(
        &self,
        programs: &[Submission],
        options: &Options,
        destination: Option<&Destination>,
        task: &Task,
    ) -> Result<Outcome, Message> {
        let names = Names::of(programs.iter().flat_map(Submission::files), input::encoding());
        let progress = |share, words| task.report(share, words);
        let mut tested =
            with_bar(task, || test_programs(programs, names, options, task, &progress))?;
        let saves_to_output = matches!(destination, Some(Destination::StandardOutput));
        // A script or a file must get only the verdict that stands.
        let is_read_as_it_comes = output::is_for_people() && !self.json && destination.is_none();
        let is_shown_early = tested.is_provisional() && is_read_as_it_comes;
        if is_shown_early {
            self.show_verdict(&tested.report, None)?;
        }
        let stands = with_bar(task, || tested.confirm(task, &progress))?;
        if is_shown_early && !stands {
            output::note(message!("test-ends-after-all"));
        }
        if !is_shown_early || !stands {
            if self.walks {
                tested.follow(&maze_to_follow(&options.tests), task)?;
            }
            self.show_verdict(&tested.report, destination)?;
        }

        let notes_shown = tested.report.notes.len();
        // Stopping this search takes no verdict away.
        let _ = with_bar(task, || tested.find_suspects(task));
        let report = &tested.report;
        let new_notes = report.notes.iter().skip(notes_shown).map(note_line);
        let suspects = suspect_lines(&report.suspects, self.show_fix);
        if self.json {
            json::print(&to_json(report, options.seed, self.show_fix))?;
        } else if saves_to_output {
            suspects.into_iter().for_each(output::aside);
        } else {
            output::print_lines(new_notes.chain(suspects))?;
        }
        Ok(Outcome::well_if(report.verdict == Verdict::Accepted))
    }

    /// Saves the failing input, and prints all but the suspects unless JSON is wanted.
    fn show_verdict(
        &self,
        report: &TestReport,
        destination: Option<&Destination>,
    ) -> Result<(), Message> {
        let saves_to_output = matches!(destination, Some(Destination::StandardOutput));
        // The JSON has the input in it, and nothing else may stand beside it.
        if let Some((destination, failure)) = destination.zip(report.failure.as_ref())
            && !(saves_to_output && self.json)
        {
            let mazes = Document::from_iter(failure.mazes.clone());
            destination.write_as(&mazes, Appearance::with_routes(true))?;
        }
        if self.json {
            return Ok(());
        }
        if saves_to_output {
            output::note(Message::about(report.verdict.id(), &report.headline));
            return Ok(());
        }
        let opening = opening_lines(report, output::is_for_people(), output::has_colour());
        // On an old Windows console, this stream turns the styles into calls.
        let _ = opening.iter().try_for_each(|line| {
            writeln!(anstream::stdout(), "{}", line.words(languages::of_results()))
        });
        output::print_lines(detail_lines(report, self.walks))
    }
}

/// Goes on until `whole` is cancelled, and ends as the last finished test did.
/// `prepare` gives each test, and a watcher of the files that it reads.
fn keep_testing<OneTest>(
    whole: &Task,
    prepare: impl Fn() -> (Watcher, OneTest),
) -> Result<Outcome, Message>
where
    OneTest: FnOnce(&Task) -> Result<Outcome, Message>,
{
    let mut outcome = None;
    loop {
        let ((watcher, test), task) = (prepare(), Task::default());
        std::thread::scope(|scope| {
            scope.spawn(|| {
                watcher.wait(|| whole.is_cancelled());
                task.cancel();
            });
            match test(&task) {
                Ok(finished) => outcome = Some(finished),
                Err(_) if task.is_cancelled() => {}
                // The next save may put it right.
                Err(error) => {
                    outcome = None;
                    output::error(error);
                }
            }
            if !task.is_cancelled() {
                output::note(message!("watch-waiting"));
            }
        });
        if whole.is_cancelled() {
            return outcome.ok_or(message!("stopped"));
        }
        output::note(message!("watch-again"));
    }
}
