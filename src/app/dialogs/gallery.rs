//! The examples as small pictures, grouped by what they show.

use egui::{Align2, Button, Color32, Context, Rect, Ui, Vec2, WidgetInfo, WidgetType, vec2};

use super::dialog::{self, Form, Next};
use super::thumbnail::Thumbnail;
use crate::app::model::{Command, Commands, Model};
use crate::app::{paint, widgets};
use crate::geometry::Dimension;
use crate::lesson::examples;
use crate::text::{Ink, Type, example_note, example_title, tr};

const PICTURE: Vec2 = vec2(104.0, 76.0);
const LEAST_CARD: f32 = 310.0;
const PADDING: f32 = 5.0;

/// Each group's name, with its examples.
pub(super) struct Gallery(Vec<(&'static str, Vec<Card>)>);

struct Card {
    name: &'static str,
    dimension: Dimension,
    picture: Thumbnail,
}

impl Gallery {
    pub(super) fn new() -> Self {
        let card = |&name: &&'static str| {
            let scene = examples::load(name).ok()?;
            Some(Card { name, dimension: scene.dimension, picture: Thumbnail::of(&scene, PICTURE) })
        };
        let group = |&(group, names): &(&'static str, &[&'static str])| {
            (group, names.iter().filter_map(card).collect())
        };
        Self(examples::GROUPS.iter().map(group).collect())
    }
}

impl Form for Gallery {
    fn show(&mut self, ctx: &Context, model: &Model, commands: &mut Commands) -> Next {
        dialog::card(ctx, tr!("menu.examples"), 1040.0, |ui| {
            let columns = (ui.available_width() / LEAST_CARD).floor().max(1.0);
            let width = (ui.available_width() - 14.0) / columns;
            let mut next = Next::Stay;
            for (group, cards) in &self.0 {
                ui.add_space(8.0);
                widgets::block(
                    ui,
                    &Type::new(15.0, Ink::Text).bold().plain(tr!(&format!("gallery.{group}"))),
                );
                for row in cards.chunks(columns as usize) {
                    ui.horizontal(|ui| {
                        ui.spacing_mut().item_spacing.x = 0.0;
                        for card in row {
                            if card.show(ui, width, model.document().example == Some(card.name)) {
                                commands.push(Command::Example(card.name));
                                next = Next::Close;
                            }
                        }
                    });
                }
            }
            next
        })
    }
}

impl Card {
    /// Says whether it was chosen.
    fn show(&self, ui: &mut Ui, width: f32, is_open: bool) -> bool {
        let (title, size) = (example_title(self.name), vec2(width, PICTURE.y + 2.0 * PADDING));
        let is_pointed_at = ui.rect_contains_pointer(Rect::from_min_size(ui.cursor().min, size));
        let fill =
            if is_open || is_pointed_at { paint::tint(Ink::A, 0.1) } else { Color32::TRANSPARENT };
        let response = ui.add_sized(size, Button::new("").fill(fill).corner_radius(8));
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, title));
        if ui.is_rect_visible(response.rect) {
            let picture = Rect::from_min_size(response.rect.min + Vec2::splat(PADDING), PICTURE);
            self.picture.paint(ui.painter(), picture);
            if self.dimension == Dimension::Three {
                let tag = Type::new(11.0, Ink::Muted).plain(tr!("menu.three"));
                widgets::aligned(
                    ui,
                    picture.left_bottom() + vec2(4.0, -2.0),
                    Align2::LEFT_BOTTOM,
                    &tag,
                );
            }
            let (at, room) = (picture.right_top() + vec2(10.0, 2.0), width - PICTURE.x - 26.0);
            let font = egui::FontId::proportional(14.0);
            let name = ui.painter().layout(title.to_owned(), font, paint::colour(Ink::Text), room);
            let note = Type::new(12.5, Ink::Muted).within(room).plain(example_note(self.name));
            paint::text(ui.painter(), at + vec2(0.0, name.size().y + 3.0), &note);
            ui.painter().galley(at, name, paint::colour(Ink::Text));
        }
        response.clicked()
    }
}
