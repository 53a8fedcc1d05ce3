//! One colour a role.

use crate::text::Ink;

/// Red, green and blue in sRGB.
pub(crate) fn colour(ink: Ink) -> [u8; 3] {
    let [_, rgb @ ..] = u32::to_be_bytes(match ink {
        Ink::Text => 0x1d2330,
        Ink::Muted => 0x5b6474,
        Ink::Paper => 0xffffff,
        Ink::Panel => 0xf6f7f9,
        Ink::Rule => 0xd9dde4,
        Ink::A => 0x0b6fb8,
        Ink::B => 0xc96a00,
        Ink::K => 0x7b8494,
        Ink::Simplex => 0x00875f,
        Ink::Eta => 0x7a4fd0,
        Ink::V => 0xd61f5c,
    });
    rgb
}
