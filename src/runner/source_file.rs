/// One file of a program, as it was when it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SourceFile {
    /// The student's own name for it, without its folder.
    pub name: String,
    pub text: String,
}
