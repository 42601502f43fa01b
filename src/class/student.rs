/// Someone on a roster, or as much of them as a download tells. Any part may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Student {
    /// Their number. It is text: its leading zeros matter.
    pub id: String,
    pub name: String,
    /// What else stands for them: an address, a login, or a platform's own number.
    pub aliases: Vec<String>,
}
