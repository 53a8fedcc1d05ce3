//! Exports are read back as another program would read them.

mod documents;
mod layers;
mod pictures;
mod requests;
mod tables;

use std::ops::ControlFlow;

use super::{Format, Frames, Panes, Place, Request, run};
use crate::figure::Theme;
use crate::lesson::examples;

const HOSTILE: &str = r"=1+1 <b> & $x^2$ \input{a}_% 50#";

pub(super) fn request(example: &str, format: Format) -> Request {
    Request {
        staging: Default::default(),
        scene: examples::load(example).unwrap(),
        format,
        frames: Frames::One(Place::Last),
        page_steps: None,
        size: [480, 270],
        panes: Panes::Both,
        caption: true,
        theme: Theme::default(),
    }
}

fn go_on(_: f32) -> ControlFlow<()> {
    ControlFlow::Continue(())
}

fn bytes(request: &Request) -> Vec<u8> {
    let [file] = run(request, &go_on).unwrap().try_into().unwrap();
    file
}

fn text(request: &Request) -> String {
    String::from_utf8(bytes(request)).unwrap()
}

fn page_count(pdf: &[u8]) -> usize {
    String::from_utf8_lossy(pdf).matches("/MediaBox").count()
}
