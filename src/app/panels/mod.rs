//! The menus, and the panels round and over the two panes.

mod bottom;
mod code;
pub(super) mod compact;
mod controls;
mod explore_menu;
mod fields;
mod file_menu;
mod help;
mod hull_choice;
mod inspector;
mod iterations;
mod lessons_menu;
mod menu;
mod messages;
mod overlay;
mod pairs;
mod practice;
pub(super) mod readouts;
mod side;
mod timeline;
mod view_menu;
mod viewpoint_menu;

pub(super) use bottom::show as bottom;
pub(super) use bottom::typeset as typeset_caption;
pub(super) use help::show as help;
pub(super) use menu::show as menu;
pub(super) use messages::show as messages;
pub(super) use overlay::{places as overlay_places, show as overlay};
pub(super) use practice::{marker_places as practice_marker_places, markers as practice_markers};
pub(super) use side::show as side;
pub(super) use side::{details, headline};
pub(super) use timeline::strip as timeline_strip;

// What a lesson's page borrows.
pub(super) use controls::{Editing, show as controls, solver};
pub(super) use fields::Fields;
pub(super) use inspector::show as inspector;
pub(super) use pairs::show as pairs;
