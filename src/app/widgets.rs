//! Small pieces that the panels share.

use egui::scroll_area::ScrollAreaOutput;
use egui::text::{CCursor, CCursorRange};
use egui::text_edit::TextEditState;
use egui::{
    Align2, Button, Color32, Rect, Response, Sense, Stroke, TextStyle, Ui, Vec2, pos2, vec2,
};

use super::keyboard::shortcuts::begins_answer;
use super::paint::{self, colour, tint};
use crate::figure::Verdict;
use crate::platform;
use crate::text::{Block, Ink, Type, tr};

pub(super) const BODY: Type = Type::new(13.5, Ink::Text);
pub(super) const NOTE: Type = Type::new(12.5, Ink::Muted);
pub(super) const MATH: Type = Type::new(15.0, Ink::Text);

/// Makes the tables in `ui` this many times as large, so that they can be read from the back of a room.
pub(super) fn magnify(ui: &mut Ui, zoom: f32) {
    super::style::magnify(ui.style_mut(), zoom);
}

/// What `ui` has been magnified by.
pub(super) fn zoom(ui: &Ui) -> f32 {
    TextStyle::Body.resolve(ui.style()).size / super::style::TEXT_SIZE
}

/// Typeset text that takes up its own room.
pub(super) fn block(ui: &mut Ui, block: &Block) -> Response {
    let (rect, response) = ui.allocate_exact_size(block.size, Sense::hover());
    paint::text(ui.painter(), rect.min, block);
    response
}

/// Small print that wraps.
pub(super) fn note(ui: &mut Ui, markup: &str) {
    block(ui, &NOTE.times(zoom(ui)).within(ui.available_width()).prose(markup));
}

pub(super) fn heading(ui: &mut Ui, markup: &str) {
    ui.add_space(8.0);
    let style = Type::new(12.0, Ink::Muted).times(zoom(ui)).bold();
    block(ui, &style.within(ui.available_width()).prose(markup));
}

/// Text that starts `x` into a row, on the row's common baseline.
pub(super) fn in_row(ui: &Ui, row: Rect, x: f32, block: &Block) {
    let baseline = row.center().y + 4.5 * zoom(ui);
    paint::text(ui.painter(), pos2(row.left() + x, baseline - block.baseline), block);
}

pub(super) fn aligned(ui: &Ui, at: egui::Pos2, align: Align2, block: &Block) {
    paint::text(ui.painter(), align.anchor_size(at, block.size).min, block);
}

pub(super) fn row(ui: &mut Ui, height: f32, sense: Sense) -> (Rect, Response) {
    ui.allocate_exact_size(vec2(ui.available_width(), height), sense)
}

/// The card behind the row that matters now.
pub(super) fn highlight(ui: &Ui, row: Rect, ink: Ink) {
    let rule = Stroke::new(1.0, colour(Ink::Rule));
    ui.painter().rect(row, 6.0, colour(Ink::Paper), rule, egui::StrokeKind::Inside);
    let bar = egui::CornerRadius { nw: 6, sw: 6, ne: 0, se: 0 };
    ui.painter().rect_filled(row.with_max_x(row.left() + 4.0), bar, colour(ink));
}

/// A row of choices with one raised. Gives the one that was clicked.
pub(super) fn segmented<T: Copy + PartialEq>(
    ui: &mut Ui,
    width: f32,
    now: T,
    choices: &[(T, &str)],
) -> Option<T> {
    let (tray, _) =
        ui.allocate_exact_size(vec2(width, super::layout::target(28.0)), Sense::hover());
    ui.painter().rect_filled(tray, 7.0, tint(Ink::K, 0.16));
    let cell = vec2((width - 4.0) / choices.len() as f32, tray.height() - 4.0);
    let mut inside = ui.new_child(egui::UiBuilder::new().max_rect(tray.shrink(2.0)));
    inside.spacing_mut().interact_size.y = cell.y;
    inside.spacing_mut().button_padding = vec2(2.0, 2.0);
    let mut clicked = None;
    for (n, &(choice, name)) in choices.iter().enumerate() {
        let (fill, ink) = if choice == now {
            (colour(Ink::Paper), Ink::Text)
        } else {
            (Color32::TRANSPARENT, Ink::Muted)
        };
        let button = Button::new(egui::RichText::new(name).color(colour(ink))).fill(fill);
        if inside
            .put(Rect::from_min_size(tray.min + vec2(2.0 + n as f32 * cell.x, 2.0), cell), button)
            .clicked()
        {
            clicked = Some(choice);
        }
    }
    clicked
}

