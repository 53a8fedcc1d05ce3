use emath::{Pos2, Rect, vec2};
use resvg::tiny_skia::Pixmap;

use super::{HOSTILE, bytes, go_on, page_count, request, text};
use crate::export::frames::SceneFrames;
use crate::export::stage::Stage;
use crate::export::{Format, Frames, Panes, Place, Request, raster, run};
use crate::figure::{Dot, Form, Theme};
use crate::lesson::examples;
use crate::methods::METHODS;
use crate::scene::Layer;
use crate::text::Ink;

fn picture(request: &Request) -> Pixmap {
    Pixmap::decode_png(&bytes(&Request { format: Format::Png, ..request.clone() })).unwrap()
}

fn colour_at(picture: &Pixmap, at: Pos2) -> [u8; 3] {
    let pixel = picture.pixel(at.x as u32, at.y as u32).unwrap();
    [pixel.red(), pixel.green(), pixel.blue()]
}

fn has(picture: &Pixmap, ink: Ink) -> bool {
    picture.data().chunks(4).any(|pixel| pixel[..3] == Theme::default().colour(ink))
}

/// Without a caption and at this size, a pixel is one of the figure's points.
fn bare(example: &str) -> Request {
    Request { size: [960, 480], caption: false, ..request(example, Format::Png) }
}

#[test]
fn dots_are_where_the_figure_puts_them() {
    for name in examples::OPENING {
        let request = Request { frames: Frames::One(Place::Number(0)), ..bare(name) };
        let area = Rect::from_min_size(Pos2::ZERO, vec2(960.0, 480.0));
        let stage = Stage { area, panes: Panes::Both, staging: request.staging };
        let items = SceneFrames::new(&request.scene, None)
            .unwrap()
            .with(0, |it| stage.compose(&request.scene, it));
        let (picture, mut dots) = (picture(&request), 0);
        for item in items.iter().filter(|item| item.opacity == 1.0) {
            if let Form::Dot { at, style: Dot::Solid, .. } = item.form {
                assert_eq!(colour_at(&picture, at), request.theme.colour(item.ink), "{name}");
                dots += 1;
            }
        }
        assert!(dots >= 3, "{name}");
    }
}

#[test]
fn no_seams_show_between_faces() {
    let mut request = bare("ball-box");
    request.scene =
        crate::methods::parse("a.ellipsoid = [3, 3, 3]\nb.points = [[9, 0, 0]]").unwrap();
    request.scene.view.camera.fitted = false;
    for (_, layer) in Layer::NAMES {
        request.scene.view.layers.set(layer, false);
    }
    let picture = picture(&request);
    let reds: Vec<u8> =
        (150..330).map(|x| colour_at(&picture, Pos2::new(x as f32, 170.0))[0]).collect();
    assert!(reds.iter().all(|&red| red < 250), "the row is inside the ball");
    assert!(reds.windows(2).all(|pair| pair[0].abs_diff(pair[1]) <= 6), "{reds:?}");
}

#[test]
fn a_png_is_the_picture_of_its_svg() {
    for panes in [Panes::Both, Panes::World, Panes::K] {
        // Close up, the shapes reach past their panes. At this size no pane ends inside a pixel.
        let mut request = Request { size: [960, 630], panes, ..request("overlap-3d", Format::Svg) };
        (request.scene.view.camera.fitted, request.scene.view.camera.span) = (false, 1.5);
        let (tree, mut plain) = (raster::parse(&text(&request)), Pixmap::new(960, 630).unwrap());
        resvg::render(&tree.unwrap(), Default::default(), &mut plain.as_mut());
        let layered = picture(&request);
        let differ = plain.data().iter().zip(layered.data()).filter(|(p, q)| p.abs_diff(**q) > 8);
        // Where a slanted line is cut, its antialiasing may shift.
        assert!(differ.count() < plain.data().len() / 1000, "{panes:?}");
    }
}

