//! The palette. Inks that must be told apart differ in lightness, so that grey print keeps them.

/// A colour, named by its job.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ink {
    Paper,
    Text,
    Faint,
    Grid,
    Shade,
    Highlight,
    Answer,
    Sleeper,
    Mark,
    Wrong,
    LightSquare,
    DarkSquare,
    WhitePiece,
    BlackPiece,
}

impl Ink {
    /// The name by which a style sheet can replace it, and its colour on paper.
    const fn definition(self) -> (&'static str, u32) {
        match self {
            Self::Paper => ("paper", 0xff_ff_ff),
            Self::Text => ("text", 0x1b_1f_24),
            Self::Faint => ("faint", 0x6c_73_7c),
            Self::Grid => ("grid", 0xb4_ba_c1),
            Self::Shade => ("shade", 0xe4_e6_e9),
            Self::Highlight => ("highlight", 0xff_e9_a3),
            Self::Answer => ("answer", 0x17_4f_8c),
            Self::Sleeper => ("sleeper", 0xbf_9b_6f),
            Self::Mark => ("mark", 0xc8_4b_1a),
            Self::Wrong => ("wrong", 0xc6_1f_2d),
            Self::LightSquare => ("light-square", 0xf5_ee_df),
            Self::DarkSquare => ("dark-square", 0xd3_c0_9e),
            Self::WhitePiece => ("white-piece", 0xff_ff_ff),
            Self::BlackPiece => ("black-piece", 0x1b_1f_24),
        }
    }

    pub(super) const fn name(self) -> &'static str {
        self.definition().0
    }

    /// Red, green and blue.
    pub(super) const fn rgb(self) -> [u8; 3] {
        let [_, red, green, blue] = self.definition().1.to_be_bytes();
        [red, green, blue]
    }

    /// Red, green and blue in `palette`. Text and rails are solid black, as a press makes grey of
    /// dots, which fray a thin line.
    #[cfg(feature = "pictures")]
    pub(super) const fn rgb_in(self, palette: super::Palette) -> [u8; 3] {
        let grey = match self {
            Self::Text | Self::Answer | Self::Wrong | Self::BlackPiece => 0,
            Self::Mark | Self::Faint => 0x4d,
            Self::Grid | Self::Sleeper => 0x99,
            Self::DarkSquare => 0xc4,
            Self::Shade => 0xde,
            Self::Highlight => 0xe6,
            Self::LightSquare | Self::Paper | Self::WhitePiece => 0xff,
        };
        if matches!(palette, super::Palette::Black) { [grey; 3] } else { self.rgb() }
    }
}

pub(super) fn hex([red, green, blue]: [u8; 3]) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}