/// The answer on a card, in type of this size.
pub(super) fn verdict(ui: &mut Ui, verdict: &Verdict, size: Vec2, type_size: f32) {
    let (card, _) = ui.allocate_exact_size(size, Sense::hover());
    ui.painter().rect_filled(card, 8.0, tint(verdict.ink, 0.1));
    let style = Type::new(type_size, verdict.ink).bold();
    let word = style.fitted(
        vec2(if verdict.amount.is_empty() { 0.9 } else { 0.42 } * size.x, size.y),
        |style| style.prose(verdict.word),
    );
    let room = vec2(size.x - word.size.x - 32.0, size.y);
    let amount = Type::new(type_size, Ink::Text).fitted(room, |style| style.prose(&verdict.amount));
    aligned(ui, card.left_center() + vec2(12.0, 0.0), Align2::LEFT_CENTER, &word);
    aligned(ui, card.right_center() - vec2(12.0, 0.0), Align2::RIGHT_CENTER, &amount);
}

/// Selects all the text of the field `id`, so that typing replaces it.
pub(super) fn select_all(ctx: &egui::Context, id: egui::Id) {
    let mut state = TextEditState::default();
    state.cursor.set_char_range(Some(CCursorRange::two(CCursor::new(0), CCursor::new(usize::MAX))));
    state.store(ctx, id);
}

pub(super) fn field_height(ui: &Ui) -> f32 {
    ui.spacing().interact_size.y.max(22.0 * zoom(ui))
}

/// A named row of fields.
pub(super) fn fields<R>(ui: &mut Ui, markup: &str, add: impl FnOnce(&mut Ui) -> R) -> R {
    let line = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.spacing_mut().button_padding = vec2(3.0, 2.0);
        let width = zoom(ui) * if markup.starts_with('$') { 34.0 } else { 70.0 };
        let (name, _) = ui.allocate_exact_size(vec2(width, field_height(ui)), Sense::hover());
        in_row(ui, name, 0.0, &BODY.times(zoom(ui)).prose(markup));
        add(ui)
    };
    ui.horizontal(line).inner
}

pub(super) fn menu_heading(ui: &mut Ui, markup: &str) {
    let (row, _) = ui.allocate_exact_size(vec2(100.0, 24.0), Sense::hover());
    in_row(ui, row, 8.0, &Type::new(12.0, Ink::Muted).bold().prose(markup));
}

/// Where a scroll area goes on below, a button that says so and scrolls there. A thin bar is too
/// easily missed on a phone.
pub(super) fn more_below<R>(ui: &Ui, scrolled: &ScrollAreaOutput<R>) {
    let (window, mut state) = (scrolled.inner_rect, scrolled.state);
    let rest = scrolled.content_size.y - state.offset.y - window.height();
    if rest < 12.0 {
        return;
    }
    // Across the whole width, so that it ends the text like a fold, and covers no part of a line.
    let words = Type::new(13.0, Ink::Text).bold().plain(tr!("web.more"));
    let bar = window.with_min_y(window.bottom() - words.size.y - 4.0);
    ui.painter().rect_filled(
        bar.with_max_y(bar.bottom() + ui.visuals().clip_rect_margin),
        0.0,
        colour(Ink::Rule),
    );
    aligned(ui, bar.center(), Align2::CENTER_CENTER, &words);
    if ui.interact(bar.expand(7.0), scrolled.id.with("more"), Sense::CLICK).clicked() {
        state.offset.y += rest.min(0.8 * window.height());
        state.store(ui.ctx(), scrolled.id);
        ui.ctx().request_repaint();
    }
}

