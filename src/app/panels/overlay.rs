//! What lies over the panes: the hint and the buttons.

use egui::{Align2, Button, Context, Rect, RichText, Stroke, StrokeKind, Ui, vec2};

use crate::app::model::{CameraCommand, Command, Commands, Model, Refit, Tab};
use crate::app::paint::colour;
use crate::app::{layout, widgets};
use crate::figure::{self, Handle, Pane, Subject};
use crate::geometry::Dimension;
use crate::platform;
use crate::scene::setting::{Key, Kind};
use crate::scene::{Frame as Place, View};
use crate::text::{Ink, Type, tr};

const HEIGHT: f32 = 26.0;
const INSET: f32 = 11.0;
/// Above the numbers of the x axis.
const RAISED: f32 = 19.0;

/// Each view button with its width, from the right. One with no command opens the viewpoint menu.
fn buttons(model: &Model) -> Vec<(&'static str, f32, Option<Command>)> {
    let (mut buttons, close_up) = (Vec::new(), Some(CameraCommand::ToggleCloseUp.into()));
    // A presented figure fills its panes. The lecturer has the same commands in the menus.
    if model.mode.is_presenting() {
        return buttons;
    }
    if model.shows_close_up() {
        buttons.push((tr!("view.whole_scene"), 96.0, close_up));
    } else {
        buttons.push((tr!("view.fit"), 40.0, Some(Command::Refit(Refit::Animated))));
        // On the first frame the simplex is one point, and there is nothing to look at.
        if model.has_close_up() && model.shown_frame() != Place::START {
            buttons.push((tr!("view.close_up"), 76.0, close_up));
        }
    }
    if model.dimension() == Dimension::Three {
        buttons.insert(1, (tr!("view.viewpoint"), 84.0, None));
    }
    buttons
}

/// Which hints there is a use and room for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Hints {
    None,
    /// For a finger or a small pane: only that the shapes can be dragged, and only at the start.
    First,
    /// One for whatever the mouse points at.
    All,
}

impl Hints {
    fn of(ctx: &Context, model: &Model) -> Self {
        let view = &model.scene().view;
        let fresh = (view.method, view.frame, model.selection.subject)
            == (View::DEFAULT_METHOD, Place::START, None);
        if model.mode.is_presenting() || matches!(model.interface.tab, Tab::Code | Tab::Table) {
            Self::None
        } else if model.dimension() == Dimension::Two
            && model.mode.page().is_some_and(|it| it.page().is_fixed())
        {
            // There is nothing to drag, and no other side to look from.
            Self::None
        } else if !layout::is_compact(ctx) && !platform::is_touch_screen() {
            Self::All
        } else if fresh && !model.in_lesson() && !model.mode.is_practising() {
            Self::First
        } else {
            Self::None
        }
    }

    fn width(self) -> f32 {
        match self {
            Self::None => 0.0,
            Self::First => 110.0,
            Self::All => 330.0,
        }
    }
}

/// The room kept for the hint, whichever it is, and then that of each view button that fits.
pub(in crate::app) fn places(ctx: &Context, model: &Model, [world, k]: [Rect; 2]) -> Vec<Rect> {
    let corner = |right: f32, width: f32| {
        let size = vec2(width, layout::target(HEIGHT));
        Align2::RIGHT_BOTTOM.anchor_size(k.max - vec2(INSET + right, RAISED), size)
    };
    // In the middle of the world's pane, unless the buttons of a single 3D pane are there.
    let whole = model.staging().only.is_some() && model.dimension() == Dimension::Two;
    let under = if whole { world.union(k) } else { world };
    let size = vec2(Hints::of(ctx, model).width(), HEIGHT);
    let hint = Align2::CENTER_BOTTOM.anchor_size(under.center_bottom() - vec2(0.0, RAISED), size);
    // A low pane has its buttons in a column beside the figure.
    if figure::is_low(if model.staging().only.is_some() { world.union(k) } else { k }) {
        let height = layout::target(HEIGHT).min(k.height() / 3.0 - 6.0);
        let place = |(n, (_, width, _)): (usize, (_, f32, _))| {
            let corner = k.max - vec2(6.0, 6.0 + (height + 4.0) * n as f32);
            Align2::RIGHT_BOTTOM.anchor_size(corner, vec2(width, height))
        };
        let hint = Align2::RIGHT_BOTTOM.anchor_size(world.max - vec2(4.0, RAISED), size);
        let buttons = buttons(model).into_iter().enumerate().map(place);
        return std::iter::once(hint).chain(buttons).collect();
    }
    let room = k.width() - INSET;
    let (mut places, mut right) = (vec![hint], 0.0);
    for (_, width, _) in buttons(model) {
        if right + width > room && places.len() > 1 {
            break;
        }
        places.push(corner(right, width));
        right += width + 5.0;
    }
    places
}

