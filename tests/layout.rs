//! The modules of a folder form layers: each may use only those that are listed before it.

use std::fs;
use std::path::{Path, PathBuf};

const SRC: &[&str] = &[
    "geometry", "gjk", "scene", "analysis", "text", "checking", "figure", "methods", "lesson",
    "export", "platform", "app", "cli",
];

const APP: &[&str] = &[
    "rounding",
    "model",
    "keyboard",
    "atlas",
    "paint",
    "layout",
    "style",
    "widgets",
    "number_field",
    "dialogs",
    "panels",
    "live",
    "course",
    "lecture",
    "stage",
    "book",
    "viewer",
    "window",
    "for_benchmarks",
];

#[test]
fn the_folders_of_src_use_only_earlier_ones() {
    assert_eq!(violations(&[], SRC), Vec::<String>::new());
}

#[test]
fn the_modules_of_app_use_only_earlier_ones() {
    assert_eq!(violations(&["app"], APP), Vec::<String>::new());
}

#[test]
fn a_use_of_a_later_module_is_found() {
    let mut layers = APP.to_vec();
    layers.sort_by_key(|&layer| layer != "panels");
    let found = violations(&["app"], &layers);
    assert!(found.contains(&"app::panels::side uses app::model".to_owned()), "{found:?}");
}

#[test]
fn paths_are_found_in_nested_imports_and_in_code() {
    let source = "use crate::{a::{self, B as C}, d};\n// crate::e\n\
                  pub(super) fn f() { super::super::g::h(); }";
    let found = paths_in(source, &["x".into(), "y".into(), "z".into()]);
    let found: Vec<String> = found.iter().map(|path| path.join("::")).collect();
    assert_eq!(found, ["a::self", "a::B", "d", "x::g::h"]);
}

/// A module's or an item's path from the root of the crate.
type ItemPath = Vec<String>;

/// Every use, by a child of the module `parent`, of a later child or of an item of `parent` itself.
fn violations(parent: &[&str], layers: &[&str]) -> Vec<String> {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let child = |path: &ItemPath| {
        let inside = path.len() > parent.len() && path[..parent.len()] == *parent;
        inside.then(|| path[parent.len()].clone())
    };
    let rank = |name: &str| layers.iter().position(|&layer| layer == name);
    let mut found = Vec::new();
    for file in rust_files(&src) {
        let module = module_of(file.strip_prefix(&src).unwrap());
        let is_test = module.iter().any(|name| name.ends_with("tests"));
        let Some(user) = child(&module).filter(|_| !is_test) else { continue };
        let own_rank = rank(&user).unwrap_or_else(|| panic!("`{user}` is in no layer"));
        for path in paths_in(&fs::read_to_string(&file).unwrap(), &module) {
            if child(&path).is_some_and(|used| rank(&used).is_none_or(|rank| rank > own_rank)) {
                let used = path[..=parent.len()].join("::");
                found.push(format!("{} uses {used}", module.join("::")));
            }
        }
    }
    found
}

fn rust_files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files = paths.flat_map(|path| if path.is_dir() { rust_files(&path) } else { vec![path] });
    files.filter(|file| file.extension().is_some_and(|extension| extension == "rs")).collect()
}

fn module_of(file: &Path) -> ItemPath {
    let file = file.with_extension("");
    let names = file.iter().map(|name| name.to_string_lossy().into_owned());
    names.filter(|name| !["mod", "lib", "main"].contains(&name.as_str())).collect()
}

/// The paths that start with `crate::` or `super::` in the source of `module`, outside its tests.
fn paths_in(source: &str, module: &[String]) -> Vec<ItemPath> {
    let source = source.split("\nmod tests {").next().unwrap();
    let lines = source.lines().map(|line| line.split("//").next().unwrap());
    let code = lines.collect::<Vec<_>>().join(" ");
    let (mut rest, mut paths) = (code.as_str(), Vec::new());
    while let Some(start) = ["crate::", "super::"].iter().filter_map(|word| rest.find(word)).min() {
        rest = read_tree(&rest[start..], module.to_vec(), &mut paths);
    }
    paths
}

/// Reads a path such as `a::{b, c::d}` onto `prefix`, and gives the text after it.
fn read_tree<'a>(text: &'a str, mut prefix: ItemPath, paths: &mut Vec<ItemPath>) -> &'a str {
    let text = text.trim_start();
    if let Some(mut rest) = text.strip_prefix('{') {
        while !rest.trim_start().starts_with('}') {
            rest = read_tree(rest, prefix.clone(), paths);
            rest = rest[rest.find([',', '}']).unwrap()..].trim_start_matches(',');
        }
        return &rest.trim_start()[1..];
    }
    let end = text.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(text.len());
    match &text[..end] {
        "crate" => prefix.clear(),
        "super" => _ = prefix.pop(),
        name => prefix.push(name.to_owned()),
    }
    match text[end..].strip_prefix("::") {
        Some(rest) => read_tree(rest, prefix, paths),
        None => {
            paths.push(prefix);
            &text[end..]
        }
    }
}
