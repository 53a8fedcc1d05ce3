//! `gjk-lab render`: from arguments to an export, and from its bytes to files.

use std::cell::Cell;
use std::io::{self, IsTerminal, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::{fs, process};

use super::{Failure, named};
use crate::app::platform::{self, FontSearch};
use crate::export::{self, ExportError, Format, Frames, Panes, Request};
use crate::figure::{Staging, Theme};
use crate::scene::Scene;
use crate::text::{Language, tr};

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(help = tr!("cli.scene"), required_unless_present = "lesson")]
    scene: Option<PathBuf>,
    #[arg(long, help = tr!("course.cli.handout"))]
    #[arg(conflicts_with_all = ["scene", "step", "size", "pane", "no_caption", "dark"])]
    lesson: Option<PathBuf>,
    #[arg(long, help = tr!("practice.sheet.help"))]
    #[arg(conflicts_with_all = ["lesson", "step", "size", "pane", "no_caption", "dark"])]
    worksheet: bool,
    #[arg(short, long, value_name = "FILE", help = tr!("export.help.output"))]
    output: PathBuf,
    #[arg(long, value_name = "N|last|all", help = tr!("export.help.step"))]
    #[arg(default_value = "last", value_parser = frames, allow_negative_numbers = true)]
    step: Frames,
    #[arg(long, help = tr!("cli.lang"), default_value = "en", value_parser = named(&Language::NAMES))]
    lang: Language,
    #[arg(long, value_name = "WxH", help = tr!("export.help.size"), value_parser = size)]
    size: Option<[u32; 2]>,
    #[arg(long, help = tr!("export.help.pane"))]
    #[arg(default_value = "both", value_parser = named(&Panes::NAMES))]
    pane: Panes,
    #[arg(long, help = tr!("export.help.no_caption"))]
    no_caption: bool,
    #[arg(long, help = tr!("export.help.dark"))]
    dark: bool,
}

pub(super) fn run(arguments: &Arguments) -> Result<(), Failure> {
    let output = &arguments.output;
    let format = format_of(output)?;
    // A table holds characters, not their outlines, so it needs no font.
    let drawn = !matches!(format, Format::Csv | Format::Latex);
    if arguments.lang == Language::Chinese && drawn && !has_chinese_font() {
        note(tr!("export.no_font"));
    } else {
        arguments.lang.make_current();
    }
    if (arguments.worksheet || arguments.lesson.is_some()) && format != Format::Pdf {
        return Err(Failure::BadInput(tr!("course.handout.not_pdf", file = output.display())));
    }
    if let Some(lesson) = &arguments.lesson {
        return write_handout(lesson, output);
    }
    let scene = open(arguments.scene.as_deref().unwrap_or(Path::new("")))?;
    if drawn && !arguments.no_caption && scene.title.chars().any(is_chinese) && !has_chinese_font()
    {
        note(tr!("export.no_font_for_title"));
    }
    if arguments.worksheet {
        return write_document(&export::worksheet(&scene), output);
    }
    let request = Request {
        staging: Staging::default(),
        scene,
        format,
        frames: arguments.step,
        size: arguments.size.unwrap_or(usual_size(format, arguments.pane)),
        panes: arguments.pane,
        caption: !arguments.no_caption,
        theme: Theme { dark: arguments.dark, ..Theme::default() },
    };
    let files = with_progress(output, |progress| export::run(&request, progress))?;
    let numbered = arguments.step == Frames::All && matches!(format, Format::Svg | Format::Png);
    files.iter().enumerate().try_for_each(|(step, bytes)| {
        write(
            &if numbered { with_number(output, step, files.len()) } else { output.clone() },
            bytes,
        )
    })
}

fn write_handout(lesson: &Path, output: &Path) -> Result<(), Failure> {
    let lesson = platform::open_lesson(lesson)?;
    lesson.doubts().iter().for_each(note);
    let mut texts = lesson.pages.iter().flat_map(|page| [&page.title, &page.text]);
    if texts.any(|text| text.get().chars().any(is_chinese)) && !has_chinese_font() {
        note(tr!("course.handout.no_font"));
    }
    write_document(&export::handout(&lesson), output)
}

fn write_document(document: &export::Document, output: &Path) -> Result<(), Failure> {
    write(output, &with_progress(output, |progress| export::document(document, progress))?)
}

fn frames(text: &str) -> Result<Frames, &'static str> {
    match text {
        "last" => Ok(Frames::Last),
        "all" => Ok(Frames::All),
        _ => text.parse().map(Frames::One).map_err(|_| tr!("export.expected_step")),
    }
}

fn size(text: &str) -> Result<[u32; 2], &'static str> {
    let sides = text.split_once(['x', 'X', '×']);
    let sides = sides.and_then(|(width, height)| Some([width.parse().ok()?, height.parse().ok()?]));
    sides.ok_or(tr!("export.expected_size"))
}

fn usual_size(format: Format, panes: Panes) -> [u32; 2] {
    match (format, panes) {
        (Format::Gif, Panes::Both) => [960, 540],
        (Format::Gif, _) => [540, 540],
        (_, Panes::Both) => [1280, 720],
        _ => [720, 720],
    }
}

