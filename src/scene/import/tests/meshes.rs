use std::cell::RefCell;

use super::*;

#[track_caller]
fn assert_pyramid(name: &str, bytes: impl AsRef<[u8]>) {
    let model = read(name, bytes).unwrap_or_else(|error| panic!("{error}"));
    let vertices: Vec<_> = hull_vertices(&model).iter().map(|p| p.as_vec3().to_array()).collect();
    assert_eq!((&vertices[..], model.part.truly_concave()), (&POINTS[..5], None), "{name}");
}

#[track_caller]
fn assert_refused(bytes: impl AsRef<[u8]>, start: &str, cause: &str) {
    let name = start.split(':').next().unwrap();
    let message = read(name, bytes).unwrap_err().to_string();
    assert!(message.starts_with(start) && message.contains(cause), "{message}");
}

#[test]
fn every_format_gives_the_same_hull_under_any_name() {
    for (name, bytes) in samples() {
        for name in [name, &name.to_uppercase(), &format!("{name}.txt"), "m.obj.stl", "模型"] {
            assert_pyramid(name, &bytes);
        }
        let surface = read(name, &bytes).unwrap().part.concave.unwrap();
        assert_eq!((surface.points.len(), surface.faces().unwrap().len()), (5, 6));
    }
    for header in ["", "ply", "OFF", "S\0T\0L\0"] {
        assert_pyramid("m.stl", binary_stl(header));
    }
}

