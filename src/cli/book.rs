//! `gjk-lab book`: lessons as web pages.

use std::path::PathBuf;

use super::{Failure, note, print, render};
use crate::app::{self, book::Book};
use crate::platform;
use crate::text::{Language, tr};

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(value_name = "LESSON", help = tr!("book.help.lessons"))]
    lessons: Vec<PathBuf>,
    #[arg(long, value_name = "URL", help = tr!("book.help.address"), value_parser = address)]
    address: Option<String>,
    #[arg(short, long, value_name = "DIR", help = tr!("book.help.output"))]
    output: PathBuf,
}

/// One on the web, or a path from the book's folder.
fn address(text: &str) -> Result<String, &'static str> {
    let path = text.strip_prefix("https://").or(text.strip_prefix("http://"));
    let is_usable = path.map_or(!text.contains(':'), |rest| !rest.is_empty());
    (is_usable && !text.contains(char::is_whitespace))
        .then(|| text.to_owned())
        .ok_or(tr!("book.bad_address"))
}

pub(super) fn run(arguments: &Arguments, language: Language) -> Result<(), Failure> {
    render::use_language(language, true);
    let mut lessons = Vec::new();
    for path in &arguments.lessons {
        let lesson = platform::open_lesson(path)?;
        if lesson.name.is_none() {
            lesson
                .doubts(lesson.pages.len())
                .iter()
                .for_each(|it| note(format!("{}: {it}", path.display())));
        }
        lessons.push((path.file_stem().unwrap_or_default().to_string_lossy().into_owned(), lesson));
    }
    let kept = || app::address().and_then(|it| address(&it).ok()).filter(|it| !it.is_empty());
    let address = arguments.address.clone().or_else(kept);
    let (folder, files) = (&arguments.output, Book::new(lessons, address.as_deref()).files());
    if let Some(path) =
        files.iter().map(|file| folder.join(&file.0)).find(|it| platform::is_input(it))
    {
        return Err(Failure::BadInput(tr!("cli.output_is_input", file = path.display())));
    }
    let is_ours = |name: &str| {
        platform::read_file(&folder.join(name), 1024)
            .is_ok_and(|it| it.is_some_and(|start| Book::is_page(&start)))
    };
    // The other files are a book's if the folder's contents page is.
    let is_taken = |name: &&String| {
        folder.join(name).exists()
            && !is_ours(if name.ends_with(".html") { name } else { "index.html" })
    };
    if let Some(name) = files.iter().map(|file| &file.0).find(is_taken) {
        return Err(Failure::BadInput(tr!("book.not_ours", file = folder.join(name).display())));
    }
    platform::write_folder(folder, &files).map_err(|(path, reason)| {
        Failure::Other(tr!("export.cannot_write", file = path.display(), reason = reason))
    })?;
    for entry in platform::list_folder(folder).unwrap_or_default() {
        if entry.name.ends_with(".html")
            && is_ours(&entry.name)
            && files.iter().all(|file| file.0 != entry.name)
        {
            note(tr!("book.left_out", file = entry.path.display()));
        }
    }
    if address.is_none() {
        note(tr!("book.no_address"));
    }
    print(&tr!("book.written", file = folder.join("index.html").display()))
}
