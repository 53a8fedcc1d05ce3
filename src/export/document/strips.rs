//! Each kind of content, set as strips.

use std::cell::RefCell;

use emath::{Pos2, Rect, Vec2, vec2};

use super::pages::{BODY, Break, Strip};
use super::{Content, Section, grid};
use crate::export::stage::Stage;
use crate::export::{Panes, outline, words};
use crate::figure::Paint;
use crate::figure::Staging;
use crate::methods::Runner;
use crate::scene::Scene;
use crate::text::{Block, Ink, Type};

const PROSE: Type = Type::new(14.0, Ink::Text).within(BODY.x);
const CAPTION: Type = Type::new(12.0, Ink::Muted).within(BODY.x);
const HEADING: Type = Type::new(18.0, Ink::Text).bold().within(BODY.x);
const TITLE: Type = Type::new(28.0, Ink::Text).bold().within(BODY.x);
const CARD_PADDING: Vec2 = vec2(10.0, 5.0);
/// A figure is drawn smaller than in the window, so that its labels are the size of the prose.
const FIGURE_SCALE: f32 = 0.68;
/// Two pages of a lesson, as a rule, fit one sheet.
const FIGURE_HEIGHT: f32 = 250.0;

pub(super) fn of<'a>(
    title: Option<&str>,
    sections: impl Iterator<Item = &'a Section>,
    runner: &'a RefCell<Runner>,
) -> Vec<Strip<'a>> {
    let title = title.map(|title| [block(&TITLE.plain(title), 0.0), underline()]);
    let mut strips: Vec<Strip<'a>> = title.into_iter().flatten().collect();
    for (n, section) in sections.enumerate() {
        // The title never has a page to itself.
        if section.new_page && n > 0 {
            set_break(&mut strips, Break::Force);
        }
        if let Some(heading) = &section.heading {
            strips.push(block(&HEADING.plain(&words::title(heading)), 22.0));
            set_break(&mut strips, Break::Avoid);
        }
        for (place, content) in section.items.iter().enumerate() {
            match content {
                Content::Prose(markup) => strips.extend(markup.split("\n\n").flat_map(paragraph)),
                Content::Formula(tex) => {
                    set_break(&mut strips, Break::Avoid);
                    strips.push(formula(tex));
                }
                Content::Figure { scene, panes, staging } => {
                    strips.push(figure(scene, *panes, *staging, runner));
                    // A figure that opens a section stays with the words about it.
                    if place == 0 {
                        set_break(&mut strips, Break::Avoid);
                    }
                }
                Content::Caption(markup) => {
                    set_break(&mut strips, Break::Avoid);
                    strips.push(block(&CAPTION.prose(markup), 0.0));
                    if place == 1 {
                        set_break(&mut strips, Break::Avoid);
                    }
                }
                Content::Task(markup) => {
                    set_break(&mut strips, Break::Avoid);
                    strips.push(task(markup));
                }
                Content::Table(rows) => strips.extend(grid::rows(rows)),
            }
        }
    }
    strips
}

/// Says how a page may end after the strips so far. A forced break stands.
fn set_break(strips: &mut [Strip<'_>], after: Break) {
    if let Some(last) = strips.last_mut().filter(|last| last.after != Break::Force) {
        last.after = after;
    }
}

fn block<'a>(text: &Block, gap: f32) -> Strip<'a> {
    let text = words::squeezed(text, BODY);
    Strip::new(text.size.y, gap, move |paper, at| paper.text(at, &text))
}

fn underline<'a>() -> Strip<'a> {
    Strip::new(8.0, 6.0, |paper, at| {
        paper.svg.rect(Rect::from_min_size(at, vec2(BODY.x, 2.0)), 0.0, Paint::solid(Ink::A));
    })
}

/// A strip a line. Neither the first nor the last is left alone on a page.
fn paragraph<'a>(markup: &str) -> Vec<Strip<'a>> {
    let lines = PROSE.text_lines(markup);
    let last = lines.len().saturating_sub(1);
    let strip = |(n, (above, line)): (usize, (f32, Block))| {
        let gap = if n == 0 { 8.0 } else { 1.0 + above };
        let mut strip = Strip::new(line.size.y, gap, move |paper, at| paper.text(at, &line));
        if n < last && (n == 0 || n + 1 == last) {
            strip.after = Break::Avoid;
        }
        strip
    };
    lines.into_iter().enumerate().map(strip).collect()
}

fn formula<'a>(tex: &str) -> Strip<'a> {
    let formula = words::squeezed(&Type::new(17.0, Ink::Text).formula(tex), BODY);
    let indent = vec2((BODY.x - formula.size.x) / 2.0, 0.0);
    Strip::new(formula.size.y + 4.0, 12.0, move |paper, at| paper.text(at + indent, &formula))
}

/// On a tinted card, as in the window.
fn task<'a>(markup: &str) -> Strip<'a> {
    let room = BODY - 2.0 * CARD_PADDING;
    let text = words::squeezed(&PROSE.within(room.x).text(markup), room);
    let size = vec2(BODY.x, text.size.y + 2.0 * CARD_PADDING.y);
    Strip::new(size.y, 10.0, move |paper, at| {
        paper.svg.rect(Rect::from_min_size(at, size), 6.0, Paint { ink: Ink::Eta, opacity: 0.09 });
        paper.text(at + CARD_PADDING, &text);
    })
}

/// The scene is analysed only when its page is drawn, so one analysis is in memory at a time.
fn figure<'a>(
    scene: &'a Scene,
    panes: Panes,
    staging: Staging,
    runner: &'a RefCell<Runner>,
) -> Strip<'a> {
    let size = vec2(BODY.x * if panes == Panes::Both { 1.0 } else { 0.62 }, FIGURE_HEIGHT);
    let stage =
        Stage::in_file(Rect::from_min_size(Pos2::ZERO, size / FIGURE_SCALE), panes, staging);
    Strip::new(size.y + 6.0, 12.0, move |paper, at| {
        let run = runner.borrow_mut().run(scene);
        let items = stage.compose(scene, &run.at(scene.view.frame, scene.view.layers));
        let frame = Rect::from_min_size(at + Vec2::X * (BODY.x - size.x) / 2.0, size);
        paper.figure(stage, items, frame.min, FIGURE_SCALE);
        paper.svg.path(&outline::border(frame), &paper.svg.stroke(Paint::solid(Ink::Rule), 1.0));
    })
}