#[test]
fn text_is_read_however_it_was_saved() {
    for text in [obj(), off(), text_stl(), text_ply()] {
        let marked = format!("\u{FEFF}{}", text.replace('\n', "\r\n"));
        assert_pyramid("m", &marked);
        assert_pyramid("m", marked.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
        assert_pyramid("m", marked.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>());
        assert_pyramid("m", [b"# caf\xE9\n", text.trim_end().as_bytes(), b"\0"].concat());
        assert_pyramid("m", text.to_uppercase());
        for (old, new) in [("\n", "\r"), ("\n", " \n\n\t"), (" ", "\u{A0}"), ("-1.5", "−1,5E+000")]
        {
            assert_pyramid("m", text.replace(old, new));
        }
    }
}

#[test]
fn the_dialects_of_each_format_are_read() {
    assert_pyramid("m.obj", vertex_lines("v "));
    assert_pyramid("m.obj", face_lines("f", 1) + &vertex_lines("v "));
    assert_pyramid("m.obj", obj().replace("f 1 2 3", "vn 0 0 1\nf -6/1/1 -5//1 \\\n -4/2"));
    assert_pyramid("m.obj", obj().replace("v 0 0 0", "g C:\\parts\\\nv 0 0 0 0.5 0.5 0.5"));
    for start in ["", "OFF", "OFF ", "3\n", "COFF\n# a comment\n"] {
        assert_pyramid("m.off", off().replace("OFF\n", start));
    }
    assert_pyramid("m", off().replace("OFF", "3"));
    assert_pyramid("m.off", off().replace("3 0 1 2", "3 0\n1\n2"));
    assert_pyramid("m.obj", obj().replace("v 0 0 0", "v 0 0 0 nan -nan(ind) inf"));
    assert_pyramid("m.ply", text_ply().replace("3 0 1 2", "3 0 1 2 255 0"));
    assert_pyramid("m.ply", text_ply().replace("double z", "double z\nproperty list uchar int n"));
    let two_solids = text_stl().repeat(2).replace("normal 0", "normal nan");
    assert_pyramid("m.stl", two_solids.replace("end", "end "));
    let edges = "element nothing 99999999999\nelement edge 1\nproperty list int int e\nend_header";
    assert_pyramid("m.ply", text_ply().replace("end_header", edges) + "2 0 1\n");
}

#[test]
fn a_table_is_read_as_a_mesh_whatever_its_title_and_its_names() {
    let named = POINTS
        .iter()
        .zip("UVWXYZ".chars())
        .map(|([x, y, z], name)| format!("{name} {x} {y} {z}\n"));
    assert_pyramid("m.txt", format!("Solid A\n{}", named.collect::<String>()));
    assert_pyramid("m.CSV", format!("Off cuts\nx,y,z\n{}", vertex_lines("").replace(' ', ",")));
    assert_pyramid("m.xyz", vertex_lines("").replace('\n', " 255 0 0\n"));
    // The header is 序号, 横坐标, 纵坐标 in GBK, as a Chinese Excel saves it.
    let header = b"\xD0\xF2\xBA\xC5,\xBA\xE1\xD7\xF8\xB1\xEA,\xD7\xDD\xD7\xF8\xB1\xEA\r\n";
    let flat = read("m.csv", [&header[..], b"1,0,0\r\n2,4,0\r\n3,0,3\r\n"].concat()).unwrap();
    assert_eq!((flat.dimension, hull_vertices(&flat)[1]), (Dimension::Two, DVec3::X * 4.0));
    assert_refused("1,0,0\n2,4,0\n3,0,3", "m.csv:1:1: ", "row numbers or x");
}

#[test]
fn text_keeps_all_its_digits() {
    let model = read("m.obj", "v 1000000.000001 0.1 0").unwrap();
    assert_eq!(hull_vertices(&model), [DVec3::new(1000000.000001, 0.1, 0.0)]);
}

#[test]
fn faults_in_text_name_the_line() {
    assert_refused("v 0 0 0\r\nv 1 2", "m.obj:2:6: ", "needs a number");
    assert_refused("v 0 nan 0", "m.obj:1:5: ", "`nan` is out of range");
    assert_refused("v 0 0 2e12", "m.obj:1:7: ", "at most 1e12");
    assert_refused("v 0 0 0\nv1.5 0 0", "m.obj:2:1: ", "a keyword of OBJ");
    assert_refused("v 0 0 0 v 1 1 1", "m.obj:1:9: ", "found `v`");
    for index in ["0", "7", "-7", "4294967297"] {
        assert_refused(format!("{}f 1 2 {index}", obj()), "m.obj:14:7: ", "the file's 6");
    }
    assert_refused(off().replace("6 6", "7 5"), "m.off:9:1: ", "count of 7");
    assert_refused(off().replace("6 6", "6 5"), "m.off:14:1: ", "more than its header");
    assert_refused("OFF\n4000000000 0 0\n1 2 3", "m.off:3:1: ", "holds 1");
    assert_refused("4OFF\n1 0 0\n1 2 3 4", "m.off:1:1: ", "variant `4OFF`");
    assert_refused(text_stl().replace("endsolid pyramid\n", ""), "m.stl:43:1: ", "cut off");
    assert_refused(text_stl().replace("vertex 0 0 0\n", ""), "m.stl:6:1: ", "`vertex`");
    assert_refused(text_ply().replace("double z", "double w"), "m.ply:9:1: ", "x, y and z");
    assert_refused(text_ply().replace("vertex 6", "vertex 7"), "m.ply:16:7: ", "end of the line");
    assert_refused(text_ply().replace("short", "long"), "m.ply:4:10: ", "a type");
}

#[test]
fn faults_in_binary_name_the_byte() {
    let patched = |mut bytes: Vec<u8>, at: usize, patch: [u8; 4]| {
        bytes[at..at + 4].copy_from_slice(&patch);
        bytes
    };
    let stl = binary_stl("solid pyramid");
    assert_refused(patched(stl.clone(), 80, [255; 4]), "m.stl: at byte 80: ", "4294967295");
    assert_refused(patched(stl, 96, f32::NAN.to_le_bytes()), "m.stl: at byte 96: ", "`NaN`");
    let ply = binary_ply("big");
    let last = ply.len() - 4;
    let place = format!("m.ply: at byte {last}: ");
    assert_refused(patched(ply.clone(), last, [0, 0, 0, 6]), &place, "vertex 6");
    assert_refused(patched(ply.clone(), last, [255; 4]), &place, "`-1`");
    assert_refused([&ply[..], &[0; 13]].concat(), "m.ply: at byte", "more than its header");
}

#[test]
fn other_files_are_refused() {
    assert_refused("", "m.stl: ", "no vertices");
    assert_refused("# nothing\n", "m.obj: ", "no vertices");
    assert_refused("Dear colleague", "m.txt: ", "no points");
    assert_refused(b"glTF\x02\0\0\0", "m.glb: ", "glTF format");
    assert_refused(b"\x7FELF\0\0\0", "m.obj: ", "not an OBJ, STL, OFF or PLY");
    assert_refused(b"\x1F\x8B\x08\0", "m.obj.gz: ", "compressed");
}

#[test]
fn a_file_that_knows_its_length_is_refused_wherever_it_is_cut() {
    for (name, bytes) in samples().into_iter().skip(1) {
        let optional_end = if bytes.ends_with(b"pyramid\n") { " pyramid\n".len() } else { 1 };
        for length in 0..bytes.len() - optional_end {
            assert!(read(name, &bytes[..length]).is_err(), "{name} cut to {length}");
        }
    }
}

#[test]
fn text_that_is_cut_between_two_lines_is_said_to_be_cut_off() {
    for (name, text) in [("m.off", off()), ("m.stl", text_stl()), ("m.ply", text_ply())] {
        for line_end in ["\n", "\r\n"] {
            let text = text.replace('\n', line_end);
            for (end, _) in text.trim_end().match_indices('\n') {
                assert_refused(&text[..=end], &format!("{name}:"), "cut off");
            }
        }
    }
}

#[test]
fn progress_only_rises_and_any_report_may_cancel() {
    for (name, bytes) in samples() {
        let seen = RefCell::new(Vec::new());
        let watched = |limit: usize| {
            seen.borrow_mut().clear();
            Model::read(name, &bytes, &|progress| {
                seen.borrow_mut().push(match progress {
                    Progress::Loading(share) => share,
                    Progress::Parsing(share) => 1.0 + share,
                    Progress::Building(share) => 2.0 + share,
                });
                let stop = seen.borrow().len() > limit;
                if stop { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            })
        };
        assert!(watched(usize::MAX).is_ok());
        let reports = seen.take();
        assert!(reports.len() > 10 && reports.is_sorted(), "{reports:?}");
        assert!((0..reports.len()).all(|limit| watched(limit).unwrap_err().is_cancelled()));
    }
}
