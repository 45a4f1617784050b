//! A save or a game cache whose checksum is right, but one of whose values is not, is refused or
//! played. The fuzz targets `save` and `cache` search further.

use std::io::Write;

use ciborium::Value;
use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use jassrun::files::{DataDir, GameFiles};
use jassrun::save::Save;
use jassrun::{Loaded, Loader, Options, Source, Target, Time};
use rayon::prelude::*;
use sim::Random;

use super::{pick, rounds, survive};
use crate::sandbox::Sandbox;

fn load(name: &str, script: &[u8]) -> Loaded {
    let target = Target::Scripts(vec![Source::new(name, script)]);
    Loader::new(GameFiles::new(&[], None).unwrap()).load(&target, &[]).unwrap()
}

fn size(value: &Value) -> u32 {
    1 + match value {
        Value::Map(fields) => fields.iter().map(|(_, inner)| size(inner)).sum(),
        Value::Array(items) => items.iter().map(size).sum(),
        _ => 0,
    }
}

/// The place of one of `values`. A large one is likelier, but does not crowd out the rest.
fn choose<'a>(values: impl Iterator<Item = &'a Value>, random: &mut Random) -> usize {
    let lots = |(at, value)| std::iter::repeat_n(at, size(value).isqrt() as usize);
    pick(random, &Vec::from_iter(values.enumerate().flat_map(lots)))
}

/// Changes one value, found by a random walk down. Says which, and to what.
fn change(value: &mut Value, random: &mut Random) -> String {
    const INTEGERS: [i64; 8] = [0, 1, 7, -1, 255, i32::MAX as i64, u32::MAX as i64, i64::MAX];
    let goes_on = random.below(30) > 0;
    match value {
        Value::Map(fields) if !fields.is_empty() && goes_on => {
            let at = choose(fields.iter().map(|(_, inner)| inner), random);
            let (key, inner) = &mut fields[at];
            format!(".{}{}", key.as_text().unwrap_or("key"), change(inner, random))
        }
        Value::Array(items) if !items.is_empty() && goes_on => {
            let at = choose(items.iter(), random);
            format!("[{at}]{}", change(&mut items[at], random))
        }
        _ => {
            *value = match value {
                Value::Integer(_) => pick(random, &INTEGERS).into(),
                Value::Float(_) => pick(random, &[0.0, -1e9, 3e38, f64::NAN, f64::INFINITY]).into(),
                Value::Bool(old) => (!*old).into(),
                Value::Array(_) => Value::Array(Vec::new()),
                Value::Map(_) => Value::Map(Vec::new()),
                Value::Bytes(_) => Value::Bytes(Vec::new()),
                _ => Value::Null,
            };
            format!(" = {value:?}")
        }
    }
}

/// Gives `open` copies of a file, each with one change. It says whether the copy was accepted.
fn try_changes(file: &[u8], count: u64, open: impl Fn(&[u8]) -> bool + Sync) {
    let (header, packed) = file.split_at(file.iter().position(|&byte| byte == b'\n').unwrap() + 1);
    let content: Value = ciborium::from_reader(GzDecoder::new(packed)).unwrap();
    let results = (0..count * rounds()).into_par_iter().map(|seed| {
        let (mut content, mut bytes) = (content.clone(), Vec::new());
        let what = change(&mut content, &mut Random::new(seed));
        ciborium::into_writer(&content, &mut bytes).unwrap();
        let mut packer = GzEncoder::new(header.to_vec(), Compression::none());
        packer.write_all(&bytes).unwrap();
        eprintln!("{what}");
        survive(|| open(&packer.finish().unwrap())).ok_or(what)
    });
    let results: Vec<_> = results.collect();
    let found = Vec::from_iter(results.iter().filter_map(|result| result.clone().err()));
    assert!(found.is_empty(), "{}", found.join("\n"));
    assert!(results.contains(&Ok(true)) && results.contains(&Ok(false)));
}

#[test]
fn no_value_in_a_save_makes_its_game_panic() {
    let loaded = load("saved_game.j", include_bytes!("../../fixtures/saved_game.j"));
    let mut game = loaded.start(&Options::default()).unwrap();
    game.run_until(Time::from_millis(2500));
    try_changes(&Save::of(&game).encode(), 200, |bytes| {
        let game = Save::decode(bytes).and_then(|save| save.restore(&loaded, &Options::default()));
        game.map(|mut game| game.run_until(Time::from_millis(4000))).is_ok()
    });
}

#[test]
fn no_value_in_a_cache_makes_its_hero_panic() {
    let loaded = load("cached_hero.j", include_bytes!("../../fixtures/cached_hero.j"));
    try_changes(include_bytes!("../../fixtures/format_1.cache"), 60, |bytes| {
        let (sandbox, mut options) = (Sandbox::new(), Options::default());
        sandbox.write("GameCaches/heroes.w3v.cache", bytes);
        options.data_dir = Some(DataDir::read_only(sandbox.path("")));
        loaded.start(&options).unwrap().log().disk_errors.is_empty()
    });
}
