//! Models.

use super::*;
use crate::app::model::Model;
use crate::app::model::job::start as start_job;

#[test]
fn a_model_is_centred_scaled_and_kept_with_its_faces() {
    let (folder, mut driver) =
        (Folder::new("import"), Driver::on("a.box = [2, 2, 2]\nb.points = [[5, 0, 0]]"));
    driver.drop_file(&folder.file("u.OBJ.txt", NOTCHED));
    assert!(driver.says("a sheet"));
    driver.confirm("Import");
    assert!((driver.scene().distance().distance - 4.0).abs() < 1e-12);
    let saved = driver.scene().to_toml();
    assert!(saved.contains("[1, 1, 0], [0, 0, 0], [-1, 1, 0]]"), "{saved}");
    assert!(saved.contains("faces = [[0, 1, 2, 3, 4]]"), "{saved}");
}

#[test]
fn cancelling_stops_the_worker_and_drops_its_result() {
    let (mut driver, (sender, stopped)) = (Driver::new(), std::sync::mpsc::channel());
    let work = move |reporter: &Reporter| {
        while reporter.report("files.stage.building", 0.5).is_continue() {
            std::thread::yield_now();
        }
        sender.send(()).unwrap();
    };
    let finish = |model: &mut Model, ()| model.apply(Command::ToggleHelp);
    start_job(driver.app.model_mut(), "Endless".into(), true, work, finish);
    driver.rest();
    driver.rest();
    driver.choose("Cancel");
    assert!(stopped.recv_timeout(std::time::Duration::from_secs(20)).is_ok());
    driver.rest();
    assert!(!driver.model().interface.help);
}

#[test]
fn importing_from_2d_says_that_the_3d_scene_gets_the_model() {
    let (folder, mut driver) = (Folder::new("from-2d"), Driver::on(BOXES));
    let (model, flat) = (folder.file("u.obj", NOTCHED), driver.scene().bodies.clone());
    driver.drop_file(&model);
    assert!(driver.says("your 3D scene"));
    driver.confirm("Import");
    assert_eq!(driver.scene().dimension, Dimension::Three);
    driver.drop_file(&model);
    assert!(driver.says("a sheet") && !driver.says("your 3D scene"));
    driver.confirm("Cancel");
    driver.type_text("2");
    assert_eq!(driver.scene().bodies, flat);
}
