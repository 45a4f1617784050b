//! From format 1 to format 2, which has the game's and the editor's names for things, and
//! the game's own generators of random numbers.

use ciborium::Value;

use crate::migration::{edit, remove, rename};

/// Each is a path, and the new names of what is found there. Inner names come before outer ones,
/// so that every path is that of format 1.
const RENAMED: &[(&str, &[(&str, &str)])] = &[
    ("game.world.units.slots.*.value.abilities.*.state", &[("Shelf", "ShopStock")]),
    ("game.world.units.slots.*.value.abilities.*", &[("loan", "item_grant")]),
    ("game.world.units.slots.*.value.alarms.*.*", ALARMS),
    (
        "game.world.units.slots.*.value.arms",
        &[("improvises", "casts_by_choice"), ("shunned", "ignored_targets")],
    ),
    ("game.world.units.slots.*.value.modifiers.*.effect.*.*", &[("Perk", "UpgradeStat")]),
    ("game.world.units.slots.*.value.modifiers.*.effect", &[("Pace", "FixedSpeed")]),
    ("game.world.units.slots.*.value.modifiers.*.source", &[("Works", "Production")]),
    (
        "game.world.units.slots.*.value.orders.current.activity",
        &[
            ("Chop", "HarvestLumber"),
            ("Deliver", "ReturnResources"),
            ("Dig", "HarvestGold"),
            ("Haunt", "AcolyteGather"),
            ("Muster", "CallToArms"),
            ("Perch", "WispGather"),
            ("Unbuilt", "Unimplemented"),
        ],
    ),
    (
        "game.world.units.slots.*.value",
        &[
            ("arms", "combat"),
            ("doomed", "pending_removal"),
            ("haul", "harvesting"),
            ("notes", "script_data"),
            ("trade", "shop"),
            ("works", "production"),
        ],
    ),
    ("game.world.battle.missiles.slots.*.value", &[("riders", "attack_effects")]),
    ("game.world.clock", &[("eclipse", "false_time")]),
    ("game.world.items.slots.*.value", &[("notes", "script_data")]),
    ("game.world.schedule.items.*.Unit.*", ALARMS),
    (
        "game.world.schedule.items.*",
        &[
            ("Bedtime", "CreepSleep"),
            ("Lasting", "SpellEffect"),
            ("Pulse", "Scan"),
            ("Sweep", "RangeCheck"),
        ],
    ),
    ("game.world.setup", &[("shelf_sizes", "stock_slots")]),
    ("game.world.sight", &[("lookouts", "revealed_areas")]),
    ("game.world.spells.lasting.slots.*.value", &[("beats", "ticks")]),
    (
        "game.world.spells",
        &[
            ("eavesdroppers", "cast_listeners"),
            ("flights", "missiles"),
            ("lasting", "effects"),
            ("pulse", "scan"),
        ],
    ),
    (
        "game.world",
        &[
            ("battle", "combat"),
            ("doomed", "pending_removal"),
            ("ledger", "economy"),
            ("paint", "painted_textures"),
        ],
    ),
    ("game.local", &[("looks", "cosmetics")]),
    ("game", &[("doubts", "caveats")]),
];

const ALARMS: &[(&str, &str)] = &[
    ("Doze", "Sleep"),
    ("Look", "Acquire"),
    ("Peer", "Reacquire"),
    ("Stir", "AlertWatchers"),
    ("Works", "Production"),
];

pub(super) fn migrate(save: &mut Value) {
    for (path, names) in RENAMED {
        rename(save, path, names);
    }
    edit(save, "game.world.random", &split_generator);
    edit(save, "game.script", &|state| {
        state.as_map_mut().into_iter().for_each(|it| it.push(("hashes_bytes".into(), true.into())));
    });
    remove(save, "game.script.flow.pause", "at");
    // The units' own claims say the same.
    for field in ["standing", "moving"] {
        remove(save, "game.world.grid", field);
    }
    for field in ["squeeze", "postponed"] {
        remove(save, "game.world.units.slots.*.value.walk.route", field);
    }
    remove(save, "game.world.units.slots.*.value.orders.current.activity.HarvestGold", "ready_at");
    // The digests that take its place cannot be worked out from it.
    remove(save, "game.ai.*", "fingerprint");
}

/// Format 1 has one generator of another kind, a 64-bit number. Its bits seed the seven.
fn split_generator(random: &mut Value) {
    let old = random.as_map().and_then(|fields| fields.first()?.1.as_integer());
    let Some(old) = old.and_then(|old| u64::try_from(old).ok()) else { return };
    let names = ["script", "attacks", "reactions", "creeps", "buildings", "items", "other"];
    let generators = names.into_iter().zip(0..).map(|(name, number)| {
        let bits = old.rotate_left(9 * number);
        // A place is a multiple of 4, within the shortest wheel.
        let places = ((bits >> 32) as u32).to_le_bytes().map(|byte| Value::from(byte & 0x7c));
        let fields = [("sum", Value::from(bits as u32)), ("places", Value::Array(places.into()))];
        (name.into(), Value::Map(fields.map(|(key, value)| (key.into(), value)).into()))
    });
    *random = Value::Map(generators.collect());
}
