//! In a browser: the program in the page's editor. There is one for each language and task.

use std::path::Path;

use super::code::Code;
use super::current::Current;
use super::{Live, LiveCommand};
use crate::app::model::Model;
use crate::app::model::files::file_name;
use crate::checking::program::Failed;
use crate::checking::starter::{self, LANGUAGES, Language, Task};
use crate::geometry::Dimension;
use crate::platform::editor::{self, Loading};
use crate::platform::{self, Launcher, storage};
use crate::scene::decode;
use crate::text::tr;

pub(crate) const HAS_EDITOR: bool = true;
/// Holds the language and the task that were chosen last.
const CHOICE: &str = "program-choice.txt";
const MAX_BYTES: usize = 256 << 10;

/// Those that the page can run.
pub(crate) fn languages() -> &'static [Language] {
    &LANGUAGES[..2]
}

#[derive(Clone)]
pub(crate) enum SourceCommand {
    /// Opens the editor again after a reload, without running anything.
    Resume,
    Choose(&'static Language, Task),
    /// Puts this text in the place of the present one, which is kept.
    Replace(String),
    AskForFile,
    Download,
    Retry,
    ShowLine(usize),
}

impl From<SourceCommand> for crate::app::model::Command {
    fn from(command: SourceCommand) -> Self {
        LiveCommand::Source(command).into()
    }
}

pub(crate) struct Source {
    pub(crate) code: Code,
    /// Those that were open before. Where nothing can be stored, they are nowhere else.
    others: Vec<Code>,
    /// Whether the editor has the text.
    is_shown: bool,
    /// Whether the editor has yet to go to the first function that is left to write.
    is_new: bool,
    /// Counts the runs, so that a message is put at its line again after each.
    pub(crate) runs: usize,
}

impl Source {
    pub(super) fn usual() -> Option<Self> {
        let choice = storage::load(CHOICE).ok().flatten().unwrap_or_default();
        let choice = String::from_utf8_lossy(&choice);
        let language = languages().iter().find(|it| choice.starts_with(it.name));
        let code = Code::open(
            language.unwrap_or(&LANGUAGES[0]),
            Task::named_in(&choice).unwrap_or(Task::Distance),
        );
        Some(Self { code, others: Vec::new(), is_shown: false, is_new: true, runs: 0 })
    }

    pub(crate) fn loading(&self) -> Loading {
        editor::prepare(self.code.language)
    }

    pub(super) fn launcher(&self) -> Launcher {
        Launcher { language: self.code.language, text: self.code.text.as_str().into() }
    }

    pub(super) fn task(&self) -> Option<Task> {
        Some(self.code.task)
    }

    pub(super) fn set_task(&mut self, task: Task) {
        self.choose(self.code.language, task);
    }

    fn choose(&mut self, language: &'static Language, task: Task) {
        self.has_changed();
        if (language.name, task) != (self.code.language.name, self.code.task) {
            let open = self
                .others
                .iter()
                .position(|it| (it.language.name, it.task) == (language.name, task));
            let code =
                open.map_or_else(|| Code::open(language, task), |i| self.others.swap_remove(i));
            self.others.push(std::mem::replace(&mut self.code, code));
            (self.is_shown, self.is_new) = (false, true);
            // The code's own warning says so if nothing can be stored.
            let _ = storage::store(
                CHOICE,
                format!("{} --task {}", language.name, task.name()).as_bytes(),
            );
            self.has_changed();
        }
    }

    pub(super) fn dimensions(&self, _: Dimension) -> Vec<Dimension> {
        vec![Dimension::Two, Dimension::Three]
    }

    pub(super) fn is_ready(&self) -> bool {
        self.loading() == Loading::Ready
    }

    /// Stores what has been typed here, and shows what has been typed in another tab.
    pub(super) fn has_changed(&mut self) -> bool {
        let typed = editor::typed().map(|text| self.code.edit(text)).is_some();
        let is_adopted = self.code.adopt_stored();
        if (is_adopted || !self.is_shown) && editor::has_arrived() {
            self.show();
        }
        typed || is_adopted
    }

    fn show(&mut self) {
        editor::show(&self.code.name(), self.code.language, &self.code.text);
        self.is_shown = editor::has_arrived();
    }

    pub(super) fn note_run(&mut self, current: &Current) {
        self.runs += 1;
        let to_write = current.trial().filter(|it| matches!(it.failed, Some(Failed::ToWrite(_))));
        if std::mem::take(&mut self.is_new)
            && let Some(line) = to_write.and_then(|it| it.line)
        {
            editor::show_line(line);
        }
    }
}

pub(super) fn apply(model: &mut Model, command: SourceCommand) {
    match (command, &mut model.live) {
        (SourceCommand::Resume, live) => {
            *live = Source::usual().map(Live::new);
            model.pause_live();
        }
        (_, None) => {}
        (SourceCommand::Choose(language, task), Some(live)) => {
            live.source.choose(language, task);
            live.start_afresh();
        }
        (SourceCommand::Replace(text), Some(live)) => {
            live.source.has_changed();
            if live.source.code.replace(text, platform::now()) {
                model.messages.show_toast(tr!("live.kept").into());
            }
            live.source.show();
            live.source.is_new = true;
            live.start_afresh();
        }
        (SourceCommand::AskForFile, _) => editor::ask_for_file("py,js,mjs,cjs"),
        (SourceCommand::Download, Some(live)) => {
            let Code { language, text, .. } = &live.source.code;
            match platform::write_file(Path::new(language.file), text.as_bytes()) {
                Ok(()) => model.messages.show_toast(tr!("web.downloading", file = language.file)),
                Err(reason) => model.messages.notify(reason),
            }
        }
        (SourceCommand::Retry, Some(live)) => editor::retry(live.source.code.language),
        (SourceCommand::ShowLine(line), _) => {
            editor::show_line(line);
            editor::focus();
        }
    }
}

pub(super) use editor::note_open;

/// Says whether the file is a program, whatever then becomes of it.
pub(in crate::app::model) fn open_file(model: &mut Model, path: &Path) -> bool {
    let (file, Some(language)) = (file_name(path), starter::language_of(path)) else {
        return false;
    };
    let text = match platform::read_start(path, MAX_BYTES) {
        _ if !languages().contains(language) => {
            Err(tr!("live.other_language", file = file, language = language.title))
        }
        Ok(bytes) if bytes.len() > MAX_BYTES => {
            Err(tr!("live.too_large", file = file, limit = MAX_BYTES >> 10))
        }
        Ok(bytes) => Some(decode::with_plain_line_ends(&decode::decode(&bytes)))
            .filter(|text| !text.contains('\0'))
            .ok_or_else(|| tr!("live.not_text", file = file)),
        Err(reason) => Err(tr!("files.not_opened", error = reason)),
    };
    match text {
        Ok(text) => {
            model.open_live();
            let present = model.live.as_ref().map(|live| live.source.code.task);
            let task = Task::named_in(&text).or(present).unwrap_or(Task::Distance);
            // A lesson's page would put its own task's program back at once.
            if model
                .mode
                .page()
                .and_then(|open| open.page().code_task())
                .is_some_and(|it| it.program != task)
            {
                model.begin(crate::app::model::Activity::Exploring);
            }
            apply(model, SourceCommand::Choose(language, task));
            apply(model, SourceCommand::Replace(text));
        }
        Err(message) => model.messages.notify(message),
    }
    true
}
