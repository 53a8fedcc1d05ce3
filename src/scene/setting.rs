//! A method's own settings, as plain data. The method declares a [`Key`] for each. Files, links,
//! fields, handles and lessons then work from the key's [`Kind`], and know no method.

use std::sync::Arc;

use glam::DVec3;

/// The name and the kind of one setting.
#[derive(Debug)]
pub(crate) struct Key {
    /// Its place under `[view]`: a key, or a table and a key with a dot between them.
    pub(crate) path: &'static str,
    pub(crate) kind: Kind,
    pub(crate) role: Role,
    /// Its name in a lesson's `setup`, `solution` and `may_change`, if lessons can change it.
    pub(crate) in_lessons: Option<&'static str>,
    /// Its letter, and the TeX command that colours it. With none, its field has the text
    /// `setting.PATH`.
    pub(crate) symbol: Option<(&'static str, &'static str)>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Kind {
    /// Never zero.
    Direction,
    Point,
    /// It is dragged by the tip of the arrow that `Controls` places.
    Vector,
    /// From one point to `most`. Its path must have a table.
    Points {
        most: usize,
    },
    Number {
        least: f64,
        most: f64,
    },
    Switch,
    /// A whole number from 0.
    Index,
    Text,
    /// One of these names.
    Name(fn() -> Vec<&'static str>),
    TwoMethods,
}

/// What changing a setting amounts to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Role {
    /// Another way of looking, which Undo leaves alone.
    Choice,
    /// An edit that can be undone.
    Edit,
    /// An edit that is also unsaved work.
    Work,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Value {
    Point(DVec3),
    Points(Vec<DVec3>),
    Number(f64),
    Switch(bool),
    Text(Arc<str>),
    Names([&'static str; 2]),
}

/// The settings that have a value, in the order of their paths.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Settings(Vec<(&'static Key, Value)>);

impl Key {
    /// One that is only in files and links.
    pub(crate) const fn choice(path: &'static str, kind: Kind) -> Self {
        Self { path, kind, role: Role::Choice, in_lessons: None, symbol: None }
    }

    /// The key under `[view]`, and the key within that, if it is a table.
    pub(super) fn place(&self) -> (&'static str, Option<&'static str>) {
        self.path.split_once('.').map_or((self.path, None), |(table, key)| (table, Some(key)))
    }
}

impl PartialEq for Key {
    fn eq(&self, other: &Self) -> bool {
        self.path == other.path
    }
}

impl Eq for Key {}

impl Settings {
    pub(crate) fn of(values: impl IntoIterator<Item = (&'static Key, Value)>) -> Self {
        let mut settings = Self::default();
        values.into_iter().for_each(|(key, value)| settings.set(key, value));
        settings
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (&'static Key, &Value)> + Clone {
        self.0.iter().map(|(key, value)| (*key, value))
    }

    pub(crate) fn get(&self, key: &Key) -> Option<&Value> {
        self.iter().find(|entry| entry.0 == key).map(|entry| entry.1)
    }

    pub(crate) fn point(&self, key: &Key) -> Option<DVec3> {
        self.points(key).first().copied()
    }

    /// None, if the setting has no value.
    pub(crate) fn points(&self, key: &Key) -> &[DVec3] {
        self.get(key).map_or(&[], Value::points)
    }

    pub(crate) fn number(&self, key: &Key) -> Option<f64> {
        if let Some(&Value::Number(number)) = self.get(key) { Some(number) } else { None }
    }

    pub(crate) fn text(&self, key: &Key) -> Option<&Arc<str>> {
        if let Some(Value::Text(text)) = self.get(key) { Some(text) } else { None }
    }

    pub(crate) fn set(&mut self, key: &'static Key, value: Value) {
        self.remove(key);
        self.0.insert(self.0.partition_point(|entry| entry.0.path < key.path), (key, value));
    }

    pub(crate) fn remove(&mut self, key: &Key) {
        self.0.retain(|entry| entry.0 != key);
    }

    /// Those whose keys pass the test.
    pub(crate) fn only(&self, is_kept: impl Fn(&'static Key) -> bool) -> Self {
        Self(self.0.iter().filter(|entry| is_kept(entry.0)).cloned().collect())
    }
}

impl Value {
    /// A single point is a list of one, and what is no point has none.
    pub(crate) fn points(&self) -> &[DVec3] {
        match self {
            Self::Point(point) => std::slice::from_ref(point),
            Self::Points(points) => points,
            _ => &[],
        }
    }

    /// With the point of this index at `place`.
    pub(crate) fn with_point(&self, index: usize, place: DVec3) -> Self {
        let Self::Points(points) = self else { return Self::Point(place) };
        let moved = |(i, &point): (usize, &DVec3)| if i == index { place } else { point };
        Self::Points(points.iter().enumerate().map(moved).collect())
    }
}
