//! What the simulation knows of the game when no game data says otherwise.
//!
//! The stock pack has the unit and ability tables but not the files that hold the rules: constants,
//! the tech tree, missiles and order names. The text files beside this one state those facts in a
//! small format of our own (see `facts`), and lie below every other layer. `footprints` stands
//! in for the path textures.
//!
//! Nor has the pack any data set but the melee one. `data_sets.txt` holds what the other three say
//! otherwise, and those facts lie above melee tables.

mod facts;
mod footprints;
mod orders;
#[cfg(test)]
mod tests;

use formats::{DataSet, Defaults, Rawcode};

use facts::{Fact, Role, Subject};
pub use orders::OrderId;

const FILES: [&str; 6] = [
    include_str!("data_sets.txt"),
    include_str!("constants.txt"),
    include_str!("tech_tree.txt"),
    include_str!("missiles.txt"),
    include_str!("scenery.txt"),
    include_str!("starter.txt"),
];

/// Where patch 3.0 is known to differ from `constants.txt`: heavy armour takes less (MirrorImaged).
const LATEST_MELEE_CONSTANTS: &str = "DamageBonusPierce=2,0.75,0.9,0.35,1,0.5,0.05,1.5";

/// The built-in layer for [`formats::Tables::load`].
///
/// The pseudo-requirements `TWN1`, `TWN2`, `TWN3`, `TALT` and `HERO` are rows among the upgrades,
/// with `DependencyOr` alone.
pub fn for_set(set: DataSet) -> Defaults {
    complete(Defaults::default(), set)
}

/// As [`for_set`], with the constants that go with the stock pack's tables.
pub fn for_stock_pack(set: DataSet) -> Defaults {
    let mut defaults = Defaults::default();
    if set == DataSet::default() {
        defaults.add_constants(LATEST_MELEE_CONSTANTS);
    }
    complete(defaults, set)
}

fn complete(mut defaults: Defaults, set: DataSet) -> Defaults {
    for Fact { subject, text, corrects } in facts_for(set) {
        let Subject::Object { kind, id, role } = subject else {
            defaults.add_constants(text);
            if corrects {
                defaults.corrections.add_constant(text);
            }
            continue;
        };
        match role {
            Role::New => defaults.add(kind, &["[", id, "]\n", text].concat()),
            Role::Key => defaults.complete(kind, &["[", id, "]\n", text].concat()),
            Role::Column => {}
        }
        if corrects
            && let (Some(id), Some((key, value))) = (Rawcode::parse(id), text.split_once('='))
        {
            defaults.corrections.add(kind, id, key, value);
        }
    }
    defaults
}

/// The facts that hold in `set`, those that win first.
fn facts_for(set: DataSet) -> impl Iterator<Item = Fact> {
    FILES.into_iter().flat_map(move |file| facts::read(file, set).into_iter().rev())
}
