//! Imports run one way: down the layers of `src/README.md`, and in no circle within a folder.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use crate::helpers::project;

/// The text of each file, by its path from `src/` without `.rs`.
type Sources = BTreeMap<Vec<String>, String>;

fn sources(folder: &Path, path: &[String]) -> Sources {
    let mut all = Sources::new();
    for file in fs::read_dir(folder).unwrap().map(|file| file.unwrap().path()) {
        let path = [path, &[file.file_stem().unwrap().to_str().unwrap().into()]].concat();
        if file.is_dir() && !file.ends_with("node_modules") {
            all.extend(sources(&file, &path));
        } else if file.extension().is_some_and(|end| end == "rs") {
            all.insert(path, fs::read_to_string(file).unwrap());
        }
    }
    all
}

/// Every path in the code, such as `a::b` and `a::c` for `a::{b, c}`.
fn paths(source: &str) -> Vec<Vec<String>> {
    let code: Vec<_> = source.lines().map(|line| line.split("//").next().unwrap()).collect();
    let code = code.join("\n").replace("::{", "::\0");
    let (mut all, mut groups) = (Vec::new(), Vec::new());
    for piece in code.split_inclusive(|c: char| !c.is_alphanumeric() && !"_:".contains(c)) {
        let word = piece.trim_end_matches(|c: char| !c.is_alphanumeric() && !"_:".contains(c));
        let path = groups.concat() + word;
        match piece.chars().next_back() {
            Some('\0') => groups.push(word.to_owned()),
            _ if word.is_empty() || !path.contains("::") => {}
            _ => all.push(path.split("::").map(String::from).collect()),
        }
        if piece.ends_with('}') {
            groups.pop();
        }
    }
    all
}

/// The file that `path` leads into, if it is written in `file`.
fn target<'a>(all: &'a Sources, file: &[String], path: &[String]) -> Option<&'a Vec<String>> {
    let is_folders_own = |name: &String| ["mod", "lib", "main"].contains(&name.as_str());
    let mut at = file[..file.len() - usize::from(is_folders_own(file.last()?))].to_vec();
    for name in path {
        match name.as_str() {
            "crate" => at.truncate(if file[0] == "bin" { 2 } else { 0 }),
            "super" => _ = at.pop(),
            "self" => {}
            // Both programs have this folder as a module.
            "shell" if file[0] == "bin" => at = vec!["bin".into(), "shell".into()],
            _ => at.push(name.clone()),
        }
    }
    let module = |length| {
        let is_it = |other: &&Vec<String>| match other.strip_prefix(&at[..length]) {
            Some([own]) => is_folders_own(own),
            rest => rest.is_some_and(<[_]>::is_empty),
        };
        all.keys().find(is_it)
    };
    (0..=at.len()).rev().find_map(module)
}

/// Who imports whom, each cut off at the first file or folder in which the two differ.
fn imports(all: &Sources) -> BTreeSet<[String; 2]> {
    let mut imports = BTreeSet::new();
    for (file, source) in all {
        // This is how unit tests name their own file.
        let source = source.replace("super::*", "");
        for to in paths(&source).iter().filter_map(|path| target(all, file, path)) {
            let parting = file.iter().zip(to).position(|(from, to)| from != to);
            imports.extend(parting.map(|at| [file, to].map(|path| path[..=at].join("/"))));
        }
    }
    imports
}

/// The imports that are left once all that can be put in order has been taken away.
fn circles(all: &Sources) -> BTreeSet<[String; 2]> {
    let mut imports = imports(all);
    loop {
        let before = imports.clone();
        imports.retain(|[from, to]| {
            before.iter().any(|other| other[0] == *to)
                && before.iter().any(|other| other[1] == *from)
        });
        if imports == before {
            return imports;
        }
    }
}

/// The imports between the top files and folders that go to no lower row of the page's drawing.
fn against_the_layers(all: &Sources) -> Vec<[String; 2]> {
    let page = fs::read_to_string(project("src/README.md")).unwrap();
    let drawing = page.split_once("## Layers").unwrap().1.split("```").nth(1).unwrap();
    let row = |name: &str| {
        let is_it = |word: &str| word.strip_suffix("/").or(word.strip_suffix(".rs")) == Some(name);
        let found = drawing.lines().position(|line| line.split(' ').any(is_it));
        found.unwrap_or_else(|| panic!("{name} is in no layer"))
    };
    let outer = imports(all).into_iter().filter(|[from, _]| !from.contains('/'));
    outer.filter(|[from, to]| row(from) >= row(to)).collect()
}

fn planted(all: &Sources, file: &str, import: &str) -> Sources {
    let mut planted = all.clone();
    *planted.get_mut(&Vec::from_iter(file.split('/').map(String::from))).unwrap() += import;
    planted
}

#[test]
fn imports_keep_the_layers_and_the_games_apart() {
    let all = sources(&project("src"), &[]);
    assert_eq!(against_the_layers(&all), [[""; 2]; 0]);
    // None of these closes a circle.
    for (file, import) in [
        ("whist/cards", "use crate::orko::Colour;"),
        ("seven/round", "fn f() { crate::whist::generate(); }"),
        ("table/set", "use crate::judge::Input;"),
        ("contest/suite", "use crate::tricks::Hand;"),
    ] {
        let planted = planted(&all, file, import);
        assert_eq!((against_the_layers(&planted).len(), circles(&planted).len()), (1, 0), "{file}");
    }
}

#[test]
fn no_import_closes_a_circle() {
    let all = sources(&project("src"), &[]);
    assert_eq!(circles(&all), [].into());
    for (file, import) in [
        ("base/error", "use crate::{table::Game};"),
        ("tricks/cards", "use super::{limits, position::{Position}};"),
        ("judge/run", "fn f() { super::Input::new(); }"),
        ("bin/cardbase/terminal", "use crate::commands::ALL;"),
    ] {
        assert_ne!(circles(&planted(&all, file, import)), [].into(), "{file}: {import}");
    }
}
