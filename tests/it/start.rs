//! The short cuts that make a start quick change no result.

use std::fs;
use std::path::Path;

use formats::{DataSet, Defaults, Files, Kind, Layers, Objects, Tables};
use jassrun::files::{Folder, GameFiles};
use jassrun::stock::StockPack;
use jassrun::{Loader, Options, Target, Time, state_hash};

use crate::support::{corpus, stock_pack};

const SHEETS: [(Kind, &str); 11] = [
    (Kind::Unit, "Units/UnitData.slk"),
    (Kind::Unit, "Units/UnitBalance.slk"),
    (Kind::Unit, "Units/UnitUI.slk"),
    (Kind::Unit, "Units/UnitWeapons.slk"),
    (Kind::Unit, "Units/UnitAbilities.slk"),
    (Kind::Item, "Units/ItemData.slk"),
    (Kind::Ability, "Units/AbilityData.slk"),
    (Kind::Buff, "Units/AbilityBuffData.slk"),
    (Kind::Upgrade, "Units/UpgradeData.slk"),
    (Kind::Destructable, "Units/DestructableData.slk"),
    (Kind::Doodad, "Doodads/Doodads.slk"),
];

/// The stock pack's tables are read a few rows at a time, and a game's whole.
#[test]
fn the_stock_tables_read_in_parts_are_those_read_whole() {
    let Some(pack) = stock_pack() else { return };
    let folder: [Box<dyn Files>; 1] = [Box::new(Folder::open(pack.path()).unwrap())];
    let as_pack = Layers { pack: Some(&*folder[0]), ..Layers::default() };
    let [parts, whole] = [as_pack, Layers { game: &folder, ..Layers::default() }].map(|layers| {
        Objects::new(&Tables::load(layers, DataSet::default(), &Defaults::default()).unwrap(), None)
    });
    for (kind, path) in SHEETS {
        let (parts, whole) = (parts.table(kind), whole.table(kind));
        assert!(parts.ids().eq(whole.ids()) && parts.ids().count() > 50, "{path}");
        let text = String::from_utf8_lossy(&folder[0].read(path).unwrap().unwrap()).into_owned();
        let header = text.lines().take_while(|line| !line.starts_with("C;X1;Y2;"));
        for column in header.filter_map(|line| line.split('"').nth(1)) {
            for (ours, theirs) in parts.rows().zip(whole.rows()) {
                assert_eq!(ours.text(column), theirs.text(column), "{column} of {ours:?}");
            }
        }
    }
}

fn copy(from: &Path, to: &Path) {
    if from.is_file() {
        fs::copy(from, to).unwrap();
        return;
    }
    fs::create_dir(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        copy(&entry.path(), &to.join(entry.file_name()));
    }
}

#[test]
fn a_map_plays_alike_with_its_compiled_script_missing_kept_or_damaged() {
    plays_alike_whatever_is_cached("maps/custom/DotA Allstars v6.37.w3x");
    plays_alike_whatever_is_cached("projects/lua/damage-engine.w3x");
}

fn plays_alike_whatever_is_cached(map: &str) {
    let (Some(pack), Some(map)) = (stock_pack(), corpus(map)) else { return };
    let cache = tempfile::tempdir().unwrap();
    copy(pack.path(), &cache.path().join(pack.path().file_name().unwrap()));
    let (pack, folder) = (StockPack::cached(cache.path()).unwrap(), cache.path().join("compiled"));
    let play = || {
        let target = Target::open(std::slice::from_ref(&map)).unwrap();
        let loader = Loader::new(GameFiles::new(&[], Some(&pack)).unwrap());
        let mut game = loader.load(&target, &[]).unwrap().start(&Options::default()).unwrap();
        game.run_until(Time::from_millis(3000));
        (state_hash(&game), game.raw.vm().operations(), game.take_texts())
    };
    let kept = || Vec::from_iter(fs::read_dir(&folder).unwrap().map(|it| it.unwrap().path()));
    let written =
        || Vec::from_iter(kept().iter().map(|it| it.metadata().unwrap().modified().unwrap()));

    let (first, at) = (play(), written());
    assert!(!at.is_empty());
    assert_eq!((&play(), &written()), (&first, &at));
    let damages: [fn(&mut Vec<u8>); 2] = [|it| it[50_000] ^= 1, |it| it.truncate(50_000)];
    for damage in damages {
        for path in kept() {
            let mut bytes = fs::read(&path).unwrap();
            damage(&mut bytes);
            fs::write(path, bytes).unwrap();
        }
        assert_eq!(play(), first);
    }
    fs::remove_dir_all(&folder).unwrap();
    fs::write(&folder, "in the way").unwrap();
    assert_eq!(play(), first);
}
