//! What a method has lately worked out. One that moves a body is asked where it is on every frame,
//! before it is run, and that must not take the whole run each time.

use std::cell::RefCell;
use std::rc::Rc;

use crate::scene::{Scene, View};

const KEPT: usize = 4;

/// The latest comes first.
pub(super) struct Recent<T>(RefCell<Vec<(Scene, Rc<T>)>>);

impl<T> Recent<T> {
    pub(super) const fn new() -> Self {
        Self(RefCell::new(Vec::new()))
    }

    /// What `make` gives. It may depend on the scene's bodies and on the methods' own settings.
    pub(super) fn get(&self, scene: &Scene, make: impl FnOnce() -> T) -> Rc<T> {
        let view = View { settings: scene.view.settings.clone(), ..View::new(scene.dimension) };
        let key = Scene { view, ..Scene::of(scene.dimension, scene.bodies.clone()) };
        let mut kept = self.0.borrow_mut();
        let entry = match kept.iter().position(|entry| entry.0 == key) {
            Some(place) => kept.remove(place),
            None => (key, Rc::new(make())),
        };
        kept.truncate(KEPT - 1);
        kept.insert(0, entry);
        kept[0].1.clone()
    }
}
