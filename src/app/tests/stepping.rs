use egui::{Key, Modifiers, pos2};

use super::Driver;
use crate::app::model::Settings;
use crate::figure::Pane;
use crate::geometry::tests::v3;
use crate::methods::tests::frame;
use crate::scene::{Frame, Layer};

#[test]
fn keys_step_leap_and_jump() {
    let mut d = Driver::new();
    assert_eq!((d.shown_frame(), d.model().player.is_playing()), (Frame::START, false));
    for (modifiers, key, frame) in [
        (Modifiers::NONE, Key::ArrowLeft, Frame::START),
        (Modifiers::NONE, Key::ArrowRight, frame("direction 0")),
        (Modifiers::NONE, Key::PageDown, frame("support 0")),
        (Modifiers::SHIFT, Key::ArrowRight, frame("support 1")),
        (Modifiers::NONE, Key::PageUp, frame("direction 1")),
        (Modifiers::NONE, Key::End, frame("result")),
        (Modifiers::NONE, Key::ArrowRight, frame("result")),
        (Modifiers::NONE, Key::Home, Frame::START),
    ] {
        d.press_with(modifiers, key);
        assert_eq!(d.shown_frame(), frame, "{key:?}");
    }
}

#[test]
fn going_back_restores_the_very_same_picture() {
    for name in crate::lesson::examples::OPENING {
        let mut d = Driver::on(name);
        // Or a picture would be taken while the camera is still turning.
        d.reduce_motion();
        let mut pictures = Vec::new();
        for _ in 0..20 {
            pictures.push(d.app.stage.picture.clone());
            d.press(Key::ArrowRight);
        }
        while let Some(picture) = pictures.pop() {
            d.press(Key::ArrowLeft);
            let mut pairs = d.app.stage.picture.items.iter().zip(&picture.items);
            let moved = pairs.find(|(now, then)| now != then).map(|pair| pair.0.id);
            assert!(d.app.stage.picture == picture, "{name} {}: {moved:?}", d.shown_frame());
        }
    }
}

#[test]
fn space_plays_at_the_chosen_speed_and_stops_at_the_end() {
    // Another test finding the font half way through this one would wake the window.
    crate::platform::find_chinese_font();
    let frames_in_ten_seconds = |faster: usize| {
        let mut d = Driver::new();
        (0..faster).for_each(|_| d.type_text("]"));
        d.press(Key::Space);
        (0..100).for_each(|_| d.frame(0.1, Vec::new()));
        (d.model().run().timeline.position(d.shown_frame()), d)
    };
    let ((slow, _), (fast, mut d)) = (frames_in_ten_seconds(0), frames_in_ten_seconds(2));
    assert!((5..8).contains(&slow) && fast > 3 * slow, "{slow} {fast}");
    (0..10).for_each(|_| d.rest());
    assert_eq!((d.shown_frame(), d.model().player.is_playing()), (frame("result"), false));
    d.rest();
    assert!(!d.ctx.has_requested_repaint(), "at rest the window must sleep");
}

#[test]
fn the_timeline_scrubs() {
    let mut d = Driver::new();
    d.drag(pos2(350.0, 685.0), pos2(550.0, 685.0));
    assert_eq!(d.shown_frame(), frame("direction 2"), "a closed iteration opens at its start");
}

#[test]
fn hovering_k_lights_the_points_behind_it() {
    let mut d = Driver::new();
    for (w, a, b) in
        [(v3(-4.0, -2.0, 0.0), "(0,−1)", "(4,1)"), (v3(-10.0, 5.0, 0.0), "(−5,3)", "(5,−2)")]
    {
        d.point(d.at(Pane::K, w));
        let lit = d.labels("hover");
        assert!(lit.contains(&a.into()) && lit.contains(&b.into()), "{lit:?}");
    }
}

