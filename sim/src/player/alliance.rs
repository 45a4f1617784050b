//! What one player grants another. Each direction is set apart.

use bitflags::bitflags;
use serde::{Deserialize, Serialize};

use crate::{Event, Neutral, PatchRules, PlayerEvent, PlayerId, PlayerSet, Sim, World};

bitflags! {
    /// Alliance settings; bit n is `ConvertAllianceType(n)`.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
    pub struct Alliances: u16 {
        /// Does not attack the other. This alone decides who is an ally.
        const PASSIVE = 1 << 0;
        /// Calls the other's units for help.
        const HELP_REQUEST = 1 << 1;
        /// Answers the other's calls.
        const HELP_RESPONSE = 1 << 2;
        /// Shares experience.
        const SHARED_XP = 1 << 3;
        /// Counts the other as a friend for spells.
        const SHARED_SPELLS = 1 << 4;
        /// Lets the other see what it sees.
        const SHARED_VISION = 1 << 5;
        /// Lets the other order its units.
        const SHARED_CONTROL = 1 << 6;
        /// Lets the other spend its resources.
        const SHARED_ADVANCED_CONTROL = 1 << 7;
        /// Lets the other rescue its units.
        const RESCUABLE = 1 << 8;
        /// Shares vision whatever the player chooses.
        const SHARED_VISION_FORCED = 1 << 9;
    }
}

impl Alliances {
    const VISION: Alliances = Alliances::SHARED_VISION.union(Alliances::SHARED_VISION_FORCED);

    /// The setting that `ConvertAllianceType(index)` names.
    pub fn from_index(index: i32) -> Option<Alliances> {
        Alliances::from_bits(1u16.checked_shl(u32::try_from(index).ok()?)?)
    }
}

pub(super) fn first_alliances(
    id: PlayerId,
    patch_rules: &PatchRules,
) -> [Alliances; PlayerId::SLOTS] {
    let passive = patch_rules.neutral(Neutral::Passive);
    std::array::from_fn(|other| {
        if other == id.index() {
            !(Alliances::RESCUABLE | Alliances::SHARED_VISION_FORCED)
        } else if id == passive || other == passive.index() {
            Alliances::PASSIVE
        } else {
            Alliances::empty()
        }
    })
}

/// The alliances as sets, for the questions that every look around asks. It is not saved.
#[derive(Clone, Debug, Default)]
pub(crate) struct Sides {
    /// The slots that people and computers can take.
    pub(crate) players: PlayerSet,
    enemies: [PlayerSet; PlayerId::SLOTS],
    attackers: [PlayerSet; PlayerId::SLOTS],
    viewers: [PlayerSet; PlayerId::SLOTS],
}

impl World {
    pub(crate) fn rebuild_sides(&mut self) {
        self.sides.players = self.player_ids().collect();
        for player in self.slot_ids() {
            self.slot_ids().for_each(|other| self.change_alliances(player, other, |_| {}));
        }
    }

    fn change_alliances(
        &mut self,
        player: PlayerId,
        other: PlayerId,
        change: impl Fn(&mut Alliances),
    ) {
        change(&mut self.player_mut(player).alliances[other.index()]);
        let (is_enemy, shares) = (!self.is_ally(player, other), self.shares_sight(player, other));
        self.sides.enemies[player.index()].set(other, is_enemy);
        self.sides.attackers[other.index()].set(player, is_enemy);
        self.sides.viewers[player.index()].set(other, shares);
    }

    /// Those whom a player does not leave in peace.
    #[inline]
    pub(crate) fn enemies(&self, player: PlayerId) -> PlayerSet {
        self.sides.enemies[player.index()]
    }

    /// Those who do not leave a player in peace.
    #[inline]
    pub(crate) fn attackers(&self, player: PlayerId) -> PlayerSet {
        self.sides.attackers[player.index()]
    }

    /// Who sees what a player sees, itself included.
    #[inline]
    pub(crate) fn viewers(&self, player: PlayerId) -> PlayerSet {
        self.sides.viewers[player.index()]
    }

    /// What `player` grants `other`.
    pub fn alliances(&self, player: PlayerId, other: PlayerId) -> Alliances {
        self.player(player).alliances[other.index()]
    }

    /// Whether `other` sees what `player` sees.
    pub fn shares_sight(&self, player: PlayerId, other: PlayerId) -> bool {
        self.alliances(player, other).intersects(Alliances::VISION)
    }

    /// Sets a player at peace with every slot, both ways, with no event. A neutral or rescuable slot
    /// starts so. That is inferred from the campaigns, which declare only the wars of such slots.
    pub(super) fn make_peace(&mut self, player: PlayerId) {
        for other in self.player_ids() {
            self.change_alliances(player, other, |it| it.insert(Alliances::PASSIVE));
            self.change_alliances(other, player, |it| it.insert(Alliances::PASSIVE));
        }
    }

    /// Whether `player` leaves `other` in peace. An enemy is anyone else.
    pub fn is_ally(&self, player: PlayerId, other: PlayerId) -> bool {
        self.alliances(player, other).contains(Alliances::PASSIVE)
    }
}

impl Sim<'_> {
    /// Switches settings, with an event for each that changes. A player's settings toward itself
    /// are fixed.
    pub fn set_alliance(&mut self, player: PlayerId, other: PlayerId, which: Alliances, on: bool) {
        for setting in which {
            if player != other && self.alliances(player, other).contains(setting) != on {
                self.change_alliances(player, other, |it| it.toggle(setting));
                self.alert_all_spells();
                if setting == Alliances::PASSIVE && !on {
                    self.alert_player(player);
                }
                if setting == Alliances::RESCUABLE && on {
                    self.expect_rescues();
                }
                if Alliances::VISION.contains(setting) {
                    self.sync_sight_of(player);
                }
                self.fire(Event::Player { player, kind: PlayerEvent::Alliance(setting) });
            }
        }
    }
}
