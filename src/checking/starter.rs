//! The starters: programs to complete, and finished ones.
//!
//! One file in `assets/starters` holds a language's program for every task. Comments mark its parts:
//!
//! - `ONLY` and the names of some tasks starts lines that are for those tasks. They end at the next
//!   `ONLY`, or at `ALL`.
//! - `TO WRITE` starts a solution, and holds the line that stands in for it. It ends at `END`.

use std::path::Path;

/// What a program has to find out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Task {
    Intersect,
    Distance,
    Depth,
}

impl Task {
    pub(crate) const NAMES: [(&str, Self); 3] =
        [("intersect", Self::Intersect), ("distance", Self::Distance), ("depth", Self::Depth)];

    pub(crate) fn name(self) -> &'static str {
        Self::NAMES[self as usize].0
    }

    /// The one that a starter's first lines name.
    pub(crate) fn named_in(text: &str) -> Option<Self> {
        let name = text.split_once("--task ")?.1.split_whitespace().next()?;
        Self::NAMES.iter().find(|it| it.0 == name).map(|it| it.1)
    }
}

/// A programming language that has a starter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Language {
    /// On the command line.
    pub(crate) name: &'static str,
    pub(crate) title: &'static str,
    /// The usual name of the starter's file.
    pub(crate) file: &'static str,
    source: &'static str,
}

macro_rules! language {
    ($name:literal, $title:literal, $file:literal) => {
        Language {
            name: $name,
            title: $title,
            file: $file,
            source: include_str!(concat!("../../assets/starters/", $file)),
        }
    };
}

pub(crate) static LANGUAGES: [Language; 5] = [
    language!("python", "Python", "gjk.py"),
    language!("javascript", "JavaScript", "gjk.js"),
    language!("cpp", "C++", "gjk.cpp"),
    language!("java", "Java", "Gjk.java"),
    language!("csharp", "C#", "Gjk.cs"),
];

/// The program for a task: with some functions left to write, or else its `solution`.
pub(crate) fn text(language: &Language, task: Task, solution: bool) -> String {
    text_for_file(language, task, solution, Path::new(language.file))
}

/// The same, with instructions that name this file, unless a shell would need it to be quoted.
pub(crate) fn text_for_file(
    language: &Language,
    task: Task,
    solution: bool,
    file: &Path,
) -> String {
    let is_plain =
        |name: &&str| name.chars().all(|c| c.is_ascii_alphanumeric() || "_-".contains(c));
    let mut names =
        [file, Path::new(language.file)].into_iter().filter_map(|it| it.file_stem()?.to_str());
    let name = names.find(is_plain).unwrap_or_default();
    let task_name = task.name();
    let (mut text, mut only, mut is_left_out) = (String::new(), None, false);
    for line in language.source.lines() {
        let code = line.trim_start();
        let indent = &line[..line.len() - code.len()];
        let comment = code.strip_prefix("# ").or(code.strip_prefix("// ")).unwrap_or_default();
        match comment.split_once(' ').unwrap_or((comment, "")) {
            ("ONLY", tasks) => only = Some(tasks),
            ("ALL", "") => only = None,
            ("END", "") => is_left_out = false,
            _ if only.is_some_and(|tasks| tasks.split(' ').all(|name| name != task_name)) => {}
            _ => match comment.strip_prefix("TO WRITE ") {
                // Whoever writes EPA is given the GJK that it starts from.
                Some(_) if solution || task == Task::Depth && only.is_none() => {}
                Some(stand_in) => {
                    text.extend([indent, stand_in, "\n"]);
                    is_left_out = true;
                }
                None if is_left_out => {}
                None => text.extend([line, "\n"]),
            },
        }
    }
    text.replace("%{task}", task_name).replace("%{name}", name)
}

/// The language that a file's name says it is in.
#[cfg(target_arch = "wasm32")]
pub(crate) fn language_of(file: &Path) -> Option<&'static Language> {
    let extension = file.extension()?.to_str()?.to_lowercase();
    let extension = if ["mjs", "cjs"].contains(&&*extension) { "js" } else { &extension };
    LANGUAGES.iter().find(|it| it.file.rsplit('.').next() == Some(extension))
}

/// The function that an error `message` names, if it comes from one that is left to write.
pub(crate) fn left_to_write(message: &str) -> Option<String> {
    let name = message.rsplit_once(": write ")?.1.strip_suffix("()")?;
    name.chars().all(|c| c.is_alphanumeric() || c == '_').then(|| name.to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The functions that a text leaves to write, in one spelling for all languages.
    fn stand_ins(text: &str) -> Vec<String> {
        let names = text.split("(\"write ").skip(1).filter_map(|rest| rest.split('(').next());
        names.map(|name| name.replace('_', "").to_lowercase()).collect()
    }

    #[test]
    fn every_language_leaves_the_same_functions_to_write() {
        let gjk = ["support", "supportofdisc", "supportofplaced", "closest"];
        for language in &LANGUAGES {
            let left = |task| stand_ins(&text(language, task, false));
            assert_eq!([left(Task::Intersect), left(Task::Distance)], [gjk; 2]);
            assert_eq!(left(Task::Depth), ["perpendicular", "epa2d", "epa3d"]);
        }
    }

    #[test]
    fn a_text_has_its_own_task_alone_and_no_marks() {
        for (language, (name, task)) in
            LANGUAGES.iter().flat_map(|it| Task::NAMES.map(|task| (it, task)))
        {
            let [bare, solved] = [false, true].map(|solution| text(language, task, solution));
            assert_eq!(stand_ins(&solved), [""; 0]);
            assert_eq!(solved.contains("horizon"), task == Task::Depth);
            assert!(!bare.contains("horizon"));
            assert_eq!(bare.contains("volumes"), task == Task::Depth);
            for text in [bare, solved] {
                assert!(
                    text.contains(&format!("--task {name} --")) && text.contains(language.file)
                );
                assert_eq!(text.contains("gjk apart"), task == Task::Intersect);
                // Compilers on Windows read a source in the system's code page.
                assert!(text.is_ascii());
                for mark in ["ONLY", " ALL", "TO WRITE", " END", "%{"] {
                    assert!(!text.contains(mark), "{mark} in {}", language.file);
                }
            }
        }
    }
}
