//! A unit's abilities, with what every step and hit asks of them kept ready.

use std::ops::{Deref, DerefMut};

use formats::Rawcode;
use serde::{Deserialize, Serialize};

use super::{Ability, Role, Roles};
use crate::Support;
use crate::data::{ATTACK, MOVE};
use crate::spell::tactics::Rules;

/// To change which they are or their order, use [`Abilities::change`].
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Abilities {
    all: Vec<Ability>,
    #[serde(skip)]
    summary: Summary,
}

#[derive(Clone, Debug, Default)]
struct Summary {
    /// Each one's id and base code, so that a search reads no other memory.
    keys: Box<[[Rawcode; 2]]>,
    roles: Roles,
    /// The [`bit`] of each id, and of each base code. Most searches are for one that is not there.
    ids: u64,
    codes: u64,
    /// The place of Attack.
    attack: Option<u32>,
    can_move: bool,
    reacts: bool,
    listens: bool,
    fights: bool,
    has_gaps: bool,
    rules: Rules,
}

/// One of 64 bits, as good as at random.
#[inline]
fn bit(rawcode: Rawcode) -> u64 {
    1 << ((rawcode.to_i32() as u32).wrapping_mul(0x9e37_79b9) >> 26)
}

impl Abilities {
    /// Adds, removes or reorders abilities, or gives them their types.
    pub(crate) fn change<T>(&mut self, change: impl FnOnce(&mut Vec<Ability>) -> T) -> T {
        let result = change(&mut self.all);
        let kinds = || self.all.iter().map(|ability| &ability.kind);
        self.summary = Summary {
            keys: kinds().map(|kind| [kind.id, kind.code]).collect(),
            roles: kinds().fold(Roles::default(), |all, kind| all.union(kind.roles)),
            ids: kinds().fold(0, |all, kind| all | bit(kind.id)),
            codes: kinds().fold(0, |all, kind| all | bit(kind.code)),
            attack: kinds().position(|kind| kind.code == ATTACK).map(|place| place as u32),
            can_move: kinds().any(|kind| kind.code == MOVE),
            reacts: kinds().any(|kind| kind.behaviour.reactions.are_called()),
            listens: kinds().any(|kind| kind.behaviour.listens()),
            fights: kinds().any(|kind| kind.behaviour.passive.is_some()),
            has_gaps: kinds().any(|kind| {
                matches!(kind.behaviour.support, Support::Approximate(_) | Support::Unimplemented)
            }),
            rules: kinds().map(|kind| kind.rules).collect(),
        };
        result
    }

    pub(crate) fn retain(&mut self, keeps: impl FnMut(&Ability) -> bool) {
        self.change(|all| all.retain(keeps));
    }

    pub(crate) fn insert(&mut self, place: usize, ability: Ability) {
        self.change(|all| all.insert(place, ability));
    }

    #[inline]
    pub(super) fn with_id(&self, id: Rawcode) -> Option<&Ability> {
        (self.summary.ids & bit(id) != 0).then(|| self.find(|[own, _]| own == id))?
    }

    #[inline]
    pub(super) fn with_code(&self, code: Rawcode) -> Option<&Ability> {
        (self.summary.codes & bit(code) != 0).then(|| self.find(|[_, own]| own == code))?
    }

    #[inline]
    fn find(&self, is_wanted: impl Fn([Rawcode; 2]) -> bool) -> Option<&Ability> {
        self.all.get(self.summary.keys.iter().copied().position(is_wanted)?)
    }

    /// All of them if any has a [`Passive`](crate::combat::Passive), and else none.
    #[inline]
    pub(crate) fn in_a_fight(&self) -> &[Ability] {
        if self.summary.fights { &self.all } else { &[] }
    }

    /// All of them if any does less than in the game, and else none.
    #[inline]
    pub(crate) fn with_gaps(&self) -> &[Ability] {
        if self.summary.has_gaps { &self.all } else { &[] }
    }

    /// The rules of tactics that apply to any, those of items included.
    #[inline]
    pub(crate) fn rules(&self) -> Rules {
        self.summary.rules
    }

    #[inline]
    pub(crate) fn have(&self, role: Role) -> bool {
        self.summary.roles.has(role)
    }

    #[inline]
    pub(crate) fn attack(&self) -> Option<&Ability> {
        self.all.get(self.summary.attack? as usize)
    }

    #[inline]
    pub(crate) fn can_move(&self) -> bool {
        self.summary.can_move
    }

    /// Whether any has a reaction that [`Sim::react`](crate::Sim::react) calls.
    #[inline]
    pub(super) fn react(&self) -> bool {
        self.summary.reacts
    }

    /// Whether any takes notices.
    #[inline]
    pub(super) fn listen(&self) -> bool {
        self.summary.listens
    }
}

impl From<Vec<Ability>> for Abilities {
    fn from(all: Vec<Ability>) -> Abilities {
        let mut abilities = Abilities::default();
        abilities.change(|own| *own = all);
        abilities
    }
}

impl Deref for Abilities {
    type Target = [Ability];

    #[inline]
    fn deref(&self) -> &[Ability] {
        &self.all
    }
}

impl DerefMut for Abilities {
    #[inline]
    fn deref_mut(&mut self) -> &mut [Ability] {
        &mut self.all
    }
}
