//! The pen and the pointer. Both are yellow with the colour of text, which no mark of a figure is.

use egui::{Area, Color32, Context, CursorIcon, Event, Id, LayerId, Order, Painter, Pos2, Sense};

use super::Mouse;
use crate::app::model::{Commands, Lecture, LectureCommand, Tool};
use crate::app::paint::colour;
use crate::text::Ink;

const YELLOW: Color32 = Color32::from_rgb(255, 204, 0);
const PEN_WIDTH: f32 = 2.6;
const POINTER_RADIUS: f32 = 17.0;

pub(super) fn show(ctx: &Context, lecture: &Lecture, commands: &mut Commands, mouse: &Mouse) {
    let painter = ctx.layer_painter(LayerId::new(Order::Middle, Id::new("strokes")));
    for (width, shade) in [(2.4 * PEN_WIDTH, YELLOW), (PEN_WIDTH, colour(Ink::Text))] {
        lecture.strokes.iter().for_each(|points| stroke(&painter, points, width, shade));
    }
    if lecture.tool == Some(Tool::Pen) {
        draw(ctx, commands);
    }
    let Some((tool, at)) = lecture.tool.zip(mouse.position) else { return };
    // On the toolbar and its menus, the mouse is a mouse.
    if ctx.layer_id_at(at).is_some_and(|layer| layer.order >= Order::Foreground) {
        return;
    }
    ctx.set_cursor_icon(CursorIcon::None);
    let painter = ctx.layer_painter(LayerId::new(Order::Tooltip, Id::new("pointer")));
    let text = colour(Ink::Text);
    match tool {
        Tool::Pen if mouse.is_resting() => {}
        Tool::Pen => _ = painter.circle(at, 0.8 * PEN_WIDTH, text, (2.0, YELLOW)),
        Tool::Pointer => {
            painter.circle(at, POINTER_RADIUS - 4.0, YELLOW.gamma_multiply(0.2), (4.0, YELLOW));
            painter.circle_stroke(at, POINTER_RADIUS, (2.0, text));
        }
    }
}

/// With round ends and joints, since a hand turns more sharply than a mitre can.
fn stroke(painter: &Painter, points: &[Pos2], width: f32, shade: Color32) {
    for ends in points.windows(2) {
        painter.line_segment([ends[0], ends[1]], (width, shade));
    }
    for &point in points {
        painter.circle_filled(point, width / 2.0, shade);
    }
}

/// Covers the screen, so that the pen drags nothing, and follows each event of a stroke.
fn draw(ctx: &Context, commands: &mut Commands) {
    let (screen, id) = (ctx.screen_rect(), Id::new("pen"));
    let area = Area::new(id).order(Order::Middle).fixed_pos(screen.min).default_size(screen.size());
    let layer = area.layer();
    area.show(ctx, |ui| ui.allocate_rect(screen, Sense::CLICK | Sense::DRAG));
    let mut drawing = ctx.data(|data| data.get_temp(id)).unwrap_or(false);
    for event in ctx.input(|input| input.events.clone()) {
        match event {
            Event::PointerButton { pos, pressed, .. } => {
                drawing = pressed && ctx.layer_id_at(pos) == Some(layer);
                if drawing {
                    commands.push(LectureCommand::BeginStroke(pos));
                }
            }
            Event::PointerMoved(to) if drawing => commands.push(LectureCommand::ExtendStroke(to)),
            _ => {}
        }
    }
    drawing &= ctx.input(|input| input.pointer.any_down());
    ctx.data_mut(|data| data.insert_temp(id, drawing));
}
