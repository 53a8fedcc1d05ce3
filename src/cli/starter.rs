//! `gjk-lab starter`: a program to complete, or a finished one.

use std::fs::File;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use super::{Failure, named, print};
use crate::checking::starter::{self, LANGUAGES, Language, Task};
use crate::text::tr;

static NAMES: LazyLock<Vec<(&str, &Language)>> =
    LazyLock::new(|| LANGUAGES.iter().map(|language| (language.name, language)).collect());

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(help = tr!("starter.help.language"), value_parser = named(&NAMES))]
    language: &'static Language,
    #[arg(long, help = tr!("starter.help.task"), default_value = "distance", value_parser = named(&Task::NAMES))]
    task: Task,
    #[arg(long, help = tr!("starter.help.solution"))]
    solution: bool,
    #[arg(short, long, value_name = "FILE", help = tr!("starter.help.output"))]
    output: Option<PathBuf>,
}

pub(super) fn run(arguments: &Arguments) -> Result<(), Failure> {
    let &Arguments { language, task, solution, .. } = arguments;
    let Some(path) = &arguments.output else {
        return print(starter::text(language, task, solution).trim_end());
    };
    write_new(path, &starter::text_for_file(language, task, solution, path))?;
    print(&tr!("starter.written", language = language.title, file = path.display()))
}

/// A file of that name may hold a student's work, so it is never replaced.
fn write_new(path: &Path, text: &str) -> Result<(), Failure> {
    let written = File::create_new(path).and_then(|mut file| {
        // Half a program would stand in the way of the next attempt.
        file.write_all(text.as_bytes()).inspect_err(|_| _ = std::fs::remove_file(path))
    });
    written.map_err(|reason| match reason.kind() {
        ErrorKind::AlreadyExists => Failure::BadInput(tr!("starter.exists", file = path.display())),
        _ => Failure::Other(tr!("export.cannot_write", file = path.display(), reason = reason)),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::Folder;

    #[test]
    fn a_file_is_written_once_and_never_replaced() {
        let folder = Folder::new("starter");
        let (path, language) = (folder.0.join("epa.py"), &LANGUAGES[0]);
        let write = |solution| {
            run(&Arguments { language, task: Task::Depth, solution, output: Some(path.clone()) })
        };
        assert!(write(false).is_ok());
        assert!(matches!(write(true), Err(Failure::BadInput(text)) if text.contains("epa.py")));
        let kept = std::fs::read_to_string(&path).unwrap();
        assert!(kept.contains("write epa_2d()") && kept.contains("python3 epa.py 2"));
    }
}
