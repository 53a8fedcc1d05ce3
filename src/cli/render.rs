//! `gjk-lab render`: from arguments to an export, and from its bytes to files.

use std::cell::Cell;
use std::collections::HashSet;
use std::io::{self, IsTerminal, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use super::figure_options::{LayerArguments, frames};
use super::subject::Subject;
use super::{Failure, MethodChoice, named, note};
use crate::export::{self, Document, ExportError, Format, Frames, LayerChoice, Panes, Place};
use crate::export::{Progress, Request};
use crate::figure::Theme;
use crate::methods;
use crate::platform::{self, FontSearch};
use crate::text::{Language, tr};

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(help = tr!("cli.scene"), required_unless_present = "lesson")]
    scene: Option<PathBuf>,
    #[arg(long, help = tr!("course.cli.handout"))]
    #[arg(conflicts_with_all = ["scene", "tolerance", "method"])]
    lesson: Option<PathBuf>,
    #[arg(long, value_name = "N", help = tr!("export.help.page"))]
    #[arg(requires = "lesson", conflicts_with = "scene")]
    page: Option<usize>,
    #[arg(long, help = tr!("worksheet.help"))]
    #[arg(conflicts_with_all = ["lesson", "step", "size", "pane", "no_caption", "dark"])]
    worksheet: bool,
    #[arg(long, help = tr!("export.help.no_answers"))]
    no_answers: bool,
    #[arg(short, long, value_name = "FILE", help = tr!("export.help.output"))]
    output: PathBuf,
    #[arg(long, value_name = "N|NAME|A..B|all", help = tr!("export.help.step"))]
    #[arg(value_parser = frames, allow_negative_numbers = true)]
    step: Option<Frames>,
    #[command(flatten)]
    choice: MethodChoice,
    #[arg(long, value_name = "WxH", help = tr!("export.help.size"), value_parser = size)]
    size: Option<[u32; 2]>,
    #[arg(long, help = tr!("export.help.pane"), value_parser = named(&Panes::NAMES))]
    pane: Option<Panes>,
    #[command(flatten)]
    layers: LayerArguments,
    #[arg(long, help = tr!("export.help.no_caption"))]
    no_caption: bool,
    #[arg(long, help = tr!("export.help.dark"))]
    dark: bool,
    #[arg(long, help = tr!("export.help.black_and_white"))]
    black_and_white: bool,
}

impl Arguments {
    fn theme(&self) -> Theme {
        Theme { dark: self.dark, black_and_white: self.black_and_white, ..Theme::default() }
    }

    /// The first option given that a whole handout has no use for.
    fn for_one_figure(&self) -> Option<&'static str> {
        let given = [
            ("--step", self.step.is_some()),
            ("--size", self.size.is_some()),
            ("--pane", self.pane.is_some()),
            ("--no-caption", self.no_caption),
            ("--dark", self.dark),
        ];
        given.into_iter().find(|option| option.1).map(|option| option.0)
    }
}

pub(super) fn run(arguments: &Arguments, language: Language) -> Result<(), Failure> {
    let output = &arguments.output;
    let unknown = || Failure::BadInput(tr!("export.unknown_format", file = output.display()));
    let format = Format::of(output).ok_or_else(unknown)?;
    use_language(language, format.is_drawn());
    let handout = arguments.lesson.as_deref().filter(|_| arguments.page.is_none());
    let is_document = arguments.worksheet || handout.is_some();
    if is_document && format != Format::Pdf {
        return Err(Failure::BadInput(tr!("course.handout.not_pdf", file = output.display())));
    }
    if arguments.no_answers && !is_document {
        return Err(Failure::BadInput(tr!("export.needs_document").into()));
    }
    if let Some(lesson) = handout {
        return write_handout(lesson, arguments);
    }
    let page = arguments.lesson.as_deref().zip(arguments.page);
    let mut subject = Subject::open(arguments.scene.as_deref(), page, &arguments.choice)?;
    let has_title = format.is_drawn() && !arguments.no_caption;
    if has_title && !platform::find_font_for(&subject.scene.title) {
        note(tr!("export.no_font_for_title"));
    }
    if arguments.worksheet {
        // As in `solve`, only the arguments choose the method.
        subject.scene.view.method = arguments.choice.method.unwrap_or(methods::DEFAULT.name());
        return write_document(arguments, |_| export::worksheet(&subject.scene));
    }
    write_figures(subject, format, arguments)
}

