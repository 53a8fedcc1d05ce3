//! A class from its roster to its marks, through the whole interface.

use std::fs;
use std::path::Path;

use egui::{Key, Modifiers};

use crate::app::tests::Driver;
use crate::platform::Folder;

fn press(driver: &mut Driver, button: &str, file: Option<&Path>) {
    driver.choose(button);
    if let Some(file) = file {
        driver.rest();
        driver.press_with(Modifiers::COMMAND, Key::A);
        driver.type_text(file.to_str().unwrap());
        driver.press(Key::Enter);
    }
    driver.rest();
    while driver.model().dialogs.is_working() {
        driver.frame(0.01, Vec::new());
    }
    driver.rest();
}

fn open(driver: &mut Driver, item: &str) {
    driver.press(Key::Escape);
    driver.rest();
    driver.choose("File");
    press(driver, item, None);
}

#[test]
fn a_set_is_made_added_to_and_marked() {
    let (folder, mut driver) = (Folder::new("class"), Driver::new());
    let read = |name: &str| fs::read_to_string(folder.0.join(name)).unwrap();
    let roster = folder.file("class.csv", "id,name,tutor\n11,Ada Lovelace,Bo Li");
    open(&mut driver, "Homework for a class…");
    press(&mut driver, "Open a roster…", Some(&roster));
    // The topmost box is that of the last column.
    press(&mut driver, "Name", None);
    press(&mut driver, "Make the set", None);
    let first = read("homework/key.csv");
    assert!(first.contains("\n1,Ada Lovelace Bo Li,"), "{first}");

    folder.file("class.csv", "id,name\n12,Alan Turing\n11,Ada Lovelace");
    let lock = folder.file("homework/.~lock.answers.csv#", "");
    open(&mut driver, "Homework for a class…");
    press(&mut driver, "Open a roster…", Some(&roster));
    press(&mut driver, "Make the set", None);
    assert_eq!(read("homework/key.csv"), first);
    fs::remove_file(lock).unwrap();
    press(&mut driver, "Make the set", None);
    assert!(read("homework/key.csv").contains("\n2,Alan Turing,"));

    let answers = folder.file("form.csv", "Your ID,Distance\n12,sqrt(26)");
    open(&mut driver, "Mark homework…");
    press(&mut driver, "Open the key…", Some(&folder.0.join("homework/key.csv")));
    press(&mut driver, "Open the answers…", Some(&answers));
    press(&mut driver, "Save the marks…", Some(&folder.0.join("marks.csv")));
    assert!(read("marks.csv").ends_with("11,Ada Lovelace,1,,,No answers.\n12,Alan Turing,2,1,,\n"));
}
