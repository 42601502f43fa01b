//! The `cornmaze` program.

fn main() -> std::process::ExitCode {
    cornmaze::run()
}
