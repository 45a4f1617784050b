//! Other forms with more to them than a type: Stone Form, the Spirit Walker's two, and Destroyer Form.
//!
//! What a form does goes by the unit's type, so one that is made in that form has it too.

use crate::data::AbilityLevel;
use crate::spell::SHAPESHIFT;
use crate::{
    Behaviour, Cast, Caster, Effect, Notice, Price, Refusal, Sim, Source, Spell, Stat, Status,
    Support, Then, Time, World,
};

pub(super) const SHAPES: [Behaviour; 4] =
    [shape(b"Astn"), shape(b"Acpf"), shape(b"Aetf"), shape(b"Aave")];

/// The bits of `DataB` that forbid changing back, and that make the change cost the difference
/// between the two types.
const PERMANENT: u32 = 1 << 3;
const PAID: u32 = 1 << 4;

const fn shape(code: &[u8; 4]) -> Behaviour {
    let support = Support::Approximate("the unit changes type at the end of the morph");
    Behaviour {
        notice: Some(|sim, caster, notice| {
            if matches!(notice, Notice::Added | Notice::Revived | Notice::LevelChanged) {
                follow_form(sim, caster);
            }
        }),
        ..Behaviour::spell(code, support, &Spell { check, tick, ..SHAPESHIFT })
    }
}

/// What the change costs, if the owner can afford that and has the food.
fn bill(world: &World, cast: Cast, numbers: &AbilityLevel) -> Result<Price, Refusal> {
    let unit = world.unit(cast.caster.unit).ok_or(Refusal::Dead)?;
    let into = numbers.unit.and_then(|kind| world.data.unit_type(kind));
    let Some(into) = into.filter(|_| numbers.data[1] as u32 & PAID != 0 && !cast.undoes) else {
        return Ok(Price::default());
    };
    let price = into.price() - unit.kind().price();
    world.check_funds(unit.owner(), price)?;
    world.check_food(unit.owner(), into.food_used.saturating_sub(unit.kind().food_used))?;
    Ok(price)
}

fn check(world: &World, cast: Cast, numbers: &AbilityLevel) -> Result<(), Refusal> {
    if cast.undoes && numbers.data[1] as u32 & PERMANENT != 0 {
        return Err(Refusal::Unable);
    }
    (SHAPESHIFT.check)(world, cast, numbers)?;
    bill(world, cast, numbers).map(drop)
}

/// It pays as it changes, so that a change that is cut short costs nothing.
fn tick(sim: &mut Sim<'_>, cast: Cast, numbers: &AbilityLevel, since: Time) -> Then {
    let id = cast.caster.unit;
    let (Ok(price), Some(unit)) = (bill(sim, cast, numbers), sim.unit(id)) else {
        return Then::Finish;
    };
    let (owner, flew) = (unit.owner(), unit.is_flying());
    sim.charge(owner, price);
    let then = (SHAPESHIFT.tick)(sim, cast, numbers, since);
    follow_form(sim, cast.caster);
    if let Some(landed) = sim.living(id).filter(|unit| flew && !unit.is_flying()) {
        sim.teleport(id, landed.position());
    }
    then
}

/// A statue heals by `DataE`. Destroyer Form's row has that number too, and the Destroyer's own
/// regeneration is taken to be all that it gets.
fn follow_form(sim: &mut Sim<'_>, caster: Caster) -> Option<()> {
    let (unit, ability) = sim.unit(caster.unit).zip(sim.ability(caster))?;
    let numbers = ability.numbers();
    let is_shifted = numbers.unit == Some(unit.kind().id);
    let effect = match (&ability.kind().code.bytes(), is_shifted) {
        (b"Astn", true) => Some(Effect::Bonus(Stat::LifeRegen, numbers.data[4])),
        (b"Aetf", true) => Some(Effect::Status(Status::ETHEREAL)),
        (b"Acpf", _) if numbers.data_ids[0] == Some(unit.kind().id) => {
            Some(Effect::Status(Status::ETHEREAL))
        }
        _ => None,
    };
    sim.set_effects(caster.unit, Source::Ability(caster.ability), effect.as_slice());
    Some(())
}