pub(in crate::app) fn show(
    ui: &mut Ui,
    model: &Model,
    commands: &mut Commands,
    places: &[Rect],
    active: Option<Handle>,
    pane: Option<Pane>,
) {
    let (paper, rule) = (colour(Ink::Paper), Stroke::new(1.0, colour(Ink::Rule)));
    let hints = Hints::of(ui.ctx(), model);
    if hints != Hints::None {
        let style = Type::new(13.0, Ink::Text).times(widgets::zoom(ui));
        let permitted = permitted(model, active);
        let usual = if hints == Hints::All { hint(model, active, pane) } else { tr!("hint.first") };
        let hint = permitted.as_deref().unwrap_or(usual);
        let text = style.fitted(vec2(places[0].width() + 20.0, HEIGHT), |style| style.prose(hint));
        let card = Rect::from_center_size(places[0].center(), vec2(text.size.x + 20.0, HEIGHT));
        ui.painter().rect(card, 6.0, paper, rule, StrokeKind::Inside);
        widgets::aligned(ui, card.center(), Align2::CENTER_CENTER, &text);
    }
    ui.spacing_mut().button_padding.x = 2.0;
    for ((name, _, command), &place) in buttons(model).into_iter().zip(&places[1..]) {
        let fill = colour(if ui.rect_contains_pointer(place) { Ink::Rule } else { Ink::Paper });
        let button = Button::new(RichText::new(name).size(13.0)).fill(fill).stroke(rule);
        let response = ui.put(place, button);
        let Some(command) = command else {
            super::viewpoint_menu::above(ui, &response, model, commands);
            continue;
        };
        if response.clicked() {
            commands.push(command);
        }
    }
}

/// On a page with locks, the usual hints would offer what cannot be done.
fn permitted(model: &Model, active: Option<Handle>) -> Option<String> {
    let is_exact = matches!(
        active,
        Some(
            Handle::Turn(..)
                | Handle::Slide(..)
                | Handle::Radius(..)
                | Handle::Setting(Key { kind: Kind::Direction, .. }, _)
        )
    );
    model.mode.page().filter(|_| !is_exact)?.page().what_may_change()
}

fn hint(model: &Model, active: Option<Handle>, pane: Option<Pane>) -> &'static str {
    let (flat, run) = (model.dimension() == Dimension::Two, model.run());
    let shown = model.shown(&run);
    let controls = shown.controls();
    if let Some(asked) = model.asked().filter(|asked| asked.reply.is_none()) {
        return tr!(if asked.question.typed.is_some() { "hint.type" } else { "hint.question" });
    }
    match active {
        Some(Handle::Move(Subject::Body(..))) => tr!("hint.body"),
        Some(Handle::Move(Subject::Waypoint(_))) => tr!("hint.waypoint"),
        Some(Handle::Move(subject)) if model.selection.subject != Some(subject) => {
            tr!("hint.select")
        }
        Some(Handle::Move(_)) if flat => tr!("hint.move"),
        Some(Handle::Move(_)) => tr!("hint.move_3d"),
        Some(Handle::Slide(..)) => tr!("hint.slide"),
        Some(Handle::Turn(..)) => tr!("hint.turn"),
        Some(Handle::Vertex(..) | Handle::Setting(Key { kind: Kind::Points { .. }, .. }, _)) => {
            tr!("hint.vertex")
        }
        Some(Handle::NewVertex(..)) => tr!("hint.new_vertex"),
        Some(Handle::Radius(..)) => tr!("hint.radius"),
        Some(Handle::Size(..)) => tr!("hint.size"),
        Some(Handle::Translate(_)) => tr!("hint.place"),
        Some(Handle::StartDirection) => tr!("hint.start"),
        Some(Handle::Setting(Key { kind: Kind::Direction, .. }, _)) => tr!("hint.eta"),
        Some(Handle::Setting(..)) => tr!("hint.point"),
        Some(Handle::Locked(_)) => tr!("hint.idle"),
        None if model.shows_close_up() && flat => tr!("hint.close_up"),
        None if model.shows_close_up() => tr!("hint.close_up_3d"),
        None if !shown.can_be_dragged() => tr!("hint.step"),
        None if !flat && shown.is_about_a_plane() => tr!("hint.edge_on"),
        None if pane.is_some() && !flat => tr!("hint.orbit"),
        None if !shown.shows_the_bodies() || controls.direction().is_some() => tr!("hint.bench"),
        None if pane == Some(Pane::K) && shown.shows_the_usual_k() => tr!("hint.k"),
        None if pane.is_some() => tr!("hint.pan"),
        None => tr!("hint.idle"),
    }
}
