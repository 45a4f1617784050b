//! Which units each player has selected.
//!
//! A script selects on one machine, which then tells the others. So selections are local state, and
//! their events come with a [`Message`], for the difference from what was last announced. None is
//! sent unless a trigger listens, which keeps the state hash the same whoever the local player is.

use natives_macros::natives;
use serde::{Deserialize, Serialize};
use sim::{PlayerId, Status, Time, UnitId};

use crate::api::groups::Group;
use crate::api::input::{Act, Message};
use crate::api::triggers::BoolExpr;
use crate::runtime::cx::Cx;
use crate::runtime::events::Subject;
use crate::runtime::handles::Handle;

const MAX_SELECTED: usize = 12;

/// The `playerunitevent`, which goes to the player who selects, and the `unitevent`.
pub(crate) const SELECTED: (i32, i32) = (24, 57);
const DESELECTED: (i32, i32) = (25, 58);

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Selection {
    /// It can still hold units that have since died or been hidden.
    units: Vec<UnitId>,
    announced: Vec<UnitId>,
}

#[natives]
#[desync(Quiet)]
impl Cx<'_> {
    #[approximate("changes the local player's selection only")]
    fn SelectUnit(&mut self, unit: UnitId, selected: bool) {
        // A replay must go as the local machine's game did, which never hears of this.
        if !self.screens.is_replay() && self.select(self.local.player, unit, selected) {
            self.report_change(unit);
        }
    }

    #[approximate("changes the local player's selection only")]
    fn ClearSelection(&mut self) {
        for unit in self.selected(self.local.player) {
            self.SelectUnit(unit, false);
        }
    }

    #[simulated]
    #[desync(Local(Natural))]
    fn IsUnitSelected(&self, unit: UnitId, player: PlayerId) -> bool {
        self.selected(player).contains(&unit)
    }

    #[simulated]
    fn GroupEnumUnitsSelected(&mut self, group: Handle<Group>, of: PlayerId, by: Handle<BoolExpr>) {
        let mut units = self.selected(of);
        if self.is_linked() {
            // What the other machines have not heard yet would fill the group on this one alone.
            units.clone_from(&self.local.selections.entry(of).or_default().announced);
            units.retain(|&unit| self.is_selectable(unit));
        }
        self.fill_group(group, units, by);
    }

    #[approximate("selections are always up to date, so it does not wait")]
    fn SyncSelections(&self) {}

    /// A player's selection, in the order in which it was made.
    pub(crate) fn selected(&self, player: PlayerId) -> Vec<UnitId> {
        let units = self.local.selections.get(&player).into_iter().flat_map(|it| &it.units);
        units.copied().filter(|&unit| self.is_selectable(unit)).collect()
    }

    pub(crate) fn is_selectable(&self, unit: UnitId) -> bool {
        let out_of_reach = [Status::HIDDEN, Status::LOCUST];
        self.world.living(unit).is_some_and(|unit| !out_of_reach.into_iter().any(|it| unit.has(it)))
    }

    /// Adds or removes a unit, with no event yet. Returns whether that changed anything.
    pub(crate) fn select(&mut self, player: PlayerId, unit: UnitId, selected: bool) -> bool {
        let mut units = self.selected(player);
        let before = units.len();
        if !selected {
            units.retain(|&other| other != unit);
        } else if self.is_selectable(unit) && before < MAX_SELECTED && !units.contains(&unit) {
            units.push(unit);
        }
        let changed = units.len() != before;
        self.local.selections.entry(player).or_default().units = units;
        changed
    }

    /// Fires the events for what has changed since the last time, deselections first.
    pub(crate) fn announce_selection(&mut self, player: PlayerId) {
        self.announce(player, self.selected(player));
    }

    /// Has the next announcement tell of a unit as if it had not been selected before.
    ///
    /// A click on a selected unit fires its event again: Blizzard's Extreme Candy War gives a player
    /// the hero that is selected twice in a row. That it is not deselected first is a guess.
    pub(crate) fn renew_selection(&mut self, player: PlayerId, unit: UnitId) {
        if let Some(selection) = self.local.selections.get_mut(&player) {
            selection.announced.retain(|&other| other != unit);
        }
    }

    /// Takes in the selection that a player's machine has sent to all.
    pub(crate) fn learn_selection(&mut self, player: PlayerId, mut units: Vec<UnitId>) {
        units.retain(|&unit| self.is_selectable(unit));
        if player != self.local.player {
            self.local.selections.entry(player).or_default().units.clone_from(&units);
        }
        self.announce(player, units);
    }

    fn announce(&mut self, player: PlayerId, now: Vec<UnitId>) {
        let announced = &mut self.local.selections.entry(player).or_default().announced;
        let before = std::mem::replace(announced, now.clone());
        for (units, except, ids) in [(&before, &now, DESELECTED), (&now, &before, SELECTED)] {
            for &unit in units.iter().filter(|unit| !except.contains(unit)) {
                for (subject, id) in events(player, unit, ids) {
                    self.fire_where(
                        subject,
                        Act::Selection(unit).by(player, id),
                        |cx, listener| {
                            cx.world.unit(unit).is_some() && cx.unit_passes(unit, listener.filter)
                        },
                    );
                }
            }
        }
    }

    fn report_change(&mut self, unit: UnitId) {
        let player = self.local.player;
        if self.is_linked() {
            return self.send(Message::Selected(self.selected(player)));
        }
        let mut all = [SELECTED, DESELECTED].into_iter().flat_map(|ids| events(player, unit, ids));
        if all.any(|(subject, id)| !self.listeners(subject, id).is_empty()) {
            return self.send(Message::Selection);
        }
        self.note_arrival(self.elapsed() + Time::from_micros(1), player, &Message::Selection);
        let Selection { units, announced } = self.local.selections.entry(player).or_default();
        announced.retain(|&other| other != unit);
        announced.extend(units.contains(&unit).then_some(unit));
        // Units that died while selected are never announced away if nothing listens.
        announced.drain(..announced.len().saturating_sub(2 * MAX_SELECTED));
    }
}

fn events(player: PlayerId, unit: UnitId, ids: (i32, i32)) -> [(Subject, i32); 2] {
    [(Subject::UnitsOf(player), ids.0), (Subject::Entity(unit.into()), ids.1)]
}
