//! The built-in examples. Their titles and notes are in the catalogue.

use super::generated;
use crate::geometry::Dimension;
use crate::methods;
use crate::scene::{Cause, Scene, SceneError, reader};

macro_rules! examples {
    (@file generated $name:literal) => { None };
    (@file $name:literal) => { Some(include_str!(concat!("../../assets/examples/", $name, ".toml"))) };
    ($($name:literal $($how:ident)?),* $(,)?) => { [$(($name, examples!(@file $($how)? $name))),*] };
}

/// Each name with its file, unless it is generated.
const EXAMPLES: &[(&str, Option<&str>)] = &examples![
    "pentagon-triangle",
    "many-iterations",
    "overlap",
    "touching",
    "parallel-edges",
    "containment",
    "point-segment",
    "capsule",
    "yes-no",
    "boolean-triangle",
    "ellipses",
    "u-notch",
    "maze" generated,
    "gear" generated,
    "fly-by",
    "zigzag",
    "sat-wins",
    "resting-box",
    "tunnelling",
    "swinging-bar",
    "bouncing-box",
    "thin-wall",
    "robot-maze",
    "sofa",
    "cube-tetrahedron",
    "skew-edges",
    "parallel-faces",
    "overlap-3d",
    "flat-triangle",
    "ball-box",
    "cone-cylinder",
    "ellipsoids",
    "robot-arm",
    "mug" generated,
    "johnson-sliver",
    "equal-cubes",
    "boolean-cycle",
    "tumbling-box",
    "crossed-boxes",
    "stacked-boxes",
    "close-ellipsoids",
    "box-in-cup",
];

/// The gallery's groups. Each has the title `gallery.NAME`.
pub(crate) const GROUPS: &[(&str, &[&str])] = &[
    (
        "loop",
        &[
            "pentagon-triangle",
            "many-iterations",
            "point-segment",
            "cube-tetrahedron",
            "skew-edges",
            "flat-triangle",
        ],
    ),
    ("overlap", &["touching", "overlap", "containment", "overlap-3d"]),
    ("round", &["capsule", "ellipses", "ball-box", "cone-cylinder", "ellipsoids"]),
    ("concave", &["u-notch", "maze", "gear", "robot-arm", "mug"]),
    (
        "tests",
        &[
            "yes-no",
            "boolean-triangle",
            "sat-wins",
            "equal-cubes",
            "boolean-cycle",
            "crossed-boxes",
        ],
    ),
    (
        "motion",
        &["tunnelling", "swinging-bar", "resting-box", "stacked-boxes", "fly-by", "tumbling-box"],
    ),
    ("uses", &["bouncing-box", "thin-wall", "box-in-cup", "robot-maze", "sofa"]),
    ("hard", &["parallel-edges", "parallel-faces", "zigzag", "close-ellipsoids", "johnson-sliver"]),
];

/// What the app opens with in 2D and in 3D.
pub(crate) const OPENING: [&str; 2] = ["pentagon-triangle", "cube-tetrahedron"];

pub(crate) fn names() -> impl Iterator<Item = &'static str> {
    EXAMPLES.iter().map(|&(name, _)| name)
}

/// The 2D examples come first, and each dimension begins with its opening one.
pub(crate) fn names_in(dimension: Dimension) -> impl Iterator<Item = &'static str> {
    let from_opening = names().skip_while(move |&name| name != OPENING[dimension as usize]);
    from_opening.take_while(move |&name| dimension == Dimension::Three || name != OPENING[1])
}

pub(crate) fn load(name: &str) -> Result<Scene, SceneError> {
    match EXAMPLES.iter().find(|example| example.0 == name) {
        Some((_, Some(text))) => methods::parse(text),
        _ => generated::example(name).ok_or_else(|| {
            let suggestion = reader::suggest(name, &names().collect::<Vec<_>>());
            SceneError::new(Cause::NotFound { suggestion })
        }),
    }
}
