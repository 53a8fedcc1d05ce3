//! The wording of what goes wrong, or is worth a note, when meshes and point lists are read.

use std::fmt;

use super::excerpt;
use crate::scene::import::table::{Doubt, DoubtKind, MAX_CELLS, MAX_TABLE_BYTES};
use crate::scene::import::{FileKind, MAX_MESH_BYTES, MeshFault, TableFault, Wanted};
use crate::scene::{MAX_NUMBER, MAX_POINTS};
use crate::text::tr;

pub(super) fn mesh(fault: &MeshFault) -> String {
    match fault {
        MeshFault::NotFound => tr!("error.mesh.not_found").into(),
        MeshFault::NotAFile => tr!("error.mesh.not_a_file").into(),
        MeshFault::Unreadable { reason } => tr!("error.mesh.unreadable", reason = reason),
        MeshFault::TooLarge => tr!("error.mesh.too_large", limit = MAX_MESH_BYTES >> 20),
        MeshFault::UnknownFormat => tr!("error.mesh.unknown_format").into(),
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

pub(super) fn wrong_kind(kind: FileKind) -> String {
    match kind {
        FileKind::Model(format) => tr!("error.kind.model", format = format),
        FileKind::Table => tr!("error.kind.table").into(),
        FileKind::OtherModel(format) => tr!("error.kind.other_model", format = format),
        FileKind::Spreadsheet => tr!("error.kind.spreadsheet").into(),
        FileKind::Compressed => tr!("error.kind.compressed").into(),
        FileKind::Document(format) => tr!("error.kind.document", format = format),
    }
}

pub(super) fn table(fault: &TableFault) -> String {
    match fault {
        TableFault::Empty => tr!("error.table.empty").into(),
        TableFault::TooLarge => tr!(
            "error.table.too_large",
            limit = MAX_TABLE_BYTES >> 20,
            points = MAX_POINTS,
            cells = MAX_CELLS
        ),
        TableFault::NoAxes => tr!("error.table.no_axes").into(),
        TableFault::NotANumber { word } => tr!("error.table.not_a_number", word = excerpt(word)),
        TableFault::OutOfRange { word } => out_of_range(word),
        TableFault::EmptyCell => tr!("error.table.empty_cell").into(),
        TableFault::Doubt(doubt) => {
            tr!("error.table.doubt", doubt = doubt, remedy = tr!(keys(doubt.kind)[1]))
        }
    }
}

/// What is in doubt, without the remedy for a file: a preview has controls for that.
impl fmt::Display for Doubt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&tr!(keys(self.kind)[0], word = excerpt(&self.word)))
    }
}

/// The keys of a doubt and of its remedy.
fn keys(kind: DoubtKind) -> [&'static str; 2] {
    match kind {
        DoubtKind::Mark => ["doubt.mark.cause", "doubt.mark.remedy"],
        DoubtKind::Layout => ["doubt.layout.cause", "doubt.layout.remedy"],
        DoubtKind::Run => ["doubt.run.cause", "doubt.run.remedy"],
        DoubtKind::Numbered => ["doubt.numbered.cause", "doubt.numbered.remedy"],
        DoubtKind::ManyColumns => ["doubt.many_columns.cause", "doubt.many_columns.remedy"],
        DoubtKind::Column => ["doubt.column.cause", "doubt.column.remedy"],
        DoubtKind::LeftOut => ["doubt.left_out.cause", "doubt.left_out.remedy"],
        DoubtKind::FirstLine => ["doubt.first_line.cause", "doubt.first_line.remedy"],
        DoubtKind::Uneven => ["doubt.uneven.cause", "doubt.uneven.remedy"],
        DoubtKind::NoVertex => ["doubt.no_vertex.cause", "doubt.no_vertex.remedy"],
        DoubtKind::SeveralLists => ["doubt.several_lists.cause", "doubt.several_lists.remedy"],
        DoubtKind::Stray => ["doubt.stray.cause", "doubt.stray.remedy"],
        DoubtKind::Incomplete => ["doubt.incomplete.cause", "doubt.incomplete.remedy"],
        DoubtKind::MixedUnits => ["doubt.mixed_units.cause", "doubt.mixed_units.remedy"],
    }
}

fn out_of_range(word: &str) -> String {
    tr!("error.coordinate_out_of_range", word = excerpt(word), limit = format!("{MAX_NUMBER:e}"))
}
