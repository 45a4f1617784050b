//! Sentinel: an owl perches in a tree and keeps watch.

use crate::abilities::common::limited_uses::{check_stock, count_use};
use crate::data::{AbilityLevel, Data};
use crate::sight::{Owl, RevealedArea};
use crate::spell::tactics::Tactic;
use crate::{AfterEffect, Behaviour, Cast, Sim, Spell, Support, Target, Time};

pub(super) const ALL: &[Behaviour] = &[SENTINEL];

const SENTINEL: Behaviour =
    Behaviour::spell(b"Aesn", Support::Approximate("the owl sees nothing on its way"), &SPELL)
        .orders("sentinel")
        .guessed_tactics(&[Tactic::UseTree]);

const HOVERING_SIGHT_RADIUS: Data = Data::B;
/// It limits only owls that stay for good.
const NUMBER_OF_OWLS: Data = Data::D;
const DURATION_OF_OWLS: Data = Data::E;

const SPELL: Spell = Spell {
    check: |world, cast, numbers| {
        let most = if numbers[DURATION_OF_OWLS] > 0.0 { 0.0 } else { numbers[NUMBER_OF_OWLS] };
        check_stock(world, cast, most)
    },
    effect: |sim, cast, _| {
        count_use(sim, cast);
        sim.launch_spell(cast);
        AfterEffect::Backswing
    },
    impact: |sim, cast, numbers| _ = perch(sim, cast, numbers),
    ..Spell::ON_TARGET
};

fn perch(sim: &mut Sim<'_>, cast: Cast, numbers: &AbilityLevel) -> Option<()> {
    let Target::Destructable(tree) = cast.target else { return None };
    let life = sim.destructable(tree).filter(|tree| tree.is_alive())?.life();
    let until = if numbers[DURATION_OF_OWLS] > 0.0 {
        sim.now + numbers.time(DURATION_OF_OWLS)
    } else {
        Time::MAX
    };
    let plain = sim.own_revealed_area(cast, numbers)?;
    sim.reveal_area(RevealedArea {
        radius: numbers[HOVERING_SIGHT_RADIUS],
        until,
        detects: true,
        owl: Some(Owl { tree, life }),
        ..plain
    });
    Some(())
}
