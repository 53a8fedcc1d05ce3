//! Small files made in memory, and what the tests share.

mod concave;
mod meshes;
mod mutations;

use std::ops::ControlFlow;

use glam::DVec3;

use super::*;

/// A pyramid on a square. Its last vertex is inside, and on no face.
const POINTS: [[f32; 3]; 6] =
    [[0., 0., 0.], [2., 0., 0.], [2., 2., 0.], [0., 2., 0.], [1., 1., -1.5], [1., 1., -0.5]];
const FACES: [[usize; 3]; 6] = [[0, 1, 2], [0, 2, 3], [1, 0, 4], [2, 1, 4], [3, 2, 4], [0, 3, 4]];

fn read(name: &str, bytes: impl AsRef<[u8]>) -> Read<Model> {
    Model::read(name, bytes.as_ref(), &|_| ControlFlow::Continue(()))
}

/// In the order of the file.
fn hull_vertices(model: &Model) -> Vec<DVec3> {
    Shape::hull_alone(model.part.shape.given_points()).given_points()
}

fn vertex_lines(prefix: &str) -> String {
    POINTS.map(|[x, y, z]| format!("{prefix}{x} {y} {z}\n")).concat()
}

fn face_lines(prefix: &str, first: usize) -> String {
    let faces = FACES.map(|face| face.map(|i| i + first));
    faces.map(|[i, j, k]| format!("{prefix} {i} {j} {k}\n")).concat()
}

fn obj() -> String {
    format!("mtllib missing.mtl\n{}{}", vertex_lines("v "), face_lines("f", 1))
}

fn off() -> String {
    format!("OFF\n6 6 0\n{}{}", vertex_lines(""), face_lines("3", 0))
}

fn text_stl() -> String {
    let facet = |face: [usize; 3]| {
        let vertices = face.map(|i| POINTS[i]).map(|[x, y, z]| format!("vertex {x} {y} {z}\n"));
        format!("facet normal 0 0 0\nouter loop\n{}endloop\nendfacet\n", vertices.concat())
    };
    format!("solid pyramid\n{}endsolid pyramid\n", FACES.map(facet).concat())
}

fn binary_stl(header: &str) -> Vec<u8> {
    let mut bytes = format!("{header:80}").into_bytes();
    bytes.extend(6_u32.to_le_bytes());
    for face in FACES {
        bytes.extend([0; 12]);
        bytes.extend(face.iter().flat_map(|&i| POINTS[i]).flat_map(f32::to_le_bytes));
        bytes.extend([0; 2]);
    }
    bytes
}

fn ply_header(format: &str) -> String {
    format!(
        "ply\nformat {format} 1.0\nelement vertex 6\nproperty short x\nproperty float y\n\
         property double z\nelement face 6\nproperty list uchar int vertex_indices\nend_header\n"
    )
}

fn text_ply() -> String {
    ply_header("ascii") + &vertex_lines("") + &face_lines("3", 0)
}

fn binary_ply(endian: &str) -> Vec<u8> {
    let mut bytes = ply_header(&format!("binary_{endian}_endian")).into_bytes();
    let mut put = |big: &[u8]| match endian {
        "big" => bytes.extend(big),
        _ => bytes.extend(big.iter().rev()),
    };
    for [x, y, z] in POINTS {
        put(&(x as i16).to_be_bytes());
        put(&y.to_be_bytes());
        put(&f64::from(z).to_be_bytes());
    }
    for face in FACES {
        put(&[3]);
        face.iter().for_each(|&i| put(&(i as i32).to_be_bytes()));
    }
    bytes
}

/// The pyramid in every format.
fn samples() -> [(&'static str, Vec<u8>); 7] {
    [
        ("m.obj", obj().into()),
        ("m.off", off().into()),
        ("m.stl", text_stl().into()),
        ("m.stl", binary_stl("solid pyramid")),
        ("m.ply", text_ply().into()),
        ("m.ply", binary_ply("little")),
        ("m.ply", binary_ply("big")),
    ]
}
