//! The source of the loop, with the present step lit.

use egui::{Sense, Ui, vec2};

use crate::app::paint::{self, tint};
use crate::app::widgets;
use crate::figure::Shot;
use crate::scene::{DepthStep, Frame, Step};
use crate::text::{Ink, Type, tr};

pub(super) const WIDTH: f32 = 540.0;
const SIZE: f32 = 13.0;

/// The files that are compiled, so this can never drift from what runs.
const GJK: (&str, &str) = ("src/gjk/stepper.rs", include_str!("../../gjk/stepper.rs"));
const EPA: (&str, &str) = ("src/gjk/epa.rs", include_str!("../../gjk/epa.rs"));

/// The lines of `fn step` for this frame, each with whether it is lit, and their file's name.
/// A comment that names a step starts that step's lines, and a blank line or a lesser indent
/// ends them.
fn listing(frame: Frame) -> (&'static str, Vec<(&'static str, bool)>) {
    let ((file, source), word) = match frame {
        Frame::Gjk(_, step) => (GJK, gjk_word(step)),
        Frame::Depth(_, DepthStep::Face) => (EPA, "face"),
        Frame::Depth(_, DepthStep::Support) => (EPA, "support"),
        Frame::Depth(_, DepthStep::Expand) => (EPA, "expand"),
        Frame::DepthStart | Frame::DepthResult => (EPA, ""),
        _ => (GJK, ""),
    };
    let mut lit_from = None;
    let lines = source
        .lines()
        .skip_while(|line| !line.contains(" fn step("))
        .take_while(|&line| line != "    }");
    let marked = lines.chain(["    }"]).map(|line| {
        let indent = line.len() - line.trim_start().len();
        if let Some(comment) = line.trim_start().strip_prefix("// ") {
            let mut names = comment.split(';').take(1).flat_map(|names| names.split([',', ' ']));
            lit_from = names.any(|name| name == word && !word.is_empty()).then_some(indent);
        }
        lit_from = lit_from.filter(|&from| indent >= from);
        (line.get(4..).unwrap_or_default(), lit_from.is_some())
    });
    (file, marked.collect())
}

fn gjk_word(step: Step) -> &'static str {
    ["direction", "support", "subtract", "test", "extend", "nearest", "reduce"][step as usize]
}

pub(super) fn show(ui: &mut Ui, shot: &Shot<'_>) {
    let ((file, lines), zoom) = (listing(shot.frame), widgets::zoom(ui));
    ui.add_space(4.0);
    widgets::note(ui, &tr!("side.code_source", file = file));
    ui.spacing_mut().item_spacing.y = 0.0;
    let id = ui.id().with("lit");
    // The lit lines come into sight on each step, and when the tab has just been opened.
    let pass = ui.ctx().cumulative_pass_nr();
    let moved = ui.data(|data| data.get_temp(id)) != Some((shot.frame, pass));
    ui.data_mut(|data| data.insert_temp(id, (shot.frame, pass + 1)));
    for (line, lit) in lines {
        // Half the indentation, to leave room for the code.
        let indent = 10.0 + 0.3 * SIZE * zoom * (line.len() - line.trim_start().len()) as f32;
        let ink = if line.trim_start().starts_with("//") { Ink::Simplex } else { Ink::Text };
        let block = Type::new(SIZE, ink)
            .times(zoom)
            .code()
            .within(ui.available_width() - indent)
            .plain(line.trim_start());
        let (row, _) =
            widgets::row(ui, if line.is_empty() { 8.0 } else { block.size.y }, Sense::hover());
        if lit {
            ui.painter().rect_filled(row, 0.0, tint(Ink::B, 0.18));
            ui.painter().rect_filled(
                row.with_max_x(row.left() + 4.0),
                0.0,
                paint::colour(Ink::Text),
            );
            if moved {
                ui.scroll_to_rect(row, None);
            }
        }
        paint::text(ui.painter(), row.min + vec2(indent, 0.0), &block);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lit(frame: Frame) -> String {
        listing(frame).1.iter().filter(|line| line.1).map(|line| line.0).collect()
    }

    #[test]
    fn each_step_lights_its_own_lines() {
        let expected = [
            "eta = -v",
            ".support(eta",
            "vertex.w",
            "self.test(",
            ".extend(",
            ".solve(",
            ".reduce(",
        ];
        for (step, code) in Step::ALL.into_iter().zip(expected) {
            assert!(lit(Frame::Gjk(0, step)).contains(code), "{step:?}");
            assert!(!lit(Frame::Gjk(0, step)).contains("Ok("), "{step:?}");
        }
        for (step, code) in
            DepthStep::ALL.into_iter().zip(["nearest_first", ".support(", ".insert("])
        {
            assert!(lit(Frame::Depth(0, step)).contains(code), "{step:?}");
        }
        assert_eq!(lit(Frame::Start), "");
    }
}