fn format_of(path: &Path) -> Result<Format, Failure> {
    let extension = path.extension().unwrap_or_default();
    let known = Format::NAMES.iter().find(|format| extension.eq_ignore_ascii_case(format.0));
    let unknown = || Failure::BadInput(tr!("export.unknown_format", file = path.display()));
    known.map(|format| format.1).ok_or_else(unknown)
}

/// An example has its title in the catalogue, in each language.
fn open(path: &Path) -> Result<Scene, Failure> {
    let mut opened = platform::open_scene(path)?;
    opened.notes.iter().for_each(note);
    if let Some(name) = opened.example {
        opened.scene.title = tr!(&format!("example.{name}.title")).to_owned();
    }
    Ok(opened.scene)
}

fn has_chinese_font() -> bool {
    platform::find_chinese_font() == FontSearch::Found
}

fn is_chinese(character: char) -> bool {
    matches!(character, '\u{2E80}'..='\u{9FFF}' | '\u{F900}'..='\u{FAFF}' | '\u{FF00}'..='\u{FFEF}')
}

fn note(note: impl std::fmt::Display) {
    // A note that cannot be written is no reason to withhold the picture.
    let _ = writeln!(io::stderr(), "{}", tr!("import.note", note = note));
}

/// Runs an export for the file `output`, with a percentage on the terminal while it lasts.
fn with_progress<T>(
    output: &Path,
    export: impl FnOnce(&dyn Fn(f32) -> ControlFlow<()>) -> Result<T, ExportError>,
) -> Result<T, Failure> {
    let (watched, columns) = (io::stderr().is_terminal(), Cell::new(0));
    let result = export(&|share| {
        if watched {
            let line = tr!("export.progress", percent = (100.0 * share) as u32);
            columns.set(line.len());
            let _ = write!(io::stderr(), "\r{line}");
        }
        ControlFlow::Continue(())
    });
    if watched {
        let _ = write!(io::stderr(), "\r{}\r", " ".repeat(columns.get()));
    }
    result.map_err(|error| {
        let message = tr!("export.failed", file = output.display(), reason = error);
        match error {
            ExportError::Size { .. } | ExportError::NoSuchStep { .. } => Failure::BadInput(message),
            _ => Failure::Other(message),
        }
    })
}

/// `run.png` becomes `run-07.png`, with enough digits for all `count` files to sort in order.
fn with_number(path: &Path, step: usize, count: usize) -> PathBuf {
    let digits = (count - 1).to_string().len().max(2);
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{step:0digits$}."));
    name.push(path.extension().unwrap_or_default());
    path.with_file_name(name)
}

/// Writes beside `path` and then renames, so that a failure leaves an old file as it was.
fn write(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    // Through a link, it is the file at its end that is replaced.
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let draft = target.with_file_name(format!(".gjk-lab-{}.tmp", process::id()));
    let attempt = || {
        let mut file = fs::File::create(&draft)?;
        file.write_all(bytes)?;
        file.sync_all()?;
        drop(file);
        fs::rename(&draft, &target)
    };
    attempt().map_err(|error| {
        let _ = fs::remove_file(&draft);
        Failure::Other(tr!("export.cannot_write", file = path.display(), reason = error))
    })
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;

    /// The exit status of `render point-segment -o FILE` with `options`.
    fn status(file: &Path, options: &str) -> u8 {
        let words = ["gjk-lab", "render", "point-segment", "-o", file.to_str().unwrap()];
        let parsed = crate::cli::Arguments::try_parse_from(
            words.into_iter().chain(options.split_whitespace()),
        );
        match parsed.map(crate::cli::run) {
            Ok(Ok(())) => 0,
            Ok(Err(Failure::Other(_))) => 1,
            Ok(Err(Failure::BadInput(_))) | Err(_) => 2,
        }
    }

    fn folder(name: &str) -> PathBuf {
        let folder = std::env::temp_dir().join(format!("gjk-lab-{name}-{}", process::id()));
        fs::create_dir_all(&folder).unwrap();
        folder
    }

    #[test]
    fn all_steps_are_numbered_files() {
        let folder = folder("numbered");
        assert_eq!(status(&folder.join("图 v1.2.SVG"), "--step all --pane k --size 300x300"), 0);
        let first = fs::read_to_string(folder.join("图 v1.2-00.SVG")).unwrap();
        assert!(first.contains(r#"width="300""#) && folder.join("图 v1.2-01.SVG").exists());
        assert_eq!(with_number(Path::new("a.png"), 7, 101), Path::new("a-007.png"));
        fs::remove_dir_all(folder).unwrap();
    }

    #[test]
    fn a_failure_has_its_status_and_changes_nothing() {
        let folder = folder("failures");
        let (old, taken) = (folder.join("old.svg"), folder.join("taken.svg"));
        fs::write(&old, "old").unwrap();
        fs::create_dir(&taken).unwrap();
        for options in ["--step 999", "--step -1", "--size 1x1", "--size big", "--pane left"] {
            assert_eq!(status(&old, options), 2, "{options}");
        }
        assert_eq!(status(&folder.join("photo.jpg"), ""), 2);
        assert_eq!(status(&folder.join("missing/a.svg"), ""), 1);
        assert_eq!(status(&taken, ""), 1);
        assert_eq!(fs::read_to_string(old).unwrap(), "old");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
        fs::remove_dir_all(folder).unwrap();
    }
}