#[test]
fn one_pane_leaves_out_the_other() {
    let request = Request { frames: Frames::One(Place::Number(0)), ..bare("pentagon-triangle") };
    let [world, k] =
        [Panes::World, Panes::K].map(|panes| picture(&Request { panes, ..request.clone() }));
    assert!(has(&world, Ink::A) && !has(&world, Ink::K));
    assert!(has(&k, Ink::K) && k != picture(&request));
}

#[test]
fn the_size_and_the_theme_are_as_asked() {
    let theme = Theme { dark: true, ..Theme::default() };
    let picture = picture(&Request { size: [333, 217], theme, ..bare("overlap") });
    assert_eq!([picture.width(), picture.height()], [333, 217]);
    assert!(picture.pixels().iter().all(|pixel| pixel.is_opaque()));
    assert!(colour_at(&picture, Pos2::new(1.0, 1.0)).iter().all(|&channel| channel < 64));
}

#[test]
fn only_a_fitted_camera_is_moved() {
    let seen = |fitted: bool, span: f64| {
        let mut request = request("overlap", Format::Svg);
        (request.scene.view.camera.fitted, request.scene.view.camera.span) = (fitted, span);
        text(&request)
    };
    assert!(seen(true, 10.0) == seen(true, 50.0));
    assert!(seen(false, 10.0) != seen(false, 50.0));
}

#[test]
fn every_example_and_every_method_is_a_valid_svg() {
    let examples = examples::names().map(|name| request(name, Format::Svg));
    let methods = METHODS.iter().flat_map(|method| {
        ["overlap", "overlap-3d"].map(|name| {
            let mut request = request(name, Format::Svg);
            request.scene.view.method = method.name();
            request
        })
    });
    let applies = |it: &Request| crate::methods::Run::of(&it.scene).refusal.is_none();
    let (methods, refused): (Vec<_>, Vec<_>) = methods.partition(applies);
    assert_eq!(refused.len(), 1, "only the shortest path needs the plane");
    for request in examples.chain(methods) {
        let svg = text(&request);
        assert!(raster::parse(&svg).is_ok() && !svg.contains("<text"), "{}", request.scene.title);
    }
}

#[test]
fn a_title_stays_text() {
    let mut request = request("overlap", Format::Svg);
    request.scene.title = format!("{HOSTILE}\u{0}\u{FFFF}\n{}", "long".repeat(10_000));
    let svg = text(&request);
    assert!(svg.contains(r"<title>=1+1 &lt;b&gt; &amp; $x^2$ \input{a}_% 50# long"));
    assert!(raster::parse(&svg).is_ok());
}

#[test]
fn all_frames_are_a_file_or_a_page_each() {
    let all = Request { frames: Frames::All, ..request("point-segment", Format::Svg) };
    let files = run(&all, &go_on).unwrap();
    assert_eq!(files.len(), SceneFrames::new(&all.scene, None).unwrap().all().len());
    assert!(files[2] == bytes(&Request { frames: Frames::One(Place::Number(2)), ..all.clone() }));
    assert!(
        files.last() == Some(&bytes(&Request { frames: Frames::One(Place::Last), ..all.clone() }))
    );
    assert_eq!(page_count(&bytes(&Request { format: Format::Pdf, ..all })), files.len());
    assert_eq!(page_count(&bytes(&request("point-segment", Format::Pdf))), 1);
}

#[test]
fn a_gif_moves_and_ends_on_the_still() {
    let request =
        Request { frames: Frames::One(Place::Number(2)), ..request("overlap", Format::Gif) };
    let file = bytes(&request);
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(&file[..]).unwrap();
    let (mut screen, mut count) = (vec![0; 480 * 270 * 4], 0);
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        let under = screen[usize::from(frame.top) * 480 * 4..].chunks_mut(4);
        for (old, new) in under.zip(frame.buffer.chunks(4)).filter(|(_, new)| new[3] > 0) {
            old.copy_from_slice(new);
        }
        count += 1;
    }
    assert!(count > 3, "there are pictures between the steps");
    let still = picture(&request);
    let worst = screen.iter().zip(still.data()).map(|(p, q)| p.abs_diff(*q)).max();
    assert!(worst < Some(40), "{worst:?}");
}
