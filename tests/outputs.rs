//! No command destroys a file that it reads, or mixes its output with an older one.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::PathBuf;
use std::process::Command;

const SCENE: &str = "a.mesh = 'm.obj'\nb.points = [[0, 0, 4]]\n";
const MESH: &str = "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\n";
const LESSON: &str = "format = 1\ntitle = 'Mine'\n[[pages]]\ntitle = 'First'\ntext = 'Look.'\n";

/// The folder that the program is run in.
struct Folder(PathBuf);

impl Folder {
    fn new(test: &str, files: &[(&str, &str)]) -> Self {
        let path = std::env::temp_dir().join(format!("gjk-lab-{test}-{}", std::process::id()));
        fs::create_dir_all(path.join("inner")).unwrap();
        files.iter().for_each(|(name, text)| fs::write(path.join(name), text).unwrap());
        Self(path)
    }

    fn command(&self, words: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_gjk-lab"));
        command.current_dir(&self.0).args(words.split(' '));
        command
    }

    fn files(&self) -> BTreeMap<PathBuf, Option<Vec<u8>>> {
        let paths = fs::read_dir(&self.0).unwrap().map(|entry| entry.unwrap().path());
        paths.map(|path| (path.clone(), fs::read(path).ok())).collect()
    }

    /// Asserts that `command` fails with this status and these words, and changes no file.
    fn assert_refused(&self, command: &mut Command, status: i32, words: &str) {
        let before = self.files();
        let output = command.output().unwrap();
        let errors = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.code() == Some(status) && errors.contains(words),
            "{command:?}: {errors}"
        );
        assert!(self.files() == before, "{command:?}");
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}

#[test]
fn no_command_overwrites_its_input() {
    let files = [
        ("s.tex", SCENE),
        ("s.pdf", SCENE),
        ("s-01.svg", SCENE),
        ("m.obj", MESH),
        ("l.pdf", LESSON),
    ];
    let folder = Folder::new("inputs", &files);
    fs::hard_link(folder.0.join("m.obj"), folder.0.join("mesh.csv")).unwrap();
    #[cfg_attr(not(unix), expect(unused_mut))]
    let mut commands = vec![
        "render s.tex -o s.tex",
        "render s.tex -o ./inner/../s.tex",
        "render s.tex -o mesh.csv",
        "render s.pdf --worksheet -o s.pdf",
        "render --lesson l.pdf -o l.pdf",
        "render s-01.svg --step all --size 200x200 -o s.svg",
    ];
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("s.tex", folder.0.join("link.tex")).unwrap();
        std::os::unix::fs::symlink(".", folder.0.join("here")).unwrap();
        commands.extend([
            "render s.tex -o link.tex",
            "render link.tex -o s.tex",
            "render s.tex -o here/s.tex",
        ]);
    }
    let refused = |command: &mut Command| folder.assert_refused(command, 2, "reads that file");
    commands.into_iter().for_each(|words| refused(&mut folder.command(words)));

    let scene = || File::options().read(true).append(true).open(folder.0.join("s.tex")).unwrap();
    refused(folder.command("render - -o s.tex").stdin(scene()));
    refused(folder.command("solve s.tex").stdout(scene()));
    refused(folder.command("trace s.tex --json").stdout(scene()));
    assert!(folder.command("render s.tex -o s.pdf").status().unwrap().success());
}

#[test]
fn a_series_replaces_all_of_an_older_one_or_none() {
    let folder =
        Folder::new("series", &[("run-2024.svg", ""), ("run-90.png", ""), ("run-b-90.svg", "")]);
    let render =
        |scene| folder.command(&format!("render {scene} --step all --size 200x200 -o run.svg"));
    for scene in ["point-segment", "point-segment", "pentagon-triangle"] {
        assert!(render(scene).status().unwrap().success());
    }
    folder.assert_refused(&mut render("point-segment"), 2, "left from an older series");

    let wider = folder.0.join("run-000.svg");
    fs::write(&wider, "").unwrap();
    folder.assert_refused(&mut render("pentagon-triangle"), 2, "run-000.svg is left");
    fs::remove_file(wider).unwrap();

    let blocked = folder.0.join("run-05.svg");
    fs::remove_file(&blocked).and_then(|()| fs::create_dir(&blocked)).unwrap();
    folder.assert_refused(render("pentagon-triangle").arg("--dark"), 1, "run-05.svg");
}

#[test]
fn a_book_replaces_only_an_earlier_book_and_a_bad_lesson_leaves_that_whole() {
    let files =
        [("one.toml", LESSON), ("bad.toml", "format = 1\ntitle = 3"), ("index.html", "Mine")];
    let folder = Folder::new("book", &files);
    folder.assert_refused(
        &mut folder.command("book one.toml -o ."),
        2,
        "index.html is there already",
    );
    fs::remove_file(folder.0.join("index.html")).unwrap();
    assert!(folder.command("book one.toml -o .").status().unwrap().success());
    folder.assert_refused(&mut folder.command("book one.toml bad.toml -o ."), 2, "bad.toml:2:");
    folder.assert_refused(&mut folder.command("book --address javascript:x -o ."), 2, "https://");
    let again = folder.command("book radii --address ../ -o .").output().unwrap();
    let notes = String::from_utf8_lossy(&again.stderr);
    assert!(
        again.status.success() && notes.contains("one.html is from an earlier book"),
        "{notes}"
    );
}
