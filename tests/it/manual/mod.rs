//! Holds the manual and `--help` to the product, from their own text.
//!
//! `markdown` takes a page apart and `shell` a command line. `examples` runs what the pages show;
//! docs/developing.md says how a block is marked.

mod examples;
mod help;
mod links;
mod markdown;
#[expect(dead_code, reason = "the example's `main` is not called")]
#[path = "../../../examples/run_map.rs"]
mod run_map;
mod shell;

use std::fs;
use std::path::Path;

use jassrun::{GameFiles, Loader};

use crate::sandbox::Ran;
use crate::support::{corpus, jassrun, stock_pack};

const ECHO_ISLES: &str = "maps/melee/(2)EchoIsles.w3x";

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn read(path: &Path) -> String {
    fs::read_to_string(path).unwrap().replace("\r\n", "\n")
}

#[test]
fn the_generated_lists_are_current() {
    let Some(_) = stock_pack() else { return };
    for list in ["natives", "abilities"] {
        let page = format!("docs/lists/{list}.md");
        let ran = Ran::of(jassrun().args([list, "--markdown"])).expect(0, &[]);
        assert!(
            ran.text() == read(&root().join(&page)),
            "refresh it: cargo run -- {list} --fetch-stock --markdown > {page}"
        );
    }
}

#[test]
fn the_sample_workflow_gives_options_that_exist() {
    let workflow = read(&root().join("examples/map-tests.yml"))
        .replace("${{ matrix.shard }}", "1")
        .replace("${{ strategy.job-total }}", "4");
    assert_eq!(shell::parse_all(&workflow), Ok(3));
}

#[test]
fn the_example_of_the_library_plays_a_map() {
    let Some((map, pack)) = corpus(ECHO_ISLES).zip(stock_pack()) else { return };
    let loader = Loader::new(GameFiles::new(&[], Some(pack)).unwrap());
    let mut out = Vec::new();
    run_map::play(&loader, &map, 1, &mut out).unwrap();
    let out = String::from_utf8(out).unwrap();
    let expected =
        "minute 1: … units\nundead: undecided, …\"uaco\"…\nnightelf: undecided, …\"ewsp\"…";
    assert!(examples::fits(&out, expected), "{out}");
}
