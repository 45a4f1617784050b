//! Siphon Mana and Life Drain: a channel that every `DataC` seconds takes `DataA` life and `DataB` mana
//! from an enemy for the caster, or gives a friend `DataD` life and `DataE` mana of the caster's. It
//! breaks when the target is further than `Area` (projectx).

use formats::Rawcode;

use super::{Support, target};
use crate::data::AbilityLevel;
use crate::spell::Rhythm;
use crate::{
    Aim, Behaviour, BuffTraits, Cast, DamageType, Refusal, Sim, Spell, Stat, Then, Time, UnitId,
    World,
};

pub(super) const ALL: &[Behaviour] = &[Behaviour::spell(
    b"AHdr",
    Support::Approximate("nobody gets life or mana beyond the most"),
    &Spell { aim: |_| Aim::Widget, check, effect, tick, end, ..Spell::PLAIN },
)];

/// The caster's buffs for a drain of both, of life and of mana, and then the target's.
const BUFFS: [&[u8; 4]; 6] = [b"Bdcb", b"Bdcl", b"Bdcm", b"Bdtb", b"Bdtl", b"Bdtm"];

/// What flows at each beat.
struct Flow {
    from: UnitId,
    to: UnitId,
    life: f32,
    mana: f32,
}

fn flow(world: &World, cast: Cast, numbers: &AbilityLevel) -> Result<Flow, Refusal> {
    let (caster, (id, unit)) = (cast.caster.unit, target(world, cast)?);
    let owner = world.unit(caster).ok_or(Refusal::Dead)?.owner();
    let [life, mana, _, gift_of_life, gift_of_mana, ..] = numbers.data;
    if !world.is_ally(owner, unit.owner()) {
        return Ok(Flow { from: id, to: caster, life, mana });
    }
    let [gives_life, gives_mana] = world.data.rules.spells.drain_transfers.map(f32::from);
    Ok(Flow {
        from: caster,
        to: id,
        life: gift_of_life * gives_life,
        mana: gift_of_mana * gives_mana,
    })
}

fn check(world: &World, cast: Cast, numbers: &AbilityLevel) -> Result<(), Refusal> {
    let Flow { life, mana, .. } = flow(world, cast, numbers)?;
    let has_mana = target(world, cast)?.1.stat(Stat::MaxMana) > 0.0;
    match (life != 0.0, mana != 0.0) {
        (false, true) if !has_mana => Err(Refusal::Targetmanauser),
        (false, false) if numbers.data[..2] != [0.0; 2] => Err(Refusal::Targetenemy),
        _ => Ok(()),
    }
}

/// The two ends of the drain, each with its buff.
fn ends(cast: Cast, numbers: &AbilityLevel) -> impl Iterator<Item = (UnitId, Rawcode)> {
    let sort = usize::from(numbers.data[1] == 0.0) + 2 * usize::from(numbers.data[0] == 0.0);
    let buff =
        |index: usize| numbers.buffs.get(index).copied().unwrap_or(Rawcode::new(BUFFS[index]));
    let other = cast.target_unit().map(|id| (id, buff(3 + sort % 3)));
    [(cast.caster.unit, buff(sort % 3))].into_iter().chain(other)
}

fn effect(sim: &mut Sim<'_>, cast: Cast, numbers: &AbilityLevel) -> Then {
    for (id, buff) in ends(cast, numbers) {
        sim.add_buff(id, cast.buff(buff, BuffTraits::MAGIC), Time::ZERO, &[]);
    }
    Then::Channel(Time::ZERO)
}

fn end(sim: &mut Sim<'_>, cast: Cast, numbers: &AbilityLevel) {
    for (id, buff) in ends(cast, numbers) {
        sim.remove_buff(id, buff);
    }
}

fn tick(sim: &mut Sim<'_>, cast: Cast, numbers: &AbilityLevel, elapsed: Time) -> Then {
    let (Ok(flow), Ok((id, unit))) = (flow(sim, cast, numbers), target(sim, cast)) else {
        return Then::Finish;
    };
    let holds = sim.reach(cast, numbers.targets).is_some_and(|reach| reach.admits(sim, id))
        && sim.is_in_range(cast.caster.unit, cast.target, numbers.area.max(numbers.range))
        && (flow.life != 0.0 || flow.mana == 0.0 || sim.mana(flow.from) >= 1.0);
    if !holds {
        return Then::Finish;
    }
    let rhythm = Rhythm::new(Time::from_secs(numbers.data[2]), numbers.duration_on(unit));
    rhythm.play(elapsed, || draw(sim, cast, flow))
}

fn draw(sim: &mut Sim<'_>, cast: Cast, Flow { from, to, life, mana }: Flow) {
    let (mana, before) = (mana.min(sim.mana(from)), sim.life(from));
    sim.set_mana(from, sim.mana(from) - mana);
    if from == cast.caster.unit {
        // A gift never kills the giver.
        sim.set_life(from, (before - life).max(before.min(1.0)));
    } else if life != 0.0 {
        sim.harm(cast, from, life, DamageType::MAGIC);
    }
    if sim.living(to).is_some() {
        sim.set_life(to, sim.life(to) + before - sim.life(from));
        sim.set_mana(to, sim.mana(to) + mana);
    }
}
