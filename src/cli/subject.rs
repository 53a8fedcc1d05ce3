//! What `render` and `frames` work on: a scene, or one page of a lesson.

use std::path::Path;

use super::{Failure, MethodChoice, note};
use crate::figure::Staging;
use crate::methods::Runner;
use crate::platform::{self, Opened};
use crate::scene::{Frame, Scene};
use crate::text::{example_title, tr};

pub(super) struct Subject {
    pub(super) scene: Scene,
    pub(super) staging: Staging,
    /// The first and the last step, if it is a lesson's page.
    pub(super) page_steps: Option<[Frame; 2]>,
    pub(super) has_caption: bool,
}

impl Subject {
    /// A lesson's page if one is named, and otherwise the scene.
    pub(super) fn open(
        scene: Option<&Path>,
        page: Option<(&Path, usize)>,
        choice: &MethodChoice,
    ) -> Result<Self, Failure> {
        page.map_or_else(|| Self::scene(scene, choice), |(lesson, page)| Self::page(lesson, page))
    }

    fn scene(path: Option<&Path>, choice: &MethodChoice) -> Result<Self, Failure> {
        let Opened { mut scene, example, .. } = super::open(path.unwrap_or(Path::new("")))?;
        choice.get().apply(&mut scene.view);
        if let Some(name) = example {
            scene.title = example_title(name).to_owned();
        }
        Ok(Self { scene, staging: Staging::default(), page_steps: None, has_caption: true })
    }

    /// `number` counts from 1.
    fn page(path: &Path, number: usize) -> Result<Self, Failure> {
        let lesson = platform::open_lesson(path)?;
        let Some(page) = number.checked_sub(1).and_then(|index| lesson.pages.get(index)) else {
            let (file, last) = (path.display(), lesson.pages.len());
            let message = tr!("export.no_such_page", file = file, page = number, last = last);
            return Err(Failure::BadInput(message));
        };
        page.doubts(number, &mut Runner::default()).iter().for_each(note);
        let staging = page.setting.staging;
        Ok(Self {
            scene: Scene { title: page.title.get().to_owned(), ..page.setting.scene.clone() },
            staging,
            page_steps: Some(page.steps),
            has_caption: page.caption && staging.sketch.is_none(),
        })
    }
}
