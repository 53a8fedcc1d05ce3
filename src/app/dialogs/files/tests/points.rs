//! Problems that are typed, and lists of points that are pasted or opened.

use super::*;

fn points(driver: &Driver, side: Side) -> String {
    let (scene, part) = (driver.scene(), driver.scene().body(side).parts.last().unwrap());
    let write =
        |point: DVec3| point.to_array().map(|x| x.to_string())[..scene.dimension.m()].join(" ");
    part.shape.given_points().into_iter().map(write).collect::<Vec<_>>().join(", ")
}

fn pasting(text: &str) -> Driver {
    let mut driver = Driver::on(BOXES);
    driver.type_text(text);
    driver.rest();
    driver
}

#[test]
fn a_problem_is_typed_by_keyboard_alone() {
    let mut driver = Driver::new();
    for (keys, distance) in [
        ("t(0,0) (4,0) (0,3)\t(5,5) (8,5) (6,8)", 4.6),
        // What was typed before is replaced, and so is its radius.
        ("t(0, 0)\t(6, 8)\t1\t2.5", 6.5),
        ("t0 0 0\n1 0 0\n0 1 0\n0 0 1\tP(2, 2, 2)", 5.0 / 3f64.sqrt()),
        ("tA = {（-1/2，0），（0，1）}\tB = {(3, 5)}", 5.0),
    ] {
        driver.keys(keys);
        driver.shortcut(Modifiers::NONE, Key::Enter);
        assert!((driver.scene().distance().distance - distance).abs() < 1e-12, "{keys}");
        assert!(driver.model().dialogs.shown().is_none());
        assert!(driver.model().document().unsaved().is_some());
    }
}

#[test]
fn the_first_screen_leads_to_the_problem_and_the_points_are_spelt_out() {
    let mut driver = Driver::new();
    driver.choose("Edit");
    driver.choose("Type a problem…");
    driver.keys("0,0 4,0 0,3");
    assert!(driver.says("3 points in 2D: (0,\u{A0}0) (4,\u{A0}0)") && driver.says("decimal mark"));
    driver.keys("\t(1, 2, 3)");
    assert!(driver.says("those of B have 3"));
    driver.shortcut(Modifiers::NONE, Key::Enter);
    assert!(driver.model().dialogs.shown().is_some());

    // Escape loses nothing.
    driver.press(Key::Escape);
    driver.keys("t\t(9, 0)\t\n");
    assert_eq!([Side::A, Side::B].map(|side| points(&driver, side)), ["0 0, 4 0, 0 3", "9 0"]);
}

#[test]
fn half_a_point_gets_one_message_while_it_is_being_typed() {
    let mut driver = Driver::new();
    driver.keys("t(0,0) (4,0) (0,");
    assert!(driver.says("not complete") && !driver.says("not part of a point"));
    driver.keys("\t(1, 2) (3, 1e999)");
    assert!(driver.says("not part of a point"));
    // The place of a cell in its line is not known.
    assert!(driver.says("Check line 1: “1e999”") && !driver.says("column 1"));
}

#[test]
fn a_box_of_the_problem_can_be_read_as_a_table() {
    let mut driver = Driver::new();
    driver.keys("t(9, 0, 0)\t0 0 4 0 0 3");
    for button in ["Show as a table", "A triple", "← Back to the boxes", "Open the problem"] {
        driver.confirm(button);
    }
    assert_eq!(points(&driver, Side::B), "0 0 4, 0 0 3");
}

#[test]
fn an_ordinary_table_needs_no_choice_and_shows_every_line() {
    let mut driver = pasting("Sheet 3\nno\tx\ty\n1\t0\t3\n2\t1,5\t4\nSource: survey");
    for shown in ["Sheet 3", "Source: survey", "1.5", "2 points in 2D", "Lines left out: 3."] {
        assert!(driver.says(shown), "{shown}");
    }
    driver.choose("Add as a part");
    driver.press(Key::Enter);
    driver.finish_work();
    assert_eq!(driver.scene().bodies[0].parts.len(), 2);
    assert_eq!(points(&driver, Side::A), "0 3, 1.5 4");
}

