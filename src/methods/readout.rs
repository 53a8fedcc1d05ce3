//! What the side panel shows of a frame, as plain data. A lesson's page can borrow each piece.
//!
//! A title, a note and a line of pseudocode are words, with TeX between dollar signs.

use crate::figure::{FaceSide, Finding, Focus};
use crate::gjk::Vertex;
use crate::scene::{Frame, Scene, StepName};
use crate::text::{Ink, Numbers, tr};

/// In the order in which they are shown.
#[derive(Debug, Default)]
pub(crate) struct Readouts {
    /// Buttons that lead to other frames, or are greyed out.
    pub(crate) jumps: Vec<(&'static str, Option<Frame>)>,
    pub(crate) tolerance: Option<Tolerance>,
    /// If there is one, it takes the place of the pseudocode.
    pub(crate) grid: Option<Grid>,
    pub(crate) pseudocode: Option<Pseudocode>,
    /// The step as it is worked by hand.
    pub(crate) working: Option<Grid>,
    pub(crate) tests: Option<Tests>,
    /// A method need not fill this in: it follows from the frame's `Focus`.
    pub(crate) sides: Option<Sides>,
    pub(crate) points: Option<Points>,
    pub(crate) bounds: Option<Bounds>,
    pub(crate) charts: Vec<Chart>,
    /// The title under which the frame's controls can be typed, if they are to be.
    pub(crate) editor: Option<String>,
    /// TeX, a line each, in groups.
    pub(crate) values: Vec<Vec<String>>,
    pub(crate) note: Option<String>,
    pub(crate) listing: Option<Listing>,
    pub(crate) passages: Vec<Passage>,
    pub(crate) links: Vec<SceneLink>,
}

/// Lines that a program has printed.
#[derive(Debug)]
pub(crate) struct Listing {
    pub(crate) title: String,
    pub(crate) rows: Vec<ListingRow>,
}

#[derive(Debug)]
pub(crate) struct ListingRow {
    /// `None` if it has not been judged.
    pub(crate) is_right: Option<bool>,
    /// Plain text.
    pub(crate) text: String,
    pub(crate) frame: Frame,
}

#[derive(Debug)]
pub(crate) struct Passage {
    pub(crate) title: String,
    pub(crate) text: String,
    /// Lines of code, each with whether it is right.
    pub(crate) code: Vec<(bool, &'static str)>,
}

/// A button that opens another scene.
#[derive(Debug)]
pub(crate) struct SceneLink {
    pub(crate) title: String,
    pub(crate) scene: Scene,
}

/// The tolerance at which the run stops, and how many iterations it then takes.
#[derive(Debug)]
pub(crate) struct Tolerance {
    pub(crate) gap: f64,
    pub(crate) iterations: usize,
    /// On polytopes a run ends exactly, and its tolerance is shown only if the user has set one.
    pub(crate) matters: bool,
}

#[derive(Debug)]
pub(crate) struct Pseudocode {
    pub(crate) title: String,
    pub(crate) lines: Vec<Line>,
    /// The same lines in plain words, if it has them.
    pub(crate) words: Vec<&'static str>,
    /// The line that the frame is at.
    pub(crate) lit: Option<usize>,
}

/// The lines that several algorithms share.
impl Pseudocode {
    pub(super) const SUPPORT: &str = r"$\cA{s_A(\eta)},\ \cB{s_B(-\eta)}$";
    pub(super) const SUBTRACT: &str = r"$\cW{w} \leftarrow \cA{s_A(\eta)} - \cB{s_B(-\eta)}$";
}

#[derive(Debug)]
pub(crate) struct Line {
    pub(crate) name: &'static str,
    pub(crate) text: &'static str,
    /// Where a click on it leads.
    pub(crate) frame: Frame,
}

/// The sign tests of a step, in the order in which they were made.
#[derive(Debug)]
pub(crate) struct Tests {
    pub(crate) title: String,
    pub(crate) rows: Vec<Test>,
    pub(crate) note: Option<&'static str>,
}

#[derive(Debug)]
pub(crate) struct Test {
    pub(crate) question: String,
    /// TeX: the product and its value.
    pub(crate) working: String,
    /// TeX, for a second line: the same with its numbers.
    pub(crate) numbers: Option<String>,
    pub(crate) passed: bool,
    /// Whether the frame is about this test.
    pub(crate) lit: bool,
}

/// Which side of each face of a tetrahedron or a polytope the origin is on.
#[derive(Debug)]
pub(crate) struct Sides {
    pub(crate) title: &'static str,
    pub(crate) rows: Vec<SideRow>,
    pub(crate) note: &'static str,
}

#[derive(Debug)]
pub(crate) struct SideRow {
    /// TeX.
    pub(crate) face: String,
    /// TeX: from the face's plane, with its sign.
    pub(crate) distance: String,
    pub(crate) outside: bool,
}

/// A table of numbers. Heads and cells are TeX.
#[derive(Debug)]
pub(crate) struct Grid {
    pub(crate) title: String,
    pub(crate) corner: &'static str,
    pub(crate) heads: Vec<String>,
    pub(crate) rows: Vec<GridRow>,
    pub(crate) note: String,
}

#[derive(Debug)]
pub(crate) struct GridRow {
    pub(crate) head: String,
    pub(crate) cells: Vec<(String, Ink)>,
    pub(crate) lit: bool,
}

/// Points of K. Pointing at a row lights its point in the figure.
#[derive(Debug)]
pub(crate) struct Points {
    pub(crate) title: &'static str,
    pub(crate) rows: Vec<PointRow>,
    /// How many rows to keep room for, so that what is below stays still.
    pub(crate) most: usize,
    /// Whether this step changes them, which counts when room is short.
    pub(crate) changed: bool,
}

#[derive(Debug)]
pub(crate) struct PointRow {
    /// TeX.
    pub(crate) name: String,
    pub(crate) vertex: Vertex,
    /// TeX: the vertices of A and of B that made it, if they have names.
    pub(crate) source: Option<String>,
    /// TeX.
    pub(crate) value: String,
}

/// Two bounds that close on a length.
#[derive(Debug)]
pub(crate) struct Bounds {
    pub(crate) title: &'static str,
    /// What is between them.
    pub(crate) name: String,
    /// The number that the first iteration goes by.
    pub(crate) first: usize,
    /// For every iteration of the run.
    pub(crate) lower: Vec<f64>,
    pub(crate) upper: Vec<f64>,
    /// How many of the lower and of the upper ones are known on this frame.
    pub(crate) known: [usize; 2],
}

/// Values against the number of a step that repeats. A press on it goes to that frame.
#[derive(Debug)]
pub(crate) struct Chart {
    /// What a lesson calls it.
    pub(crate) name: &'static str,
    pub(crate) title: &'static str,
    pub(crate) step: StepName,
    /// Numbers of that step, each with its name in TeX. The values may end before the last.
    pub(crate) ticks: Vec<(usize, String)>,
    pub(crate) series: Vec<Series>,
}

#[derive(Debug)]
pub(crate) struct Series {
    pub(crate) values: Vec<f64>,
    pub(crate) ink: Ink,
    pub(crate) legend: Option<String>,
}

impl Bounds {
    /// The best two that are known, round `name`, as words with TeX between dollar signs.
    pub(crate) fn so_far(&self, name: &str, n: &Numbers) -> String {
        let latest = |all: &[f64], known: usize| all[..known.min(all.len())].last().copied();
        let least = latest(&self.lower, self.known[0]).unwrap_or(0.0);
        match latest(&self.upper, self.known[1]).map(|most| n.distinct(least, most)) {
            Some((least, most)) => format!(r"$\cEta{{{least}}} \le$ {name} $\le \cV{{{most}}}$"),
            None => format!(r"$\cEta{{{}}} \le$ {name}", n.length(least)),
        }
    }
}

impl Sides {
    /// Only once the frame has settled where the origin is.
    pub(super) fn of(focus: &Focus, n: &Numbers, is_flat: bool) -> Option<Self> {
        let note = match focus.finding {
            Finding::Open | Finding::Side { .. } => return None,
            Finding::NearestFace { .. } if is_flat => tr!("sides.nearest_edges"),
            _ if is_flat => return None,
            Finding::NearestFace { .. } => tr!("sides.nearest_faces"),
            _ if focus.points.len() > 4 => return None,
            _ => tr!("sides.tetrahedron"),
        };
        let row = |side: &FaceSide| {
            let written = n.length(side.distance);
            let outside = side.distance > 0.0 && written != "0";
            let distance = if outside { format!("+{written}") } else { written };
            SideRow { face: focus.name_of(&side.feature), distance, outside }
        };
        let (title, sides) = match is_flat {
            true => (tr!("sides.title_edges"), focus.edge_sides()),
            false => (tr!("sides.title"), focus.sides()),
        };
        let rows: Vec<SideRow> = sides.iter().take(4).map(row).collect();
        (!rows.is_empty()).then_some(Self { title, rows, note })
    }
}

impl Pseudocode {
    /// Each line is a name, a text and its first frame. The one with the step `now` is lit.
    pub(crate) fn new(
        title: impl Into<String>,
        lines: impl IntoIterator<Item = (&'static str, &'static str, Frame)>,
        now: StepName,
    ) -> Self {
        let lines: Vec<Line> =
            lines.into_iter().map(|(name, text, frame)| Line { name, text, frame }).collect();
        let lit = lines.iter().position(|line| line.frame.step == now);
        Self { title: title.into(), lines, words: Vec::new(), lit }
    }
}
