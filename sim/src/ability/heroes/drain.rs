//! Siphon Mana and Life Drain: a channel that every `DataC` seconds takes `DataA` life and `DataB` mana
//! from an enemy for the caster, or gives a friend `DataD` life and `DataE` mana of the caster's. It
//! breaks when the target is further than `Area` (projectx).

use formats::Rawcode;

use crate::data::AbilityLevel;
use crate::spell::{Rhythm, SECOND, simulated};
use crate::{
    Aim, Alarm, Behaviour, Buff, BuffNotice, BuffTraits, Cast, DamageType, Effect, Refusal, Sim,
    Spell, Stat, Then, Time, UnitId, Vital, World,
};

pub(super) const ALL: &[Behaviour] = &[Behaviour {
    buff: |sim, cast, numbers, id, notice| {
        for surplus in SURPLUSES.iter().filter(|_| notice == BuffNotice::Alarm) {
            surplus.ebb(sim, cast, numbers, id);
        }
    },
    ..simulated(b"AHdr", &Spell { aim: |_| Aim::Widget, check, effect, tick, end, ..Spell::PLAIN })
}];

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
    let (caster, (id, unit)) = (cast.caster.unit, world.aimed_unit(cast)?);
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
    let has_mana = world.aimed_unit(cast)?.1.stat(Stat::MaxMana) > 0.0;
    match (life != 0.0, mana != 0.0) {
        (false, true) if !has_mana => Err(Refusal::Targetmanauser),
        (false, false) if numbers.data[..2] != [0.0; 2] => Err(Refusal::Targetenemy),
        _ => Ok(()),
    }
}

/// The two ends of the drain, each with its buff.
fn ends(cast: Cast, numbers: &AbilityLevel) -> impl Iterator<Item = (UnitId, Rawcode)> {
    let sort = usize::from(numbers.data[1] == 0.0) + 2 * usize::from(numbers.data[0] == 0.0);
    let buff = |index: usize| numbers.nth_buff(index, BUFFS[index]);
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
    let (Ok(flow), Ok((id, unit))) = (flow(sim, cast, numbers), sim.aimed_unit(cast)) else {
        return Then::Finish;
    };
    let holds = sim.reach(cast, numbers.targets).is_some_and(|reach| reach.admits(sim, id))
        && sim.is_in_range(cast.caster.unit, cast.target, numbers.area.max(numbers.range))
        && (flow.life != 0.0 || flow.mana == 0.0 || sim.mana(flow.from) >= 1.0);
    if !holds {
        return Then::Finish;
    }
    let rhythm = Rhythm::new(Time::from_secs(numbers.data[2]), numbers.duration_on(unit));
    rhythm.play(elapsed, || draw(sim, cast, numbers, flow))
}

fn draw(
    sim: &mut Sim<'_>,
    cast: Cast,
    numbers: &AbilityLevel,
    Flow { from, to, life, mana }: Flow,
) {
    let (mana, before) = (mana.min(sim.mana(from)), sim.life(from));
    sim.set_mana(from, sim.mana(from) - mana);
    if from == cast.caster.unit {
        // A gift never kills the giver.
        sim.set_life(from, (before - life).max(before.min(1.0)));
    } else if life != 0.0 {
        sim.harm(cast, from, life, DamageType::MAGIC);
    }
    for (surplus, gift) in SURPLUSES.iter().zip([before - sim.life(from), mana]) {
        surplus.give(sim, cast, numbers, to, gift);
    }
}

/// What a drain gives beyond the most. It is a buff that raises the most by its tally. That the factor
/// in `DataF` or `DataH` scales it, and that it loses the next column each second, is read off the
/// columns' names.
struct Surplus {
    vital: Vital,
    most: Stat,
    column: usize,
    /// Its place in the row's buffs, and the stock one.
    buff: (usize, Rawcode),
}

const SURPLUSES: [Surplus; 2] = [
    Surplus {
        vital: Vital::Life,
        most: Stat::MaxLife,
        column: 5,
        buff: (7, Rawcode::new(b"Bdbl")),
    },
    Surplus {
        vital: Vital::Mana,
        most: Stat::MaxMana,
        column: 7,
        buff: (8, Rawcode::new(b"Bdbm")),
    },
];

impl Surplus {
    fn buff(&self, numbers: &AbilityLevel) -> Rawcode {
        numbers.buffs.get(self.buff.0).copied().unwrap_or(self.buff.1)
    }

    /// What a living unit has, its most, and how much of that is surplus.
    fn read(&self, world: &World, numbers: &AbilityLevel, id: UnitId) -> Option<[f32; 3]> {
        let unit = world.living(id)?;
        let tally = unit.buff(self.buff(numbers)).map_or(0.0, |buff| buff.tally);
        Some([unit.vital(self.vital, world.now), unit.stat(self.most), tally])
    }

    fn write(
        &self,
        sim: &mut Sim<'_>,
        cast: Cast,
        numbers: &AbilityLevel,
        id: UnitId,
        [amount, tally]: [f32; 2],
    ) {
        let buff = Buff { tally, ..cast.buff(self.buff(numbers), BuffTraits::MAGIC) };
        if tally > 0.0 {
            sim.add_ticking_buff(
                id,
                buff,
                (Time::ZERO, SECOND),
                &[Effect::Bonus(self.most, tally)],
            );
        } else {
            sim.remove_buff(id, buff.id);
        }
        match self.vital {
            Vital::Life => sim.set_life(id, amount),
            Vital::Mana => sim.set_mana(id, amount),
        }
    }

    fn give(&self, sim: &mut Sim<'_>, cast: Cast, numbers: &AbilityLevel, id: UnitId, gift: f32) {
        let Some([has, most, tally]) = self.read(sim, numbers, id).filter(|_| gift != 0.0) else {
            return;
        };
        let is_allowed = most > 0.0 && sim.data.rules.spells.drain_overflows[self.vital as usize];
        let excess = (has + gift - most).max(0.0) * numbers.data[self.column];
        let excess = if is_allowed && excess.is_finite() { excess.max(0.0) } else { 0.0 };
        self.write(sim, cast, numbers, id, [(has + gift).min(most) + excess, tally + excess]);
    }

    /// What has been spent of it is gone too. The hook is not told which buff woke, but that one has
    /// no alarm now.
    fn ebb(&self, sim: &mut Sim<'_>, cast: Cast, numbers: &AbilityLevel, id: UnitId) {
        let is_due = sim.alarm_left(id, Alarm::BuffTick(self.buff(numbers))).is_none();
        if let Some([has, most, tally]) =
            self.read(sim, numbers, id).filter(|it| is_due && it[2] > 0.0)
        {
            let left = (tally - numbers.data[self.column + 1]).min(tally - (most - has));
            self.write(sim, cast, numbers, id, [has, left]);
        }
    }
}
