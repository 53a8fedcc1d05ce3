//! The gallery of the commonest bugs. Each can be switched on in a GJK and an EPA in the style of the
//! tutorials.

mod epa;
pub(crate) mod program;

use super::Bug;
use super::replay::{RESULT, STEP};
use crate::scene::setting::{Key, Kind, Value};
use crate::scene::{Scene, ViewNames};

pub(crate) struct Entry {
    pub(crate) bug: Bug,
    /// In files, in JSON and in the catalogue.
    pub(crate) name: &'static str,
    /// The wrong line and the right one, in Python.
    pub(crate) lines: [&'static str; 2],
    /// A scene that shows it.
    scene: &'static str,
}

macro_rules! entry {
    ($bug:ident, $name:literal, $wrong:literal, $right:literal) => {
        Entry {
            bug: Bug::$bug,
            name: $name,
            lines: [$wrong, $right],
            scene: include_str!(concat!("../../../assets/gallery/", $name, ".toml")),
        }
    };
}

/// In the order of the pages.
pub(crate) const ENTRIES: [Entry; 21] = [
    entry!(
        OriginOnSegment,
        "origin-on-segment",
        "d = cross(cross(ab, ao), ab)",
        "d = cross(cross(ab, ao), ab); if is_zero(d): return OVERLAP"
    ),
    entry!(ZeroStart, "zero-start", "d = unit(centre(B) - centre(A))", "d = (1, 0, 0)"),
    entry!(
        StaleDirection,
        "stale-direction",
        "next_simplex(simplex, d)",
        "simplex, d = next_simplex(simplex)"
    ),
    entry!(MaximumFromZero, "maximum-from-zero", "best = 0", "best = -inf"),
    entry!(
        NotNegated,
        "not-negated",
        "w = support(A, d) - support(B, d)",
        "w = support(A, d) - support(B, -d)"
    ),
    entry!(
        InverseForTranspose,
        "inverse-for-transpose",
        "local_d = inverse(M) @ d",
        "local_d = transpose(M) @ d"
    ),
    entry!(NotUnit, "not-unit", "return centre + radius * d", "return centre + radius * unit(d)"),
    entry!(
        TripleProduct,
        "triple-product",
        "out = cross(ac, cross(ab, ab))",
        "out = cross(cross(ac, ab), ab)"
    ),
    entry!(NormalAway, "normal-away", "d = n", "d = n if dot(n, ao) > 0 else -n"),
    entry!(
        WrongPointDropped,
        "wrong-point-dropped",
        "if outside_ab: simplex = [a, c]",
        "if outside_ab: simplex = [a, b]"
    ),
    entry!(Winding, "winding", "simplex, d = [a, b, c], -n", "simplex, d = [a, c, b], -n"),
    entry!(
        TriangleInSpace,
        "triangle-in-space",
        "if inside_edges: return OVERLAP",
        "if inside_edges: d = n if dot(n, ao) > 0 else -n"
    ),
    entry!(NotClamped, "not-clamped", "v = a + t * ab", "v = a + min(max(t, 0), 1) * ab"),
    entry!(
        NoTolerance,
        "no-tolerance",
        "if dot(v, v - w) <= 0: break",
        "if dot(v, v - w) <= 1e-9 * dot(v, v): break"
    ),
    entry!(
        FirstFace,
        "first-face",
        "face = facing[0]",
        "face = min(facing, key=distance_to_origin)"
    ),
    entry!(NormalNotUnit, "normal-not-unit", "n = (ab.y, -ab.x)", "n = unit((ab.y, -ab.x))"),
    entry!(
        AssumedWinding,
        "assumed-winding",
        "polygon = [a, b, c]",
        "polygon = [a, b, c] if cross(ab, ac) > 0 else [a, c, b]"
    ),
    entry!(
        OriginOnEdge,
        "origin-on-edge",
        "n = unit(cross(cross(ab, a), ab))",
        "n = unit((ab.y, -ab.x))"
    ),
    entry!(PointAppended, "point-appended", "polygon.append(w)", "polygon.insert(i + 1, w)"),
    entry!(
        OneFaceRemoved,
        "one-face-removed",
        "removed = [nearest]",
        "removed = [f for f in faces if sees(f, w)]"
    ),
    entry!(
        NormalReversed,
        "normal-reversed",
        "return depth, axis",
        "return depth, axis if b_is_ahead else -axis"
    ),
];

impl Bug {
    /// `None` if the gallery has no page for it.
    pub(crate) fn entry(self) -> Option<&'static Entry> {
        ENTRIES.iter().find(|entry| entry.bug == self)
    }

    /// The page that a name such as `bug-winding` stands for.
    pub(crate) fn page_named(name: &str) -> Option<Scene> {
        Some(Self::named(name.strip_prefix("bug-")?)?.entry()?.bug.page())
    }

    /// Its page of the gallery, for a bug that has an `entry`.
    pub(crate) fn page(self) -> Scene {
        let names =
            ViewNames { steps: vec![STEP, RESULT], methods: Vec::new(), settings: Vec::new() };
        let read = |entry: &Entry| Scene::from_bytes(entry.scene.as_bytes(), Some(&names)).ok();
        let scene = self.entry().and_then(read);
        let mut scene = scene.expect("the tests load every page");
        (scene.title, scene.view.method) = (self.title().to_owned(), METHOD);
        scene.view.settings.set(BUG, Value::Text(self.name().into()));
        scene
    }
}

/// The name of the method that shows the gallery.
pub(crate) const METHOD: &str = "bugs";
/// Its setting: the name of the bug that it runs.
pub(crate) const BUG: &Key =
    &Key::choice("bug", Kind::Name(|| ENTRIES.iter().map(|entry| entry.name).collect()));
