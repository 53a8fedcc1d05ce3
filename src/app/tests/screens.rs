//! Every frame, through the whole interface. Painting itself asserts that no glyph is missing.

use egui::{FontId, Key, Shape, vec2};

use super::Driver;
use crate::app::{Launch, panels, style};
use crate::methods::tests::every_scene;
use crate::platform::{self, FontSearch, Opened};
use crate::text::{Language, tr};

/// egui's own text has every glyph, and is on the screen.
pub(super) fn check_widgets(d: &Driver) {
    for clipped in &d.shapes {
        if let Shape::Text(text) = &clipped.shape {
            // egui stands a question mark in for a missing glyph, so it counts as one itself.
            let words = text.galley.text().replace(['\n', '?'], "");
            assert!(
                d.ctx.fonts(|fonts| fonts.has_glyphs(&FontId::proportional(14.0), &words)),
                "{words}"
            );
            assert!(words.is_empty() || text.visual_bounding_rect().right() <= d.size.x, "{words}");
        }
    }
}

fn every_frame(language: Language) {
    for (n, (name, scene)) in every_scene().into_iter().enumerate() {
        let (opened, present) = (Some(Opened::new(scene, None)), n % 4 == 3);
        let mut d = Driver::launch(Launch {
            opened,
            language: Some(language),
            present,
            ..Launch::default()
        });
        assert_eq!(Language::current(), language);
        d.reduce_motion();
        for frame in d.model().run().timeline.sampled() {
            if d.shown_frame() != frame {
                d.app.apply(crate::app::model::Command::Goto(frame));
                d.rest();
            }
            let (run, text_scale) = (d.model().run(), d.model().text_scale());
            let shown = d.model().shown(&run);
            let (context, width) =
                (format!("{name} {:?}", shown.frame), if present { 1240.0 } else { 932.0 });
            crate::methods::tests::check(&d.app.stage.picture, &context);
            let [prose, formula, _] = panels::typeset_caption(&shown.caption(), width, text_scale);
            assert!(
                prose.size.y <= 62.0 * text_scale && formula.size.x <= width,
                "{context}: the caption overflows"
            );
            assert!(prose.glyphs[0].size >= 15.0, "{context}: the caption is too long to be read");
            check_widgets(&d);
            d.press(Key::ArrowRight);
        }
    }
}

fn every_menu(language: Language) {
    let mut d = Driver::launch(Launch { language: Some(language), ..Launch::default() });
    let bar: Vec<_> = d
        .texts()
        .into_iter()
        .filter(|text| text.1.bottom() < 46.0 && text.1.right() < 700.0)
        .collect();
    assert!(bar.len() >= 6);
    for (_, place) in bar {
        d.click(place.center());
        check_widgets(&d);
        d.press(Key::Escape);
    }
    for key in ["i", "c", "?"] {
        d.type_text(key);
        d.rest();
        check_widgets(&d);
    }
    d.choose(tr!("help.symbols"));
    check_widgets(&d);
}

#[test]
fn every_frame_and_menu_fits_in_english() {
    every_frame(Language::English);
    every_menu(Language::English);
}

#[test]
#[ignore = "needs a Chinese font on the system"]
fn every_frame_and_menu_fits_in_chinese() {
    assert_eq!(platform::find_chinese_font(), FontSearch::Found);
    every_frame(Language::Chinese);
    every_menu(Language::Chinese);
}

#[test]
fn every_window_from_1024_to_4k_has_room_for_the_layout() {
    for (width, height, native) in [
        (1024.0, 600.0, 1.0),
        (1280.0, 720.0, 1.0),
        (1280.0, 720.0, 2.0),
        (2560.0, 1440.0, 2.0),
        (3840.0, 2160.0, 1.0),
    ] {
        for text_scale in [1.0, 1.33] {
            let scale = style::pixels_per_point(vec2(width, height), native, text_scale);
            let points = vec2(width, height) / scale;
            assert!(
                scale >= 0.8 && points.x >= 1279.0 && points.y >= 719.0 && points.x < 1700.0,
                "{width} {native}"
            );
        }
    }
}
