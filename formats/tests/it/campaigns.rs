//! What a campaign says of its maps, and gives to them.

use jassrun_formats::*;

use crate::samples::*;

#[test]
fn maps_are_listed_in_the_order_of_the_screen() {
    let list = |info| campaign_maps(&MemoryFiles::default().with("war3campaign.w3f", info));
    let (buttons, maps) = (["Intro.webm", "B.w3x", ""], ["A.w3m", "b.W3X", "C.w3x"]);
    for version in 1..=3 {
        assert_eq!(
            list(campaign_info(version, &buttons, &maps)).unwrap(),
            ["B.w3x", "A.w3m", "C.w3x"]
        );
    }
    let later = list(campaign_info(4, &buttons, &maps)).unwrap_err().to_string();
    assert!(later.starts_with("war3campaign.w3f: format version 4 is unknown"), "{later}");
}

#[test]
fn a_map_lies_over_its_campaign() {
    let life = |base, id, life| bytes![base, id, 2, b"uhpm", 0, life, 0, b"ua2z", 0, life, 0];
    let shared = bytes![
        bytes![1, 1, life(b"hfoo", b"\0\0\0\0", 1)],
        bytes![3, life(b"hfoo", b"h000", 2), life(b"hfoo", b"h001", 3), life(b"hkni", b"h002", 4)],
    ];
    let own = bytes![
        bytes![1, 0, 2, b"hfoo", b"h001", 2, b"uhpm", 0, 30, 0, b"unam", 3, "TRIGSTR_1", 0],
        bytes![b"hfoo", b"h002", 0],
    ];
    let files = with_all(map_files(), game_files())
        .with("war3map.w3u", own)
        .with("war3mapMisc.txt", "[Misc]\nMaxHeroLevel=20")
        .with("war3mapSkin.txt", "[FrameDef]\nGOLD=Coin")
        .with("war3campaign.w3u", shared)
        .with("war3campaignSkin.w3u", changes().remove(1).1)
        .with("war3campaign.wts", "STRING 1\n{\nShared\n}\n")
        .with("war3campaignMisc.txt", "[Misc]\nMaxHeroLevel=15\nPawnItemRate=1")
        .with("war3campaignSkin.txt", "[FrameDef]\nGOLD=Ore\nLUMBER=TRIGSTR_1");
    let map = load(files.clone().with("war3campaign.w3f", "")).unwrap();
    let layers = Layers { map: Some(&*map.files), ..Layers::default() };
    let tables = Tables::load(layers, DataSet::default(), &Defaults::default()).unwrap();

    let objects = Objects::new(&tables, Some(&map));
    let unit = |id| objects.units.get(Rawcode::new(id)).unwrap();
    let lives = [b"hfoo", b"h000", b"h001", b"h002"].map(|id| unit(id).int("HP"));
    assert_eq!(lives, [1, 2, 30, 420].map(Some));
    assert_eq!(unit(b"h001").field(Rawcode::new(b"ua2z"), 0).and_then(Value::int), Some(3));
    let names = [b"h000", b"h001"].map(|id| unit(id).get("Name").unwrap().text());
    assert_eq!(names, ["Shared", "First, text"].map(str::as_bytes));

    let constants = Constants::new(&tables, Some(&map));
    assert_eq!(["MaxHeroLevel", "PawnItemRate"].map(|key| constants.int(key)), [Some(20), Some(1)]);
    let media = Media::new(Stack(vec![Box::new(files.clone())]));
    assert_eq!([media.text(b"GOLD"), media.text(b"LUMBER")], [Some(&b"Coin"[..]), Some(b"Shared")]);

    let alone = Objects::new(&tables, Some(&load(files).unwrap()));
    assert!(alone.units.get(Rawcode::new(b"h000")).is_none());
}
