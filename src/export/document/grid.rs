//! A table, set as a strip a row.

use std::rc::Rc;

use emath::{Rect, Vec2, vec2};

use super::pages::{BODY, Break, Strip};
use crate::export::{outline, words};
use crate::figure::Paint;
use crate::text::{Block, Ink, Type};

const CELL: Type = Type::new(13.0, Ink::Text);
const PADDING: Vec2 = vec2(8.0, 5.0);
/// Room to write a point by hand.
const BLANK: Vec2 = vec2(84.0, 36.0);
/// A table of up to this many rows stays on one page.
const UNBROKEN: usize = 10;

pub(super) fn rows<'a>(table: &[Vec<String>]) -> Vec<Strip<'a>> {
    let Some(first) = table.first() else { return Vec::new() };
    let widths = widths(table);
    // Seven or eight rows have to fit a sheet too.
    let blank = if matches!(table.len(), 8 | 9) { 0.8 * BLANK.y } else { BLANK.y };
    let head = Rc::new(row(first, &widths, true, blank));
    let strip = |(n, cells): (usize, &Vec<String>)| {
        let mut strip = row(cells, &widths, n == 0, blank);
        if n == 0 {
            strip.gap = 12.0;
        } else {
            strip.head = Some(head.clone());
        }
        if n + 1 == table.len() {
            strip.height += 6.0;
        } else if n == 0 || table.len() <= UNBROKEN {
            strip.after = Break::Avoid;
        }
        strip
    };
    table.iter().enumerate().map(strip).collect()
}

/// Columns that fill the page's width. If room is short, the widest give way and wrap.
fn widths(table: &[Vec<String>]) -> Vec<f32> {
    let need = |cell: &String| match cell.trim() {
        "" => BLANK.x,
        markup => CELL.prose(markup).size.x + 2.0 * PADDING.x + 1.0,
    };
    let column = |i: usize| table.iter().filter_map(|row| row.get(i)).map(need).fold(0.0, f32::max);
    let mut widths: Vec<f32> =
        (0..table.iter().map(Vec::len).max().unwrap_or(0)).map(column).collect();
    let mut narrow_first: Vec<&mut f32> = widths.iter_mut().collect();
    narrow_first.sort_by(|p, q| p.total_cmp(q));
    let (mut room, count) = (BODY.x, narrow_first.len());
    for (n, width) in narrow_first.into_iter().enumerate() {
        *width = width.min(room / (count - n) as f32);
        room -= *width;
    }
    widths.iter().map(|width| width * BODY.x / (BODY.x - room)).collect()
}

fn row<'a>(cells: &[String], widths: &[f32], is_head: bool, blank: f32) -> Strip<'a> {
    let set = |(i, &width): (usize, &f32)| {
        let room = vec2(width, BODY.y / 2.0) - 2.0 * PADDING;
        let style = if is_head { CELL.bold() } else { CELL }.within(room.x);
        let markup = cells.get(i).map_or("", |cell| cell.trim());
        (width, words::squeezed(&style.prose(markup), room))
    };
    let texts: Vec<(f32, Block)> = widths.iter().enumerate().map(set).collect();
    let has_blank = !is_head && cells.iter().any(|cell| cell.trim().is_empty());
    let heights = texts.iter().map(|(_, text)| text.size.y + 2.0 * PADDING.y);
    let height = heights.fold(if has_blank { blank } else { 0.0 }, f32::max);
    Strip::new(height, 0.0, move |paper, mut at| {
        if is_head {
            paper.svg.rect(
                Rect::from_min_size(at, vec2(BODY.x, height)),
                0.0,
                Paint::solid(Ink::Panel),
            );
        }
        for (width, text) in &texts {
            let cell = Rect::from_min_size(at, vec2(*width, height));
            paper.svg.path(&outline::border(cell), &paper.svg.stroke(Paint::solid(Ink::K), 0.5));
            paper.text(at + vec2(PADDING.x, (height - text.size.y) / 2.0), text);
            at.x += width;
        }
    })
}
