//! The table from an ability's base code to what it does, and how faithfully.

use std::sync::LazyLock;

use formats::Rawcode;
use rustc_hash::FxHashMap;

use super::{Reactions, Role, Roles};
use crate::combat::Passive;
use crate::data::{AbilityLevel, Data};
use crate::order::Answer;
use crate::spell::tactics::Tactic;
use crate::spell::{Aura, Autocast, SpellBuff};
use crate::{BuffNotice, Cast, Caster, Order, Sim, Spell, Status, UnitId, World};

static UNIMPLEMENTED: Behaviour = Behaviour::new(b"\0\0\0\0", Support::Unimplemented);

/// How much of the game's behaviour an ability or a native has here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Support {
    /// All of it.
    Simulated,
    /// Less, and this says how.
    Approximate(&'static str),
    /// It is only presentation, so there is nothing to do.
    Recorded,
    /// None. Reaching it is reported.
    Unimplemented,
}

impl Support {
    /// As listings spell it.
    pub fn name(self) -> &'static str {
        match self {
            Support::Simulated => "simulated",
            Support::Approximate(_) => "approximate",
            Support::Recorded => "recorded",
            Support::Unimplemented => "unimplemented",
        }
    }

    /// How it falls short, if it is approximate.
    pub fn note(self) -> Option<&'static str> {
        if let Support::Approximate(how) = self { Some(how) } else { None }
    }
}

/// Something that an ability is told.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Notice {
    /// The unit has just got the ability, or was made with it.
    Added,
    /// The ability is about to go, or the unit is about to go for good.
    Removed,
    /// The ability has a new level.
    LevelChanged,
    /// Its autocast was switched on or off.
    AutocastSwitched,
    /// The time asked for with [`World::wake_ability`] has come.
    Alarm,
    /// The unit's life has ended, by death (before the event) or by removal.
    Died,
    /// The unit is alive again.
    Revived,
    /// The unit has a new owner.
    OwnerChanged,
    /// A passenger has got in or out.
    CargoChanged,
    /// The unit was paused.
    Held,
    /// The unit is about to take up the orders that a pause put off.
    Unpaused,
    /// The unit has begun an activity.
    Busy,
    /// The unit has attacked or cast a spell.
    Acted,
    /// Day has turned to night, or night to day.
    DayChanged,
    /// The Ancient has begun to walk.
    Uprooted,
    /// The Ancient has taken root again.
    Rooted,
    /// The unit has run out of orders.
    Idle,
    /// The building's construction is complete.
    Finished,
    /// The unit's owner has another level of an upgrade, or has finished a building.
    TechChanged,
    /// Something has happened within its reach. Only a passive that watches is told.
    Alerted,
    /// A spell has been paid for. Only an ability that has asked is told.
    SpellCast {
        /// The caster.
        unit: UnitId,
        /// What it cost.
        mana: f32,
    },
}

