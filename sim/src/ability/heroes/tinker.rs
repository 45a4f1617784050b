//! The Tinker's machines: Pocket Factory and the factory's own ability, Robo-Goblin, and the
//! Engineering Upgrade that swaps his other abilities for better ones.

use formats::Rawcode;

use crate::activity::STEP;
use crate::data::AbilityLevel;
use crate::spell::{Minion, SECOND, SHAPESHIFT, simulated};
use crate::{
    Aim, Attribute, Behaviour, BuffNotice, Cast, Caster, Effect, Notice, Sim, Source, Spell, Stat,
    Support, Target, Then, Time, UnitId,
};

const ENGINEERING: Behaviour =
    Behaviour { notice: Some(engineer), ..Behaviour::new(b"ANeg", Support::Simulated) };

pub(super) const ALL: &[Behaviour] = &[
    Behaviour { buff: run_pocket_factory, ..simulated(b"ANsy", &POCKET_FACTORY) },
    Behaviour {
        notice: Some(run_factory),
        buff: |sim, cast, numbers, id, notice| {
            Works::of_factory(numbers).leash(sim, cast, id, notice)
        },
        ..Behaviour::new(b"ANfy", Support::Simulated)
    },
    Behaviour {
        notice: Some(follow_form),
        ..Behaviour::spell(
            b"ANrg",
            Support::Approximate("the unit changes type at the end of the morph"),
            &ROBO_GOBLIN,
        )
    },
    ENGINEERING,
];

const FACTORY: Rawcode = Rawcode::new(b"BNfy");
const CLOCKWORK: Rawcode = Rawcode::new(b"BNcg");

/// What a factory makes.
struct Works {
    period: Time,
    kind: Option<Rawcode>,
    buff: Rawcode,
    span: Time,
    /// How far from the factory one comes out, and how far away it dies.
    offset: f32,
    leash: f32,
}

impl Works {
    fn of_pocket_factory(numbers: &AbilityLevel) -> Works {
        let [period, _, span, offset, leash, ..] = numbers.data;
        let buff = numbers.buffs.get(1).copied().unwrap_or(CLOCKWORK);
        let (period, span) = (Time::from_secs(period).max(STEP), Time::from_secs(span));
        Works { period, kind: numbers.data_ids[1], buff, span, offset, leash }
    }

    fn of_factory(numbers: &AbilityLevel) -> Works {
        let (period, leash) = (Time::from_secs(numbers.data[0]).max(STEP), numbers.data[1]);
        let (kind, buff) = (numbers.unit, numbers.buff_or(CLOCKWORK));
        Works { period, kind, buff, span: numbers.duration, offset: numbers.area, leash }
    }

    /// The goblin's cast is aimed at the factory's place, which is where its leash is tied.
    fn make(&self, sim: &mut Sim<'_>, cast: Cast, factory: UnitId) -> Option<()> {
        let (home, (_, heading)) = (sim.living(factory)?.position(), sim.exit(factory)?);
        let at = home.polar(self.offset, heading);
        let minion = Minion { kind: self.kind?, at, buff: self.buff, span: self.span };
        let goblin = sim.summon_minion(Cast { target: Target::Point(home), ..cast }, minion)?;
        sim.wake_buff(goblin, self.buff, SECOND);
        sim.send_to_rally(factory, goblin);
        Some(())
    }

    fn leash(&self, sim: &mut Sim<'_>, cast: Cast, id: UnitId, notice: BuffNotice) {
        let goblin = sim.living(id).filter(|_| notice == BuffNotice::Alarm && self.leash > 0.0);
        match goblin.zip(sim.target_position(cast.target)) {
            Some((it, home)) if home.is_within(self.leash, it.position()) => {
                sim.wake_buff(id, self.buff, SECOND);
            }
            Some(_) => sim.kill(id, None),
            None => {}
        }
    }
}

/// It throws a `UnitID` that stands for `Dur`.
const POCKET_FACTORY: Spell = Spell {
    aim: |_| Aim::Point,
    effect: |sim, cast, _| {
        sim.launch_spell(cast);
        Then::Backswing
    },
    impact: |sim, cast, numbers| {
        let Some((kind, at)) = numbers.unit.zip(sim.target_position(cast.target)) else { return };
        let (buff, span) = (numbers.buff_or(FACTORY), numbers.duration);
        let cast = Cast { target: Target::None, ..cast };
        if let Some(factory) = sim.summon_minion(cast, Minion { kind, at, buff, span }) {
            sim.wake_buff(factory, buff, STEP);
        }
    },
    ..Spell::PLAIN
};

