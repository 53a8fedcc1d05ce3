//! Finding one's way in the course: its contents, and its glossary.

use egui::{Button, Context, ScrollArea, TextEdit, Ui};

use super::dialog::{self, Form, Next};
use crate::app::model::{Commands, CourseCommand, Model};
use crate::app::widgets;
use crate::lesson::built_in;
use crate::lesson::glossary::Term;
use crate::platform;
use crate::text::{Ink, Language, Type, tr};

pub(super) struct Contents;

/// With what has been typed to search for.
pub(super) struct Glossary(pub(super) String);

impl Form for Contents {
    fn show(&mut self, ctx: &Context, model: &Model, commands: &mut Commands) -> Next {
        dialog::card(ctx, tr!("course.contents_title"), 820.0, |ui| {
            let [tour, paper, writing, neighbours] = built_in::ROUTES;
            let mut chosen = None;
            let mut column = |ui: &mut Ui, routes: &[built_in::Route]| {
                ui.vertical(|ui| {
                    routes.iter().for_each(|it| chosen = route(ui, model, it).or(chosen))
                });
            };
            if ui.available_width() > 600.0 {
                ui.columns(2, |columns| {
                    column(&mut columns[0], &[tour, writing, neighbours]);
                    column(&mut columns[1], &[paper]);
                });
            } else {
                column(ui, &[tour, writing, paper, neighbours]);
            }
            if let Some(place) = chosen {
                commands.push(CourseCommand::Begin(place));
                return Next::Close;
            }
            close_button(ui)
        })
    }
}

/// Gives the place of the lesson that was clicked.
fn route(ui: &mut Ui, model: &Model, (name, places): &built_in::Route) -> Option<usize> {
    ui.spacing_mut().item_spacing.y = 2.0;
    ui.spacing_mut().button_padding.y = 3.0;
    widgets::block(
        ui,
        &Type::new(15.0, Ink::Text).bold().plain(tr!(&format!("course.route.{name}"))),
    );
    dialog::remark(ui, tr!(&format!("course.route.{name}_note")), Ink::Muted);
    let mut chosen = None;
    for (place, lesson) in built_in::all().iter().enumerate().filter(|it| places.contains(&it.0)) {
        let total = lesson.pages.len();
        let done = lesson.pages.iter().filter(|page| model.course.is_done(lesson, page)).count();
        let progress = tr!(
            if done == total { "course.all_done" } else { "course.some_done" },
            done = done,
            total = total
        );
        let button = Button::new(lesson.numbered_title()).shortcut_text(progress).truncate();
        let button = button.selected(model.lesson_page().map(|open| open.0) == lesson.name);
        if ui.add(button.min_size(egui::vec2(ui.available_width() - 8.0, 0.0))).clicked() {
            chosen = Some(place);
        }
    }
    ui.add_space(12.0);
    chosen
}

impl Form for Glossary {
    fn show(&mut self, ctx: &Context, _: &Model, _: &mut Commands) -> Next {
        dialog::card(ctx, tr!("course.glossary_title"), 600.0, |ui| {
            platform::find_font_for(&self.0);
            let search = TextEdit::singleline(&mut self.0).hint_text(tr!("course.glossary_search"));
            if platform::is_touch_screen() {
                dialog::field(ui, search)
            } else {
                dialog::focused_field(ui, search)
            };
            let height = (ctx.screen_rect().height() - 240.0).clamp(80.0, 440.0);
            ScrollArea::vertical().auto_shrink(false).max_height(height).show(ui, |ui| {
                let mut found =
                    Term::in_order().into_iter().filter(|term| term.matches(&self.0)).peekable();
                if found.peek().is_none() {
                    dialog::remark(ui, tr!("course.glossary_none"), Ink::Muted);
                }
                found.for_each(|term| entry(ui, term));
            });
            close_button(ui)
        })
    }
}

fn entry(ui: &mut Ui, term: &Term) {
    ui.spacing_mut().item_spacing.y = 2.0;
    let other = &term.names[usize::from(Language::current() == Language::English)];
    let mut head = vec![format!("**{}**", term.name())];
    head.extend(term.symbol.as_ref().map(|symbol| format!("${symbol}$")));
    head.extend(platform::find_font_for(other).then(|| other.clone()));
    let style = Type::new(15.0, Ink::Text).within(ui.available_width() - 12.0);
    widgets::block(ui, &style.text(&head.join("  ·  ")));
    widgets::block(ui, &style.prose(term.meaning()));
    if let Some(also) = term.also() {
        dialog::remark(ui, &tr!("course.glossary_also", names = also), Ink::Muted);
    }
    ui.add_space(10.0);
}

fn close_button(ui: &mut Ui) -> Next {
    dialog::footer(ui, |ui| {
        if dialog::plain_button(ui, tr!("help.close")) { Next::Close } else { Next::Stay }
    })
}
