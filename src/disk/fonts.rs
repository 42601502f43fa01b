use crate::picture::Fonts;

/// The fonts that are installed on this computer. Listing them is slow.
pub fn system_fonts() -> Fonts {
    let mut fonts = Fonts::new();
    fonts.load_system_fonts();
    fonts
}
