//! The pages of the manual hold together, and stay short.

use std::fs;
use std::path::{Path, PathBuf};

use super::read;

/// What crates.io and PyPI show.
const REGISTRY_PAGES: [&str; 2] = ["release/crate.md", "python/README.md"];

fn pages_in(folder: &str) -> impl Iterator<Item = PathBuf> {
    let files = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    files.filter(|path| path.extension().is_some_and(|it| it == "md"))
}

fn for_users() -> Vec<PathBuf> {
    let manual = [".", "docs", "docs/guide", "docs/reference"].into_iter().flat_map(pages_in);
    manual.chain(REGISTRY_PAGES.map(PathBuf::from)).collect()
}

pub fn all() -> Vec<PathBuf> {
    for_users().into_iter().chain(pages_in("docs/development")).collect()
}

fn local_links(text: &str) -> impl Iterator<Item = &str> {
    let links = text.split("](").skip(1).map(|rest| rest.split(')').next().unwrap());
    links.filter(|link| !link.starts_with("https://"))
}

#[test]
fn links_lead_to_pages_and_headings() {
    for page in all() {
        for link in local_links(&read(&page)) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            assert!(target.exists(), "{link} in {}", page.display());
            let is_heading = |line: &str| {
                let words = line.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
                let slug = words.replace(|c: char| !c.is_alphanumeric() && c != '-', "");
                line.starts_with('#') && slug == anchor
            };
            let found = anchor.is_empty() || read(&target).lines().any(is_heading);
            assert!(found, "{link} in {}", page.display());
        }
    }
}

#[test]
fn the_registries_get_no_link_that_they_could_not_follow() {
    for page in REGISTRY_PAGES {
        assert_eq!(local_links(&read(page)).next(), None, "{page}");
    }
}

#[test]
fn the_readme_leads_to_every_page() {
    let readme = read("README.md");
    for page in all().iter().filter(|page| page.starts_with("docs")) {
        assert!(local_links(&readme).any(|link| Path::new(link) == page), "{}", page.display());
    }
}

#[test]
fn the_users_pages_have_under_20_000_words() {
    let words: usize = for_users().iter().map(|page| read(page).split_whitespace().count()).sum();
    assert!(words < 20_000, "they have {words}; cut some, or move some to docs/development");
}
