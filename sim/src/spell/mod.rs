//! The parts that all spells share, so that each ability is a small file that only says what it does.
//!
//! A [`Spell`] is a table of hooks. The machinery here takes the order, checks it, walks into range,
//! fires the five events, takes the mana and starts the cooldown, and calls the hooks on the way.
//! Beside it stand buffs, auras, autocast, missiles, summons and changes of form, each usable alone.

pub(crate) mod ability;
pub(crate) mod tactics;

mod area;
mod arrow;
mod aura;
mod autocast;
mod basic_effects;
mod buff;
mod cast_listeners;
mod casting;
mod corpse;
mod disable;
mod dispel;
mod form;
mod missile;
mod reveal;
mod scan;
mod spell_buff;
mod spell_effect;
mod summon;
mod targeting;
mod teleport;
mod ticks;
mod toggle;
mod wave;

use serde::{Deserialize, Serialize};

pub(crate) use area::{AreaDamage, TargetFilter};
pub(crate) use arrow::{ARROW, loose_arrow};
pub(crate) use aura::Aura;
pub(crate) use autocast::Autocast;
pub(crate) use basic_effects::STUN;
pub use buff::{Buff, BuffNotice, BuffTraits};
pub use casting::{Casting, SpellStage};
pub(crate) use dispel::{Dispel, DispelFilter};
pub(crate) use form::SHAPESHIFT;
pub(crate) use missile::SpellMissile;
pub(crate) use reveal::detects;
pub(crate) use spell_buff::SpellBuff;
pub use spell_effect::SpellEffect;
pub(crate) use summon::{Illusion, Summon, headcount};
pub(crate) use teleport::TeleportGroup;
pub(crate) use ticks::{CHANNELLED, DamageOverTime, SECOND, TickTimes};
pub(crate) use wave::{Chain, Wave};

use crate::data::{AbilityLevel, ItemFlags};
use crate::order::{Answer, Plan};
use crate::{
    Arena, Behaviour, Caster, Order, Refusal, Sim, Status, Support, Target, Time, UnitId, Vital,
    World,
};

/// What the world keeps for spells, beside what is on units.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Spells {
    scan: scan::Scan,
    cast_listeners: std::collections::BTreeSet<Caster>,
    missiles: Arena<SpellMissile>,
    effects: Arena<SpellEffect>,
}

/// One use of an ability. It stays good when the caster or the ability is gone.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cast {
    /// Who uses what.
    pub caster: Caster,
    /// The ability's level when it was ordered.
    pub level: u32,
    /// What it is aimed at.
    pub target: Target,
    /// Whether it was the order that switches the ability off, which costs nothing.
    #[serde(default)]
    pub undoes: bool,
    /// The item that it is a use of.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub item: Option<crate::ItemId>,
}

impl Cast {
    /// Whether silence stops it.
    fn needs_voice(self, school: School) -> bool {
        school != School::Mundane && self.item.is_none()
    }
}

/// What a spell's order is aimed at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TargetType {
    /// Nothing.
    None,
    /// A unit or a destructable that the row's `targs` allows.
    Widget,
    /// The ground.
    Point,
    /// Either.
    WidgetOrPoint,
    /// A corpse that `targs` allows, on the ground or in a hold; with no target, what `seek` finds.
    Corpse,
}

/// What can stand in a spell's way. The first three are the kinds of Blizzard's "Spell Basics"; that
/// silence stops them all is common lore.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum School {
    /// Silence, and an enemy's immunity to magic.
    Magic,
    /// Silence, and an ethereal target.
    Physical,
    /// Silence alone.
    Universal,
    /// Nothing: it is a chore, or the use of an item.
    Mundane,
}

/// What comes between the order and the effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CastTiming {
    /// The row's `Cast`, and then the unit's cast point.
    Normal,
    /// Only the cast point: the ability has its own use for `Cast`.
    OwnCastTime,
    /// Nothing, once the caster is in place.
    Prompt,
    /// Only the row's `Cast`, during which the caster is invulnerable and new orders wait.
    Sheltered,
    /// Nothing. All five events fire inside the order, and the unit goes on with what it was doing.
    Instant,
}

/// What the caster does after the effect, or after a tick of its channel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AfterEffect {
    /// It finishes after its backswing.
    Backswing,
    /// It finishes at once.
    Finish,
    /// It channels, and [`Spell::tick`] runs after this long. A new order interrupts it.
    Channel(Time),
    /// The same, but a new order waits until it is done.
    Commit(Time),
}

