//! The wording of what goes wrong, or is worth a note, when meshes and point lists are read.

use std::fmt;

use super::{excerpt, printable};
use crate::scene::import::{MAX_MESH_BYTES, MeshFault, Note, PasteFault, Wanted};
use crate::scene::{MAX_BYTES, MAX_NUMBER};
use crate::text::tr;

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self::Concave { file } = self;
        f.write_str(&tr!("import.concave", file = printable(file)))
    }
}

pub(super) fn mesh(fault: &MeshFault) -> String {
    match fault {
        MeshFault::NotFound => tr!("error.mesh.not_found").into(),
        MeshFault::NotAFile => tr!("error.mesh.not_a_file").into(),
        MeshFault::Unreadable { reason } => tr!("error.mesh.unreadable", reason = reason),
        MeshFault::TooLarge => tr!("error.mesh.too_large", limit = MAX_MESH_BYTES >> 20),
        MeshFault::UnknownFormat => tr!("error.mesh.unknown_format").into(),
        MeshFault::Compressed => tr!("error.mesh.compressed").into(),
        MeshFault::Unsupported { word } => tr!("error.mesh.unsupported", word = excerpt(word)),
        MeshFault::NoVertices => tr!("error.mesh.no_vertices").into(),
        MeshFault::NoCoordinates => tr!("error.mesh.no_coordinates").into(),
        MeshFault::Unexpected { word, wanted } if word.is_empty() => {
            tr!("error.mesh.short_line", wanted = wanted_next(*wanted))
        }
        MeshFault::Unexpected { word, wanted } => {
            tr!("error.mesh.unexpected", word = excerpt(word), wanted = wanted_next(*wanted))
        }
        MeshFault::OutOfRange { word } => out_of_range(word),
        MeshFault::NoSuchVertex { index, count } => {
            tr!("error.mesh.no_such_vertex", index = index, count = count)
        }
        MeshFault::CutOff { wanted } => tr!("error.mesh.cut_off", wanted = wanted_next(*wanted)),
        MeshFault::FalseCount { announced, found } => {
            tr!("error.mesh.false_count", announced = announced, found = found)
        }
        MeshFault::Surplus => tr!("error.mesh.surplus").into(),
        MeshFault::Cancelled => tr!("error.mesh.cancelled").into(),
    }
}

fn wanted_next(wanted: Wanted) -> String {
    match wanted {
        Wanted::Number => tr!("error.mesh.wanted.number").into(),
        Wanted::Count => tr!("error.mesh.wanted.count").into(),
        Wanted::Index => tr!("error.mesh.wanted.index").into(),
        Wanted::Name => tr!("error.mesh.wanted.name").into(),
        Wanted::Type => tr!("error.mesh.wanted.type").into(),
        Wanted::EndOfLine => tr!("error.mesh.wanted.end_of_line").into(),
        Wanted::Statement(format) => tr!("error.mesh.wanted.statement", format = format),
        Wanted::Keyword(keyword) => tr!("error.mesh.wanted.keyword", keyword = keyword),
    }
}

pub(super) fn paste(fault: &PasteFault) -> String {
    match fault {
        PasteFault::Empty => tr!("error.paste.empty").into(),
        PasteFault::TooLarge => tr!("error.paste.too_large", limit = MAX_BYTES >> 20),
        PasteFault::NotANumber { word } => tr!("error.paste.not_a_number", word = excerpt(word)),
        PasteFault::OutOfRange { word } => out_of_range(word),
        PasteFault::EmptyCell => tr!("error.paste.empty_cell").into(),
        PasteFault::Coordinates { count } => tr!("error.paste.coordinates", count = count),
        PasteFault::MixedDimensions { found, first } => {
            tr!("error.paste.mixed_dimensions", found = found, first = first)
        }
        PasteFault::Unbalanced => tr!("error.paste.unbalanced").into(),
        PasteFault::Shortened => tr!("error.paste.shortened").into(),
        PasteFault::Stray { word } => tr!("error.paste.stray", word = excerpt(word)),
        PasteFault::Commas { word } => tr!("error.paste.commas", word = excerpt(word)),
        PasteFault::Thousands { word } => tr!("error.paste.thousands", word = excerpt(word)),
        PasteFault::MixedMarks { comma, point } => {
            tr!("error.paste.mixed_marks", comma = excerpt(comma), point = excerpt(point))
        }
        PasteFault::Numbered => tr!("error.paste.numbered").into(),
        PasteFault::Summary { word } => tr!("error.paste.summary", word = word),
        PasteFault::ByAxis => tr!("error.paste.by_axis").into(),
        PasteFault::Columns => tr!("error.paste.columns").into(),
        PasteFault::Ragged { found, first } => {
            tr!("error.paste.ragged", found = found, first = first)
        }
    }
}

fn out_of_range(word: &str) -> String {
    tr!("error.coordinate_out_of_range", word = excerpt(word), limit = format!("{MAX_NUMBER:e}"))
}