fn write_figures(subject: Subject, format: Format, arguments: &Arguments) -> Result<(), Failure> {
    let (Subject { mut scene, mut staging, page_steps, has_caption }, output) =
        (subject, &arguments.output);
    let usual = if arguments.layers.shapes_only { Panes::World } else { Panes::Both };
    let panes = arguments.pane.unwrap_or(usual).within(staging);
    if let (Some(asked), Some(page)) = (arguments.pane, arguments.page)
        && (asked != panes || asked == Panes::Simplex && !staging.has_close_up())
    {
        let message = tr!("export.no_such_pane", file = output.display(), page = page);
        return Err(Failure::BadInput(message));
    }
    arguments.layers.applied_to(LayerChoice::default()).apply(&mut scene.view.layers, &mut staging);
    let is_opening = page_steps.is_some() && format != Format::Gif;
    let frames =
        arguments.step.unwrap_or(Frames::One(if is_opening { Place::Own } else { Place::Last }));
    let request = Request {
        staging,
        scene,
        format,
        frames,
        page_steps,
        size: arguments.size.unwrap_or(usual_size(format, panes)),
        panes,
        caption: has_caption && !arguments.no_caption,
        theme: arguments.theme(),
    };
    let files = with_progress(output, |progress| export::run(&request, progress))?;
    let paths = match (frames, format) {
        (Frames::All | Frames::Range(_), Format::Svg | Format::Png) => series(output, files.len())?,
        _ => vec![output.clone()],
    };
    write(&paths, &files)
}

/// The names of `count` frames. They may replace an older series, but only the whole of it.
fn series(output: &Path, count: usize) -> Result<Vec<PathBuf>, Failure> {
    let paths = export::numbered(output, count);
    let replaced: HashSet<&PathBuf> = paths.iter().collect();
    let mut left = platform::older_frames(output, count);
    left.retain(|file| !replaced.contains(file));
    let message = match &left[..] {
        [] => return Ok(paths),
        [only] => tr!("export.older_frame", file = only.display()),
        [first, .., last] => {
            tr!("export.older_frames", first = first.display(), last = last.display())
        }
    };
    Err(Failure::BadInput(message))
}

fn write_handout(lesson: &Path, arguments: &Arguments) -> Result<(), Failure> {
    if let Some(option) = arguments.for_one_figure() {
        return Err(Failure::BadInput(tr!("export.needs_page", option = option)));
    }
    if lesson == Path::new("all") && !lesson.is_file() {
        return write_document(arguments, export::whole_course);
    }
    let lesson = platform::open_lesson(lesson)?;
    lesson.doubts(lesson.pages.len()).iter().for_each(note);
    let texts = lesson.pages.iter().flat_map(|page| [&page.title, &page.text]);
    if !texts.chain([&lesson.title]).all(|text| platform::find_font_for(text.get())) {
        note(tr!("course.handout.no_font"));
    }
    write_document(arguments, |progress| export::handout(&lesson, progress))
}

fn write_document(
    arguments: &Arguments,
    make: impl FnOnce(Progress<'_>) -> Result<Document, ExportError>,
) -> Result<(), Failure> {
    let layers = arguments.layers.applied_to(LayerChoice::default());
    let file = with_progress(&arguments.output, |progress| {
        let document = make(progress)?.styled(arguments.theme(), layers);
        let document = if arguments.no_answers { document.without_answers() } else { document };
        export::document(&document, progress)
    })?;
    write(std::slice::from_ref(&arguments.output), &[file])
}

fn size(text: &str) -> Result<[u32; 2], &'static str> {
    let sides = text.split_once(['x', 'X', '×']);
    let sides = sides.and_then(|(width, height)| Some([width.parse().ok()?, height.parse().ok()?]));
    sides.ok_or(tr!("export.expected_size"))
}

fn usual_size(format: Format, panes: Panes) -> [u32; 2] {
    match (format, panes) {
        (Format::Gif, Panes::Both | Panes::Simplex) => [960, 540],
        (Format::Gif, _) => [540, 540],
        (_, Panes::Both | Panes::Simplex) => [1280, 720],
        _ => [720, 720],
    }
}

