//! Testing again whenever a file is saved.

use super::output::{self, Outcome};
use crate::disk::Watcher;
use crate::language::{Message, message};
use crate::sandbox::Task;

/// Goes on until `whole` is cancelled, and ends as the last finished test did.
/// `prepare` gives each test, and a watcher of the files that it reads.
pub fn keep_testing<Test>(
    whole: &Task,
    prepare: impl Fn() -> (Watcher, Test),
) -> Result<Outcome, Message>
where
    Test: FnOnce(&Task) -> Result<Outcome, Message>,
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
