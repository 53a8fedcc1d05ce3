//! Practice mode's score, its choices in the side panel, and their rings in the figure.

use egui::{Align2, CursorIcon, Rect, Response, Sense, Stroke, StrokeKind, Ui, vec2};

use super::readouts;
use crate::app::model::{Asked, Command, Commands, Model, PracticeCommand, Reply};
use crate::app::number_field::NumberField;
use crate::app::paint::{colour, tint};
use crate::app::{layout, widgets};
use crate::figure::Projection;
use crate::lesson::question;
use crate::methods::RunFrame;
use crate::platform;
use crate::scene::Camera;
use crate::text::{Ink, Type, tr};

/// The width of the ring round a choice in the figure.
const MARKER: f32 = 24.0;

pub(super) fn score(ui: &mut Ui, model: &Model, size: egui::Vec2, type_size: f32) {
    let (card, _) = ui.allocate_exact_size(size, Sense::hover());
    ui.painter().rect_filled(card, 8.0, tint(Ink::Eta, 0.1));
    let (right, total) = model.exercises.score(model).answered();
    let word = Type::new(type_size, Ink::Eta).bold().prose(tr!("practice.title"));
    let score = Type::new((type_size - 3.0).max(12.0), Ink::Text).prose(&tr!(
        "practice.score",
        right = right,
        total = total
    ));
    widgets::aligned(ui, card.left_center() + vec2(12.0, 0.0), Align2::LEFT_CENTER, &word);
    widgets::aligned(ui, card.right_center() - vec2(12.0, 0.0), Align2::RIGHT_CENTER, &score);
}

pub(super) fn panel(ui: &mut Ui, model: &Model, commands: &mut Commands, shown: &RunFrame<'_>) {
    ui.spacing_mut().item_spacing.y = 1.0;
    if let Some(asked) = model.asked() {
        ui.spacing_mut().item_spacing.y = 4.0;
        if let Some(exact) = &asked.question.typed {
            typed(ui, commands, shown, exact, asked.reply.is_none());
        } else {
            widgets::heading(ui, tr!("practice.choose"));
            choices(ui, commands, &asked);
        }
        widgets::note(
            ui,
            if asked.was_seen && matches!(asked.reply, Some(Reply::Chose(_))) {
                tr!("practice.seen_hint")
            } else if asked.reply.is_some() {
                tr!("practice.go_on_hint")
            } else if asked.question.typed.is_some() {
                tr!("practice.type_hint")
            } else if platform::is_touch_screen() {
                tr!("practice.tap_hint")
            } else {
                tr!("practice.choose_hint")
            },
        );
        // The rule that is being asked about, while the choices leave room for it.
        if asked.question.choices.len() <= 7 {
            ui.spacing_mut().item_spacing.y = 1.0;
            let mut pseudocode = shown.readouts().pseudocode;
            // Until the reply, the frame is the one before the step in question.
            if let Some(it) = pseudocode.as_mut().filter(|_| asked.reply.is_none()) {
                it.lit = it.lit.map(|line| (line + 1) % it.lines.len());
            }
            readouts::algorithm(ui, model, commands, shown, pseudocode);
        }
        return;
    }
    readouts::algorithm(ui, model, commands, shown, shown.readouts().pseudocode);
    ui.spacing_mut().item_spacing.y = 6.0;
    widgets::heading(ui, tr!("practice.menu"));
    let score = model.exercises.score(model);
    let ((right, total), revealed) = (score.answered(), score.seen);
    let key = match (shown.has_answered(), total, revealed) {
        (false, ..) | (true, 0, _) => "practice.how",
        (true, _, 0) => "practice.over",
        (true, ..) => "practice.over_with_help",
    };
    widgets::note(ui, &tr!(key, right = right, total = total, shown = revealed));
    ui.horizontal(|ui| {
        ui.label(tr!("practice.number"));
        let mut number = model.exercises.number;
        if NumberField::whole(ui, "exercise", &mut number, [0, u32::MAX]) {
            commands.push(PracticeCommand::SetNumber(number));
        }
        if ui.button(tr!("practice.open")).clicked() {
            commands.push(PracticeCommand::Exercise(number));
        }
    });
    ui.horizontal_wrapped(|ui| {
        if ui.button(tr!("practice.new_exercise")).clicked() {
            commands.push(PracticeCommand::Exercise(model.exercises.next_number()));
        }
        if ui.button(tr!("practice.leave")).clicked() {
            commands.push(PracticeCommand::Toggle);
        }
    });
}