/// A ring round whatever has the keyboard's focus.
pub(super) fn focus_ring(ctx: &egui::Context) {
    if let Some(focused) =
        ctx.memory(|memory| memory.focused()).and_then(|id| ctx.read_response(id))
    {
        let painter =
            ctx.layer_painter(egui::LayerId::new(egui::Order::Tooltip, egui::Id::new("focus")));
        painter.rect_stroke(
            focused.interact_rect,
            6.0,
            Stroke::new(2.0, colour(Ink::A)),
            egui::StrokeKind::Outside,
        );
        if focused.gained_focus() {
            focused.scroll_to_me(None);
        }
    }
}

/// A field and a button. Gives what was typed, on the frame on which it is handed in.
pub(super) fn answer_field(ui: &mut Ui, id: egui::Id) -> Option<String> {
    // What was typed is gone once the field has left the screen.
    let pass = ui.ctx().cumulative_pass_nr();
    let kept: Option<(String, u64)> = ui.data(|data| data.get_temp(id));
    let mut typed = kept.filter(|kept| kept.1 + 1 >= pass).unwrap_or_default().0;
    // Whoever begins to type means it for this field, in place of their last attempt.
    let is_free =
        ui.memory(|memory| memory.focused().is_none() && memory.top_modal_layer().is_none());
    if is_free && ui.is_enabled() && ui.input(|input| input.events.iter().any(begins_answer)) {
        typed.clear();
        ui.memory_mut(|memory| memory.request_focus(id));
        ui.scroll_to_rect(Rect::from_min_size(ui.cursor().min, vec2(1.0, 44.0)), None);
    }
    let row = ui.horizontal(|ui| {
        ui.visuals_mut().widgets.inactive.bg_stroke = egui::Stroke::new(1.0, colour(Ink::K));
        let field = egui::TextEdit::singleline(&mut typed)
            .id(id)
            .char_limit(80)
            .hint_text(tr!("course.your_answer"));
        let field =
            ui.add(field.desired_width(ui.available_width() - 104.0).margin(vec2(8.0, 6.0)));
        let entered = field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
        ui.add(egui::Button::new(tr!("course.check")).min_size(vec2(76.0, 28.0))).clicked()
            || entered
    });
    ui.data_mut(|data| data.insert_temp(id, (typed.clone(), pass)));
    row.inner.then_some(typed)
}

/// A message with quotation marks in place of the backticks that suit a terminal.
pub(super) fn quoted(message: &str) -> String {
    if message.matches('`').count() % 2 == 1 {
        return message.to_owned();
    }
    let pieces = message.split('`').zip(["”", "“"].into_iter().cycle()).enumerate();
    pieces.flat_map(|(i, (piece, mark))| [if i == 0 { "" } else { mark }, piece]).collect()
}

/// The keys to show beside a menu item: none on a touch screen, and with Cmd on a Mac.
pub(super) fn keys(names: &str) -> String {
    if platform::is_touch_screen() { String::new() } else { platform::key_names(names) }
}

/// A menu within a menu.
pub(super) fn submenu(ui: &mut Ui, name: &str, add: impl FnOnce(&mut Ui)) {
    ui.menu_button(name, |ui| {
        // Or a click on its button would bring the outer menu in front of it.
        ui.ctx().move_to_top(ui.layer_id());
        add(ui);
    });
}

/// An age needs no time zone, and reads the same in every country.
pub(super) fn ago(seconds: u64) -> String {
    match seconds / 60 {
        0 => tr!("files.recover.just_now").into(),
        minutes @ ..120 => tr!("files.recover.minutes_ago", count = minutes),
        minutes @ ..2880 => tr!("files.recover.hours_ago", count = minutes / 60),
        minutes => tr!("files.recover.days_ago", count = minutes / 1440),
    }
}
