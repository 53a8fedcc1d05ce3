//! STL: a list of triangles, each with its own three vertices, as text or in binary.

use glam::DVec3;

use super::lines::Lines;
use super::mesh::{Mesh, in_range};
use super::progress::Meter;
use super::{MeshFault, Progress, Wanted, Watcher};
use crate::scene::reader::Read;

/// 80 free bytes, then the number of triangles.
const HEADER: usize = 84;
/// A normal and three vertices, of three `f32` each, then two spare bytes.
const TRIANGLE: usize = 50;

/// The number of triangles that the header announces, and the number there is room for.
fn counts(bytes: &[u8]) -> Option<(usize, usize)> {
    let announced = u32::from_le_bytes(*bytes.get(..HEADER)?.last_chunk()?);
    Some((announced as usize, (bytes.len() - HEADER) / TRIANGLE))
}

/// The length is the only sure sign of binary STL: many headers begin with "solid", as text does.
pub(super) fn has_binary_length(bytes: &[u8]) -> bool {
    counts(bytes).is_some_and(|(announced, found)| announced == found)
}

pub(super) fn read_binary(bytes: &[u8], watcher: Watcher<'_>) -> Read<Mesh> {
    let cut_off = || MeshFault::CutOff { wanted: Wanted::Count }.at_byte(bytes.len());
    let (announced, found) = counts(bytes).ok_or_else(cut_off)?;
    if announced != found {
        return Err(MeshFault::FalseCount { announced, found }.at_byte(HEADER - 4));
    }
    let (mut mesh, mut meter) = (Mesh::default(), Meter::new(watcher, Progress::Parsing, found));
    for (n, triangle) in bytes[HEADER..].as_chunks::<TRIANGLE>().0.iter().enumerate() {
        meter.reach(n)?;
        let (floats, _) = triangle.as_chunks();
        let coordinate = |i: usize| {
            let x = f32::from_le_bytes(floats[i]).into();
            in_range(x).map_err(|fault| fault.at_byte(HEADER + n * TRIANGLE + 4 * i))
        };
        for i in [3, 6, 9] {
            let point = DVec3::new(coordinate(i)?, coordinate(i + 1)?, coordinate(i + 2)?);
            let vertex = mesh.add_shared_vertex(point);
            mesh.add_corner(vertex);
        }
        mesh.end_face();
    }
    Ok(mesh)
}

/// One or more of `solid` … `endsolid`. Normals are not read: many are zero or NaN.
pub(super) fn read_text(mut lines: Lines<'_>) -> Read<Mesh> {
    let mut mesh = Mesh::default();
    let (mut corners, mut ended) = (0, false);
    while let Some(mut line) = lines.next()? {
        let keyword = line.word();
        // Some programs write "end solid", "end loop" and "end facet".
        ended = keyword.is("endsolid") || keyword.is("end") && line.word().is("solid");
        if keyword.is("vertex") {
            let vertex = mesh.add_shared_vertex(line.point()?);
            line.end()?;
            mesh.add_corner(vertex);
            corners += 1;
        } else if matches!(corners, 1 | 2) {
            return Err(keyword.unexpected(Wanted::Keyword("vertex")));
        } else if ended || FRAMING.iter().any(|framing| keyword.is(framing)) {
            // A vertex hidden further along this line would be lost in silence.
            let hidden = line.find(|word| word.is("vertex"));
            if let Some(word) = hidden.filter(|_| !ended && !keyword.is("solid")) {
                return Err(word.unexpected(Wanted::EndOfLine));
            }
            mesh.end_face();
            corners = 0;
        } else {
            return Err(keyword.unexpected(Wanted::Statement("STL")));
        }
    }
    let wanted = Wanted::Keyword("endsolid");
    if ended { Ok(mesh) } else { Err(lines.fault(MeshFault::CutOff { wanted })) }
}

const FRAMING: [&str; 7] = ["solid", "color", "facet", "outer", "endloop", "endfacet", "end"];
