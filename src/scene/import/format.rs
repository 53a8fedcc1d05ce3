//! Which format a mesh file is in. Names mislead, so the contents come first.

use super::lines::Lines;
use super::mesh::Mesh;
use super::{MAX_MESH_BYTES, MeshFault, Progress, Watcher, obj, off, ply, stl};
use crate::scene::decode::{decode, is_utf16};
use crate::scene::reader::Read;

/// How much of a file is looked at to recognise it.
const HEAD: usize = 1 << 16;

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Obj,
    Stl,
    Off,
    Ply,
}

pub(super) fn read(name: &str, bytes: &[u8], watcher: Watcher<'_>) -> Read<Mesh> {
    if bytes.len() > MAX_MESH_BYTES {
        return Err(MeshFault::TooLarge.into());
    }
    // The header of a binary STL is free, and may look like the start of any other format.
    if stl::has_binary_length(bytes) {
        return stl::read_binary(bytes, watcher);
    }
    if bytes.starts_with(b"\x1F\x8B") || bytes.starts_with(b"PK\x03\x04") {
        return Err(MeshFault::Compressed.into());
    }
    let decoded = is_utf16(bytes).then(|| decode(bytes).ok()).flatten();
    let text = decoded.as_ref().map_or(bytes, String::as_bytes);
    let text = text.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(text);
    if text.trim_ascii().is_empty() {
        return Err(MeshFault::NoVertices.into());
    }
    let head = &text[..text.len().min(HEAD)];
    // C programs sometimes write the zero that ends their string.
    let is_binary = head[..head.len() - 1].contains(&0);
    let lines = Lines::new(text, watcher);
    match by_contents(head, watcher)?.or_else(|| by_name(name)) {
        Some(Format::Ply) => ply::read(lines),
        Some(Format::Stl) if is_binary => stl::read_binary(bytes, watcher),
        Some(Format::Stl) => stl::read_text(lines),
        Some(Format::Off) => off::read(lines),
        Some(Format::Obj) if !is_binary => obj::read(lines),
        _ => Err(MeshFault::UnknownFormat.into()),
    }
}

fn by_contents(head: &[u8], watcher: Watcher<'_>) -> Read<Option<Format>> {
    let at_start = |_| watcher(Progress::Parsing(0.0));
    let mut lines = Lines::new(head, &at_start);
    while let Some(mut line) = lines.next()? {
        let Some(word) = line.next() else { continue };
        return Ok(Some(match word {
            _ if word.is("ply") => Format::Ply,
            _ if word.is("solid") || word.is("facet") => Format::Stl,
            _ if word.is("v") => Format::Obj,
            _ if off::split_keyword(word).is_some() => Format::Off,
            _ => continue,
        }));
    }
    Ok(None)
}

/// The last extension that is known, so `part.STL.txt` is STL.
fn by_name(name: &str) -> Option<Format> {
    let (_, extensions) = name.rsplit(['/', '\\']).next()?.split_once('.')?;
    extensions.rsplit('.').find_map(|extension| match &*extension.to_ascii_lowercase() {
        "obj" => Some(Format::Obj),
        "stl" => Some(Format::Stl),
        "off" => Some(Format::Off),
        "ply" => Some(Format::Ply),
        _ => None,
    })
}
