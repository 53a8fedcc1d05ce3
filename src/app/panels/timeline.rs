//! The transport buttons and the scrubbing strip.

use std::ops::Range;

use egui::{Align2, Pos2, Rect, Sense, Shape, Stroke, Ui, UiBuilder, pos2, vec2};

use crate::app::model::{Command, Commands, Model, SPEEDS};
use crate::app::paint::{colour, tint};
use crate::app::{layout, widgets};
use crate::methods::Timeline;
use crate::text::{Ink, Type, tr};

/// The widest that a step's slot gets.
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

/// A place on the strip: one step, or a whole iteration that is closed.
struct Slot {
    /// Indices of the timeline's frames.
    frames: Range<usize>,
    group: usize,
    centre: f32,
    width: f32,
}

/// The iteration that has the frame with the index `open` shows its steps.
fn slots(timeline: &Timeline, open: usize, area: Rect) -> Vec<Slot> {
    let groups = timeline.groups();
    let (mut slots, mut first, mut right) = (Vec::new(), 0, 0.0);
    // Lengths are first counted in steps. Many groups have no room for their names.
    let named = if groups.len() < 16 { 3.0 } else { 0.0 };
    for (group, frames) in groups.iter().enumerate() {
        let all = first..first + frames.len();
        let is_closed = timeline.is_in_an_iteration(frames[0]) && !all.contains(&open);
        // The many frames of a film must leave room for the steps beside them.
        let share = if timeline.is_real_time(frames[0]) { 0.08 } else { 1.0 };
        let (count, width) =
            if is_closed { (1, 1.2_f32.max(1.2 * named)) } else { (frames.len(), share) };
        let room = (count as f32 * width + 0.6).max(named);
        let left = right + (room - count as f32 * width) / 2.0;
        slots.extend((0..count).map(|n| Slot {
            frames: if is_closed { all.clone() } else { first + n..first + n + 1 },
            group,
            centre: left + (n as f32 + 0.5) * width,
            width,
        }));
        (first, right) = (all.end, right + room);
    }
    let unit = (area.width() / right).min(SLOT);
    let placed = |slot: Slot| Slot {
        centre: area.left() + unit * slot.centre,
        width: unit * slot.width,
        ..slot
    };
    slots.into_iter().map(placed).collect()
}

pub(in crate::app) fn strip(ui: &mut Ui, model: &Model, commands: &mut Commands, area: Rect) {
    let (run, frame) = (model.run(), model.shown_frame());
    // The frames to come would tell when the run stops.
    let timeline = &run.timeline.up_to(if model.mode.is_practising() || model.hides_answer() {
        frame
    } else {
        run.timeline.last()
    });
    let (id, now, y) = (ui.id().with("strip"), timeline.position(frame), area.top() + 13.0);
    let response = ui.interact(area, id, Sense::CLICK | Sense::DRAG);
    // The slots stay as they were at the press, or they would move under the pointer.
    let held = response.interact_pointer_pos();
    let open = ui.data(|data| data.get_temp(id)).filter(|_| held.is_some()).unwrap_or(now);
    ui.data_mut(|data| data.insert_temp(id, open));
    let slots = slots(timeline, open, area);
    let nearest = |at: Pos2| {
        let miss = |slot: &&Slot| (slot.centre - at.x).abs() - slot.width / 2.0;
        slots.iter().min_by(|p, q| miss(p).total_cmp(&miss(q))).map(|slot| slot.frames.start)
    };
    if let Some(index) = held.and_then(nearest) {
        commands.push(Command::Goto(timeline.frames[index]));
    }
    let hovered =
        response.on_hover_cursor(egui::CursorIcon::PointingHand).hover_pos().and_then(nearest);
    for Slot { frames, centre, width, .. } in &slots {
        let shade = match hovered == Some(frames.start) {
            true => colour(Ink::Muted),
            false => tint(Ink::K, if frames.start < now { 1.0 } else { 0.28 }),
        };
        let size =
            vec2(if *width > 5.0 { width - (0.16 * width).clamp(1.0, 3.0) } else { *width }, 8.0);
        ui.painter().rect_filled(
            Rect::from_center_size(pos2(*centre, y), size),
            (width / 5.0).min(3.0),
            shade,
        );
    }
    for slot in slots.iter().filter(|slot| slot.frames.contains(&now)) {
        let cursor =
            Rect::from_center_size(pos2(slot.centre, y), vec2((slot.width - 2.0).max(5.0), 19.0));
        ui.painter().rect_filled(cursor, 3.0, colour(Ink::Text));
    }

    // The present group is named first; the others where there is room.
    let (mut names, mut taken) = (Vec::new(), Vec::<Rect>::new());
    for group in slots.chunk_by(|p, q| p.group == q.group) {
        let (first, last) = (&group[0], &group[group.len() - 1]);
        let span = first.frames.start..last.frames.end;
        let at = pos2((first.centre + last.centre) / 2.0, y + 10.0);
        names.push((
            !span.contains(&now),
            span.len() > 1,
            at,
            timeline.label(timeline.frames[span.start]),
        ));
    }
    names.sort_by_key(|name| (name.0, name.1));
    for (other, _, at, name) in names {
        let block = Type::new(12.0, if other { Ink::Muted } else { Ink::Text })
            .times(widgets::zoom(ui))
            .prose(&name);
        let rect = Align2::CENTER_TOP.anchor_size(at, block.size);
        if !taken.iter().any(|earlier| earlier.expand(6.0).intersects(rect)) {
            widgets::aligned(ui, at, Align2::CENTER_TOP, &block);
            taken.push(rect);
        }
    }
}
