//! The quest log: quests, their items, and the conditions of defeat.

use natives_macros::natives;
use serde::{Deserialize, Serialize};

use super::{Ref, Text};
use crate::binding::{Native, Table};
use crate::runtime::cx::Cx;

pub(super) static UNOBSERVABLE: Table = Table::Natives(&[Native::unobservable(&[
    "FlashQuestDialogButton",
    "ForceQuestDialogUpdate",
    "QuestSetIconPath",
])]);

/// A new one is required, discovered and enabled (jassdoc).
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Quest {
    pub(crate) title: Text,
    pub(crate) description: Text,
    pub(crate) items: Vec<Ref<QuestItem>>,
    pub(crate) disabled: bool,
    optional: bool,
    pub(crate) undiscovered: bool,
    pub(crate) completed: bool,
    pub(crate) failed: bool,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct QuestItem {
    pub(crate) description: Text,
    pub(crate) completed: bool,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct DefeatCondition {
    pub(crate) description: Text,
}

#[natives]
#[desync(Quiet)]
impl Cx<'_> {
    #[recorded]
    fn CreateQuest(&mut self) -> Ref<Quest> {
        let quest = self.make(Quest::default());
        self.local.quest_log.push(quest);
        quest
    }

    #[recorded]
    fn DestroyQuest(&mut self, quest: Ref<Quest>) -> Option<()> {
        for item in self.unmake(quest)?.items {
            self.unmake(item);
        }
        self.local.quest_log.retain(|&other| other != quest);
        Some(())
    }

    #[recorded]
    fn QuestSetTitle(&mut self, quest: Ref<Quest>, title: Text) {
        self.restyle(quest, |it| it.title = title);
    }

    #[recorded]
    fn QuestSetDescription(&mut self, quest: Ref<Quest>, description: Text) {
        self.restyle(quest, |it| it.description = description);
    }

    #[recorded]
    fn QuestSetRequired(&mut self, quest: Ref<Quest>, required: bool) {
        self.restyle(quest, |it| it.optional = !required);
    }

    #[recorded]
    fn QuestSetCompleted(&mut self, quest: Ref<Quest>, completed: bool) {
        self.restyle(quest, |it| it.completed = completed);
    }

    #[recorded]
    fn QuestSetDiscovered(&mut self, quest: Ref<Quest>, discovered: bool) {
        self.restyle(quest, |it| it.undiscovered = !discovered);
    }

    #[recorded]
    fn QuestSetFailed(&mut self, quest: Ref<Quest>, failed: bool) {
        self.restyle(quest, |it| it.failed = failed);
    }

    #[recorded]
    fn QuestSetEnabled(&mut self, quest: Ref<Quest>, enabled: bool) {
        self.restyle(quest, |it| it.disabled = !enabled);
    }

    #[recorded]
    #[desync(Local(Natural))]
    fn IsQuestRequired(&self, quest: Ref<Quest>) -> Option<bool> {
        Some(!self.cosmetic(quest)?.optional)
    }

    #[recorded]
    #[desync(Local(Natural))]
    fn IsQuestCompleted(&self, quest: Ref<Quest>) -> Option<bool> {
        Some(self.cosmetic(quest)?.completed)
    }

    #[recorded]
    #[desync(Local(Natural))]
    fn IsQuestDiscovered(&self, quest: Ref<Quest>) -> Option<bool> {
        Some(!self.cosmetic(quest)?.undiscovered)
    }

    #[recorded]
    #[desync(Local(Natural))]
    fn IsQuestFailed(&self, quest: Ref<Quest>) -> Option<bool> {
        Some(self.cosmetic(quest)?.failed)
    }

    #[recorded]
    #[desync(Local(Natural))]
    fn IsQuestEnabled(&self, quest: Ref<Quest>) -> Option<bool> {
        Some(!self.cosmetic(quest)?.disabled)
    }

    #[recorded]
    fn QuestCreateItem(&mut self, quest: Ref<Quest>) -> Option<Ref<QuestItem>> {
        self.cosmetic(quest)?;
        let item = self.make(QuestItem::default());
        self.cosmetic_mut(quest)?.items.push(item);
        Some(item)
    }

    #[recorded]
    fn QuestItemSetDescription(&mut self, item: Ref<QuestItem>, description: Text) {
        self.restyle(item, |it| it.description = description);
    }

    #[recorded]
    fn QuestItemSetCompleted(&mut self, item: Ref<QuestItem>, completed: bool) {
        self.restyle(item, |it| it.completed = completed);
    }

    #[recorded]
    #[desync(Local(Natural))]
    fn IsQuestItemCompleted(&self, item: Ref<QuestItem>) -> Option<bool> {
        Some(self.cosmetic(item)?.completed)
    }

    #[recorded]
    fn CreateDefeatCondition(&mut self) -> Ref<DefeatCondition> {
        self.make(DefeatCondition::default())
    }

    #[recorded]
    fn DestroyDefeatCondition(&mut self, condition: Ref<DefeatCondition>) {
        self.unmake(condition);
    }

    #[recorded]
    fn DefeatConditionSetDescription(&mut self, condition: Ref<DefeatCondition>, text: Text) {
        self.restyle(condition, |it| it.description = text);
    }
}
