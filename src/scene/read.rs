//! The scene format: which keys there are and what they mean.

use super::import::FileKind;
use super::reader::{Field, Read, Reader, Table};
use super::{Body, Cause, Expected, MAX_PARTS, Motion, Part, Placement, Scene, SceneError, Side};
use super::{View, ViewNames, decode, read_view, tree};
use crate::geometry::{Concave, Dimension, Faces, Shape};

/// The newest format that this release reads.
pub(crate) const FORMAT: u32 = 1;
pub(crate) const MAX_BYTES: usize = 16 << 20;
/// Johnson's Δ are sixth powers of lengths, which underflow not far below this.
pub(crate) const MIN_SIZE: f64 = 1e-30;

const SCENE_KEYS: [&str; 7] = ["format", "title", "start_direction", "a", "b", "motion", "view"];
const SHAPE_KEYS: [&str; 8] =
    ["points", "polygon", "box", "ellipse", "ellipsoid", "cylinder", "cone", "mesh"];
const POSE_KEYS: [&str; 2] = ["position", "rotation"];

/// Gives the shape and the dimension of the mesh file at a path, as the scene wrote it.
pub(crate) type Loader<'a> = &'a mut dyn FnMut(&str) -> Read<(Part, Dimension)>;

impl Scene {
    /// Reads a scene from TOML or JSON. Its `[view]` is only for the app, and is passed over.
    ///
    /// # Errors
    /// The first fault in the text, with its line. Text alone has no files round it, so a `mesh`
    /// key is such a fault.
    pub fn parse(text: &str) -> Result<Self, SceneError> {
        Self::from_bytes(text.as_bytes(), None)
    }

    /// The view is read only if there are `names` to check it against.
    pub(crate) fn from_bytes(bytes: &[u8], names: Option<&ViewNames>) -> Read<Self> {
        Self::with_meshes(bytes, names, &mut |_| Err(SceneError::new(Cause::NoFiles)))
    }

    pub(crate) fn with_meshes(
        bytes: &[u8],
        names: Option<&ViewNames>,
        load: Loader<'_>,
    ) -> Read<Self> {
        let mut read = || {
            if bytes.len() > MAX_BYTES {
                return Err(SceneError::new(Cause::TooLarge));
            }
            let text = decode::unfenced(&decode::with_plain_line_ends(&decode::decode(bytes)));
            let (node, reader) = (tree::parse(&text)?, Reader::new(&text));
            Self::read(&reader.root(&node), names, load)
        };
        // The first fault in a file that is no scene at all would not help anyone.
        read().map_err(|error| {
            FileKind::of(bytes).map_or(error, |kind| SceneError::new(Cause::WrongKind(kind)))
        })
    }

    /// Reads no other file: a unit box stands in for each mesh, which keeps its path.
    pub(crate) fn without_meshes(bytes: &[u8], names: &ViewNames) -> Read<Self> {
        let with_box = |sides: [f64; 3], dimension: Dimension| {
            Self::with_meshes(bytes, Some(names), &mut |_| {
                Ok((Part::new(Shape::Box(sides.into()), 0.0), dimension))
            })
        };
        // A table of points can be flat.
        with_box([1.0; 3], Dimension::Three)
            .or_else(|error| with_box([1.0, 1.0, 0.0], Dimension::Two).or(Err(error)))
    }

    /// A scene that is one table of a larger file.
    pub(crate) fn from_field(field: &Field<'_>, names: &ViewNames) -> Read<Self> {
        field.apart(|root| {
            Self::read(root, Some(names), &mut |_| Err(SceneError::new(Cause::NoFiles)))
        })
    }

    fn read(root: &Field<'_>, names: Option<&ViewNames>, load: Loader<'_>) -> Read<Self> {
        if let (Some(pages), None) = (root.peek("pages"), root.peek("a")) {
            return Err(pages.fault(Cause::IsLesson));
        }
        // Before the keys are checked: a newer format may well have keys that this one lacks.
        root.peek("format").as_ref().map_or(Ok(()), check_format)?;
        let root = root.table(&SCENE_KEYS)?;
        let missing = |key| root.field.fault(Cause::MissingBody { key });
        let mut side = |key| body(&root.get(key).ok_or_else(|| missing(key))?, load);
        let bodies = [side("a")?, side("b")?];
        let dimension = root.field.dimension();
        let view = root.get("view").zip(names);
        let view =
            view.map(|(field, names)| read_view::view(&field, dimension, names)).transpose()?;
        let scene = Self {
            title: root.optional("title", Field::text)?.unwrap_or_default().to_owned(),
            dimension,
            bodies,
            start_direction: root.optional("start_direction", Field::direction)?,
            motion: root.optional("motion", motion)?,
            view: view.unwrap_or_else(|| View::new(dimension)),
        };
        match scene.size() {
            size if size > 0.0 && size < MIN_SIZE => Err(SceneError::new(Cause::TooSmall)),
            _ => Ok(scene),
        }
    }
}

fn check_format(field: &Field<'_>) -> Read<()> {
    match field.number()? {
        format if format < 1.0 || format.fract() != 0.0 => Err(field.wrong(Expected::Format)),
        format if format > f64::from(FORMAT) => Err(field.fault(Cause::NewerFormat { format })),
        _ => Ok(()),
    }
}

