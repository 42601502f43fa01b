/// How the user likes the window.
#[derive(Clone, Debug, PartialEq)]
pub struct Preferences {
    pub grid: bool,
    /// In the order of `RouteKind`.
    pub routes: [bool; 3],
}

impl Default for Preferences {
    fn default() -> Self {
        Self { grid: true, routes: [true; 3] }
    }
}
