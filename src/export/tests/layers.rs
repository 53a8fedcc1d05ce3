//! Leaving things out, the scale, and black and white.

use std::collections::BTreeSet;

use emath::{Pos2, Rect, vec2};
use resvg::tiny_skia::Pixmap;

use super::{bytes, request, text};
use crate::export::stage::Stage;
use crate::export::{AnyLayer, Format, LayerChoice, Panes, Request};
use crate::figure::{Element, Form, Item, Pane, Staging, Theme};
use crate::lesson::examples;
use crate::methods::{METHODS, Run};
use crate::scene::{Frame, Layer, Scene, StepName};
use crate::text::Ink;

fn items(scene: &Scene, frame: Frame, choice: LayerChoice, panes: Panes, side: f32) -> Vec<Item> {
    let (mut scene, mut staging) = (scene.clone(), Staging::default());
    choice.apply(&mut scene.view.layers, &mut staging);
    let stage = Stage::in_file(Rect::from_min_size(Pos2::ZERO, vec2(960.0, side)), panes, staging);
    let mut items = stage.compose(&scene, &Run::of(&scene).at(frame, scene.view.layers));
    items.retain(|item| panes.shows(item.id.pane));
    items
}

fn without(layers: impl IntoIterator<Item = AnyLayer>) -> LayerChoice {
    let mut choice = LayerChoice::default();
    layers.into_iter().for_each(|layer| choice.set(layer, false));
    choice
}

fn scale_notes(items: &[Item]) -> Vec<(Pane, String)> {
    let note = |item: &Item| match &item.form {
        Form::Text { block, .. } if item.id.role == "scale" => {
            Some((item.id.pane, block.to_string()))
        }
        _ => None,
    };
    items.iter().filter_map(note).collect()
}

#[test]
fn without_any_layer_every_method_leaves_a_and_b_alone() {
    let nothing = without(AnyLayer::all().map(|(_, layer)| layer));
    for name in ["pentagon-triangle", "overlap-3d", "u-notch", "capsule"] {
        for method in METHODS {
            let mut scene = examples::load(name).unwrap();
            scene.view.method = method.name();
            let last = Run::of(&scene).timeline.last();
            let items = items(&scene, last, nothing, Panes::Both, 480.0);
            let inks: BTreeSet<String> = items.iter().map(|it| format!("{:?}", it.ink)).collect();
            assert_eq!(Vec::from_iter(inks), ["A", "B"], "{name} {method:?}");
            assert!(items.iter().all(|item| item.id.pane == Pane::World), "{name} {method:?}");
        }
    }
}

#[test]
fn a_role_is_left_out_with_its_labels_and_nothing_else() {
    let (scene, frame) = (examples::load("pentagon-triangle").unwrap(), StepName("test N").at(1));
    let roles = |choice| -> BTreeSet<&str> {
        items(&scene, frame, choice, Panes::Both, 480.0).iter().map(|item| item.id.role).collect()
    };
    let whole = roles(LayerChoice::default());
    for (element, gone) in [
        (Element::V, &["v"][..]),
        (Element::Eta, &["eta"]),
        (Element::Simplex, &["edge", "twin", "w"]),
        (Element::Titles, &["key", "title"]),
    ] {
        let left = roles(without([AnyLayer::OfExport(element)]));
        assert_eq!(whole.difference(&left).copied().collect::<Vec<_>>(), gone);
    }
}

#[test]
fn every_pane_states_its_scale_and_all_sizes_share_one_grid() {
    for name in examples::names() {
        let scene = examples::load(name).unwrap();
        let notes =
            |choice, panes, side| scale_notes(&items(&scene, Frame::START, choice, panes, side));
        let both = notes(LayerChoice::default(), Panes::Both, 480.0);
        assert_eq!(both, Pane::BOTH.map(|pane| (pane, both[0].1.clone())), "{name}");
        assert_eq!(notes(LayerChoice::default(), Panes::K, 960.0), both[1..], "{name}");
        let bars = notes(without([AnyLayer::OfScene(Layer::Grid)]), Panes::Both, 480.0);
        assert!(bars.len() == 2 && both[0].1.ends_with(&bars[1].1), "{name}");
    }
}

#[test]
fn an_exam_figure_does_not_carry_the_answer_as_a_description() {
    let mut request = request("pentagon-triangle", Format::Svg);
    assert!(!text(&request).contains("<desc></desc>"));
    LayerChoice::shapes_only().apply(&mut request.scene.view.layers, &mut request.staging);
    assert!(text(&request).contains("<desc></desc>"));
}

#[test]
fn black_and_white_has_no_colour_and_tells_the_roles_apart() {
    let theme = Theme { black_and_white: true, ..Theme::default() };
    let png = bytes(&Request { theme, ..request("cube-tetrahedron", Format::Png) });
    let picture = Pixmap::decode_png(&png).unwrap();
    assert!(picture.pixels().iter().all(|p| p.red() == p.green() && p.green() == p.blue()));

    // The same marks in each role's ink, which is black for all of them.
    let scene = examples::load("pentagon-triangle").unwrap();
    let all = items(&scene, StepName("test N").at(1), LayerChoice::default(), Panes::K, 480.0);
    let first = |wanted: fn(&Item) -> bool| all.iter().find(|item| wanted(item)).unwrap();
    let line = first(|item| item.id.role == "edge");
    let arrow = first(|item| matches!(item.form, Form::Arrow { .. }));
    let dot = first(|item| item.id.role == "origin");
    let roles = [Ink::Simplex, Ink::V, Ink::Eta, Ink::A, Ink::B];
    for (item, inks) in [(line, &roles[..4]), (arrow, &roles[..3]), (dot, &roles[..])] {
        let drawn = |&ink: &Ink| {
            let mut svg = crate::export::svg::Svg::new(theme);
            crate::export::marks::draw(&mut svg, [&Item { ink, ..item.clone() }].into_iter());
            svg.finish(vec2(1.0, 1.0), vec2(1.0, 1.0), "", "")
        };
        assert_eq!(inks.iter().map(drawn).collect::<BTreeSet<_>>().len(), inks.len());
    }
}
