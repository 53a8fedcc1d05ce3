//! `homework`, as a user runs it.

use std::path::{Path, PathBuf};
use std::process::Command;

fn folder(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let _ = std::fs::remove_dir_all(&folder);
    std::fs::create_dir_all(&folder).unwrap();
    folder
}

/// The exit status, and what was printed.
fn run(folder: &Path, arguments: &[&str]) -> (i32, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gjk-lab"));
    let output = command.current_dir(folder).args(arguments).output().unwrap();
    let printed = if output.stdout.is_empty() { output.stderr } else { output.stdout };
    (output.status.code().unwrap(), String::from_utf8(printed).unwrap())
}

#[test]
fn homework_has_a_page_and_a_row_for_each_name() {
    let folder = folder("homework");
    std::fs::write(folder.join("class.csv"), "id,name\n1,=1+1\n2,\"O'Neil, $x$\"\n3,Ada\n")
        .unwrap();
    assert_eq!(run(&folder, &["homework", "--roster", "class.csv", "-o", "out"]).0, 0);
    let key = std::fs::read_to_string(folder.join("out/key.csv")).unwrap();
    assert!(key.contains("1,'=1+1,") && key.contains("2,\"O'Neil, $x$\","), "{key}");
    assert_eq!([",separated,", ",overlapping,"].map(|it| key.matches(it).count()), [2, 1]);
    for file in ["out/sheets.pdf", "out/key.pdf"] {
        let pdf = String::from_utf8_lossy(&std::fs::read(folder.join(file)).unwrap()).into_owned();
        assert!(pdf.contains("/Count 3") && pdf.contains("/ToUnicode"), "{file}");
    }
    assert_eq!(run(&folder, &["homework", "--count", "1", "-o", "out"]).0, 0);
    assert!(std::fs::read_to_string(folder.join("out/key.csv")).unwrap().contains("\n1,,"));
}
