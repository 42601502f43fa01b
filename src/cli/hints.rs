//! The flags that say how to read another program's maze.

use super::values;
use crate::format::{Hints, Legend};
use crate::maze::Size;

#[derive(clap::Args)]
pub struct HintFlags {
    #[arg(long, value_name = "ROLES")]
    legend: Option<Legend>,
    #[arg(long, value_name = "WxH", value_parser = values::size)]
    grid: Option<Size>,
}

impl HintFlags {
    pub fn hints(&self) -> Hints {
        Hints { legend: self.legend.clone().unwrap_or_default(), grid: self.grid, frame: None }
    }
}
