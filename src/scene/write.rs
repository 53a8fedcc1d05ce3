//! A scene as tidy TOML that reads back the same to the bit. Defaults are left out.

use super::ViewNames;
use glam::DVec3;

use super::reader::Read;
use super::{Body, Cause, FORMAT, MAX_POINTS, Motion, Part, Placement, Scene, SceneError, Side};
use crate::geometry::{Concave, Dimension, Shape};

const LINE_WIDTH: usize = 100;

impl Scene {
    pub(crate) fn to_toml(&self) -> String {
        let mut out = Writer { text: String::new(), dimension: self.dimension };
        out.key("format", FORMAT);
        if !self.title.is_empty() {
            out.key("title", quoted(&self.title));
        }
        if let Some(direction) = self.start_direction {
            out.key("start_direction", out.point(direction));
        }
        for (key, side) in Side::NAMES {
            out.body(key, self.body(side));
        }
        if let Some(motion) = &self.motion {
            out.motion(motion);
        }
        out.view(&self.view);
        out.text
    }

    /// The same, unless the scene has outgrown the format's limits and would not open again.
    pub(crate) fn to_checked_toml(&self, names: &ViewNames) -> Read<String> {
        if self.written_points() > MAX_POINTS {
            return Err(SceneError::new(Cause::TooManyPoints));
        }
        let text = self.to_toml();
        Self::with_meshes(text.as_bytes(), Some(names), &mut |path| {
            let mut parts = self.bodies.iter().flat_map(|body| &body.parts);
            let part = parts.find(|part| part.mesh.as_deref() == Some(path));
            let loaded = part.map(|part| (part.clone(), self.dimension));
            loaded.ok_or_else(|| SceneError::new(Cause::NoFiles))
        })?;
        Ok(text)
    }

    /// How many points and faces `to_toml` would write. Parts that share a shape each write all of it, so
    /// the text can be far larger than the scene is in memory.
    pub(crate) fn written_points(&self) -> usize {
        let count = |part: &Part| if part.mesh.is_none() { part.list_count() } else { 0 };
        self.bodies.iter().flat_map(|body| &body.parts).map(count).sum()
    }

    /// With each mesh path as `rename` gives it. A part left with none is written out.
    pub(crate) fn with_mesh_paths(&self, rename: impl Fn(&str, &Part) -> Option<String>) -> Self {
        let mut scene = self.clone();
        for part in scene.bodies.iter_mut().flat_map(|body| &mut body.parts) {
            part.mesh = part.mesh.as_deref().and_then(|path| rename(path, part));
            part.as_hull &= part.mesh.is_some() || part.concave.is_some();
        }
        scene
    }
}

pub(super) struct Writer {
    text: String,
    pub(super) dimension: Dimension,
}

impl Writer {
    pub(super) fn header(&mut self, name: &str) {
        self.text += &format!("\n[{name}]\n");
    }

    pub(super) fn key(&mut self, key: &str, value: impl std::fmt::Display) {
        self.text += &format!("{key} = {value}\n");
    }

    pub(super) fn point(&self, point: DVec3) -> String {
        let coordinates = point.to_array().map(number);
        format!("[{}]", coordinates[..self.dimension.m()].join(", "))
    }

    pub(super) fn points(&mut self, key: &str, points: &[DVec3]) {
        self.list(key, &points.iter().map(|&point| self.point(point)).collect::<Vec<_>>());
    }

    /// On one line if they fit, and otherwise one a line.
    fn list(&mut self, key: &str, items: &[String]) {
        let line = format!("[{}]", items.join(", "));
        let fits = key.len() + " = ".len() + line.len() <= LINE_WIDTH;
        self.key(key, if fits { line } else { column(items) });
    }

    fn concave(&mut self, concave: &Concave) {
        let points: Vec<String> = concave.points.iter().map(|&point| self.point(point)).collect();
        let Some(faces) = concave.faces() else { return self.list("polygon", &points) };
        self.list("points", &points);
        self.list("faces", &faces.iter().map(|face| format!("{face:?}")).collect::<Vec<_>>());
    }

    fn body(&mut self, key: &str, body: &Body) {
        let placement = self.placement(body.placement);
        if let ([part], []) = (&body.parts[..], &placement[..]) {
            self.header(key);
            return self.part(part);
        }
        if !placement.is_empty() {
            self.header(key);
            placement.iter().for_each(|(key, value)| self.key(key, value));
        }
        for part in &body.parts {
            self.header(&format!("[{key}.parts]"));
            self.part(part);
        }
    }

    fn part(&mut self, part: &Part) {
        let round =
            |radius, height| inline([("radius", number(radius)), ("height", number(height))]);
        match (&part.mesh, &part.shape) {
            (Some(path), _) => self.key("mesh", quoted(path)),
            _ if let Some(concave) = &part.concave => self.concave(concave),
            (_, Shape::Points(_) | Shape::Triangle(_)) => {
                self.points("points", &part.shape.given_points())
            }
            (_, &Shape::Box(sides)) => self.key("box", self.point(sides)),
            (_, &Shape::Ellipsoid(axes)) => {
                self.key(["ellipse", "ellipsoid"][self.dimension as usize], self.point(axes))
            }
            (_, &Shape::Cylinder { radius, height }) => self.key("cylinder", round(radius, height)),
            (_, &Shape::Cone { radius, height }) => self.key("cone", round(radius, height)),
        }
        if part.as_hull {
            self.key("hull", true);
        }
        if part.radius != 0.0 {
            self.key("radius", number(part.radius));
        }
        self.placement(part.placement).iter().for_each(|(key, value)| self.key(key, value));
    }

    fn placement(&self, Placement { position, degrees }: Placement) -> Vec<(&'static str, String)> {
        let rotation = match self.dimension {
            Dimension::Two => number(degrees.z),
            Dimension::Three => self.point(degrees),
        };
        let moved = (position != DVec3::ZERO).then(|| ("position", self.point(position)));
        moved
            .into_iter()
            .chain((degrees != DVec3::ZERO).then_some(("rotation", rotation)))
            .collect()
    }

    fn motion(&mut self, motion: &Motion) {
        self.header("motion");
        self.key("body", quoted(name(&Side::NAMES, motion.side)));
        let path = motion.path.iter().map(|&waypoint| inline(self.placement(waypoint)));
        self.key("path", column(&path.collect::<Vec<_>>()));
    }
}

/// The fewest digits that give `x` back. −0 keeps its point, since integers have no such sign.
pub(super) fn number(x: f64) -> String {
    let text = format!("{x:?}");
    text.strip_suffix(".0").filter(|&whole| whole != "-0").unwrap_or(&text).to_owned()
}

/// What `value` is called in a table of `names`.
pub(super) fn name<T: PartialEq>(names: &[(&'static str, T)], value: T) -> &'static str {
    names.iter().find(|choice| choice.1 == value).map_or("", |choice| choice.0)
}

pub(super) fn quoted(text: &str) -> String {
    toml::Value::from(text).to_string()
}

pub(super) fn inline<'a>(entries: impl IntoIterator<Item = (&'a str, String)>) -> String {
    let entries: Vec<_> =
        entries.into_iter().map(|(key, value)| format!(" {key} = {value}")).collect();
    format!("{{{} }}", entries.join(","))
}

fn column(items: &[String]) -> String {
    format!("[\n    {},\n]", items.join(",\n    "))
}
