//! `jassrun objects`.

use std::path::Path;

use serde_json::{Value, json};

use crate::sandbox::Ran;
use crate::support::{corpus, jassrun, stock_pack};

fn objects(map: &Path, arguments: &[&str]) -> Ran {
    Ran::of(jassrun().arg("objects").arg(map).args(arguments)).expect(0, &[])
}

fn found(map: &Path, text: &str) -> Value {
    serde_json::from_slice(&objects(map, &[text, "--json"]).out).unwrap()
}

#[test]
fn a_type_is_found_by_its_id_or_name_with_what_the_map_changed() {
    let Some(_) = stock_pack() else { return };
    let map = &Path::new(env!("CARGO_MANIFEST_DIR")).join("scripts/tests/own_files/plain_map");
    let copy = &found(map, "'h000'")[0];
    assert_eq!(
        [&copy["kind"], &copy["id"], &copy["base"], &copy["name"]],
        ["unit", "h000", "hfoo", "Footman"]
    );
    assert_eq!(copy["stats"]["life"], 420);
    let knight = &found(map, "SKIN kn")[0];
    assert_eq!(
        knight["changed"],
        json!([{ "field": "name", "value": "Skin Knight", "was": "Knight" }])
    );
    assert_eq!(knight["trained_by"], json!([{ "id": "hbar", "name": "Barracks" }]));
    assert_eq!(found(map, "1751543663")[0]["id"], "hfoo");
    assert_eq!(found(map, "holybolt")[0]["orders"][0], "holybolt");
    assert_eq!(found(map, "no such thing"), json!([]));
    let upgrades = objects(map, &["--kind", "upgrade"]);
    assert!(upgrades.text().lines().all(|line| line.starts_with("upgrade '")));
    assert!(upgrades.text().contains("upgrade 'R000' Iron Forged Swords, based on 'Rhme'\n"));
}

#[test]
fn a_lua_maps_types_can_be_seen() {
    let (Some(map), Some(_)) = (corpus("maps/lua/DotF_v1.4.w3x"), stock_pack()) else { return };
    assert!(objects(&map, &[]).text().contains(", based on '"));
}

#[test]
fn an_optimised_maps_hero_has_its_orders_and_its_tavern() {
    let (Some(map), Some(_)) = (corpus("maps/custom/DotA Allstars v6.37.w3x"), stock_pack()) else {
        return;
    };
    let card = objects(&map, &["rylai"]);
    for line in [
        "Frostbite 'A04C': order \"entanglingroots\", target unit, 4 levels",
        "sold by: Morning Tavern 'n008'",
    ] {
        assert!(card.text().contains(line), "{}", card.text());
    }
    let spell = &found(&map, "A04C")[0];
    assert_eq!(
        (&spell["base"], &spell["stats"]["mana"]),
        (&json!("AEer"), &json!([115, 125, 140, 150]))
    );
    let cost = json!({ "field": "cost1", "value": "115", "was": "75" });
    assert!(spell["changed"].as_array().unwrap().contains(&cost), "{spell}");
}
