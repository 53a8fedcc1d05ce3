//! The dispatcher: the one way to change the model.

use super::{Command, CourseCommand, Model, PracticeCommand, Refit, Reply, Tab, files};

impl Model {
    pub(crate) fn apply(&mut self, command: Command) {
        if command.is_edit() {
            self.edit_unless_locked(|model| model.dispatch(command));
        } else {
            self.dispatch(command);
        }
    }

    fn dispatch(&mut self, command: Command) {
        match command {
            Command::BeginFrame { pointer_down } => {
                self.cache.set_dragging(pointer_down);
                self.selection.clear_hover();
                self.check_font();
            }
            Command::AdvanceTo(now) => {
                files::advance(self, now);
                self.play(now);
                self.follow_page(now);
                self.follow_practice();
                self.follow_lecture();
            }
            Command::Idle => {
                self.commit();
                self.reload_lesson_if_saved();
                files::idle(self);
            }

            Command::Step(1) if self.is_answer_due() => self.show_answer(),
            Command::Step(count) if self.in_lesson() => self.step_in_lesson(count),
            Command::Step(count) => self.step(count),
            Command::Skip(count) if self.in_lesson() => _ = self.turn_page(count),
            Command::Skip(count) => self.skip(count),
            Command::First => self.go_to_first(),
            Command::Last => self.go_to_last(),
            Command::Goto(frame) => self.go_to_if_offered(frame),
            // Practice goes one step at a time.
            Command::TogglePlay if self.is_practising() => self.step(1),
            Command::TogglePlay => self.toggle_play(),
            Command::Speed(speed) => self.player.set_speed(speed),
            Command::Faster(by) => self.player.change_speed(by),

            Command::Edit(edit) => self.edit(edit),
            Command::Commit => self.commit(),
            Command::Undo => self.undo(),
            Command::Redo => self.redo(),
            Command::Dimension(dimension) => self.switch_to(dimension),
            Command::Example(name) => self.open_example(name),
            Command::Open(scene) => self.open_scene(*scene, None),
            Command::Replace(side, preset) => self.replace_body(side, preset),
            Command::AddPart(side, preset) => self.add_part(side, preset),
            Command::RemovePart(side, part) => self.remove_part(side, part),
            Command::DeleteVertex => self.delete_vertex(),
            Command::Outline(command) => self.apply_outline(command),

            Command::Select(subject) => self.selection.select(subject),
            Command::SelectVertex(index) => self.selection.vertex = index,
            Command::HoverVertex(vertex) => self.selection.hovered_vertex = Some(vertex),
            Command::HoverSymbol(symbol) => self.selection.hovered_symbol = Some(symbol),
            Command::ExtendTrail { spacing } => self.extend_trail(spacing),

            Command::Method(method) => self.set_method(method),
            Command::ChooseView { choice, later: true } => self.next_view = choice,
            Command::ChooseView { choice, .. } => choice.apply(self.view_mut()),
            Command::ToggleLayer(layer) => self.toggle_layer(layer),
            Command::Refit(refit) => self.request_refit(refit),
            Command::Refitted(camera) => (self.view_mut().camera, self.refit) = (camera, Refit::No),
            Command::Zoom(factor) => self.zoom(factor),
            Command::Camera(command) => self.move_camera(command),

            Command::ToggleSnap => self.interface.snap ^= true,
            Command::Tab(tab) => self.interface.tab = tab,
            Command::ToggleTab(Tab::Code | Tab::Table) if self.in_lesson() => {}
            Command::ToggleTab(tab) => self.interface.toggle_tab(tab),
            Command::ToggleHelp => self.interface.help ^= true,
            Command::TogglePresenting => self.toggle_presenting(),
            Command::Escape => self.escape(),
            Command::Notify(message) => self.notify(message),
            Command::DismissNotice => self.interface.dismiss_notice(),
            Command::Settings(settings) => self.set_settings(settings),
            Command::Language(language) => self.set_language(language),

            Command::Course(command) => match command {
                CourseCommand::Toggle if self.in_lesson() => self.close_lesson(),
                CourseCommand::Toggle => self.resume_course(),
                CourseCommand::Begin(place) => self.begin_lesson(place),
                CourseCommand::Open(lesson) => self.open_lesson(lesson),
                CourseCommand::Page(page) => self.go_to_page(page),
                CourseCommand::Reset => _ = self.turn_page(0),
                CourseCommand::ShowSolution => self.course.ask_for_solution(),
                CourseCommand::Answer(typed) => self.answer_question(&typed),
                CourseCommand::OfferTour => self.course.may_offer_tour = true,
                CourseCommand::SkipTour => self.skip_tour(),
                CourseCommand::Conditions(conditions) => self.course.set_conditions(conditions),
                CourseCommand::ExplainLocks => self.explain_locks(),
                CourseCommand::Sandbox => self.take_page_to_sandbox(),
            },
            Command::Practice(command) => match command {
                PracticeCommand::Toggle => self.toggle_practice(),
                PracticeCommand::SetNumber(number) => self.practice.number = number,
                PracticeCommand::Exercise(number) => self.open_exercise(number),
                PracticeCommand::Overlap(number) => self.open_overlap(number),
                PracticeCommand::Focus(choice) => self.practice.focus(choice),
                PracticeCommand::MoveFocus(by) => self.move_focus(by),
                PracticeCommand::Answer(choice) => self.reply(Reply::Chose(choice)),
                PracticeCommand::Confirm => self.confirm_choice(),
            },
            Command::Lecture(command) => self.apply_lecture(command),
            Command::Slides(command) => self.apply_slides(command),
            Command::File(command) => files::apply(self, command),
        }
    }
}