/// The factory's buff, unlike a goblin's, names no place.
fn run_pocket_factory(
    sim: &mut Sim<'_>,
    cast: Cast,
    numbers: &AbilityLevel,
    id: UnitId,
    notice: BuffNotice,
) {
    let works = Works::of_pocket_factory(numbers);
    if cast.target != Target::None {
        works.leash(sim, cast, id, notice);
    } else if notice == BuffNotice::Alarm {
        sim.wake_buff(id, numbers.buff_or(FACTORY), works.period);
        works.make(sim, cast, id);
    }
}

fn run_factory(sim: &mut Sim<'_>, caster: Caster, notice: Notice) {
    let Some((unit, ability)) = sim.living(caster.unit).zip(sim.ability(caster)) else { return };
    let works = Works::of_factory(ability.numbers());
    let cast = Cast::unordered(caster, ability.level(), Target::None);
    let makes = notice == Notice::Alarm && !unit.is_hidden() && sim.is_active(unit, ability);
    if matches!(notice, Notice::Added | Notice::Revived | Notice::Alarm) {
        sim.wake_ability(caster, works.period);
    }
    if makes {
        works.make(sim, cast, caster.unit);
    }
}

const ROBO_GOBLIN: Spell = Spell {
    tick: |sim, cast, numbers, elapsed| {
        let then = (SHAPESHIFT.tick)(sim, cast, numbers, elapsed);
        follow_form(sim, cast.caster, Notice::LevelChanged);
        refit(sim, cast.caster.unit);
        then
    },
    ..SHAPESHIFT
};

/// The machine has `DataE` more strength and `DataF` more armour. A dead one is a goblin again.
fn follow_form(sim: &mut Sim<'_>, caster: Caster, notice: Notice) {
    let Some((unit, ability)) = sim.unit(caster.unit).zip(sim.ability(caster)) else { return };
    let (kind, level) = (ability.kind().clone(), ability.level());
    let (numbers, is_doomed) = (kind.level(level), unit.is_doomed());
    let is_machine = Some(unit.kind().id) == numbers.unit;
    let bonuses = [
        Effect::Bonus(Stat::Attribute(Attribute::Strength), numbers.data[4]),
        Effect::Bonus(Stat::Armor, numbers.data[5]),
    ];
    match notice {
        Notice::Added | Notice::LevelChanged => {
            let effects: &[_] = if is_machine { &bonuses } else { &[] };
            sim.set_effects(caster.unit, Source::Ability(caster.ability), effects);
        }
        Notice::Died if is_machine && !is_doomed => {
            let cast = Cast { undoes: true, ..Cast::unordered(caster, level, Target::None) };
            (ROBO_GOBLIN.tick)(sim, cast, numbers, Time::ZERO);
        }
        _ => {}
    }
}

/// It gives the share `DataA` of speed and `DataB` damage.
fn engineer(sim: &mut Sim<'_>, caster: Caster, notice: Notice) {
    let ability =
        sim.ability(caster).filter(|_| matches!(notice, Notice::Added | Notice::LevelChanged));
    let Some([speed, damage, ..]) = ability.map(|ability| ability.numbers().data) else { return };
    let [first, second] = Effect::harder(damage);
    let effects = [Effect::Scale(Stat::Speed, speed), first, second];
    sim.set_effects(caster.unit, Source::Ability(caster.ability), &effects);
    refit(sim, caster.unit);
}

/// Each of `DataC` to `DataF` names an ability and what replaces it. The levels build on each other.
fn refit(sim: &mut Sim<'_>, id: UnitId) {
    let Some(upgrade) = sim.unit(id).and_then(|it| it.ability_by_code(ENGINEERING.code)) else {
        return;
    };
    let (kind, level) = (upgrade.kind().clone(), upgrade.level());
    // One upgrade that made way for another would start all this again.
    let is_plain =
        |sim: &Sim<'_>, id| sim.data.ability_type(id).is_some_and(|it| it.code != kind.code);
    for pair in (1..=level).flat_map(|level| &kind.level(level).data_lists[2..6]) {
        if let [old, new, ..] = pair[..]
            && is_plain(sim, old)
            && is_plain(sim, new)
        {
            swap(sim, id, old, new);
        }
    }
}

fn swap(sim: &mut Sim<'_>, unit: UnitId, old: Rawcode, new: Rawcode) -> Option<()> {
    sim.unit_mut(unit)?.replace_skill(old, new);
    let (old, new) = (Caster { unit, ability: old }, Caster { unit, ability: new });
    let known = sim.ability(old)?.clone();
    sim.remove_ability(old);
    sim.add_ability(new);
    sim.set_ability_level(new, known.level());
    let ability = sim.ability_mut(new)?;
    (ability.permanent, ability.ready_at) = (known.permanent, known.ready_at);
    Some(())
}
