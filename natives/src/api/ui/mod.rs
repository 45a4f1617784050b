//! Natives for what a player sees and hears.
//!
//! Scripts may call most of these for one player only, so what they set is kept in [`Local`],
//! which is saved but not hashed. Only what a script or a test can read back is kept at all: each
//! file lists the rest of its subject's natives as `UNOBSERVABLE`.
//!
//! A thing has a handle of the synchronised table only where it has one in the game (`token`).
//! The others have ids of their own (`id_pool`).

mod camera;
mod camera_blockers;
mod camera_fields;
mod camera_noise;
mod camera_setups;
mod dialogs;
mod doodads;
mod dzapi;
mod frames;
mod id_pool;
mod interface;
mod leaderboards;
mod locale;
mod messages;
mod multiboards;
mod parse_tags;
mod quests;
mod scenery;
mod sound_lengths;
mod sounds;
mod special_effects;
mod text;
mod text_tags;
mod timer_dialogs;
mod token;
mod tooltips;
mod unit_models;

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

use formats::Rawcode;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use sim::{PlayerId, PlayerSet, Setting, UnitId};

pub(crate) use self::camera_setups::CameraSetup;
pub(crate) use self::dialogs::{Button, Dialog};
pub(crate) use self::frames::{FRAME_CLICK, Frame};
pub(crate) use self::leaderboards::Leaderboard;
pub(crate) use self::multiboards::{Multiboard, MultiboardItem};
pub(crate) use self::quests::{DefeatCondition, Quest, QuestItem};
pub(crate) use self::sounds::Sound;
pub(crate) use self::special_effects::Effect;
pub(crate) use self::text::Text;
pub(crate) use self::timer_dialogs::TimerDialog;
pub(crate) use self::token::{Ref, Token};
pub(crate) use self::tooltips::Column;
use crate::api::game::Luggage;
use crate::api::input::Held;
use crate::api::storage::{Checkpoints, Preloads, Written};
use crate::api::units::Selection;
use crate::binding::Table;
use crate::runtime::cx::Cx;
use crate::runtime::entity::Entity;
use crate::runtime::handles::Handle;

pub(super) static ALL: Table = Table::Folder(&[
    camera::NATIVES,
    camera::UNOBSERVABLE,
    camera_blockers::NATIVES,
    camera_noise::NATIVES,
    camera_setups::NATIVES,
    dialogs::NATIVES,
    doodads::NATIVES,
    doodads::UNOBSERVABLE,
    dzapi::NATIVES,
    dzapi::UNOBSERVABLE,
    frames::NATIVES,
    frames::UNOBSERVABLE,
    interface::NATIVES,
    interface::UNOBSERVABLE,
    leaderboards::NATIVES,
    leaderboards::UNOBSERVABLE,
    locale::NATIVES,
    messages::NATIVES,
    messages::UNOBSERVABLE,
    multiboards::NATIVES,
    multiboards::UNOBSERVABLE,
    parse_tags::NATIVES,
    quests::NATIVES,
    quests::UNOBSERVABLE,
    scenery::ALL,
    sounds::NATIVES,
    sounds::UNOBSERVABLE,
    special_effects::NATIVES,
    special_effects::UNOBSERVABLE,
    text_tags::NATIVES,
    text_tags::UNOBSERVABLE,
    timer_dialogs::NATIVES,
    timer_dialogs::UNOBSERVABLE,
    tooltips::NATIVES,
    unit_models::NATIVES,
    unit_models::UNOBSERVABLE,
]);

/// The state that only the local player has.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Local {
    pub(crate) player: PlayerId,
    /// Whether a script has called `GetLocalPlayer`, from when on machines can differ.
    pub(crate) is_told_apart: bool,
    pub(crate) cosmetics: token::Cosmetics,
    pub(crate) interface: interface::Interface,
    pub(crate) histories: BTreeMap<PlayerId, messages::History>,
    /// The texts that have left the histories, with who was shown each.
    pub(crate) earlier_texts: BTreeMap<Text, PlayerSet>,
    pub(crate) selections: BTreeMap<PlayerId, Selection>,
    pub(crate) held: Held,
    pub(crate) preloads: Preloads,
    pub(crate) written: Written,
    /// The names of the game caches that have been saved, which are limited in number.
    pub(crate) saved_caches: BTreeSet<ByteBuf>,
    #[serde(skip_serializing_if = "Checkpoints::is_unused")]
    pub(crate) checkpoints: Checkpoints,
    #[serde(skip_serializing_if = "Luggage::is_empty")]
    pub(crate) luggage: Luggage,
    /// Whether Continue has been clicked for the player after a victory.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(crate) has_continued: bool,
    /// The key of the message for the last order that was refused.
    pub(crate) last_refusal: Option<Cow<'static, str>>,
    /// The quests, oldest first.
    pub(crate) quest_log: Vec<Ref<Quest>>,
    /// The one that is shown.
    pub(crate) multiboard: Option<Ref<Multiboard>>,
    pub(crate) text_tags: text_tags::TextTags,
    /// In the order in which they were opened.
    open_dialogs: Vec<(PlayerId, Ref<Dialog>)>,
    leaderboards: BTreeMap<PlayerId, Ref<Leaderboard>>,
    camera: camera::Camera,
    frames: frames::Directory,
    pub(crate) scenery: scenery::Scenery,
    sound_lengths: sound_lengths::Lengths,
    /// How many sounds have been made from labels.
    labels_used: u32,
    tooltips: tooltips::Replaced,
    /// The fields that scripts have set and that the simulation has no use for.
    pub(crate) fields: BTreeMap<Entity, BTreeMap<Rawcode, Setting>>,
    without_glow: BTreeSet<UnitId>,
    /// The animation tags that scripts have added to units or taken off, over those of abilities.
    pub(crate) animation_tags: BTreeMap<Entity, BTreeMap<String, bool>>,
}

impl Local {
    pub(crate) fn new(player: PlayerId) -> Self {
        Self { player, ..Self::default() }
    }

    /// The dialogs and boards that some player has, and the timer dialogs that are shown.
    pub(crate) fn windows(&self) -> impl Iterator<Item = Handle> {
        let timers = self.cosmetics.timer_dialogs.iter().filter(|(_, dialog)| dialog.shown);
        (self.open_dialogs.iter().map(|(_, dialog)| dialog.cast()))
            .chain(self.leaderboards.values().map(|board| board.cast()))
            .chain(self.multiboard.map(Handle::cast))
            .chain(timers.map(|(dialog, _)| dialog.cast()))
    }
}

impl Cx<'_> {
    /// Whether a window can be opened, which it cannot behind the loading screen (jassdoc for
    /// dialogs, the editor's hints for boards).
    fn can_show(&mut self, window: &str) -> bool {
        if self.context.is_loading {
            self.warn_at_call(&format!(
                "the game shows no {window} while the map loads; wait first"
            ));
        }
        !self.context.is_loading
    }
}
