//! Whether a list of allowed targets admits something.
//!
//! The words fall into groups, and a target must match one word of each. A group that the list
//! leaves out admits its usual members (projectx).

use crate::data::{Classes, ItemFlags, Targets};
use crate::{Alliances, PlayerId, PlayerSet, Status, Target, Unit, UnitId, World};

const fn any<const N: usize>(words: [Targets; N]) -> Targets {
    let (mut all, mut next) = (Targets::empty(), 0);
    while next < N {
        all = all.union(words[next]);
        next += 1;
    }
    all
}

/// What a destructable can be targeted as.
pub(super) const SCENERY: Targets =
    any([Targets::TREE, Targets::WALL, Targets::DEBRIS, Targets::DECORATION, Targets::BRIDGE]);
const BODIES: Targets = any([Targets::GROUND, Targets::AIR, Targets::STRUCTURE]);
pub(super) const RELATIONS: Targets = any([
    Targets::SELF,
    Targets::PLAYER,
    Targets::ALLIES,
    Targets::FRIEND,
    Targets::NEUTRAL,
    Targets::ENEMIES,
]);

/// The groups that hold for all targets, each with its usual members.
const STATES: [(Targets, Targets); 3] = [
    (any([BODIES, SCENERY, Targets::WARD, Targets::ITEM]), BODIES),
    (any([Targets::ALIVE, Targets::DEAD]), Targets::ALIVE),
    (any([Targets::VULNERABLE, Targets::INVULNERABLE]), Targets::VULNERABLE),
];
/// The groups that hold for units alone, where every member is usual.
const TRAITS: [Targets; 4] = [
    any([Targets::HERO, Targets::NONHERO]),
    any([Targets::ORGANIC, Targets::MECHANICAL]),
    any([Targets::SAPPER, Targets::NONSAPPER]),
    any([Targets::ANCIENT, Targets::NONANCIENT]),
];

fn either(first: bool, yes: Targets, no: Targets) -> Targets {
    if first { yes } else { no }
}

fn state(is_alive: bool, is_invulnerable: bool) -> Targets {
    either(is_alive, Targets::ALIVE, Targets::DEAD)
        | either(is_invulnerable, Targets::INVULNERABLE, Targets::VULNERABLE)
}

fn admits_state(allowed: Targets, words: Targets) -> bool {
    !allowed.contains(Targets::NONE)
        && STATES.iter().all(|&(group, usual)| {
            words.intersects(either(allowed.intersects(group), allowed & group, usual))
        })
}

impl Targets {
    /// The same list, with these sides in place of those that it names.
    pub(crate) fn among(self, sides: Targets) -> Targets {
        (self - RELATIONS) | sides
    }
}

impl Unit {
    /// The words that describe it now, whoever asks.
    fn words(&self) -> Targets {
        let mut body = self.kind().targeted_as - Targets::ALIVE - Targets::VULNERABLE;
        for (status, lost) in
            [(Status::UPROOTED, Targets::STRUCTURE), (Status::SNARED, Targets::AIR)]
        {
            if self.has(status) && body.contains(lost) {
                body = (body - lost) | Targets::GROUND;
            }
        }
        let class = |class, yes, no| either(self.classes.contains(class), yes, no);
        body | state(self.is_alive(), self.is_alive() && self.is_invulnerable())
            | either(self.hero().is_some(), Targets::HERO, Targets::NONHERO)
            | class(Classes::MECHANICAL, Targets::MECHANICAL, Targets::ORGANIC)
            | class(Classes::SAPPER, Targets::SAPPER, Targets::NONSAPPER)
            | class(Classes::ANCIENT, Targets::ANCIENT, Targets::NONANCIENT)
    }
}

impl World {
    /// Whether `allowed` admits `target`, for something of `player`'s that comes from `source`.
    pub fn admits(
        &self,
        allowed: Targets,
        (player, source): (PlayerId, Option<UnitId>),
        target: Target,
    ) -> bool {
        match target {
            Target::Destructable(id) => self.destructable(id).is_some_and(|thing| {
                let state = state(thing.is_alive(), thing.invulnerable);
                !thing.hidden && admits_state(allowed, thing.kind().targeted_as | state)
            }),
            Target::Unit(id) => self.unit(id).is_some_and(|unit| {
                unit.is_on_map() && self.admits_unit(allowed, (player, source), id, unit)
            }),
            Target::Item(id) => self.item(id).filter(|item| item.is_on_map()).is_some_and(|item| {
                let is_invulnerable = item.flags.contains(ItemFlags::INVULNERABLE);
                admits_state(allowed, Targets::ITEM | state(item.is_alive(), is_invulnerable))
            }),
            Target::None | Target::Point(_) => false,
        }
    }

    /// The same for a unit, whether or not it is on the map.
    pub(crate) fn admits_unit(
        &self,
        allowed: Targets,
        (player, source): (PlayerId, Option<UnitId>),
        id: UnitId,
        unit: &Unit,
    ) -> bool {
        let (words, is_self) = (unit.words(), source == Some(id));
        let relation = || either(is_self, Targets::SELF, self.relation(player, unit.owner()));
        admits_state(allowed, words)
            && TRAITS.iter().all(|&it| !allowed.intersects(it) || allowed.intersects(it & words))
            && !(is_self && allowed.contains(Targets::NOTSELF))
            && (!allowed.intersects(RELATIONS) || allowed.intersects(relation()))
    }

    /// Whether `target` is a unit that is invisible to `player`.
    pub(crate) fn is_concealed(&self, player: PlayerId, target: Target) -> bool {
        matches!(target, Target::Unit(id) if self.is_invisible_to(id, player))
    }

    /// Those of the players with units on the map that pass a test.
    pub(super) fn sides(&self, belongs: impl Fn(PlayerId) -> bool) -> PlayerSet {
        self.combat.field.players.iter().filter(|&player| belongs(player)).collect()
    }

    /// The players whose units `allowed` may admit, for something of `player`'s.
    pub(crate) fn sides_among(&self, allowed: Targets, player: PlayerId) -> PlayerSet {
        self.sides(|other| {
            other == player
                || !allowed.intersects(RELATIONS)
                || allowed.intersects(self.relation(player, other))
        })
    }

    fn relation(&self, player: PlayerId, other: PlayerId) -> Targets {
        let granted = self.alliances(player, other);
        match () {
            () if player == other => Targets::PLAYER | Targets::FRIEND,
            () if !granted.contains(Alliances::PASSIVE) => Targets::ENEMIES,
            () if granted.contains(Alliances::SHARED_SPELLS) => Targets::ALLIES | Targets::FRIEND,
            () => Targets::NEUTRAL,
        }
    }
}
