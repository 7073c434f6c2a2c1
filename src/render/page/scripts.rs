//! The scripts of each page. They become one module, so that the page is one file.

/// Each comes after those that it uses.
pub const SEARCH: &[&str] = &[
    include_str!("marks.js"),
    include_str!("states.js"),
    include_str!("search.js"),
    include_str!("forward.js"),
    include_str!("repair.js"),
    include_str!("tree.js"),
    include_str!("compare.js"),
    include_str!("switcher.js"),
];

/// What every page has before its own.
pub const SHARED: &[&str] = &[include_str!("player.js"), include_str!("overflow.js")];

/// In one module the scripts share their names, so their imports, a line each, are left out.
pub fn joined(scripts: &[&str]) -> String {
    let lines = scripts.iter().flat_map(|script| script.lines());
    Vec::from_iter(lines.filter(|line| !line.starts_with("import "))).join("\n")
}
