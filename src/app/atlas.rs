//! Glyphs as a texture. egui's own text snaps each letter to a whole pixel, which would spoil the
//! spacing of formulas, so ours are drawn at their true positions.

use ab_glyph::{Font, point};
use egui::ahash::HashMap;
use egui::{
    Color32, ColorImage, Context, Pos2, Rect, TextureHandle, TextureId, TextureOptions, pos2, vec2,
};

use crate::text::{Face, Glyph};

/// Each glyph is drawn at this many offsets within a pixel.
const OFFSETS: f32 = 3.0;

/// A glyph's pixels relative to its origin, and its place in the texture.
#[derive(Clone, Copy)]
struct Cell {
    pixels: Rect,
    uv: Rect,
}

pub(super) struct Atlas {
    texture: TextureHandle,
    cells: HashMap<(Face, char, u32, u8), Option<Cell>>,
    /// Where the next glyph goes, and the height of its row.
    pen: [usize; 2],
    row_height: usize,
}

impl Atlas {
    pub(super) fn new(ctx: &Context) -> Self {
        let side = if ctx.pixels_per_point() > 1.5 { 2048 } else { 1024 };
        let blank = ColorImage::new([side; 2], Color32::TRANSPARENT);
        let texture = ctx.load_texture("glyphs", blank, TextureOptions::NEAREST);
        Self { texture, cells: HashMap::default(), pen: [0, 0], row_height: 0 }
    }

    pub(super) fn texture(&self) -> TextureId {
        self.texture.id()
    }

    /// Time to start a new one, while there is still room to finish what is being drawn.
    pub(super) fn is_nearly_full(&self) -> bool {
        self.pen[1] > self.texture.size()[1] * 3 / 4
    }

    /// The rectangles on the screen and in the texture that draw `glyph` at `origin`.
    pub(super) fn quad(
        &mut self,
        glyph: &Glyph,
        origin: Pos2,
        pixels_per_point: f32,
    ) -> Option<[Rect; 2]> {
        let x = (origin.x * pixels_per_point * OFFSETS).round() / OFFSETS;
        let whole = vec2(x.floor(), (origin.y * pixels_per_point).round());
        let (quarters, offset) =
            ((glyph.size * pixels_per_point * 4.0) as u32, ((x - whole.x) * OFFSETS).round() as u8);
        let key = (glyph.face, glyph.character, quarters, offset);
        let cell = match self.cells.get(&key) {
            Some(&cell) => cell,
            None => {
                let cell = self.draw(glyph, quarters as f32 / 4.0, f32::from(offset) / OFFSETS);
                *self.cells.entry(key).or_insert(cell)
            }
        }?;
        Some([cell.pixels.translate(whole) / pixels_per_point, cell.uv])
    }

    fn draw(&mut self, glyph: &Glyph, em: f32, offset: f32) -> Option<Cell> {
        let font = glyph.face.font()?;
        let scale = em * font.height_unscaled() / font.units_per_em()?;
        let outline = font.outline_glyph(
            font.glyph_id(glyph.character).with_scale_and_position(scale, point(offset, 0.0)),
        )?;
        let (bounds, side) = (outline.px_bounds(), self.texture.size()[0]);
        let size = [bounds.width() as usize, bounds.height() as usize];
        if self.pen[0] + size[0] > side {
            self.pen = [0, self.pen[1] + std::mem::take(&mut self.row_height) + 1];
        }
        if size.contains(&0) || size[0] > side || self.pen[1] + size[1] > side {
            return None;
        }
        let mut image = ColorImage::new(size, Color32::TRANSPARENT);
        outline.draw(|x, y, coverage| {
            // A little darker than the true coverage, so that hairlines survive a projector.
            let alpha = (coverage.clamp(0.0, 1.0).powf(0.75) * 255.0) as u8;
            image[(x as usize, y as usize)] =
                Color32::from_rgba_premultiplied(alpha, alpha, alpha, alpha);
        });
        self.texture.set_partial(self.pen, image, TextureOptions::NEAREST);
        let extent = vec2(size[0] as f32, size[1] as f32);
        let uv =
            Rect::from_min_size(pos2(self.pen[0] as f32, self.pen[1] as f32), extent) / side as f32;
        self.pen[0] += size[0] + 1;
        self.row_height = self.row_height.max(size[1]);
        Some(Cell { pixels: Rect::from_min_size(pos2(bounds.min.x, bounds.min.y), extent), uv })
    }
}
