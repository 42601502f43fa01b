//! Flags that shape the help, and so are needed before parsing ends.

/// Returns the value that the command line gives the flag of this name.
pub fn early_flag(name: &str) -> Option<String> {
    let words = std::env::args_os().map(|word| word.to_string_lossy().into_owned());
    let mut words = words.take_while(|word| word != "--");
    let flag = words.find(|word| word.split('=').next() == Some(name))?;
    flag.split_once('=').map(|(_, value)| value.into()).or_else(|| words.next())
}
