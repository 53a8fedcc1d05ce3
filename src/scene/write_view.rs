//! Writing the `[view]` table.

use super::setting::{Key, Value};
use super::write::{Writer, inline, name, number, quoted};
use super::{Camera, Frame, Layer, Layers, View};
use crate::geometry::Dimension;
use crate::gjk::Solver;

impl Writer {
    fn subtable(&mut self, name: &str) {
        self.header(&format!("view.{name}"));
    }

    pub(super) fn view(&mut self, view: &View) {
        self.header("view");
        self.key("method", quoted(view.method));
        if view.frame != Frame::START {
            self.key("frame", quoted(&view.frame.to_string()));
        }
        if view.solver != Solver::default() {
            self.key("solver", quoted(name(&Solver::NAMES, view.solver)));
        }
        if let Some(tolerance) = view.tolerance {
            self.key("tolerance", number(tolerance));
        }
        if let Some([a, b]) = view.pair {
            self.key("pair", inline([("a", a.to_string()), ("b", b.to_string())]));
        }
        if view.layers != Layers::default() {
            let switched = Layer::NAMES.into_iter().filter_map(|(name, layer)| {
                let on = view.layers.has(layer);
                (on != Layers::default().has(layer)).then(|| (name, on.to_string()))
            });
            self.key("layers", inline(switched));
        }
        if self.dimension == Dimension::Three {
            self.key("yaw", number(view.camera.yaw));
            self.key("pitch", number(view.camera.pitch));
        }
        let Camera { follows_steps, close_up, .. } = view.camera;
        for (key, _) in
            [("follow_steps", follows_steps), ("close_up", close_up)].iter().filter(|it| it.1)
        {
            self.key(key, "true".to_owned());
        }
        let settings: Vec<(&Key, &Value)> = view.settings.iter().collect();
        let has_list =
            |group: &&[(&Key, &Value)]| group.iter().any(|it| matches!(it.1, Value::Points(_)));
        let (long, short): (Vec<_>, Vec<_>) =
            settings.chunk_by(|p, q| p.0.place().0 == q.0.place().0).partition(has_list);
        for group in short {
            let within = group.iter().filter_map(|it| Some((it.0.place().1?, self.value(it.1))));
            match group[0].0.place() {
                (key, None) => self.key(key, self.value(group[0].1)),
                (table, Some(_)) => self.key(table, inline(within)),
            }
        }
        // A camera that follows the scene is fitted afresh to whatever window opens it.
        if !view.camera.fitted {
            self.subtable("camera");
            self.key("world", self.point(view.camera.centres[0]));
            self.key("k", self.point(view.camera.centres[1]));
            self.key("span", number(view.camera.span));
        }
        for group in long {
            self.subtable(group[0].0.place().0);
            for &(key, value) in group {
                let name = key.place().1.unwrap_or(key.path);
                match value {
                    Value::Points(points) => self.points(name, points),
                    _ => self.key(name, self.value(value)),
                }
            }
        }
    }

    fn value(&self, value: &Value) -> String {
        let list = |items: Vec<String>| format!("[{}]", items.join(", "));
        match value {
            Value::Point(point) => self.point(*point),
            Value::Points(points) => list(points.iter().map(|&point| self.point(point)).collect()),
            Value::Number(x) => number(*x),
            Value::Switch(on) => on.to_string(),
            Value::Text(text) => quoted(text),
            Value::Names(names) => list(names.map(quoted).into()),
        }
    }
}
