//! The fonts that are built in.

/// Inter, under the licence in `assets/fonts/OFL.txt`.
pub const REGULAR_FONT: &[u8] = include_bytes!("../../assets/fonts/Inter-Regular.otf");
pub const BOLD_FONT: &[u8] = include_bytes!("../../assets/fonts/Inter-SemiBold.otf");
/// The characters of the Chinese catalogue, from Noto Sans CJK SC under the same licence.
pub const CHINESE_FONT: &[u8] = include_bytes!("../../assets/fonts/Chinese-Regular.otf");
pub const BOLD_CHINESE_FONT: &[u8] = include_bytes!("../../assets/fonts/Chinese-Bold.otf");
