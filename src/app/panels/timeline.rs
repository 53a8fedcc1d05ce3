//! The transport buttons and the scrubbing strip.

use egui::{Align2, Pos2, Rect, Sense, Shape, Stroke, Ui, UiBuilder, pos2, vec2};

use crate::app::model::{Command, Commands, Model, SPEEDS};
use crate::app::paint::{colour, tint};
use crate::app::{layout, widgets};
use crate::methods::Timeline;
use crate::scene::Frame;
use crate::text::{Ink, Type, tr};

/// The widest that a frame's slot gets; the gap between groups is as wide again, at most.
const SLOT: f32 = 19.0;

/// In less room than this, the buttons go under the strip.
const ONE_ROW: f32 = 440.0;
const STRIP_HEIGHT: f32 = 46.0;

/// Strokes in a square from −1 to 1. A closed one is filled.
type Icon = &'static [&'static [(f32, f32)]];

const NEXT: Icon = &[&[(-1.0, 0.0), (1.0, 0.0)], &[(0.2, -0.8), (1.0, 0.0), (0.2, 0.8)]];
const LAST: Icon = &[
    &[(-1.0, 0.0), (0.5, 0.0)],
    &[(-0.2, -0.7), (0.5, 0.0), (-0.2, 0.7)],
    &[(1.0, -0.9), (1.0, 0.9)],
];
const PLAY: Icon = &[&[(-0.7, -1.0), (1.0, 0.0), (-0.7, 1.0), (-0.7, -1.0)]];
const PAUSE: Icon = &[
    &[(-0.8, -0.9), (-0.2, -0.9), (-0.2, 0.9), (-0.8, 0.9), (-0.8, -0.9)],
    &[(0.2, -0.9), (0.8, -0.9), (0.8, 0.9), (0.2, 0.9), (0.2, -0.9)],
];

pub(super) fn height(width: f32) -> f32 {
    if width < ONE_ROW { STRIP_HEIGHT + layout::target(30.0) } else { 48.0 }
}

pub(super) fn show(ui: &mut Ui, model: &Model, commands: &mut Commands, area: Rect) {
    let play = if model.player.is_playing() { PAUSE } else { PLAY };
    let buttons = [
        (LAST, -1.0, Command::First, tr!("timeline.first")),
        (NEXT, -1.0, Command::Step(-1), tr!("timeline.back")),
        (play, 1.0, Command::TogglePlay, tr!("timeline.play")),
        (NEXT, 1.0, Command::Step(1), tr!("timeline.next")),
        (LAST, 1.0, Command::Last, tr!("timeline.last")),
    ];
    let (narrow, high) = (area.width() < ONE_ROW, layout::target(30.0));
    let (pitch, top) = if narrow {
        ((area.width() + 4.0) / 6.0, STRIP_HEIGHT)
    } else {
        (layout::target(36.0) + 4.0, 3.0)
    };
    let place = |n: usize| {
        Rect::from_min_size(area.min + vec2(pitch * n as f32, top), vec2(pitch - 4.0, high))
    };
    for (n, (icon, facing, command, hint)) in buttons.into_iter().enumerate() {
        let main = matches!(command, Command::Step(1));
        let button = if main {
            egui::Button::new("").fill(colour(Ink::Text))
        } else {
            egui::Button::new("")
        };
        if ui.put(place(n), button).on_hover_text(hint).clicked() {
            commands.push(command);
        }
        let ink = colour(if main { Ink::Paper } else { Ink::Text });
        for stroke in icon {
            let at = |&(x, y): &(f32, f32)| place(n).center() + 6.0 * vec2(facing * x, y);
            let points: Vec<Pos2> = stroke.iter().map(at).collect();
            ui.painter().add(if points.first() == points.last() {
                Shape::convex_polygon(points[1..].to_vec(), ink, Stroke::NONE)
            } else {
                Shape::line(points, Stroke::new(1.7, ink))
            });
        }
    }
    let last = place(5).with_max_x(place(5).right().max(place(5).left() + 48.0));
    ui.scope_builder(UiBuilder::new().max_rect(last), |ui| speed(ui, model, commands));
    strip(
        ui,
        model,
        commands,
        if narrow {
            area.with_max_y(area.top() + STRIP_HEIGHT)
        } else {
            area.with_min_x(last.right() + 20.0)
        },
    );
}