/// What the abilities with one base code do.
#[derive(Clone, Copy, Debug)]
pub struct Behaviour {
    /// The base code.
    pub code: Rawcode,
    /// How much of it is built.
    pub support: Support,
    /// The orders that it takes; see [`Behaviour::orders`].
    pub(crate) orders: &'static str,
    /// The column in which each level names its own order, in place of those.
    pub(crate) order_column: Option<Data>,
    /// What it is to the mechanisms.
    pub(crate) roles: Roles,
    /// Where it steps into their work.
    pub(crate) reactions: &'static Reactions,
    /// A unit with any of these cannot use it.
    pub(crate) suspended_by: Status,
    /// How computers use it.
    pub(crate) tactics: &'static [Tactic],
    /// Acts on what happens to the ability and its unit.
    pub(crate) notice: Option<fn(&mut Sim<'_>, Caster, Notice)>,
    /// Answers any order given to its unit. One that nothing answers is refused.
    pub(crate) order: fn(&World, Caster, Order) -> Answer,
    /// What it does when it is cast; see [`Behaviour::spell`].
    pub(crate) spell: &'static Spell,
    /// Whether it has a `spell`, so that an item can cast it.
    pub(crate) casts: bool,
    /// What it does to those around its unit.
    pub(crate) aura: Option<&'static Aura>,
    /// The buff that its spell leaves.
    pub(crate) spell_buff: Option<&'static SpellBuff>,
    /// What it does in a fight.
    pub(crate) passive: Option<&'static Passive>,
    /// How it picks targets while its autocast is on.
    pub(crate) autocast: Option<&'static Autocast>,
    /// Acts on what happens to a buff that it gave to a unit.
    pub(crate) buff: fn(&mut Sim<'_>, Cast, &AbilityLevel, UnitId, BuffNotice),
    /// Answers any order that another unit is given with this ability's unit as the target.
    pub(crate) visit: fn(&World, Caster, UnitId, Order) -> Answer,
}

impl Behaviour {
    /// A behaviour that does nothing, to be filled in with `..`.
    pub(crate) const fn new(code: &[u8; 4], support: Support) -> Behaviour {
        Behaviour {
            code: Rawcode::new(code),
            support,
            orders: "",
            order_column: None,
            roles: Roles::new(&[]),
            reactions: &Reactions::NONE,
            suspended_by: Status::POLYMORPHED,
            tactics: &[],
            notice: None,
            order: |_, _, _| None,
            spell: &Spell::PLAIN,
            casts: false,
            aura: None,
            spell_buff: None,
            passive: None,
            autocast: None,
            buff: |_, _, _, _, _| {},
            visit: |_, _, _, _| None,
        }
    }

    /// The same, taking these orders. `!` marks the one that switches the ability off, `+` one that
    /// switches autocast on, and `-` one that switches that off. An order with no name is its number.
    pub(crate) const fn orders(self, orders: &'static str) -> Behaviour {
        Behaviour { orders, ..self }
    }

    /// The same, taking the order that each level of its row names in `column`.
    pub(crate) const fn order_from(self, column: Data) -> Behaviour {
        Behaviour { order_column: Some(column), ..self }
    }

    /// The same, with these roles and no others.
    pub(crate) const fn roles(self, roles: &[Role]) -> Behaviour {
        Behaviour { roles: Roles::new(roles), ..self }
    }

    /// The same, with these reactions and no others.
    pub(crate) const fn reactions(self, reactions: &'static Reactions) -> Behaviour {
        Behaviour { reactions, ..self }
    }

    /// The same, of no use to an Ancient that walks.
    pub(crate) const fn only_when_rooted(self) -> Behaviour {
        Behaviour { suspended_by: self.suspended_by.union(Status::UPROOTED), ..self }
    }

    /// The same, used by computers as the game's have been seen to use it.
    pub(crate) const fn tactics(self, tactics: &'static [Tactic]) -> Behaviour {
        Behaviour { tactics, ..self }
    }

    /// The same, used by computers in a way that no source describes.
    pub(crate) const fn guessed_tactics(self, tactics: &'static [Tactic]) -> Behaviour {
        self.tactics(tactics)
    }

    /// What this does, under another base code, which has orders and tactics of its own.
    pub(crate) const fn under(self, code: &[u8; 4]) -> Behaviour {
        Behaviour { code: Rawcode::new(code), orders: "", tactics: &[], ..self }
    }

    /// Whether it gets [`Notice::Alerted`].
    pub(crate) fn watches(&self) -> bool {
        self.passive.is_some_and(|passive| passive.watches)
    }

    /// Whether it needs to be told of what happens to its unit.
    pub(super) fn listens(&self) -> bool {
        self.notice.is_some()
            || self.aura.is_some()
            || self.autocast.is_some()
            || self.is_used_unprovoked()
    }

    /// Every base code that is built, or whose orders are known.
    pub fn all() -> impl Iterator<Item = &'static Behaviour> {
        crate::abilities::all()
    }

    /// The behaviour of a base code.
    pub fn of(code: Rawcode) -> &'static Behaviour {
        static BY_CODE: LazyLock<FxHashMap<Rawcode, &Behaviour>> =
            LazyLock::new(|| Behaviour::all().map(|it| (it.code, it)).collect());
        BY_CODE.get(&code).copied().unwrap_or(&UNIMPLEMENTED)
    }
}

impl Default for &Behaviour {
    fn default() -> Self {
        &UNIMPLEMENTED
    }
}
