//! The content of a save: decoded, restored, and played for a second.

#![no_main]

use std::sync::LazyLock;

use jassrun::save::Save;
use jassrun::{Loaded, Options, Time};
use jassrun_fuzz::game::{load, seal};

static LOADED: LazyLock<Loaded> =
    LazyLock::new(|| load(include_bytes!("../../tests/fixtures/saved_game.j")));

libfuzzer_sys::fuzz_target!(|content: &[u8]| {
    let save = Save::decode(&seal("save", content));
    if let Ok(mut game) = save.and_then(|save| save.restore(&LOADED, &Options::default())) {
        game.run_until(game.world().now() + Time::from_millis(1000));
    }
});
