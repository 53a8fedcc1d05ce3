//! What a reader who cannot see a figure is told of it, as plain text.

use glam::DVec3;

use super::figure::Figure;
use crate::app::model::{Model, Number};
use crate::export::spoken;
use crate::figure::{Form, Item, Pane, Sketch};
use crate::geometry::Dimension;
use crate::scene::Side;
use crate::text::{Ink, Numbers, tr};

/// More than this would be no help when read out.
const MAX_VERTICES: usize = 12;
const MAX_PARTS: usize = 4;

pub(super) fn of(figure: &Figure) -> String {
    let (model, items) = (&figure.model, &figure.stage.picture.items);
    let is_drawn =
        |pane: Pane, role: &str| items.iter().any(|it| (it.id.pane, it.id.role) == (pane, role));
    let is_flat = model.dimension() == Dimension::Two;
    let mut sentences =
        vec![tr!(if is_flat { "book.seen.plane" } else { "book.seen.space" }).to_owned()];
    let is_simplex = matches!(model.staging().sketch, Some(Sketch::Simplex { .. }));
    for side in Side::BOTH {
        if is_drawn(Pane::World, side.letter()) || side == Side::A && is_simplex {
            sentences.extend(body(model, side));
        }
    }
    if is_drawn(Pane::K, "K") {
        sentences.push(tr!("book.seen.k").to_owned());
        let (analysis, k) = (model.analysis(), model.analysis().k().core.clone());
        let is_plain =
            !analysis.has_union() && k.exact.is_none() && k.hull.vertices.len() <= MAX_VERTICES;
        let vertices =
            k.hull.vertices.iter().filter(|_| is_plain).map(|&it| point(model, k.pose.apply(it)));
        sentences
            .extend(listed(vertices).map(|points| tr!("book.seen.k_vertices", points = points)));
    }
    sentences.extend(
        listed(values(model, items)).map(|values| tr!("book.seen.settings", values = values)),
    );
    let question = model.mode.page().and_then(|open| open.page().question());
    let marks = question.into_iter().flat_map(|it| &it.marks).map(|&it| point(model, it));
    sentences.extend(listed(marks).map(|points| tr!("book.seen.marks", points = points)));
    sentences.extend(listed(labels(items)).map(|labels| tr!("book.seen.labels", labels = labels)));
    sentences.join(" ")
}

fn listed(words: impl IntoIterator<Item = String>) -> Option<String> {
    Some(words.into_iter().collect::<Vec<_>>().join(tr!("word.comma"))).filter(|it| !it.is_empty())
}

fn point(model: &Model, point: DVec3) -> String {
    Numbers::plain(model.dimension(), model.analysis().size).with_decimals(2).point(point)
}

/// A sentence for each of its parts, if they are few.
fn body(model: &Model, side: Side) -> Vec<String> {
    let (body, letter) = (model.scene().body(side), side.letter());
    let at_its_centre =
        |name: &str, centre| tr!("book.seen.centre", body = name, point = point(model, centre));
    if body.parts.len() > MAX_PARTS {
        return vec![at_its_centre(letter, body.centre())];
    }
    let sentence = |index: usize| {
        let name = if body.is_union() { format!("{letter}{}", index + 1) } else { letter.into() };
        let (part, points) = (body.part(index), body.parts[index].shape.given_points());
        let is_plain =
            !part.shape.is_curved() && part.radius == 0.0 && points.len() <= MAX_VERTICES;
        let vertices =
            points.iter().filter(|_| is_plain).map(|&it| point(model, part.pose.apply(it)));
        match listed(vertices) {
            Some(points) => tr!("book.seen.vertices", body = name, points = points),
            None => at_its_centre(&name, part.centre()),
        }
    };
    (0..body.parts.len()).map(sentence).collect()
}

/// The points that can be dragged, and those that a run has found, each with its coordinates.
fn values(model: &Model, items: &[Item]) -> Vec<String> {
    let (run, mut values) = (model.run(), Vec::new());
    let (shown, offered) = (model.shown(&run), Number::offered(model));
    let controls = shown.controls();
    for number in &offered {
        if let &Number::Setting(key, index) = number
            && let Some(&at) = controls.settings.get(key).and_then(|it| it.points().get(index))
        {
            values.push(format!("{} = {}", spoken(&number.name(model)), point(model, at)));
        }
    }
    // They might be what a question asks for.
    if let Some(found) = shown
        .readouts()
        .points
        .filter(|_| model.staging().sketch.is_none() && !model.shows_question())
    {
        let named = found.rows.iter().map(|it| (spoken(&format!("${}$", it.name)), it.vertex.w));
        let has_eta =
            items.iter().any(|it| it.ink == Ink::Eta && matches!(it.form, Form::Arrow { .. }));
        let all = named.chain(has_eta.then(|| ("η".to_owned(), shown.direction())));
        values.extend(all.map(|(name, at)| format!("{name} = {}", point(model, at))));
    }
    values
}

fn labels(items: &[Item]) -> Vec<String> {
    let mut labels = Vec::new();
    for item in
        items.iter().filter(|it| it.ink != Ink::Muted && !["title", "key"].contains(&it.id.role))
    {
        if let Form::Text { block, .. } = &item.form
            && !labels.contains(&block.to_string())
        {
            labels.push(block.to_string());
        }
    }
    labels
}
