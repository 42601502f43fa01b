use super::values;
use crate::picture::{PageSetup, Paper};

// The flags of the commands that print.
#[derive(clap::Args)]
pub struct Pages {
    #[arg(long, ignore_case = true)]
    paper: Option<Paper>,
    #[arg(long, value_name = "N", value_parser = values::number(1..=PageSetup::MOST_PER_PAGE))]
    per_page: Option<usize>,
}

impl Pages {
    pub fn are_given(&self) -> bool {
        self.paper.is_some() || self.per_page.is_some()
    }

    pub fn setup(&self) -> PageSetup {
        PageSetup { paper: self.paper.unwrap_or_default(), per_page: self.per_page }
    }
}