#[test]
fn menus_switch_layers_and_open_examples() {
    let mut d = Driver::new();
    assert!(d.labels("past v").is_empty());
    d.choose("View");
    d.choose("Layers");
    d.choose("All iterations at once");
    assert!(d.scene().view.layers.has(Layer::AllIterations) && d.labels("past v").len() >= 2);
    d.press(Key::Escape);
    d.choose("Examples");
    d.choose("Skew edges");
    assert_eq!(d.model().document().example, Some("skew-edges"));
}

#[test]
fn a_cell_of_the_table_steps_its_pair() {
    let mut d = Driver::on("u-notch");
    assert_eq!(d.model().analysis().pair, [2, 0]);
    d.click(pos2(1050.0, 202.0));
    let analysis = d.model().analysis();
    assert_eq!((analysis.pair, analysis.answer.parts), ([0, 0], [2, 0]));
}

#[test]
fn help_opens_and_closes() {
    let mut d = Driver::new();
    d.type_text("?");
    d.rest();
    d.choose("Close");
    assert!(!d.model().interface.help);
}

#[test]
fn settings_are_remembered() {
    let mut d = Driver::new();
    for name in ["View", "Dark theme", "Larger", "Reduced motion"] {
        d.choose(name);
    }
    let Settings { theme, text_size, reduced_motion, .. } = Driver::new().model().settings;
    assert!(theme.dark && reduced_motion && text_size == 1.3);
}

#[test]
fn settings_of_format_1_still_open() {
    let saved = "format = 1\nlanguage = 'zh'\ndark = true\ncolour_blind = true\ntext_size = 1.15\nreduced_motion = true";
    crate::platform::storage::store("settings.toml", saved.as_bytes()).unwrap();
    let theme = crate::figure::Theme { dark: true, colour_blind: true, ..Default::default() };
    let language = Some(crate::text::Language::Chinese);
    assert_eq!(
        Driver::new().model().settings,
        Settings { language, theme, text_size: 1.15, reduced_motion: true, symbols: false }
    );
}

#[test]
fn the_keyboard_alone_reaches_the_menus() {
    let mut d = Driver::new();
    let focused = |d: &Driver| {
        let place =
            d.ctx.memory(|memory| memory.focused()).and_then(|id| d.ctx.read_response(id))?.rect;
        d.texts().into_iter().rfind(|text| place.contains(text.1.center())).map(|text| text.0)
    };
    for wanted in ["Examples", "Touching"] {
        let reached = (0..40).any(|_| {
            d.press(Key::Tab);
            d.rest();
            focused(&d).as_deref() == Some(wanted)
        });
        assert!(reached, "{wanted}");
        d.press(Key::Enter);
        d.rest();
    }
    assert_eq!(d.model().document().example, Some("touching"));
}

#[test]
fn practice_asks_before_it_shows() {
    let mut d = Driver::new();
    d.type_text("q");
    d.press(Key::ArrowRight);
    d.press(Key::ArrowRight);
    assert_eq!(d.shown_frame(), frame("direction 0"));
    d.click(d.at(Pane::World, v3(0.0, -1.0, 0.0)));
    assert!(d.model().caption().prose.starts_with("Right"));
    d.press(Key::ArrowRight);
    d.press(Key::ArrowDown);
    d.press(Key::Enter);
    assert!(d.model().caption().prose.starts_with("Not quite"));
    d.press(Key::ArrowRight);
    assert_eq!(
        (d.shown_frame(), d.model().exercises.score(d.model()).answered()),
        (frame("support 0"), (1, 2))
    );
    (0..80).for_each(|_| d.press(Key::PageDown));
    assert_eq!(
        (d.shown_frame(), d.model().exercises.score(d.model()).answered()),
        (frame("result"), (1, 2))
    );
}

#[test]
fn reset_view_goes_back_to_the_angle_that_the_scene_opened_with() {
    let mut d = Driver::on("a.box = [1, 1, 1]\nb.points = [[3, 0, 0]]\nview.yaw = -70");
    d.type_text("a");
    d.rest();
    assert_ne!(d.scene().view.camera.yaw, -70.0);
    d.choose("Viewpoint");
    d.choose("Reset view");
    assert_eq!(d.scene().view.camera.yaw, -70.0);
}
