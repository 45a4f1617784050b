//! The switches that an AI script sets. Each is named after its native.

use serde::{Deserialize, Serialize};

/// How a computer player behaves where its script leaves it to the engine.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    /// `SetMeleeAI` or `SetCampaignAI`; at first, by how the script was started.
    pub melee: bool,
    /// Whether enemy heroes are attacked first.
    pub target_heroes: bool,
    /// Whether workers mend damaged buildings and machines.
    pub peons_repair: bool,
    /// Whether attacks come by varying ways.
    pub random_paths: bool,
    /// Whether allies under attack are helped.
    pub defend_player: bool,
    /// Whether badly hurt heroes run home.
    pub heroes_flee: bool,
    /// Whether other badly hurt units do.
    pub units_flee: bool,
    /// Whether a group that is losing does.
    pub groups_flee: bool,
    /// Whether heroes go shopping.
    pub heroes_buy_items: bool,
    /// Whether heroes pick items up.
    pub heroes_take_items: bool,
    /// Whether it looks for an enemy base that is left open.
    pub watch_mega_targets: bool,
    /// Whether badly hurt units are left out of attacks.
    pub ignore_injured: bool,
    /// Whether workers bring home only a token load.
    pub slow_chopping: bool,
    /// Whether the attack captain may take the units that were named as defenders even while they
    /// fight (a guess).
    pub captain_changes: bool,
    /// Whether siege units go for buildings.
    pub smart_artillery: bool,
    /// Whether summoned units join the attack group.
    pub group_timed_life: bool,
    /// Whether heroes may be hired at taverns.
    pub new_heroes: bool,
    /// `DisablePathing`: whether targets are taken as reachable without asking.
    pub pathing_disabled: bool,
    /// Whether its groups can cross deep water.
    pub amphibious: bool,
    /// How many times a guard is replaced.
    pub replacements: i32,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            melee: false,
            target_heroes: false,
            peons_repair: false,
            random_paths: false,
            defend_player: false,
            heroes_flee: false,
            units_flee: false,
            groups_flee: false,
            heroes_buy_items: false,
            heroes_take_items: false,
            watch_mega_targets: false,
            ignore_injured: false,
            slow_chopping: false,
            captain_changes: false,
            smart_artillery: false,
            group_timed_life: true,
            new_heroes: true,
            pathing_disabled: false,
            amphibious: false,
            // jassdoc
            replacements: 3,
        }
    }
}
