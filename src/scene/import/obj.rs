//! Wavefront OBJ: `v x y z` is a vertex, and `f 1 2 3` a face. Nothing else bears on the shape.

use glam::DVec3;

use super::lines::{Line, Lines, Word};
use super::mesh::Mesh;
use super::{MeshFault, Wanted};
use crate::scene::reader::Read;

pub(super) fn read(mut lines: Lines<'_>) -> Read<Mesh> {
    let mut mesh = Mesh::default();
    // A face may name a vertex that comes later, so the highest index is checked at the end.
    let mut highest: Option<(i64, Word<'_>)> = None;
    while let Some(mut line) = lines.next()? {
        let keyword = line.word();
        let mut values = Values { continued: line.strip_backslash(), line, lines: &mut lines };
        if keyword.is("v") {
            let mut coordinate = || values.word()?.coordinate();
            mesh.add_vertex(DVec3::new(coordinate()?, coordinate()?, coordinate()?));
            // A weight or a colour may follow, and need not be finite. A keyword may not follow:
            // two lines would have run together.
            while let Some(extra) = values.next()? {
                if is_keyword(extra) {
                    extra.parse::<f64>(Wanted::Number)?;
                }
            }
        } else if keyword.is("f") {
            while let Some(word) = values.next()? {
                let (index, vertex) = corner(word, mesh.vertex_count())?;
                if highest.is_none_or(|(highest, _)| index > highest) {
                    highest = Some((index, word));
                }
                mesh.add_corner(vertex);
            }
            mesh.end_face();
        } else if !is_keyword(keyword) {
            return Err(keyword.unexpected(Wanted::Statement("OBJ")));
        } else if !NAMING.iter().any(|naming| keyword.is(naming)) {
            while values.next()?.is_some() {}
        }
    }
    let count = mesh.vertex_count();
    match highest {
        Some((index, word)) if index > count as i64 => {
            Err(word.fault(MeshFault::NoSuchVertex { index, count }))
        }
        _ => Ok(mesh),
    }
}

/// Whether the format's own specification has this keyword for polygons.
pub(super) fn is_standard(word: Word<'_>) -> bool {
    ["v", "vt", "vn", "vp", "f", "l", "p", "s"].iter().chain(&NAMING).any(|name| word.is(name))
}

/// These give names and paths, where a last backslash is part of the name.
const NAMING: [&str; 4] = ["o", "g", "mtllib", "usemtl"];

/// Programs add keywords of their own, so any word will do. But `v1.5` is a damaged vertex.
fn is_keyword(word: Word<'_>) -> bool {
    word.is("curv2") || word.bytes.iter().all(|&b| b.is_ascii_alphabetic() || b == b'_')
}

/// The index in `7`, `7/2` or `7/2/5`, and the vertex it names: from 1, or backwards from −1.
fn corner(word: Word<'_>, count: usize) -> Read<(i64, usize)> {
    let index: i64 = word.before(b'/').parse(Wanted::Index)?;
    let vertex = if index < 0 { count as i64 + index } else { index - 1 };
    let vertex = usize::try_from(vertex);
    Ok((index, vertex.map_err(|_| word.fault(MeshFault::NoSuchVertex { index, count }))?))
}

/// The words after a keyword. A backslash at the end of a line continues them on the next.
struct Values<'a, 'b> {
    lines: &'b mut Lines<'a>,
    line: Line<'a>,
    continued: bool,
}

impl<'a> Values<'a, '_> {
    fn word(&mut self) -> Read<Word<'a>> {
        loop {
            let word = self.line.word();
            if !word.bytes.is_empty() || !self.continued {
                return Ok(word);
            }
            self.line = self.lines.need(Wanted::Number)?;
            self.continued = self.line.strip_backslash();
        }
    }

    fn next(&mut self) -> Read<Option<Word<'a>>> {
        Ok(Some(self.word()?).filter(|word| !word.bytes.is_empty()))
    }
}