fn body(field: &Field<'_>, load: Loader<'_>) -> Read<Body> {
    let Some(parts) = field.peek("parts") else {
        return part(field, &["parts"], load).map(Body::single);
    };
    let table = field.table(&[&["parts"][..], &POSE_KEYS].concat())?;
    let parts = parts.list(Expected::Tables, MAX_PARTS)?;
    let parts = parts.iter().map(|field| part(field, &[], load)).collect::<Read<_>>()?;
    Ok(Body { parts, placement: placement(&table)? })
}

/// `also` are keys that could have stood here, for suggestions.
fn part(field: &Field<'_>, also: &[&'static str], load: Loader<'_>) -> Read<Part> {
    let table =
        field.table(&[&SHAPE_KEYS[..], &["faces", "hull", "radius"], &POSE_KEYS, also].concat())?;
    let mut shapes = table.fields().filter(|field| SHAPE_KEYS.contains(&field.key));
    let first =
        shapes.next().ok_or_else(|| field.fault(Cause::NoShape { table: field.key.into() }))?;
    if let Some(second) = shapes.next() {
        return Err(
            second.fault(Cause::TwoShapes { first: first.key.into(), second: second.key.into() })
        );
    }
    let shape = match (first.key, table.get("faces")) {
        ("points", Some(faces)) => surface(&first, &faces)?,
        (_, Some(faces)) => return Err(faces.fault(Cause::FacesWithoutPoints)),
        ("polygon", _) => polygon(&first)?,
        ("mesh", _) => mesh(&first, load)?,
        _ => Part::new(shape(&first)?, 0.0),
    };
    Ok(Part {
        // Any other shape is its own hull. A mesh file may gain its faces later.
        as_hull: table.optional("hull", Field::switch)? == Some(true)
            && (shape.concave.is_some() || first.key == "mesh"),
        mesh: table.optional("mesh", Field::text)?.map(str::to_owned),
        radius: table.optional("radius", Field::length)?.unwrap_or_default(),
        placement: placement(&table)?,
        ..shape
    })
}

fn polygon(field: &Field<'_>) -> Read<Part> {
    let points = field.points(usize::MAX)?;
    if field.dimension() == Dimension::Three {
        return Err(field.fault(Cause::PolygonInSpace));
    }
    Concave::polygon(&points).map(Part::from).map_err(|fault| field.fault(Cause::Polygon(fault)))
}

fn surface(points: &Field<'_>, field: &Field<'_>) -> Read<Part> {
    let points = points.points(usize::MAX)?;
    if field.dimension() == Dimension::Two {
        return Err(field.fault(Cause::FacesInPlane));
    }
    let mut faces = Faces::default();
    for (face, listed) in field.list(Expected::Faces, usize::MAX)?.iter().enumerate() {
        let vertex =
            |item: &Field<'_>| match item.number().map_err(|_| item.wrong(Expected::Faces))? {
                index if index.fract() == 0.0 && (0.0..points.len() as f64).contains(&index) => {
                    Ok(index as u32)
                }
                index => Err(item.fault(Cause::NoSuchPoint { face, index, count: points.len() })),
            };
        let vertices: Vec<u32> =
            listed.list(Expected::Faces, usize::MAX)?.iter().map(vertex).collect::<Read<_>>()?;
        if vertices.len() < 3 {
            return Err(listed.wrong(Expected::Faces));
        }
        faces.push(&vertices);
    }
    Concave::surface(points, faces).map(Part::from).ok_or_else(|| field.fault(Cause::NoFaceHasArea))
}

fn shape(field: &Field<'_>) -> Read<Shape> {
    let round = || -> Read<(f64, f64)> {
        field.shows(Dimension::Three)?;
        let table = field.table(&["radius", "height"])?;
        Ok((table.need("radius")?.length()?, table.need("height")?.length()?))
    };
    match field.key {
        "points" => field.points(usize::MAX).map(Shape::points),
        "box" => field.lengths().map(Shape::Box),
        "cylinder" => round().map(|(radius, height)| Shape::Cylinder { radius, height }),
        "cone" => round().map(|(radius, height)| Shape::Cone { radius, height }),
        _ => field.lengths().map(Shape::Ellipsoid),
    }
}

fn mesh(field: &Field<'_>, load: Loader<'_>) -> Read<Part> {
    let path = field.text().ok().filter(|path| !path.trim().is_empty());
    let path = path.ok_or_else(|| field.wrong(Expected::Path))?;
    // In "models\new.stl" the backslash and the n have already become a line break.
    if path.contains(char::is_control) {
        return Err(field.fault(Cause::Backslash));
    }
    let (shape, dimension) = load(path).map_err(|error| match *error.cause {
        Cause::NoFiles => field.fault(Cause::NoFiles),
        _ => field.fault(Cause::InMesh(error)),
    })?;
    field.shows(dimension).map(|()| shape)
}

fn placement(table: &Table<'_>) -> Read<Placement> {
    Ok(Placement {
        position: table.optional("position", Field::point)?.unwrap_or_default(),
        degrees: table.optional("rotation", Field::rotation)?.unwrap_or_default(),
    })
}

fn motion(field: &Field<'_>) -> Read<Motion> {
    let table = field.table(&["body", "path"])?;
    let side = table.optional("body", |field| field.choice(&Side::NAMES))?;
    let waypoints = table.need("path")?.list(Expected::Tables, Motion::MAX_WAYPOINTS)?;
    let path = waypoints.iter().map(|field| placement(&field.table(&POSE_KEYS)?));
    Ok(Motion { side: side.unwrap_or(Side::B), path: path.collect::<Read<_>>()? })
}