/// Runs an export for the file `output`, with a percentage on the terminal while it lasts.
pub(super) fn with_progress<T>(
    output: &Path,
    export: impl FnOnce(Progress<'_>) -> Result<T, ExportError>,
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
            ExportError::Size { .. }
            | ExportError::TooManyPictures { .. }
            | ExportError::Backwards { .. }
            | ExportError::NoSuchStep { .. }
            | ExportError::NoSuchFrame { .. }
            | ExportError::Refused(_) => Failure::BadInput(message),
            _ => Failure::Other(message),
        }
    })
}

/// What is drawn stays in English if there is no font for Chinese.
pub(super) fn use_language(language: Language, is_drawn: bool) {
    let needs_font = language == Language::Chinese && is_drawn;
    if needs_font && platform::find_chinese_font() != FontSearch::Found {
        note(tr!("export.no_font"));
    } else {
        language.make_current();
    }
}

pub(super) fn write(paths: &[PathBuf], files: &[Vec<u8>]) -> Result<(), Failure> {
    if let Some(path) = paths.iter().find(|path| platform::is_input(path)) {
        return Err(Failure::BadInput(tr!("cli.output_is_input", file = path.display())));
    }
    let files = paths.iter().map(PathBuf::as_path).zip(files.iter().map(Vec::as_slice));
    platform::write_files(files).map_err(|(path, reason)| {
        Failure::Other(tr!("export.cannot_write", file = path.display(), reason = reason))
    })
}

#[cfg(test)]
mod tests {
    use std::fs;

    use clap::Parser;

    use super::*;
    use crate::platform::Folder;

    /// The exit status of `render point-segment -o FILE` with `options`.
    fn status(file: &Path, options: &str) -> u8 {
        let words = ["gjk-lab", "render", "point-segment", "-o", file.to_str().unwrap()];
        let parsed = crate::cli::Arguments::try_parse_from(
            words.into_iter().chain(options.split_whitespace()),
        );
        match parsed.map(crate::cli::run) {
            Ok(Ok(())) => 0,
            Ok(Err(Failure::Other(_) | Failure::FaultFound)) => 1,
            Ok(Err(Failure::BadInput(_))) | Err(_) => 2,
        }
    }

    #[test]
    fn all_steps_are_numbered_files() {
        let folder = Folder::new("numbered");
        assert_eq!(status(&folder.0.join("图 v1.2.SVG"), "--step all --pane k --size 300x300"), 0);
        let first = fs::read_to_string(folder.0.join("图 v1.2-00.SVG")).unwrap();
        assert!(first.contains(r#"width="300""#) && folder.0.join("图 v1.2-01.SVG").exists());
    }

    #[test]
    fn a_range_is_numbered_and_a_backward_one_is_refused() {
        let folder = Folder::new("range");
        assert_eq!(status(&folder.0.join("a.svg"), "--step 1..3 --pane simplex"), 0);
        assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 3);
        for options in ["--step 3..1", "--no-answers", "--pane simplex --method dial", "--hide x"] {
            assert_eq!(status(&folder.0.join("b.svg"), options), 2, "{options}");
        }
    }

    #[test]
    fn a_failure_has_its_status_and_changes_nothing() {
        let folder = Folder::new("failures");
        let (old, taken) = (folder.0.join("old.svg"), folder.0.join("taken.svg"));
        fs::write(&old, "old").unwrap();
        fs::create_dir(&taken).unwrap();
        for options in ["--step 999", "--step -1", "--size 1x1", "--size big", "--pane left"] {
            assert_eq!(status(&old, options), 2, "{options}");
        }
        assert_eq!(status(&folder.0.join("photo.jpg"), ""), 2);
        assert_eq!(status(&folder.0.join("missing/a.svg"), ""), 1);
        assert_eq!(status(&taken, ""), 1);
        assert_eq!(fs::read_to_string(old).unwrap(), "old");
        assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 2);
    }

    #[test]
    #[cfg(unix)]
    fn a_file_keeps_its_permissions_and_a_read_only_one_is_refused() {
        use std::os::unix::fs::PermissionsExt;
        let folder = Folder::new("permissions");
        for (mode, expected, start) in [(0o600, 0, "<?xml"), (0o444, 1, "old")] {
            let path = folder.file("figure.svg", "old");
            fs::set_permissions(&path, fs::Permissions::from_mode(mode)).unwrap();
            assert_eq!(status(&path, ""), expected);
            assert!(fs::read_to_string(&path).unwrap().starts_with(start));
            assert_eq!(fs::metadata(&path).unwrap().permissions().mode() & 0o777, mode);
        }
    }
}
