//! What a lecturer can do while presenting. All of it ends when presenting does.

mod answer;
mod contents;

use emath::Pos2;

pub(crate) use contents::Cursor;

use super::{Command, Model, Refit, Tab};
use crate::figure::{Pane, Staging};

#[derive(Clone)]
pub(crate) enum LectureCommand {
    /// Closes the contents, or puts the tool down, or else stops presenting.
    Escape,
    ToggleBlank,
    /// Takes this tool, or puts it down.
    ToggleTool(Tool),
    BeginStroke(Pos2),
    ExtendStroke(Pos2),
    UndoStroke,
    Erase,
    /// Lets this pane fill the screen, or goes back to the usual layout.
    TogglePane(Pane),
    CycleText,
    ToggleAnswer,
    /// Shows this part of a page that is too long for the screen, counted from 0.
    Part(usize),

    ToggleContents,
    MoveCursor(Cursor),
    /// Opens the entry at the cursor.
    Choose,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tool {
    Pen,
    Pointer,
}

/// How much is written round the figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Text {
    None,
    /// The caption or, in a lesson, the page.
    Caption,
    CaptionAndTables,
}

#[derive(Default)]
pub(crate) struct Lecture {
    pub(crate) blank: bool,
    pub(crate) tool: Option<Tool>,
    /// What the pen has drawn, in points on the screen.
    pub(crate) strokes: Vec<Vec<Pos2>>,
    pub(crate) pane: Option<Pane>,
    /// It may be past the page's last part, and then means that one.
    pub(crate) part: usize,
    /// `Some` while the table of contents is open.
    pub(crate) cursor: Option<Cursor>,
    /// `None` leaves it to the shape of the screen.
    text: Option<Text>,
    answer_hidden: bool,
}

impl Lecture {
    /// The keys that only a lecturer has. They come before the usual ones.
    pub(crate) fn character(text: &str) -> Option<LectureCommand> {
        Some(match text.to_lowercase().as_str() {
            "b" | "." => LectureCommand::ToggleBlank,
            "m" => LectureCommand::ToggleContents,
            "d" => LectureCommand::ToggleTool(Tool::Pen),
            "e" => LectureCommand::Erase,
            "o" => LectureCommand::ToggleTool(Tool::Pointer),
            "w" => LectureCommand::TogglePane(Pane::World),
            "k" => LectureCommand::TogglePane(Pane::K),
            "t" => LectureCommand::CycleText,
            "u" => LectureCommand::ToggleAnswer,
            _ => return None,
        })
    }

    pub(super) fn interpret(command: Command, is_answer_due: impl Fn() -> bool) -> Command {
        match command {
            Command::Step(1) if is_answer_due() => LectureCommand::ToggleAnswer.into(),
            Command::Escape => LectureCommand::Escape.into(),
            other => other,
        }
    }

    /// A page brings its own panes and its own text.
    pub(super) fn begin_page(&mut self, hide_answer: bool) {
        (self.part, self.answer_hidden) = (0, hide_answer);
        if self.pane.take().is_some() {
            self.text = None;
        }
    }
}

impl Model {
    pub(super) fn apply_lecture(&mut self, command: LectureCommand) {
        let (text, has_page_text) = (self.lecture_text(), self.has_page_text());
        let Some(lecture) = &mut self.mode.lecture else { return };
        match command {
            LectureCommand::Escape => {
                if lecture.cursor.take().is_none() && lecture.tool.take().is_none() {
                    self.toggle_presenting();
                }
            }
            LectureCommand::ToggleBlank => {
                lecture.blank ^= true;
                self.workspace.player.pause();
            }
            LectureCommand::ToggleTool(tool) => {
                lecture.tool = (lecture.tool != Some(tool)).then_some(tool);
            }
            LectureCommand::BeginStroke(at) => lecture.strokes.push(vec![at]),
            LectureCommand::ExtendStroke(to) => {
                if let Some(stroke) = lecture.strokes.last_mut() {
                    stroke.push(to);
                }
            }
            LectureCommand::UndoStroke => _ = lecture.strokes.pop(),
            LectureCommand::Erase => lecture.strokes.clear(),
            LectureCommand::TogglePane(pane) => {
                lecture.pane = (lecture.pane != Some(pane)).then_some(pane);
                lecture.text = lecture.pane.map(|_| Text::None);
                self.workspace.request_refit(Refit::Immediate);
            }
            LectureCommand::CycleText => {
                lecture.text = Some(match text {
                    Text::None => Text::Caption,
                    Text::Caption if !has_page_text => Text::CaptionAndTables,
                    _ => Text::None,
                });
                self.workspace.request_refit(Refit::Immediate);
            }
            LectureCommand::ToggleAnswer => {
                lecture.answer_hidden ^= true;
                self.workspace.player.pause();
            }
            LectureCommand::Part(part) => lecture.part = part,
            LectureCommand::ToggleContents if lecture.cursor.is_some() => lecture.cursor = None,
            LectureCommand::ToggleContents => self.open_contents(),
            LectureCommand::MoveCursor(cursor) => lecture.cursor = Some(cursor),
            LectureCommand::Choose => {
                _ = lecture.cursor.take().map(|cursor| self.open_entry(cursor))
            }
        }
    }

    /// Follows what other commands have changed since the last frame.
    pub(super) fn follow_lecture(&mut self) {
        let is_past_the_text = self.mode.is_presenting() && self.is_past_the_page_text();
        let Some(lecture) = &mut self.mode.lecture else { return };
        if self.workspace.refit == Refit::Immediate {
            // The strokes were about a figure that is gone.
            lecture.strokes.clear();
        }
        if is_past_the_text {
            lecture.part = usize::MAX;
        }
    }

    /// Whether the open page's steps or its solution have begun.
    pub(crate) fn is_past_the_page_text(&self) -> bool {
        self.mode.page().is_some_and(|open| open.solution != super::Solution::Hidden)
            || self.page_frames().is_some_and(|(_, now)| now > 0)
    }

    /// Whether the open page has more to show than its figure and its captions.
    pub(crate) fn has_page_text(&self) -> bool {
        self.mode.page().is_some_and(|open| !open.page().is_bare())
    }

    /// Practice and the other tabs are in the side panel, and nowhere else.
    fn needs_side_panel(&self) -> bool {
        self.mode.is_practising() || self.interface.tab != Tab::Steps
    }

    pub(crate) fn lecture_text(&self) -> Text {
        let usual = if self.interface.is_wide { Text::CaptionAndTables } else { Text::Caption };
        match self.mode.lecture.as_ref().and_then(|lecture| lecture.text).unwrap_or(usual) {
            Text::None if !self.needs_side_panel() => Text::None,
            _ if self.has_page_text() => Text::Caption,
            _ if self.needs_side_panel() => Text::CaptionAndTables,
            text => text,
        }
    }

    /// `staging` as the lecturer has changed it.
    pub(super) fn staged_for_lecture(&self, staging: Staging) -> Staging {
        let Some(lecture) = &self.mode.lecture else { return staging };
        // On a narrow screen the tables take the place of the world.
        let crowded = !self.interface.is_wide
            && self.lecture_text() == Text::CaptionAndTables
            && !self.needs_side_panel();
        Staging {
            sketch: staging.sketch.or_else(|| self.sketch_without_answer()),
            only: lecture.pane.or(staging.only).or(crowded.then_some(Pane::K)),
            tight: true,
            ..staging
        }
    }
}