/// A hook that acts. Events may have changed anything since the cast was checked.
type Act<T> = fn(&mut Sim<'_>, Cast, &AbilityLevel) -> T;
/// A hook that only looks.
type Ask<T> = fn(&World, Cast, &AbilityLevel) -> T;

/// What an ability does when it is cast. Fill it in from [`Spell::PLAIN`].
#[derive(Clone, Copy, Debug)]
pub struct Spell {
    /// What its order takes.
    pub target_type: fn(&AbilityLevel) -> TargetType,
    /// Whether it is on the command card. One that is not still takes a script's order.
    pub has_button: fn(&AbilityLevel) -> bool,
    /// What comes before the effect.
    pub timing: CastTiming,
    /// Whether ENDCAST follows its effect at once, with no FINISH. Its channel goes on unannounced.
    pub ends_at_effect: bool,
    /// What can stand in its way.
    pub school: fn(&AbilityLevel) -> School,
    /// How near the caster must come.
    pub range: fn(&AbilityLevel) -> f32,
    /// For an order with no target, finds one to walk to and act on, such as a corpse.
    pub seek: Ask<Result<Target, Refusal>>,
    /// Its own conditions. It is asked at the order, and again up to the effect.
    pub check: Ask<Result<(), Refusal>>,
    /// Runs after the effect event, once it is paid for.
    pub effect: Act<AfterEffect>,
    /// Runs when a wait of its channel is over, and is told how long it has been since the effect.
    pub tick: fn(&mut Sim<'_>, Cast, &AbilityLevel, Time) -> AfterEffect,
    /// Runs once after each effect that began a channel, however that ends.
    pub end: Act<()>,
    /// Runs when a missile from [`Sim::launch_spell`] arrives.
    pub impact: Act<()>,
    /// Then runs for each unit that `targs` allows within `Area` of there, even if the caster is gone.
    pub splash: Option<fn(&mut Sim<'_>, Cast, &AbilityLevel, UnitId)>,
    /// Runs when what it has left in the world is due, and gives the time until the next tick.
    pub effect_tick: fn(&mut Sim<'_>, &mut SpellEffect, &AbilityLevel) -> Option<Time>,
}

impl Spell {
    /// Magic that takes no target and does nothing.
    pub const PLAIN: Spell = Spell {
        target_type: |_| TargetType::None,
        has_button: |_| true,
        timing: CastTiming::Normal,
        ends_at_effect: false,
        school: |_| School::Magic,
        range: |numbers| numbers.range,
        seek: |_, _, _| Ok(Target::None),
        check: |_, _, _| Ok(()),
        effect: |_, _, _| AfterEffect::Backswing,
        tick: |_, _, _, _| AfterEffect::Finish,
        end: |_, _, _| {},
        impact: |_, _, _| {},
        splash: None,
        effect_tick: |_, _, _| None,
    };
}

impl Behaviour {
    /// A behaviour that answers its orders by casting `spell`.
    pub(crate) const fn spell(
        code: &[u8; 4],
        support: Support,
        spell: &'static Spell,
    ) -> Behaviour {
        Behaviour { spell, order, casts: true, ..Behaviour::new(code, support) }
    }
}

/// A [`Behaviour::spell`] that is built in full.
pub(crate) const fn simulated(code: &[u8; 4], spell: &'static Spell) -> Behaviour {
    Behaviour::spell(code, Support::Simulated, spell)
}

/// Answers the orders of an ability that is a spell.
pub(crate) fn order(world: &World, caster: Caster, order: Order) -> Answer {
    let ability = world.ability(caster)?;
    let orders = &ability.kind().orders;
    let plan = || {
        let undoes = orders.undo() == Some(order.id);
        let (level, target) = (ability.level(), order.target);
        world.plan_cast(Cast { caster, level, target, undoes, item: None })
    };
    orders.uses(order.id).then(plan)
}

impl World {
    /// How a cast that has been ordered is carried out, if it is aimed as its spell needs.
    pub(crate) fn plan_cast(&self, mut cast: Cast) -> Result<Plan, Refusal> {
        let ability = self.ability(cast.caster).ok_or(Refusal::Unable)?;
        let spell = ability.kind().behaviour.spell;
        match ((spell.target_type)(ability.numbers()), cast.target) {
            (_, Target::None) if cast.undoes => {}
            (TargetType::None | TargetType::Corpse, Target::None) => {
                cast.target = (spell.seek)(self, cast, ability.numbers())?
            }
            // A spell that can find its own target does so when it is aimed at nothing, or its caster.
            (TargetType::WidgetOrPoint, aimed)
                if [Target::None, Target::Unit(cast.caster.unit)].contains(&aimed) =>
            {
                match (spell.seek)(self, cast, ability.numbers())? {
                    Target::None if aimed == Target::None => return Err(Refusal::Unable),
                    Target::None => {}
                    found => cast.target = found,
                }
            }
            (TargetType::Corpse, Target::Unit(_)) => {}
            (TargetType::Corpse, _) => return Err(Refusal::Targetcorpse),
            (TargetType::Widget, Target::None | Target::Point(_)) => {
                return Err(Refusal::Targetunit);
            }
            (TargetType::Point | TargetType::WidgetOrPoint, Target::Point(_)) => {}
            (TargetType::None | TargetType::Point, _) | (_, Target::None) => {
                return Err(Refusal::Unable);
            }
            (TargetType::Widget | TargetType::WidgetOrPoint, _) => {}
        }
        self.check_cast(cast)?;
        Ok(match spell.timing {
            CastTiming::Instant => Plan::aside(move |sim| sim.cast_at_once(cast)),
            CastTiming::Normal
            | CastTiming::OwnCastTime
            | CastTiming::Prompt
            | CastTiming::Sheltered => Plan::begin(Casting::new(cast)),
        })
    }

    /// Whether the cast could take effect now, leaving aside how far a caster that walks has to go.
    pub fn check_cast(&self, cast: Cast) -> Result<(), Refusal> {
        let unit = self.living(cast.caster.unit).ok_or(Refusal::Dead)?;
        let ability = unit.ability(cast.caster.ability).ok_or(Refusal::Unable)?;
        let (spell, numbers) = (ability.kind().behaviour.spell, ability.kind().level(cast.level));
        let school = (spell.school)(numbers);
        // Any other order waits until the unit is free. A powerup does not.
        let is_held = spell.timing == CastTiming::Instant && cast.item.is_none() && unit.is_held();
        if is_held || cast.undoes && !self.data.rules.spells.may_switch_off(ability.kind().code) {
            return Err(Refusal::Unable);
        }
        // A powerup is gone once it is taken, so it acts even for one who could use no item.
        let item = cast.item.and_then(|item| self.item(item));
        let is_powerup = item.is_some_and(|item| item.flags.contains(ItemFlags::POWERUP));
        if !(is_powerup || self.is_usable(unit, ability))
            || unit.has(Status::ILLUSION | Status::UNFINISHED)
        {
            return Err(Refusal::Unable);
        }
        if !self.meets(unit.owner(), &ability.kind().requirements) {
            return Err(Refusal::RequirementsUnmet);
        }
        if cast.item.is_some() && item.and_then(crate::Item::carrier) != Some(cast.caster.unit) {
            return Err(Refusal::Cantuseitem);
        }
        if cast.needs_voice(school) && unit.has(Status::SILENCED) {
            return Err(Refusal::Silenced);
        }
        let on_corpse = (spell.target_type)(numbers) == TargetType::Corpse;
        match cast.target {
            Target::None | Target::Point(_) => {}
            Target::Unit(id) if on_corpse => {
                self.check_corpse(cast.caster.unit, numbers.targets, id)?
            }
            target => self.check_target(cast.caster.unit, numbers.targets, target)?,
        }
        if let (Target::Unit(target), false) = (cast.target, on_corpse) {
            if !self.is_visible_to_caster(target, unit.owner(), cast.caster.unit) {
                return Err(Refusal::Nothidden);
            }
            if self.resists(cast, target) {
                return Err(Refusal::Immunetomagic);
            }
            if self.passes_through(cast, target) {
                return Err(Refusal::Notethereal);
            }
        }
        (spell.check)(self, cast, numbers)?;
        let stranded = cast.target != Target::None && !unit.is_mobile();
        if stranded
            && !self.is_in_range(
                cast.caster.unit,
                self.outside_of(cast.target),
                (spell.range)(numbers),
            )
        {
            Err(Refusal::Notinrange)
        } else if cast.undoes {
            Ok(())
        } else if ability.ready_at > self.now {
            Err(Refusal::Cooldown)
        } else if unit.vital(Vital::Mana, self.now) < ability.cost(cast.level) {
            Err(Refusal::Nomana)
        } else {
            Ok(())
        }
    }
}

impl Sim<'_> {
    /// Runs one of the cast's hooks with the numbers of its level.
    fn with_spell<T>(
        &mut self,
        cast: Cast,
        run: impl FnOnce(&mut Self, &Spell, &AbilityLevel) -> T,
    ) -> Option<T> {
        let kind = self.kind_of(cast.caster)?;
        Some(run(self, kind.behaviour.spell, kind.level(cast.level)))
    }
}