/// Each click goes to the next speed, and round again.
fn speed(ui: &mut Ui, model: &Model, commands: &mut Commands) {
    ui.spacing_mut().button_padding.x = 2.0;
    let name =
        egui::RichText::new(tr!("timeline.speed", speed = SPEEDS[model.player.speed()])).size(13.0);
    if ui
        .add_sized(ui.max_rect().size(), egui::Button::new(name))
        .on_hover_text(tr!("timeline.speed_hint"))
        .clicked()
    {
        commands.push(Command::Speed((model.player.speed() + 1) % SPEEDS.len()));
    }
}

/// Where each frame's slot is centred, and how wide it is.
fn slots(timeline: &Timeline, area: Rect) -> (Vec<f32>, Vec<f32>) {
    let groups = timeline.groups();
    // The many frames of a film must leave room for the steps beside them.
    let share = |group: &[Frame]| if timeline.is_real_time(group[0]) { 0.08 } else { 1.0 };
    // A lone frame takes more room than its slot, to leave space for its name.
    let room = |group: &[Frame]| {
        (group.len() as f32 * share(group) + 0.7).max(if groups.len() < 16 { 2.8 } else { 0.0 })
    };
    let unit = area.width() / groups.iter().map(|group| room(group)).sum::<f32>();
    let slot = unit.min(SLOT);
    let (mut left, mut centres, mut widths) = (area.left(), Vec::new(), Vec::new());
    for group in &groups {
        let width =
            room(group) * if groups.len() < 4 && group.len() == 1 { 2.0 * slot } else { slot };
        let slot = slot * share(group);
        let first = left + (width - (group.len() - 1) as f32 * slot) / 2.0;
        centres.extend((0..group.len()).map(|n| first + n as f32 * slot));
        widths.resize(centres.len(), slot);
        left += width;
    }
    (centres, widths)
}

pub(in crate::app) fn strip(ui: &mut Ui, model: &Model, commands: &mut Commands, area: Rect) {
    let (run, frame) = (model.run(), model.shown_frame());
    // The frames to come would tell when the run stops.
    let timeline = &run.timeline.up_to(if model.mode.is_practising() || model.hides_answer() {
        frame
    } else {
        run.timeline.last()
    });
    let (centres, widths) = slots(timeline, area);
    let response = ui.interact(area, ui.id().with("strip"), Sense::CLICK | Sense::DRAG);
    let nearest = |at: Pos2| {
        (0..centres.len())
            .min_by(|&i, &j| (centres[i] - at.x).abs().total_cmp(&(centres[j] - at.x).abs()))
    };
    if let Some(index) = response.interact_pointer_pos().and_then(nearest) {
        commands.push(Command::Goto(timeline.frames[index]));
    }
    let hovered =
        response.on_hover_cursor(egui::CursorIcon::PointingHand).hover_pos().and_then(nearest);
    let (now, y) = (timeline.position(frame), area.top() + 13.0);
    for (index, (&x, &slot)) in centres.iter().zip(&widths).enumerate() {
        let shade = if hovered == Some(index) {
            colour(Ink::Muted)
        } else {
            tint(Ink::K, if index < now { 1.0 } else { 0.28 })
        };
        let width = if slot > 5.0 { slot - (0.16 * slot).max(1.0) } else { slot };
        ui.painter().rect_filled(
            Rect::from_center_size(pos2(x, y), vec2(width, 8.0)),
            (slot / 5.0).min(3.0),
            shade,
        );
    }
    let cursor =
        Rect::from_center_size(pos2(centres[now], y), vec2((widths[now] - 2.0).max(5.0), 19.0));
    ui.painter().rect_filled(cursor, 3.0, colour(Ink::Text));

    // The present group is named first; the others where there is room.
    let (mut first, mut names, mut taken) = (0, Vec::new(), Vec::<Rect>::new());
    for group in timeline.groups() {
        let span = first..first + group.len();
        let at = pos2((centres[span.start] + centres[span.end - 1]) / 2.0, y + 10.0);
        let lone = group.len() == 1;
        names.push((!span.contains(&now), !lone, at, timeline.label(group[0])));
        first = span.end;
    }
    names.sort_by_key(|name| (name.0, name.1));
    for (other, _, at, name) in names {
        let block = Type::new(12.0, if other { Ink::Muted } else { Ink::Text })
            .times(widgets::zoom(ui))
            .prose(&name);
        let rect = Align2::CENTER_TOP.anchor_size(at, block.size);
        if !taken.iter().any(|earlier| earlier.expand(9.0).intersects(rect)) {
            widgets::aligned(ui, at, Align2::CENTER_TOP, &block);
            taken.push(rect);
        }
    }
}
