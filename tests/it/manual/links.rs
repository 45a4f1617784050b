//! Links lead somewhere, and every page can be reached.

use std::collections::BTreeSet;

use super::markdown::Page;
use super::root;

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let mut broken = Vec::new();
    for page in Page::all() {
        for link in page.links().filter(|link| !link.starts_with("https://")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let path =
                if file.is_empty() { page.path.clone() } else { page.path.with_file_name(file) };
            let has_anchor = || Page::read(path.clone()).anchors().any(|own| own == anchor);
            if !(path.exists() && (anchor.is_empty() || has_anchor())) {
                broken.push(format!("{}: {link}", page.path.display()));
            }
        }
    }
    assert!(broken.is_empty(), "{broken:#?}");
}

#[test]
fn the_readme_links_to_every_page() {
    let pages = Page::all();
    let linked = BTreeSet::from_iter(pages[0].links().map(|link| root().join(link)));
    let paths = pages[1..].iter().map(|page| &page.path);
    let lost = Vec::from_iter(paths.filter(|&path| !linked.contains(path)));
    assert!(lost.is_empty(), "{lost:#?}");
}
