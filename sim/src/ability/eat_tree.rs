//! Eat Tree (`Aeat`): after `DataA` seconds the tree falls, and the eater gains `DataC` life over `Dur`.
//! It chews for `DataB` seconds more.

use formats::Rawcode;

use super::{Behaviour, Support};
use crate::activity::STEP;
use crate::data::AbilityLevel;
use crate::spell::School;
use crate::{Aim, BuffTraits, Cast, Effect, Sim, Spell, Stat, Target, Then, Time};

pub(super) const EAT_TREE: Behaviour = Behaviour::spell(b"Aeat", Support::Simulated, &SPELL);

const SPELL: Spell = Spell {
    aim: |_| Aim::Widget,
    school: |_| School::Mundane,
    effect: |_, _, numbers| Then::Channel(Time::from_secs(numbers.data[0])),
    tick,
    ..Spell::PLAIN
};

fn tick(sim: &mut Sim<'_>, cast: Cast, numbers: &AbilityLevel, eaten: Time) -> Then {
    let Target::Destructable(tree) = cast.target else { return Then::Finish };
    let has_chewed = eaten > Time::from_secs(numbers.data[0]);
    if has_chewed || !sim.destructable(tree).is_some_and(|tree| tree.is_alive()) {
        return Then::Finish;
    }
    let span = numbers.duration.max(STEP);
    let buff = cast.buff(numbers.buff_or(Rawcode::new(b"Beat")), BuffTraits::PHYSICAL);
    let healing = [Effect::Bonus(Stat::LifeRegen, numbers.data[2] / span.as_secs())];
    sim.add_buff(cast.caster.unit, buff, span, &healing);
    sim.set_destructable_life(tree, 0.0);
    Then::Channel(Time::from_secs(numbers.data[1]))
}
