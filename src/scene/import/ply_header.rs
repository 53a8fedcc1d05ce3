//! The header of a PLY file, which lists its elements and what each one holds.

use super::lines::{Line, Lines, Word};
use super::{MeshFault, Wanted};
use crate::scene::reader::Read;

pub(super) struct Header {
    pub(super) encoding: Encoding,
    pub(super) elements: Vec<Element>,
    pub(super) vertices: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Encoding {
    Text,
    LittleEndian,
    BigEndian,
}

pub(super) struct Element {
    pub(super) kind: Kind,
    pub(super) count: usize,
    pub(super) properties: Vec<Property>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Vertex,
    Face,
    Other,
}

pub(super) struct Property {
    /// The type of a list's length; `None` for a single value.
    pub(super) length: Option<Scalar>,
    pub(super) value: Scalar,
    pub(super) role: Role,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Axis(usize),
    Corners,
    Unused,
}

/// A type of number, with its size in bytes.
#[derive(Clone, Copy)]
pub(super) enum Scalar {
    Signed(usize),
    Unsigned(usize),
    Float(usize),
}

const SCALARS: [(&str, &str, Scalar); 10] = [
    ("char", "int8", Scalar::Signed(1)),
    ("uchar", "uint8", Scalar::Unsigned(1)),
    ("short", "int16", Scalar::Signed(2)),
    ("ushort", "uint16", Scalar::Unsigned(2)),
    ("int", "int32", Scalar::Signed(4)),
    ("uint", "uint32", Scalar::Unsigned(4)),
    ("int64", "int64", Scalar::Signed(8)),
    ("uint64", "uint64", Scalar::Unsigned(8)),
    ("float", "float32", Scalar::Float(4)),
    ("double", "float64", Scalar::Float(8)),
];

pub(super) fn read(lines: &mut Lines<'_>) -> Read<Header> {
    let (mut encoding, mut elements) = (None, Vec::new());
    loop {
        let mut line = lines.need(Wanted::Keyword("end_header"))?;
        let keyword = line.word();
        if keyword.is("end_header") {
            let missing = || keyword.unexpected(Wanted::Keyword("format"));
            let encoding = encoding.ok_or_else(missing)?;
            let vertices = vertex_count(&elements).map_err(|fault| keyword.fault(fault))?;
            return Ok(Header { encoding, elements, vertices });
        } else if keyword.is("format") {
            encoding = Some(format(line.word())?);
        } else if keyword.is("element") {
            elements.push(element(line)?);
        } else if keyword.is("property") {
            let orphan = || keyword.unexpected(Wanted::Keyword("element"));
            let element = elements.last_mut().ok_or_else(orphan)?;
            element.properties.push(property(line, element.kind)?);
        } else if !keyword.bytes.first().is_some_and(u8::is_ascii_alphabetic) {
            // Other words are comments, with or without `comment`. Anything else is already data.
            return Err(keyword.unexpected(Wanted::Keyword("end_header")));
        }
    }
}

fn format(word: Word<'_>) -> Read<Encoding> {
    match word {
        _ if word.is("ascii") => Ok(Encoding::Text),
        _ if word.is("binary_little_endian") => Ok(Encoding::LittleEndian),
        _ if word.is("binary_big_endian") => Ok(Encoding::BigEndian),
        _ => Err(word.fault(MeshFault::Unsupported { word: word.text() })),
    }
}

fn element(mut line: Line<'_>) -> Read<Element> {
    let kind = match line.word() {
        name if name.is("vertex") => Kind::Vertex,
        name if name.is("face") => Kind::Face,
        _ => Kind::Other,
    };
    Ok(Element { kind, count: line.word().parse(Wanted::Count)?, properties: Vec::new() })
}

/// `float x`, or `list uchar int vertex_indices`.
fn property(mut line: Line<'_>, kind: Kind) -> Read<Property> {
    let (length, value) = match line.word() {
        first if first.is("list") => (Some(scalar(line.word())?), scalar(line.word())?),
        first => (None, scalar(first)?),
    };
    let name = line.word();
    let axis = ["x", "y", "z"].iter().position(|axis| name.is(axis));
    let role = match (kind, length, axis) {
        _ if name.bytes.is_empty() => return Err(name.unexpected(Wanted::Name)),
        (Kind::Vertex, None, Some(axis)) => Role::Axis(axis),
        (Kind::Face, Some(_), _) if name.is("vertex_indices") || name.is("vertex_index") => {
            Role::Corners
        }
        _ => Role::Unused,
    };
    Ok(Property { length, value, role })
}

fn scalar(word: Word<'_>) -> Read<Scalar> {
    let found = SCALARS.iter().find(|(name, alias, _)| word.is(name) || word.is(alias));
    found.map(|&(_, _, scalar)| scalar).ok_or_else(|| word.unexpected(Wanted::Type))
}

/// There must be one vertex element, with each of x, y and z once.
fn vertex_count(elements: &[Element]) -> Result<usize, MeshFault> {
    let mut found = elements.iter().filter(|element| element.kind == Kind::Vertex);
    let vertex = found.next().ok_or(MeshFault::NoVertices)?;
    let once = |axis| vertex.properties.iter().filter(|p| p.role == Role::Axis(axis)).count() == 1;
    let complete = (0..3).all(once) && found.next().is_none();
    if complete { Ok(vertex.count) } else { Err(MeshFault::NoCoordinates) }
}
