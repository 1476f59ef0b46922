//! The colours of everything round the puyos.

use super::shape::Rgb;

/// The colours of a picture's background and words. The puyos look the same in both.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Theme {
    /// Light words on dark blue.
    #[default]
    Dark,
    /// Dark words on white, for paper and for most slides.
    Light,
}

/// What a colour is for.
#[derive(Clone, Copy)]
pub(super) enum Role {
    Page,
    Wall,
    Well,
    Hidden,
    Text,
    Soft,
    Accent,
    /// What is written on a puyo.
    Ink,
}

impl Theme {
    pub(super) fn color(self, role: Role) -> Rgb {
        let (dark, light) = match role {
            Role::Page => (Rgb(0x1B1D33), Rgb::WHITE),
            Role::Wall => (Rgb(0x4A4F82), Rgb(0x767DB0)),
            Role::Well => (Rgb::WELL, Rgb(0xEEF0F9)),
            Role::Hidden => (Rgb::HIDDEN, Rgb(0xD0D4E9)),
            Role::Text => (Rgb::WHITE, Rgb(0x1B1D33)),
            Role::Soft => (Rgb::SOFT, Rgb(0x50567F)),
            Role::Accent => (Rgb::GOLD, Rgb(0xA84A00)),
            Role::Ink => (Rgb::INK, Rgb::INK),
        };
        match self {
            Self::Dark => dark,
            Self::Light => light,
        }
    }

    /// As a page's `data-theme`.
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Dark => "dark",
            Self::Light => "light",
        }
    }
}
