//! No file of the engine imports from one that imports from it, however long the way round.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;
use syn::{Item, UseTree};

type Module = Vec<String>;

/// Each path that a `use` names.
fn paths(tree: &UseTree, before: &[String]) -> Vec<Module> {
    let after = |name: &syn::Ident| [before, &[name.to_string()]].concat();
    match tree {
        UseTree::Path(path) => paths(&path.tree, &after(&path.ident)),
        UseTree::Name(name) => vec![after(&name.ident)],
        UseTree::Rename(name) => vec![after(&name.ident)],
        UseTree::Group(group) => group.items.iter().flat_map(|tree| paths(tree, before)).collect(),
        UseTree::Glob(_) => vec![before.into()],
    }
}

/// What each module imports, by whole paths from the crate's root.
fn gather(path: &Path, module: &[String], imports: &mut BTreeMap<Module, Vec<Module>>) {
    let file = if path.is_dir() { path.join("mod.rs") } else { path.with_extension("rs") };
    imports.entry(module.into()).or_default();
    for item in syn::parse_file(&fs::read_to_string(file).unwrap()).unwrap().items {
        match item {
            Item::Mod(child) if child.content.is_none() => {
                let name = child.ident.to_string();
                gather(&path.join(&name), &[module, &[name]].concat(), imports);
            }
            Item::Use(used) => {
                imports.get_mut(module).unwrap().extend(paths(&used.tree, &[]).into_iter().map(|path| {
                    match &*path[0] {
                        "crate" => path[1..].into(),
                        "super" => [&module[..module.len() - 1], &path[1..]].concat(),
                        _ => [module, &path].concat(),
                    }
                }))
            }
            _ => {}
        }
    }
}

#[test]
fn the_engine_has_no_import_circles() {
    let mut imports = BTreeMap::new();
    for top in ["log", "one_by_one", "skirmish"] {
        gather(&Path::new("src").join(top), &[top.into()], &mut imports);
    }
    // A name that a folder passes on counts as the whole folder's, so folders cannot form a circle either.
    let home =
        |path: &Module| (1..=path.len()).rev().map(|end| path[..end].to_vec()).find(|it| imports.contains_key(it));
    let mut left: BTreeMap<&Module, BTreeSet<Module>> = BTreeMap::new();
    for (module, paths) in &imports {
        left.insert(module, paths.iter().filter_map(home).filter(|home| home != module).collect());
    }
    assert!(left.values().flatten().count() > 300);
    while let Some(leaf) = left.iter().find(|(_, used)| used.iter().all(|it| !left.contains_key(it))).map(|it| *it.0) {
        left.remove(leaf);
    }
    assert!(left.is_empty(), "these are in a circle, or import from one: {:?}", left.keys());
}
