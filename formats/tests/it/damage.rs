//! No truncated or mutated file makes a reader panic, hang or exhaust memory, and whatever still
//! loads keeps its promises. `PROPTEST_CASES` asks for a longer search.

use std::sync::LazyLock;

use jassrun_formats::*;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

use crate::installer::{self, Installer, Part, Written};
use crate::samples::*;
use crate::{archives, storage};

static ARCHIVES: LazyLock<Vec<(Vec<u8>, Vec<u8>)>> = LazyLock::new(archives::samples);
/// Each kind of install, with the files that it is written as.
static INSTALLS: LazyLock<Vec<(Installer, Written)>> =
    LazyLock::new(|| storage::each_kind().into_iter().map(|it| (it.clone(), it.write())).collect());

#[derive(Clone, Debug)]
struct Damage {
    file: Index,
    overwrites: Vec<(Index, Vec<u8>)>,
    cut: Option<Index>,
}

impl Damage {
    fn apply(&self, bytes: &mut Vec<u8>) {
        for (at, new) in &self.overwrites {
            let at = at.index(bytes.len());
            bytes[at..].iter_mut().zip(new).for_each(|(old, new)| *old = *new);
        }
        if let Some(cut) = self.cut {
            bytes.truncate(cut.index(bytes.len()));
        }
    }
}

fn damage() -> impl Strategy<Value = Damage> {
    let syntax = prop::sample::select(&b"\";,:=[]{}\n\r/-.eXYKCF09"[..]);
    let extreme =
        prop::sample::select(&[0, 1, 0x7F80_0000, 0x7FFF_FFFF, 0x8000_0000, u32::MAX][..]);
    let new = prop_oneof![
        prop::collection::vec(any::<u8>(), 1..3),
        prop::collection::vec(syntax, 1..4),
        extreme.prop_map(|number| number.to_le_bytes().to_vec()),
    ];
    let overwrites = prop::collection::vec((any::<Index>(), new), 0..4);
    (any::<Index>(), overwrites, prop::option::weighted(0.2, any::<Index>()))
        .prop_map(|(file, overwrites, cut)| Damage { file, overwrites, cut })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: ProptestConfig::default().cases.max(4000),
        rng_seed: RngSeed::Fixed(0),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn in_an_archive(damage in damage()) {
        let (mut bytes, _) = damage.file.get(&ARCHIVES).clone();
        damage.apply(&mut bytes);
        if let Ok(Some(file)) = Archive::open(bytes).and_then(|archive| archive.read(archives::NAME)) {
            prop_assert!(file.len() as u64 <= MAX_FILE_SIZE);
        }
    }

    #[test]
    fn in_a_map_or_its_tables(damage in damage()) {
        let own = vec![("war3map.w3i", info(31)), ("war3map.w3e", terrain(12)), ("war3map.wts", b"STRING 1\n{\na\n}".into())];
        let mut files = [own, placements(), changes(), game_files()].concat();
        damage.apply(&mut damage.file.get_mut(&mut files).1);
        let Ok(map) = load(with_all(map_files(), files)) else { return Ok(()) };
        prop_assert_eq!(map.terrain.corners.len() as u32, map.terrain.width * map.terrain.height);
        prop_assert_eq!(map.pathing.cells.len() as u32, map.pathing.width * map.pathing.height);
        let bounds = map.regions().unwrap_or_default().into_iter().flat_map(|region| region.bounds);
        let places = map.placed_units().unwrap_or_default().into_iter().flat_map(|unit| unit.placement.position);
        prop_assert!(bounds.chain(places).all(f32::is_finite));
        let layers = Layers { map: Some(&*map.files), ..Layers::default() };
        if let Ok(tables) = Tables::load(layers, map.info.data_set(), &Defaults::default()) {
            read_everything(&Objects::new(&tables, Some(&map)));
        }
    }

    /// Checksums catch it all, so no file is ever lost or changed without an error.
    #[test]
    fn in_an_install_on_disk(damage in damage(), kind: Index) {
        let (sound, mut files) = kind.get(&INSTALLS).clone();
        // Most of an index is padding, and the data files would seldom be picked among so many.
        files.sort_by_key(|it| it.0.ends_with(".idx"));
        let place = damage.file.index(files.len() * 2) % files.len() / (1 + kind.index(99) % 3);
        let bytes = &mut files[place].1;
        let padding = bytes.split_off(bytes.iter().rposition(|&byte| byte != 0).unwrap() + 1);
        damage.apply(bytes);
        bytes.extend(padding.iter().filter(|_| damage.cut.is_none()));
        let Ok(install) = installer::open(files) else { return Ok(()) };
        for (name, whole) in storage::SEEN {
            if let Ok(bytes) = install.read(name) {
                prop_assert_eq!(bytes.as_deref(), Some(sound.content(whole)), "{}", name);
            }
        }
    }

    #[test]
    fn in_an_install_under_right_checksums(damage in damage(), kind: Index) {
        let part = *damage.file.get(&Part::ALL);
        let files = kind.get(&INSTALLS).0.write_with(part, &|bytes| damage.apply(bytes));
        installer::read_everything(files);
    }

    #[test]
    fn in_a_campaign(damage in damage()) {
        let mut bytes = campaign_info(damage.file.index(3) as i32 + 1, &["a.w3x"], &["b.w3m"]);
        damage.apply(&mut bytes);
        if let Ok(maps) = campaign_maps(&MemoryFiles::default().with("war3campaign.w3f", bytes)) {
            prop_assert!(maps.iter().all(|name| name.to_lowercase().contains(".w3")));
        }
    }

    #[test]
    fn in_a_footprint(damage in damage()) {
        let mut bytes = footprint();
        damage.apply(&mut bytes);
        if let Ok(texture) = PathTexture::parse("a.tga", &bytes) {
            prop_assert_eq!(texture.cells.len() as u32, texture.width * texture.height);
        }
    }
}