/// What cannot be read as a vector is no answer, and stays in the field to be corrected.
fn typed(ui: &mut Ui, commands: &mut Commands, shown: &RunFrame<'_>, exact: &[f64], is_open: bool) {
    widgets::heading(ui, tr!("practice.type"));
    let Some(text) = ui
        .add_enabled_ui(is_open, |ui| {
            widgets::answer_field(ui, egui::Id::new(("practice", shown.frame)))
        })
        .inner
    else {
        return;
    };
    match question::read(&text, exact.len()) {
        Some(given) => {
            let is_right = given.iter().zip(exact).all(|(&x, &y)| question::is_rounding_of(x, y));
            commands.push(PracticeCommand::Answer(usize::from(!is_right)));
        }
        None => commands.push(Command::Notify(tr!("course.type_vector", count = exact.len()))),
    }
}

/// How a choice looks: after the reply, the right ones and a wrong pick stand out.
fn look(asked: &Asked, i: usize) -> Option<(Ink, &'static str)> {
    match asked.reply? {
        _ if asked.question.choices[i].right => Some((Ink::Simplex, "✓")),
        reply => (reply == Reply::Chose(i)).then_some((Ink::V, "✗")),
    }
}

fn react(commands: &mut Commands, response: Response, i: usize) {
    if response.hovered() && response.ctx.input(|input| input.pointer.is_moving()) {
        commands.push(PracticeCommand::Focus(i));
    }
    if response.on_hover_cursor(CursorIcon::PointingHand).clicked() {
        commands.push(PracticeCommand::Focus(i));
        commands.push(PracticeCommand::Answer(i));
    }
}

fn choices(ui: &mut Ui, commands: &mut Commands, asked: &Asked) {
    let zoom = widgets::zoom(ui);
    let height = if asked.question.choices.len() > 10 { 23.0 } else { 32.0 * zoom };
    for (i, choice) in asked.question.choices.iter().enumerate() {
        let (row, response) = widgets::row(ui, layout::target(height), Sense::click());
        let outline = if asked.focus == Some(i) {
            Stroke::new(2.0, colour(Ink::Text))
        } else {
            Stroke::new(1.0, colour(Ink::Rule))
        };
        let fill = look(asked, i).map_or(colour(Ink::Paper), |(ink, _)| tint(ink, 0.16));
        ui.painter().rect(row, 6.0, fill, outline, StrokeKind::Inside);
        let name = Type::new(16.0, Ink::Text)
            .times(zoom)
            .fitted(vec2(row.width() - 50.0, height + 7.0), |style| style.prose(&choice.name));
        widgets::aligned(ui, row.left_center() + vec2(14.0, 0.0), Align2::LEFT_CENTER, &name);
        if let Some((ink, sign)) = look(asked, i) {
            widgets::aligned(
                ui,
                row.right_center() - vec2(12.0, 0.0),
                Align2::RIGHT_CENTER,
                &Type::new(16.0, ink).times(zoom).bold().prose(sign),
            );
        }
        react(commands, response, i);
    }
}

/// The choices that are points in sight, each with the square that can be clicked.
pub(in crate::app) fn marker_places(
    model: &Model,
    camera: &Camera,
    panes: [Rect; 2],
) -> Vec<(usize, Rect)> {
    let choices = model.asked().map(|asked| asked.question.choices).unwrap_or_default();
    let places = choices.iter().enumerate().filter_map(|(i, choice)| {
        let (pane, point) = choice.place?;
        let centre = Projection::new(camera, panes, pane).project(point);
        let square = Rect::from_center_size(centre, vec2(MARKER, MARKER));
        panes[pane as usize].contains_rect(square).then_some((i, square))
    });
    places.collect()
}

pub(in crate::app) fn markers(
    ui: &Ui,
    model: &Model,
    commands: &mut Commands,
    places: &[(usize, Rect)],
) {
    let Some(asked) = model.asked() else { return };
    for &(i, square) in places.iter().filter(|place| place.0 < asked.question.choices.len()) {
        let ink = look(&asked, i).map_or(Ink::Text, |(ink, _)| ink);
        let strong = asked.focus == Some(i) || ink != Ink::Text;
        let stroke = Stroke::new(if strong { 3.0 } else { 1.3 }, colour(ink));
        ui.painter().circle(square.center(), square.width() / 2.0 - 1.0, tint(ink, 0.1), stroke);
        react(commands, ui.interact(square, ui.id().with(("choice", i)), Sense::CLICK), i);
    }
}