#[test]
fn the_user_chooses_the_layout_and_the_decimal_mark() {
    for (text, doubt, choice, meant) in [
        ("[0 4 0; 0 0 3]", "one coordinate of all", "A row", "0 4 0, 0 0 3"),
        ("0 0\n4 0", "2 points", "A column", "0 4, 0 0"),
        ("1,5 2,5", "decimal mark", "1,5", "1.5 2.5"),
    ] {
        let mut driver = pasting(text);
        assert!(driver.says(doubt), "{text}");
        let place = driver.texts().into_iter().rfind(|text| text.0 == choice).unwrap().1;
        driver.click(place.center());
        driver.confirm("Use these points");
        assert_eq!(points(&driver, Side::A), meant);
    }
}

#[test]
fn columns_and_lines_are_chosen_by_keyboard() {
    let mut driver = pasting("1 0 7\n2 4 8\n3 0 9");
    assert!(driver.says("row numbers or x"));
    // Past the box and the four layouts, the first column becomes z.
    driver.keys(&format!("{}\n", "\t".repeat(8)));
    // Past the other columns' buttons, the second line is left out.
    driver.keys(&format!("{}\n", "\t".repeat(8)));
    driver.shortcut(Modifiers::NONE, Key::Enter);
    assert_eq!(points(&driver, Side::A), "0 7 1, 0 9 3");
}

#[test]
fn a_broken_point_is_named_and_not_taken() {
    let mut driver = pasting("x,y\n0,0\n4,O.5\n0,3");
    assert!(driver.says("“O.5” is not a number"));
    driver.confirm("Use these points");
    assert!(driver.model().document().unsaved().is_none());
}

#[test]
fn a_dropped_table_gets_the_preview_whatever_its_name() {
    let folder = Folder::new("tables");
    for (name, text) in [("p.CSV", "x;y\n0;0\n4;1,5\n"), ("p.txt", "Part: 7\n[[0, 0], [4, 1.5]]")] {
        let mut driver = Driver::on(BOXES);
        driver.drop_file(&folder.file(name, text));
        driver.confirm("Use these points");
        assert_eq!(points(&driver, Side::A), "0 0, 4 1.5", "{name}");
    }
}

#[test]
fn what_a_long_list_leaves_out_can_be_seen() {
    let lines =
        |from: usize| (from..from + 3000).map(|n| format!("{n}\t{}\n", n % 7)).collect::<String>();
    let mut driver = pasting(&format!("{}second sheet\n{}", lines(0), lines(3000)));
    while driver.says("Reading") {
        driver.rest();
    }
    driver.rest();
    assert!(driver.says("6000 points") && driver.says("Check line 3001"));
    driver.choose("Show only the lines that are left out");
    assert!(driver.texts().iter().any(|text| text.0 == "second sheet"));
}

#[test]
fn a_problem_takes_sums_and_a_direction_waits_for_its_last_bracket_and_reopens_as_edited() {
    let mut driver = Driver::new();
    driver.keys("t(0, 0) (1+sqrt(2), 0) (0, 3)\t(5, 5) (8, 5) (6, 8");
    driver.shortcut(Modifiers::NONE, Key::Enter);
    assert!(driver.says("no closing bracket") && driver.model().dialogs.shown().is_some());
    driver.choose("Start direction, if the problem gives one");
    driver.keys("0, -1");
    driver.choose("(5, 5) (8, 5) (6, 8");
    driver.press(Key::End);
    driver.keys(")");
    driver.shortcut(Modifiers::NONE, Key::Enter);
    assert_eq!(driver.scene().start_direction, Some(DVec3::NEG_Y));
    assert_eq!(driver.scene().bodies[0].parts[0].shape.given_points()[1].x, 1.0 + 2f64.sqrt());

    driver.edit(|scene| scene.bodies[1].parts[0].placement.position.x = 1.0);
    driver.keys("t");
    assert!(driver.says("(6, 5) (9, 5) (7, 8)"));
}
