//! The run as a GIF. Each picture stores only what differs from the one before.

use std::collections::BTreeMap;
use std::ops::Range;

use gif::{DisposalMethod, Encoder, Repeat};
use resvg::tiny_skia::{BYTES_PER_PIXEL, Pixmap};

use super::palette::{Colour, Palette, UNCHANGED};
use super::slide::Slides;
use super::{ExportError, Progress, Request, report};
use crate::figure::tween;
use crate::methods::Tempo;

/// Times are in hundredths of a second, as GIF has them.
const TICK: u16 = 6;
const FINAL_PAUSE: u16 = 400;
/// A longer run cuts from step to step, or its file would be too large to share.
const MAX_TWEENED: usize = 80;
/// How many frames the palette is chosen from.
const SAMPLES: usize = 5;

/// Plays the `steps`, for ever.
pub(super) fn gif(
    request: &Request,
    mut slides: Slides<'_>,
    steps: Range<usize>,
    progress: Progress<'_>,
) -> Result<Vec<u8>, ExportError> {
    let (first, last, count) = (steps.start, steps.end - 1, steps.len());
    let mut counts = BTreeMap::new();
    for step in steps.clone().rev().step_by((count - 1) / SAMPLES + 1) {
        for (colour, length) in runs(slides.still_pixels(step)?.data()) {
            *counts.entry(colour).or_default() += length as u32;
        }
    }
    let mut writer = GifWriter::new(request.size, Palette::new(request.theme, &counts))?;
    let mut before = Vec::new();
    let paces = steps.clone().map(|step| pace(slides.tempo(step), request.caption)).collect();
    for (step, (moves, pause)) in steps.zip(fitted(paces, request.most_pictures())) {
        let slide = slides.slide(step);
        for n in 1..=moves {
            let items = tween(&before, &slide.items, n as f32 / (moves + 1) as f32);
            writer.add(slides.pixels(&slide, &items)?, TICK)?;
            report(progress, step - first, count, 0)?;
        }
        let pause = if step == last { FINAL_PAUSE } else { pause };
        writer.add(slides.pixels(&slide, &slide.items)?, pause)?;
        report(progress, step - first + 1, count, writer.encoder.get_ref().len())?;
        before = slide.items;
    }
    writer.encoder.into_inner().map_err(ExportError::encoding)
}

/// How many pictures lead up to a frame, and how long it then stays.
type Pace = (usize, u16);

fn pace(tempo: Tempo, captioned: bool) -> Pace {
    let reading = if captioned { 240 } else { 120 };
    match tempo {
        // No GIF is played faster than fifty pictures a second.
        Tempo::RealTime => (0, 2),
        Tempo::Continuous => (0, 8),
        Tempo::Sweeping => (1, 20),
        Tempo::Carrying => (14, reading),
        Tempo::Reading => (5, reading),
    }
}

/// The same frames with every movement cut alike, so that there are at most `most` pictures.
fn fitted(mut paces: Vec<Pace>, most: usize) -> Vec<Pace> {
    paces[0].0 = 0;
    let wanted: usize = paces.iter().map(|&(moves, _)| moves).sum();
    let spare = if paces.len() > MAX_TWEENED { 0 } else { most.saturating_sub(paces.len()) };
    if wanted > spare {
        paces.iter_mut().for_each(|(moves, _)| *moves = *moves * spare / wanted);
    }
    paces
}

/// The colours of these pixels, each with how many times it comes in a row.
fn runs(bytes: &[u8]) -> impl Iterator<Item = (Colour, usize)> {
    let (pixels, _) = bytes.as_chunks::<BYTES_PER_PIXEL>();
    pixels.chunk_by(PartialEq::eq).map(|run| ([run[0][0], run[0][1], run[0][2]], run.len()))
}

struct GifWriter {
    encoder: Encoder<Vec<u8>>,
    palette: Palette,
    width: usize,
    /// The index of each pixel that is on the screen by now.
    shown: Vec<u8>,
    /// The picture that `shown` stands for.
    last: Option<Pixmap>,
}

impl GifWriter {
    fn new([width, height]: [u32; 2], palette: Palette) -> Result<Self, ExportError> {
        let mut encoder = Encoder::new(Vec::new(), width as u16, height as u16, &palette.bytes())
            .map_err(ExportError::encoding)?;
        encoder.set_repeat(Repeat::Infinite).map_err(ExportError::encoding)?;
        let shown = vec![UNCHANGED; (width * height) as usize];
        Ok(Self { encoder, palette, width: width as usize, shown, last: None })
    }

    fn add(&mut self, picture: Pixmap, delay: u16) -> Result<(), ExportError> {
        // Each row that differs from what is shown, with its number.
        let mut changed: Vec<(usize, Vec<u8>)> = Vec::new();
        let stride = self.width * BYTES_PER_PIXEL;
        for (y, row) in picture.data().chunks(stride).enumerate() {
            if self.last.as_ref().is_none_or(|last| last.data()[y * stride..][..stride] != *row) {
                changed.extend(self.show_row(y, row).map(|indices| (y, indices)));
            }
        }
        self.last = Some(picture);

        let [top, bottom] = [changed.first(), changed.last()].map(|row| row.map_or(0, |row| row.0));
        let mut buffer = vec![UNCHANGED; (bottom - top + 1) * self.width];
        for (y, indices) in &changed {
            buffer[(y - top) * self.width..][..self.width].copy_from_slice(indices);
        }
        let frame = gif::Frame {
            delay,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            top: top as u16,
            width: self.width as u16,
            height: (bottom - top + 1) as u16,
            buffer: buffer.into(),
            ..gif::Frame::default()
        };
        self.encoder.write_frame(&frame).map_err(ExportError::encoding)
    }

    /// Puts `row` on the screen, and gives the indices that do so; `None` if none has to change.
    fn show_row(&mut self, y: usize, row: &[u8]) -> Option<Vec<u8>> {
        let mut indices = Vec::with_capacity(self.width);
        for (colour, length) in runs(row) {
            indices.extend(std::iter::repeat_n(self.palette.index(colour), length));
        }
        let shown = &mut self.shown[y * self.width..][..self.width];
        if *shown == *indices {
            return None;
        }
        for (new, old) in indices.iter_mut().zip(shown) {
            let was = std::mem::replace(old, *new);
            *new = if was == *new { UNCHANGED } else { *new };
        }
        Some(indices)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn movements_are_cut_to_fit_and_every_frame_stays() {
        let moves = |most: usize| -> Vec<usize> {
            let paces = vec![(5, 1), (5, 1), (14, 1), (0, 1)];
            fitted(paces, most).into_iter().map(|(moves, _)| moves).collect()
        };
        assert_eq!(moves(23), [0, 5, 14, 0]);
        assert_eq!(moves(14), [0, 2, 7, 0]);
        assert_eq!(moves(4), [0; 4]);
    }
}
