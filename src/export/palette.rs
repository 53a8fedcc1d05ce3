//! The 255 colours of a GIF. One palette serves every frame, so still parts never flicker.

use std::collections::{BTreeMap, HashMap};

use crate::figure::Theme;
use crate::text::Ink;

pub(super) type Colour = [u8; 3];

/// The index that leaves a pixel as it was.
pub(super) const UNCHANGED: u8 = 255;
const SHADES: u8 = 8;
const REMEMBERED: usize = 1 << 18;

pub(super) struct Palette {
    colours: Vec<Colour>,
    nearest: HashMap<Colour, u8>,
}

impl Palette {
    /// Every ink fading into the paper, and then what `counts` has most need of.
    pub(super) fn new(theme: Theme, counts: &BTreeMap<Colour, u32>) -> Self {
        use Ink::{A, B, Eta, K, Muted, Panel, Paper, Rule, Simplex, Text, V};
        let paper = theme.colour(Paper);
        let mut colours = vec![paper, theme.colour(Panel), theme.colour(Rule)];
        for ink in [Text, Muted, A, B, K, Simplex, Eta, V].map(|ink| theme.colour(ink)) {
            colours.extend((1..=SHADES).map(|n| mix(paper, ink, f32::from(n) / f32::from(SHADES))));
        }
        // How wrong a colour would look: by how far it is off, on how many pixels.
        let harm = |colour: Colour, count: u32, shown: Colour| {
            u64::from(gap(colour, shown)) * u64::from(count)
        };
        let mut wanted: Vec<(u64, Colour, u32)> = (counts.iter())
            .map(|(&colour, &count)| {
                let least = colours.iter().map(|&shown| harm(colour, count, shown)).min();
                (least.unwrap_or(0), colour, count)
            })
            .collect();
        while colours.len() < usize::from(UNCHANGED)
            && let Some(&(1.., worst, _)) = wanted.iter().max()
        {
            colours.push(worst);
            for (least, colour, count) in &mut wanted {
                *least = harm(*colour, *count, worst).min(*least);
            }
        }
        Self { colours, nearest: HashMap::new() }
    }

    /// Red, green and blue for all 256 indices.
    pub(super) fn bytes(&self) -> Vec<u8> {
        let mut bytes = self.colours.concat();
        bytes.resize(3 * 256, 0);
        bytes
    }

    pub(super) fn index(&mut self, colour: Colour) -> u8 {
        if self.nearest.len() > REMEMBERED {
            self.nearest.clear();
        }
        *self.nearest.entry(colour).or_insert_with(|| {
            let choices = self.colours.iter().zip(0..UNCHANGED);
            choices.min_by_key(|choice| gap(*choice.0, colour)).map_or(0, |choice| choice.1)
        })
    }
}

fn mix(from: Colour, to: Colour, share: f32) -> Colour {
    [0, 1, 2].map(|i| emath::lerp(f32::from(from[i])..=f32::from(to[i]), share).round() as u8)
}

fn gap(p: Colour, q: Colour) -> u32 {
    (0..3).map(|i| u32::from(p[i].abs_diff(q[i])).pow(2)).sum()
}
