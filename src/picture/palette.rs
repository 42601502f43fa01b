use std::fmt;

/// A colour. It displays as `#rrggbb`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rgb(pub [u8; 3]);

impl Rgb {
    pub const fn hex(value: u32) -> Self {
        let [_, red, green, blue] = value.to_be_bytes();
        Self([red, green, blue])
    }

    /// The colour that lies `share` 255ths of the way to `other`.
    pub fn towards(self, other: Self, share: u8) -> Self {
        let mix = |a: u8, b: u8| {
            (u32::from(a) * u32::from(255 - share) + u32::from(b) * u32::from(share)) / 255
        };
        Self(std::array::from_fn(|channel| mix(self.0[channel], other.0[channel]) as u8))
    }
}

impl fmt::Display for Rgb {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

/// A maze's colours. Routes and markers come from Okabe and Ito's set for colour-blind eyes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Palette {
    pub floor: Rgb,
    pub wall: Rgb,
    pub grid: Rgb,
    /// The colour of the drawing's walls, where they are tinted.
    pub drawing: Rgb,
    /// The colours of the floor and of the walls where a hidden picture is shaded in.
    pub shading: [Rgb; 2],
    /// The routes' colours, in the order of `RouteKind`.
    pub routes: [Rgb; 3],
    pub start: Rgb,
    pub exit: Rgb,
    /// The colour of the letters on S and E.
    pub letter: Rgb,
    /// The colour of text on the floor.
    pub text: Rgb,
}

impl Palette {
    pub const LIGHT: Self = Self {
        floor: Rgb::hex(0xFFFDF7),
        wall: Rgb::hex(0x35424A),
        grid: Rgb::hex(0xEEEADF),
        drawing: Rgb::hex(0xEE8422),
        shading: [Rgb::hex(0xFFB454), Rgb::hex(0xD96F0B)],
        routes: [Rgb::hex(0x0072B2), Rgb::hex(0xD55E00), Rgb::hex(0x009E73)],
        start: Rgb::hex(0xF0D442),
        exit: Rgb::hex(0xE3A3C6),
        letter: Rgb::hex(0x1B2226),
        text: Rgb::hex(0x1B2226),
    };

    /// Pale walls spare the toner, and dark routes survive a photocopier.
    pub const PRINT: Self = Self {
        floor: Rgb::hex(0xFFFFFF),
        wall: Rgb::hex(0xA3AAAF),
        grid: Rgb::hex(0xD5D8DA),
        routes: [Rgb::hex(0x00507F), Rgb::hex(0xA84A00), Rgb::hex(0x00664A)],
        ..Self::LIGHT
    };

    pub const DARK: Self = Self {
        floor: Rgb::hex(0x101418),
        wall: Rgb::hex(0x55636F),
        grid: Rgb::hex(0x1D242A),
        text: Rgb::hex(0xE8EBED),
        shading: [Rgb::hex(0x8A4A0C), Rgb::hex(0xE08A2B)],
        routes: [Rgb::hex(0x56B4E9), Rgb::hex(0xE69F00), Rgb::hex(0x2BCB9B)],
        ..Self::LIGHT
    };
}
