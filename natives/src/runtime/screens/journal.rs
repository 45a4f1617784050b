//! All that has come into a game from outside, from which another machine can play it again.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use rpds::VectorSync;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use sim::{PlayerId, Time};

use super::{Answer, Part, Question, Screens};
use crate::api::input::Message;
use crate::api::ui::Text;
use crate::runtime::cx::Cx;
use crate::runtime::engine::Str;
use crate::runtime::steps::Step;
use crate::{Disk, DiskError, Lobby, PreloadPath, SavePath, SavedCache, SavedGame};

/// The most messages and answers that are kept. A timer can cause thousands a minute.
const MAX_ENTRIES: usize = 250_000;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Journal {
    pub(super) lobby: Lobby,
    /// Whether the game is one of several in the search for desyncs.
    is_linked: bool,
    /// The last is the one in progress. Copies share them, since the REPL forks for each entry.
    pub(super) steps: VectorSync<Step>,
    /// What came over the network, oldest first.
    pub(super) arrivals: Vec<Arrival>,
    pub(super) answers: BTreeMap<Question, Answer>,
    /// The files of the disk, as each was first read.
    caches: BTreeMap<ByteBuf, Option<SavedCache>>,
    preloads: BTreeMap<PreloadPath, Option<ByteBuf>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    saves: Option<BTreeSet<SavePath>>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Arrival {
    pub(super) elapsed: Time,
    sender: PlayerId,
    content: Content,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
enum Content {
    Plain(Message),
    /// Strings have other ids on other machines.
    Data {
        prefix: Text,
        data: Text,
    },
}

impl Journal {
    pub(super) fn new(lobby: Lobby) -> Self {
        Self { lobby, ..Self::default() }
    }

    /// The question that follows those from the line and the time of `first`.
    pub(super) fn next_question(&self, first: Question) -> Question {
        let last = self.answers.range(first..Question { nth: u32::MAX, ..first }).next_back();
        last.map_or(first, |(last, _)| Question { nth: last.nth + 1, ..first })
    }
}

/// Another machine finds the files that the local one found, whatever has been written since.
impl Disk for Journal {
    fn is_writable(&self) -> bool {
        false
    }

    fn read_cache(&self, name: &[u8]) -> Result<Option<SavedCache>, DiskError> {
        Ok(self.caches.get(serde_bytes::Bytes::new(name)).cloned().flatten())
    }

    fn read_preload(&self, path: &PreloadPath) -> Result<Option<Vec<u8>>, DiskError> {
        Ok(self.preloads.get(path).cloned().flatten().map(ByteBuf::into_vec))
    }

    fn list_saves(&self) -> Result<BTreeSet<SavePath>, DiskError> {
        Ok(self.saves.clone().unwrap_or_default())
    }

    /// A replay ends before any save is opened.
    fn read_save(&self, _: &SavePath) -> Result<Option<SavedGame>, DiskError> {
        Ok(Some(SavedGame::default()))
    }

    fn write_save(&self, _: &SavePath, _: Option<&SavedGame>) -> Result<(), DiskError> {
        Err(DiskError("a replay writes no file".into()))
    }

    fn write_cache(&self, _: &[u8], _: &SavedCache) -> Result<(), DiskError> {
        Err(DiskError("a replay writes no file".into()))
    }

    fn write_preload(&self, _: &PreloadPath, _: &[u8]) -> Result<(), DiskError> {
        Err(DiskError("a replay writes no file".into()))
    }
}

impl Screens {
    /// One stretch of play continues the last.
    pub(crate) fn note_step(&mut self, step: &Step) {
        self.note_news(|Journal { steps, .. }| {
            if let (Some(Step::Play(_)), Step::Play(_)) = (steps.last(), step) {
                steps.drop_last_mut();
            }
            steps.push_back_mut(step.clone());
        });
    }

    pub(crate) fn note_link(&mut self) {
        self.note(|journal| journal.is_linked = true);
    }

    /// Whether this game, or the one that it is a replay of, is linked to others.
    pub(crate) fn is_of_linked_game(&self) -> bool {
        self.journal.as_ref().is_some_and(|journal| journal.is_linked)
    }

    pub(crate) fn note_cache(&mut self, name: &ByteBuf, found: &Option<SavedCache>) {
        self.note_news(|it| _ = it.caches.entry(name.clone()).or_insert_with(|| found.clone()));
    }

    pub(crate) fn note_preload(&mut self, path: &PreloadPath, found: &Option<Vec<u8>>) {
        let found = || found.clone().map(ByteBuf::from);
        self.note_news(|it| _ = it.preloads.entry(path.clone()).or_insert_with(found));
    }

    pub(crate) fn note_saves(&mut self, found: &BTreeSet<SavePath>) {
        self.note_news(|it| _ = it.saves.get_or_insert_with(|| found.clone()));
    }

    pub(super) fn note_answer(&mut self, question: Question, answer: Answer) {
        self.note(|journal| _ = journal.answers.insert(question, answer));
    }

    /// Notes what the other machines did not know when they looked ahead.
    fn note_news(&mut self, change: impl FnOnce(&mut Journal)) {
        if let Part::Local(machines) = &mut self.part {
            machines.forget_findings();
            self.note(change);
        }
    }

    fn note(&mut self, change: impl FnOnce(&mut Journal)) {
        self.journal.take_if(|it| it.arrivals.len() + it.answers.len() >= MAX_ENTRIES);
        if let Some(journal) = &mut self.journal {
            change(Arc::make_mut(journal));
        }
    }
}

impl Cx<'_> {
    /// Notes that every machine takes in a message, first thing at an elapsed time.
    pub(crate) fn note_arrival(&mut self, elapsed: Time, sender: PlayerId, message: &Message) {
        let content = match *message {
            Message::Sync { prefix, data } => {
                Content::Data { prefix: self.text(prefix).into(), data: self.text(data).into() }
            }
            Message::Selection => Content::Plain(Message::Selected(self.selected(sender))),
            _ => Content::Plain(message.clone()),
        };
        self.screens.note_news(|it| it.arrivals.push(Arrival { elapsed, sender, content }));
    }

    pub(super) fn take_in(&mut self, arrival: &Arrival) {
        let mut intern = |text: &Text| self.engine.intern(&text.0).unwrap_or(Str::NULL);
        let message = match &arrival.content {
            Content::Plain(message) => message.clone(),
            Content::Data { prefix, data } => {
                Message::Sync { prefix: intern(prefix), data: intern(data) }
            }
        };
        if let Message::FrameClick(frame) = message {
            self.state.handles.retain(frame);
        }
        self.bring_waits_nearer();
        self.receive(arrival.sender, message);
    }
}
