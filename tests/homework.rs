//! `homework` and `mark`, as a user runs them.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

fn folder(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    folder
}

/// The exit status, and what was printed.
fn run(folder: &Path, arguments: &str) -> (i32, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gjk-lab"));
    let output = command.current_dir(folder).args(arguments.split(' ')).output().unwrap();
    let printed = [output.stdout, output.stderr].concat();
    (output.status.code().unwrap(), String::from_utf8(printed).unwrap())
}

fn succeed(folder: &Path, arguments: &str) -> String {
    let (status, printed) = run(folder, arguments);
    assert_eq!(status, 0, "{printed}");
    printed
}

/// The cells of a CSV file under these headings, a row each.
fn cells(file: PathBuf, headings: &[&str]) -> Vec<String> {
    let mut reader = csv::Reader::from_path(file).unwrap();
    let head = reader.headers().unwrap().clone();
    let row = |row: Result<csv::StringRecord, _>| {
        let row = row.unwrap();
        let cells: HashMap<&str, &str> = head.iter().zip(&row).collect();
        headings.iter().map(|heading| cells[heading]).collect::<Vec<_>>().join("|")
    };
    reader.records().map(row).collect()
}

fn pages(file: PathBuf) -> usize {
    String::from_utf8_lossy(&fs::read(file).unwrap()).matches("/MediaBox").count()
}

#[test]
fn each_method_gives_a_page_and_a_row_for_each_name_and_marks_its_own_key() {
    let folder = folder("homework");
    let long = "Maria del Carmen Guadalupe Fernanda de los Santos y Villanueva";
    let class = format!("id,name,note\n1,=1+1,a;@b\n2,\"O'Neil, $x$\",-3\n../3,{long},\n");
    fs::write(folder.join("class.csv"), class).unwrap();
    for method in ["gjk", "boolean", "depth", "sat"] {
        for dimension in [2, 3] {
            let name = format!("{method}-{dimension}");
            succeed(
                &folder,
                &format!(
                    "homework --roster class.csv --id id --name 2 --method {method} --dim {dimension} -o {name}"
                ),
            );
            let counts = ["sheets.pdf", "key.pdf", "students/003-3.pdf"]
                .map(|it| pages(folder.join(&name).join(it)));
            assert_eq!(counts, [3, 3, 1], "{name}");
            assert!(
                fs::metadata(folder.join(&name).join("students/001-1.pdf")).unwrap().len() < 40_000
            );
            succeed(&folder, &format!("mark {name} {name}/key.csv -o marks.csv"));
            let marks = cells(folder.join("marks.csv"), &["id", "name", "note", "score"]);
            assert_eq!(
                marks,
                ["1|'=1+1|a;'@b|1", "2|O'Neil, $x$|-3|1", &format!("../3|{long}||1")]
            );
        }
    }
    let link = cells(folder.join("sat-3/key.csv"), &["link"]).remove(0);
    assert!(link.starts_with("#v1/scene/"));
    assert_eq!(run(&folder, "mark gjk-2 gjk-2/answers.csv -o gjk-2/key.csv").0, 2);
}

#[test]
fn a_late_student_changes_nobodys_problem_and_no_answer_is_lost() {
    let folder = folder("late");
    let (key, answers) = (folder.join("out/key.csv"), folder.join("out/answers.csv"));
    fs::write(folder.join("class.csv"), "id,name\n11,Ada Lovelace\n12,Bo Li\n").unwrap();
    succeed(&folder, "homework --roster class.csv --seed 5 --address https://example.org/ -o out");
    let before = cells(key.clone(), &["id", "a", "b", "link"]);
    let filled = "id;name;distance\r\n11;Ada Lovelace;2,5\r\n12;Bo Li;";
    fs::write(&answers, filled).unwrap();

    fs::write(folder.join("class.csv"), "id,name\n10,Cy Young\n11,Ada Lovelace\n").unwrap();
    let old_key = fs::read(&key).unwrap();
    for refused in [
        "--roster class.csv --seed 6",
        "--roster class.csv --dim 3",
        "--count 3",
        "--roster out/answers.csv",
    ] {
        assert_eq!(run(&folder, &format!("homework {refused} -o out")).0, 2, "{refused}");
    }
    let lock = folder.join("out/.~lock.answers.csv#");
    fs::write(&lock, "").unwrap();
    let (status, printed) = run(&folder, "homework --roster class.csv -o out");
    assert!(status == 1 && printed.contains("close it"), "{printed}");
    assert_eq!(fs::read(&key).unwrap(), old_key);
    fs::remove_file(lock).unwrap();

    succeed(&folder, "homework --roster class.csv -o out");
    assert_eq!(cells(key.clone(), &["id", "a", "b", "link"])[..2], before);
    assert_eq!(cells(key.clone(), &["id", "enrolled"]), ["11|yes", "12|no", "10|yes"]);
    assert_eq!(["sheets.pdf", "key.pdf"].map(|it| pages(folder.join("out").join(it))), [2, 3]);
    assert_eq!(fs::read_to_string(answers).unwrap(), format!("{filled}\n10;Cy Young;\n"));
    fs::remove_file(key).unwrap();
    assert!(run(&folder, "homework --roster class.csv -o out").1.contains("no key.csv"));
}

#[test]
fn a_folder_of_the_first_release_is_marked_and_added_to() {
    let folder = folder("first-release");
    let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/homework-0.1");
    for file in ["key.csv", "key.pdf"] {
        fs::copy(fixture.join(file), folder.join(file)).unwrap();
    }
    fs::write(folder.join("form.csv"), "name,distance\nAlan Turing,1\nAda Lovelace,3\n").unwrap();
    succeed(&folder, "mark . form.csv -o marks.csv");
    assert_eq!(cells(folder.join("marks.csv"), &["score"]), ["1", "", "0"]);

    let class =
        "Student ID,Name\n1000,Bo Li\n1001,Ada Lovelace\n1002,王小明\n1003,\"Turing, Alan\"";
    fs::write(folder.join("class.csv"), class).unwrap();
    succeed(&folder, "homework --roster class.csv -o .");
    let old = ["sheet", "name", "status", "distance", "case", "point_a", "point_b", "a", "b"];
    assert_eq!(cells(folder.join("key.csv"), &old)[..3], cells(fixture.join("key.csv"), &old));
    assert_eq!(cells(folder.join("key.csv"), &["id"]), ["1001", "1002", "1003", "1000"]);
}

#[test]
fn a_workbook_is_read_and_a_name_that_no_font_has_is_listed() {
    let folder = folder("workbook");
    let workbook = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/roster.xlsx");
    fs::copy(workbook, folder.join("class.xlsx")).unwrap();
    let printed = succeed(&folder, "homework --roster class.xlsx -o out");
    assert!(printed.contains("No font") && printed.contains("line 5, "), "{printed}");
    let students = cells(folder.join("out/key.csv"), &["id", "name"]);
    assert_eq!(students, ["20240001|Jörg Müller", "20240002|Ada \u{10FFFD}"]);
}
