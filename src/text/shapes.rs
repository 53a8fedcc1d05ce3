//! The wording of what is wrong with a shape, or worth saying about it.

use std::fmt;

use glam::DVec2;

use super::{Numbers, tr};
use crate::geometry::{Boundary, Dimension, Faces, MAX_POLYGON_VERTICES, PolygonFault};
use crate::scene::{Part, Remark};

impl fmt::Display for PolygonFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let edge = |[(i, p), (j, q)]: [(usize, DVec2); 2]| {
            let [from, to] =
                [p, q].map(|end| Numbers::plain(Dimension::Two, 0.0).point(end.extend(0.0)));
            tr!("error.polygon.edge", i = i + 1, from = from, j = j + 1, to = to)
        };
        f.write_str(&match *self {
            Self::NoArea => tr!("error.polygon.no_area").into(),
            Self::TooManyVertices => tr!("error.polygon.too_many", limit = MAX_POLYGON_VERTICES),
            Self::Crossing([first, second]) => {
                tr!("error.polygon.crossing", first = edge(first), second = edge(second))
            }
        })
    }
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self::InnerPoints(places) = self else { return f.write_str(tr!("remark.open")) };
        let mut listed: Vec<String> = places.iter().map(|place| (place + 1).to_string()).collect();
        listed.iter_mut().skip(Self::MAX_LISTED).for_each(|more| *more = "…".into());
        let key = if places.len() == 1 { "remark.inner_point" } else { "remark.inner_points" };
        f.write_str(&tr!(key, places = listed.join(tr!("word.comma"))))
    }
}

impl Part {
    /// What kind of shape a model has turned out to be, with its counts.
    pub(crate) fn description(&self) -> String {
        let Some(concave) = &self.concave else {
            return tr!("model.cloud", count = self.list_count());
        };
        let key = match concave.boundary {
            _ if concave.part_count() == 1 => "model.convex",
            Boundary::Surface { is_closed: false, .. } => "model.sheet",
            _ => "model.solid",
        };
        tr!(key, faces = concave.faces().map_or(0, Faces::len), parts = concave.part_count())
    }
}
