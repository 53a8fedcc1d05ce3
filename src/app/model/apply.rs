//! The dispatcher: the one way to change the model.

use super::{Command, Model, Refit, checking, dialogs, files, homework, place};
use crate::text::tr;

impl Model {
    pub(crate) fn apply(&mut self, command: Command) {
        let command = self.interpret(command);
        if command.is_edit() {
            self.edit_unless_locked(|model| model.dispatch(command));
        } else {
            self.dispatch(command);
        }
    }

    fn dispatch(&mut self, command: Command) {
        match command {
            Command::BeginFrame { pointer_down, is_wide } => {
                self.interface.is_wide = is_wide;
                self.workspace.cache.set_dragging(pointer_down);
                self.workspace.selection.clear_hover();
                self.check_font();
            }
            Command::AdvanceTo(now) => {
                files::advance(self, now);
                if self.workspace.play(now) {
                    self.show_answer_if_reached();
                }
                self.follow_live(now);
                self.follow_page(now);
                self.follow_practice();
                self.follow_lecture();
            }
            Command::Idle => {
                self.commit();
                self.reload_lesson_if_saved();
                files::idle(self);
            }
            Command::NotePlace(name) => place::note_under(self, name),
            Command::ComeBack { place, link } => place::come_back(self, &place, link.as_deref()),

            Command::Step(count) => self.step(count),
            Command::Skip(count) => self.go_to(self.run().timeline.leap(self.shown_frame(), count)),
            Command::Choose(_) | Command::Confirm => {}
            Command::First => self.go_to_first(),
            Command::Last => self.go_to_last(),
            Command::Goto(frame) => self.go_to_if_offered(frame),
            Command::TogglePlay => self.workspace.toggle_play(&self.offered_frames()),
            Command::Speed(speed) => self.workspace.player.set_speed(speed),
            Command::Faster(by) => self.workspace.player.change_speed(by),

            Command::Edit(edit) => self.workspace.edit(edit),
            Command::Commit => self.commit(),
            Command::Undo => self.workspace.undo(),
            Command::Redo => self.workspace.redo(),
            Command::Dimension(dimension) => self.switch_to(dimension),
            Command::Example(name) => self.open_example(name),
            Command::Open(scene) => self.open_scene(*scene, None),
            Command::Replace(side, preset) => self.workspace.replace_body(side, preset),
            Command::AddPart(side, preset) => self.workspace.add_part(side, preset),
            Command::RemovePart(side, part) => self.workspace.remove_part(side, part),
            Command::DeleteVertex => {
                if let Err(fault) = self.workspace.delete_vertex() {
                    self.messages.notify(tr!("outline.unchanged", fault = fault));
                }
            }
            Command::Outline(command) => self.apply_outline(command),

            Command::Select(subject) => self.workspace.selection.select(subject),
            Command::SelectVertex(index) => self.workspace.selection.vertex = index,
            Command::HoverVertex(vertex) => self.workspace.selection.hovered_vertex = Some(vertex),
            Command::HoverSymbol(symbol) => self.workspace.selection.hovered_symbol = Some(symbol),
            Command::ExtendTrail { spacing } => self.workspace.extend_trail(spacing),

            Command::Method(method) => self.set_method(method),
            Command::ChooseView { choice, later: true } => self.workspace.next_view = choice,
            Command::ChooseView { choice, .. } => choice.apply(self.workspace.view_mut()),
            Command::ToggleLayer(layer) => self.workspace.toggle_layer(layer),
            Command::Refit(refit) => self.workspace.request_refit(refit),
            Command::Refitted(camera) => {
                (self.workspace.view_mut().camera, self.workspace.refit) = (camera, Refit::No)
            }
            // A close-up always fills its panes.
            Command::Zoom(_) if self.shows_close_up() => {}
            Command::Zoom(factor) => self.workspace.zoom(factor),
            Command::Camera(command) => self.workspace.move_camera(command, self.has_close_up()),

            Command::ToggleSnap => self.interface.snap ^= true,
            Command::Tab(tab) => self.interface.tab = tab,
            Command::ToggleTab(tab) => self.interface.toggle_tab(tab),
            Command::ToggleHelp => self.interface.help ^= true,
            Command::TogglePresenting => self.toggle_presenting(),
            Command::Escape => {
                self.workspace.selection.select(None);
                self.messages.notices.clear();
            }
            Command::Notify(message) => self.messages.notify(message),
            Command::DismissNotice => self.messages.dismiss_notice(),
            Command::Settings(settings) => self.set_settings(settings),
            Command::Language(language) => self.set_language(language),

            Command::Course(command) => self.apply_course(command),
            Command::Practice(command) => self.apply_practice(command),
            Command::Lecture(command) => self.apply_lecture(command),
            Command::Slides(command) => self.apply_slides(command),
            Command::File(command) => files::apply(self, command),
            Command::Dialog(command) => dialogs::apply(self, command),
            Command::Check(command) => checking::apply(self, command),
            Command::Live(command) => self.apply_live(command),
            Command::Homework(command) => homework::apply(self, command),
        }
    }
}
