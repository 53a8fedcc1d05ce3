use std::ops::ControlFlow;

use super::{HOSTILE, go_on, page_count};
use crate::export::document::{Content, Section};
use crate::export::{Document, ExportError, Panes, document};
use crate::lesson::examples;

fn section(new_page: bool, items: Vec<Content>) -> Section {
    Section { heading: Some(HOSTILE.to_owned()), new_page, items }
}

fn pdf(sections: Vec<Section>) -> Vec<u8> {
    document(&Document::new(HOSTILE, sections, Vec::new()), &go_on).unwrap()
}

#[test]
fn pages_are_a4_and_a_section_can_start_one() {
    let figure = || Content::Figure {
        scene: examples::load("overlap").unwrap(),
        panes: Panes::K,
        staging: Default::default(),
    };
    let sections =
        |new_page| vec![section(true, vec![figure()]), section(new_page, vec![figure()])];
    assert_eq!(page_count(&pdf(sections(false))), 1);
    let file = pdf(sections(true));
    assert_eq!(page_count(&file), 2);
    assert!(String::from_utf8_lossy(&file).contains("/MediaBox [0 0 595.2"));
}

#[test]
fn long_prose_and_long_tables_run_on() {
    let prose = Content::Prose("The simplex starts at $w_0$. ".repeat(240));
    assert_eq!(page_count(&pdf(vec![section(false, vec![prose])])), 2);
    let blanks = Content::Table(vec![vec![String::new(); 3]; 60]);
    assert_eq!(page_count(&pdf(vec![section(false, vec![blanks])])), 3);
}

#[test]
fn empty_and_broken_content_still_makes_a_page() {
    assert_eq!(page_count(&pdf(Vec::new())), 1);
    let items = vec![
        Content::Prose("$".to_owned()),
        Content::Prose(String::new()),
        Content::Formula(r"\frac{".to_owned()),
        Content::Table(Vec::new()),
        Content::Table(vec![Vec::new()]),
        Content::Table(vec![vec!["ragged".to_owned(); 100], Vec::new()]),
    ];
    assert_eq!(page_count(&pdf(vec![section(false, items)])), 1);
}

#[test]
fn a_document_can_be_cancelled() {
    let empty = Document::new("", Vec::new(), Vec::new());
    assert_eq!(document(&empty, &|_| ControlFlow::Break(())), Err(ExportError::Cancelled));
}
