//! The content of a game cache, from which a script restores a hero.

#![no_main]

use std::fs;
use std::sync::LazyLock;

use jassrun::files::DataDir;
use jassrun::{Loaded, Options};
use jassrun_fuzz::game::{load, seal};

static LOADED: LazyLock<Loaded> =
    LazyLock::new(|| load(include_bytes!("../../tests/fixtures/cached_hero.j")));

libfuzzer_sys::fuzz_target!(|content: &[u8]| {
    let folder = tempfile::tempdir().unwrap();
    let caches = folder.path().join("GameCaches");
    fs::create_dir(&caches).unwrap();
    fs::write(caches.join("heroes.w3v.cache"), seal("cache", content)).unwrap();
    let mut options = Options::default();
    options.data_dir = Some(DataDir::read_only(folder.path().into()));
    LOADED.start(&options).unwrap();
});
