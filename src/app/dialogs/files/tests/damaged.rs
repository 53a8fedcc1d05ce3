//! Drafts that have been damaged, or whose meshes have moved.

use super::*;

const NAME: &str = "unsaved-a-2d-1.toml";
const DRAFT: &str = "# Sheet\n# edited at 5\nformat = 1\n\n[a]\nbox = [2, 2]\n\n\
                     [b]\nbox = [2, 2]\nposition = [15, 0]\nrotation = 90\n\n[view]\nsolver = 'johnson'\n";

/// Stores the draft with `byte` in place of the first byte of `place`, and asks for it back.
fn restore_damaged(place: &str, byte: u8) -> (Driver, Vec<u8>) {
    storage::names().iter().for_each(|name| storage::remove(name));
    let mut bytes = DRAFT.as_bytes().to_vec();
    bytes[DRAFT.find(place).unwrap()] = byte;
    storage::store(NAME, &bytes).unwrap();
    let mut driver = Driver::new();
    driver.confirm("Restore");
    (driver, bytes)
}

#[test]
fn a_bad_byte_costs_at_most_its_line_and_the_original_is_set_aside() {
    for in_a_comment in [0, 0xFF] {
        let (driver, _) = restore_damaged("Sheet", in_a_comment);
        assert_eq!(driver.scene().bodies, crate::methods::parse(DRAFT).unwrap().bodies);
    }

    for (place, byte, line, lost) in [
        ("5, 0]", 0xFF, 10, "position = [15, 0]"),
        ("0\n\n[view", b'x', 11, "rotation = 90"),
        ("view]", 0xC3, 13, "[view]\nsolver = 'johnson'"),
    ] {
        let (mut driver, bytes) = restore_damaged(place, byte);
        assert_eq!(
            driver.scene().bodies,
            crate::methods::parse(&DRAFT.replace(lost, "")).unwrap().bodies
        );
        let (notice, copy) = (driver.take_notice(), format!("damaged-1-{NAME}"));
        assert!(notice.contains(&format!("line {line}.")) && notice.contains(&copy), "{notice}");
        assert_eq!(storage::load(&copy), Ok(Some(bytes)));
    }
}

#[test]
fn a_draft_that_cannot_be_restored_stays_and_its_fault_is_named() {
    for (place, byte, fault) in [("2, 2]", 0xFF, "line 6"), ("1\n", b'2', "newer")] {
        let (mut driver, bytes) = restore_damaged(place, byte);
        let notice = driver.take_notice();
        assert!(notice.contains(NAME) && notice.contains(fault), "{notice}");
        assert_eq!(storage::load(NAME), Ok(Some(bytes)));
        drop(driver);
        assert!(Driver::new().says("damaged"));
    }
}

/// 6,000 points on a sphere.
fn large_mesh() -> String {
    let vertex = |i: u16| {
        let z = 1.0 - (f64::from(i) + 0.5) / 3000.0;
        let ring = glam::DVec2::from_angle(2.4 * f64::from(i)) * (1.0 - z * z).sqrt();
        format!("v {} {} {z}\n", ring.x, ring.y)
    };
    (0..6000).map(vertex).collect()
}

#[test]
fn a_draft_has_its_large_mesh_whatever_becomes_of_the_file() {
    let (folder, mut driver) = (Folder::new("renamed-mesh"), Driver::new());
    let mesh = folder.file("ball.obj", large_mesh());
    driver.open_file(&folder.file("scene.toml", "a.mesh = 'ball.obj'\nb.points = [[5, 0, 0]]"));
    let edited = driver.nudge().bodies[0].parts[0].clone();
    drop(driver);
    let restored_path = || {
        let mut driver = Driver::new();
        driver.confirm("Restore");
        let part = driver.scene().bodies[0].parts[0].clone();
        assert!(part.shape == edited.shape && part.placement == edited.placement);
        part.mesh
    };
    assert_eq!(restored_path().as_deref(), mesh.to_str());
    fs::rename(&mesh, folder.0.join("renamed.obj")).unwrap();
    assert_eq!(restored_path(), None);
    assert!(!storage::names().iter().any(|name| name.starts_with("mesh-of-")));
}

/// Release 0.1 stored no copy of a mesh.
#[test]
fn the_user_is_asked_for_a_mesh_that_the_draft_has_no_copy_of() {
    let folder = Folder::new("lost-mesh");
    let old = folder.0.join("old.obj");
    let draft = format!("# Part\na.mesh = '{}'\nb.points = [[0, 0, 4]]", old.display());
    storage::store("unsaved-a-3d-1.toml", draft.as_bytes()).unwrap();
    let mut driver = Driver::new();
    driver.confirm("Restore");
    driver.press(Key::Escape);
    driver.restore();
    driver.name_file(&folder.file("new.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\n"));
    assert_eq!(driver.scene().distance().distance, 3.0);
}
