//! Links.

use super::*;

#[test]
fn a_lesson_has_a_link_but_is_neither_saved_nor_kept() {
    let (mut driver, name) = (Driver::new(), crate::lesson::built_in::all()[1].name.unwrap());
    driver.frame(0.01, vec![Event::Paste(format!("#v1/lesson/{name}/definition"))]);
    assert_eq!(driver.model().lesson_page(), Some((name, 1)));
    driver.nudge();
    driver.shortcut(Modifiers::NONE, Key::S);
    assert!(driver.model().dialogs.shown().is_none());
    assert!(!storage::names().iter().any(|name| name.starts_with("unsaved-")));
    driver.frame(0.01, vec![Event::Paste(format!("#v1/lesson/{name}/999"))]);
    assert_eq!(driver.model().messages.notices.len(), 1);
}

#[test]
fn a_pasted_link_opens_and_a_cut_one_gets_a_message() {
    let mut sender = Driver::on("ball-box");
    sender.press(Key::End);
    let link = Link::Scene(Box::new(sender.scene().clone())).write().unwrap();
    let mut driver = Driver::new();
    driver.frame(0.01, vec![Event::Paste(link[..link.len() - 9].into())]);
    assert_eq!(
        (driver.model().messages.notices.len(), driver.scene().dimension),
        (1, Dimension::Two)
    );
    driver.frame(0.01, vec![Event::Paste(format!("https://example.org/{link}"))]);
    assert_eq!(
        (driver.shown_frame(), &driver.scene().bodies),
        (sender.shown_frame(), &sender.scene().bodies)
    );
}

#[test]
fn a_scene_from_a_link_says_when_it_is_edited() {
    for (title, edited) in [("Two boxes", "Two boxes, edited"), ("", "Untitled scene, edited")] {
        let mut driver = Driver::new();
        driver.frame(0.01, vec![Event::Paste(link_to(&format!("title = '{title}'\n{BOXES}")))]);
        driver.rest();
        assert!(!driver.says("edited"));
        driver.nudge();
        assert!(driver.says(edited));
    }
}
