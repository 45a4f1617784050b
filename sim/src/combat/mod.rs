//! Fighting.
//!
//! A fight runs through these files in turn: `watch` wakes an idle unit when an enemy comes,
//! `acquire` picks its target, `swing` gets it there and times the attack, `missile` and `splash`
//! carry that to its victims, `damage` works out what they lose, `response` is what they do about
//! it, and `reward` pays for a kill. `passives` lets abilities in along the way.
//!
//! The fight is kept on the unit, as its route is. So any activity can fight by asking for one step
//! of it, and event handlers always meet a unit whose state is whole.

mod acquire;
mod damage;
mod field;
mod gaps;
mod missile;
mod passives;
mod response;
mod reward;
mod rings;
mod splash;
mod swing;
mod targeting;
mod watch;
mod weapons;

use serde::{Deserialize, Serialize};

pub(crate) use acquire::Pursuit;
pub use damage::{DamageType, Hit};
pub(crate) use missile::Missile;
pub(crate) use passives::{AttackRoll, DamageDealt, Passive};
pub(crate) use rings::Rings;
pub(crate) use swing::{Fight, Round};

use crate::data::Weapon;
use crate::geometry::Point;
use crate::{Arena, Random, Time};

/// How often a busy unit looks around, and a moving one is noticed.
pub(crate) const GLANCE: Time = Time::from_millis(240);
/// More dice than this are not rolled one by one, but count as their mean.
const MOST_DICE: u32 = 256;

/// The world's share of the fighting.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Combat {
    missiles: Arena<Missile>,
    /// The hits whose events are running, outermost first.
    #[serde(skip)]
    hits: Vec<Hit>,
    #[serde(skip)]
    field: field::Field,
}

/// A unit's share of the fighting.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct CombatState {
    /// Its weapons, once they differ from its type's.
    pub(crate) own_weapons: Option<Box<[Weapon; 2]>>,
    pub(crate) fight: Option<Fight>,
    /// When it may start its next swing.
    ready_at: Time,
    /// Whether it is waiting to be told of enemies.
    watching: bool,
    /// When, being busy, it next looks for a target.
    next_look: Time,
    /// When it was last hit, or left its post.
    roused_at: Time,
    /// When an enemy last hit it.
    #[serde(skip_serializing_if = "Option::is_none")]
    hit_at: Option<Time>,
    /// Whether its activity is a cast that it chose itself, as a computer's unit.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(crate) casts_by_choice: bool,
    /// Where a creep goes back to.
    pub(crate) post: Option<Point>,
    ignored_targets: acquire::IgnoredTargets,
}

impl CombatState {
    /// The unit takes up a new activity, which looks for no target inside the call that starts it.
    pub(crate) fn begin_activity(&mut self, now: Time, is_ordered: bool) {
        self.next_look = now + Time::from_micros(1);
        self.casts_by_choice = false;
        if is_ordered {
            (self.post, self.ignored_targets) = Default::default();
        }
    }
}

/// The sum of a throw of dice.
fn roll(random: &mut Random, dice: u32, sides: u32) -> f32 {
    if sides <= 1 || dice > MOST_DICE {
        return dice as f32 * if sides == 0 { 0.0 } else { (sides as f32 + 1.0) / 2.0 };
    }
    (0..dice).map(|_| random.below(sides) as f32 + 1.0).sum()
}
