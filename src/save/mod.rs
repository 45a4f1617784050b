//! Save files.
//!
//! A save keeps a digest of each script, so it is refused against another one, in which its globals
//! and waiting threads would mean nothing. It keeps one of each data file too, since under other
//! tables its units would be neither the old ones nor the new.

mod by_script;

use std::sync::Arc;

use encoding::Unopened;
use encoding::save::{self, Content, FORMAT, ScriptFile};
use jass_parser::Source;
use natives::{Addition, Bundle, Inheritance, LoadedBy, Script, Snapshot, file_name};
use sim::GameData;
use sim::data::Digests;

pub(crate) use self::by_script::ScriptSaves;
use crate::{Game, Loaded, Options, UnknownPlayer};

/// A game as it is kept in a file.
pub struct Save<'a>(Content<'a>);

/// Why a save cannot be loaded.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SaveError {
    /// It is some other kind of file.
    #[error("it is not a jassrun save (the game's own .w3z saves cannot be loaded)")]
    NotASave,
    /// It is from a later release.
    #[error("it has format {0}, and this jassrun reads up to format {FORMAT}; upgrade jassrun")]
    Newer(u32),
    /// It is cut short or corrupted.
    #[error("it is damaged: {0}")]
    Damaged(String),
    /// A script differs.
    #[error(
        "it was made with another script: {0}; give the same target, --with files and game data"
    )]
    OtherScript(String),
    /// A table, or a file of the map's data, differs.
    #[error(
        "it was made with other data: {0}; give the same map and game data, or open it all the \
         same with --allow-changed-data"
    )]
    OtherData(String),
    /// The terrain differs.
    #[error("it was made on a map of another size")]
    OtherMap,
    /// Its content does not fit.
    #[error(transparent)]
    Restore(Box<dyn std::error::Error + Send + Sync>),
    /// An option names a player that the map lacks.
    #[error(transparent)]
    Player(#[from] UnknownPlayer),
}

impl<'a> Save<'a> {
    /// A game as it stands.
    pub fn of(game: &'a Game) -> Self {
        Self::new(game.raw.snapshot(), game.raw.script(), game.raw.world().data())
    }

    fn new(game: Snapshot<'a>, script: &Script, data: &GameData) -> Self {
        Self(Content {
            origin: None,
            scripts: script.digests(),
            additions: script.additions().iter().map(store).collect(),
            data: data.provenance.digests().clone(),
            bounds: data.terrain.bounds(),
            game,
        })
    }

    /// The bytes of its file. The same game gives the same bytes.
    pub fn encode(&self) -> Vec<u8> {
        save::encode(&self.0)
    }

    /// Reads the bytes of a file.
    pub fn decode(bytes: &[u8]) -> Result<Self, SaveError> {
        save::decode(bytes).map(Self).map_err(|unopened| match unopened {
            Unopened::OtherKind => SaveError::NotASave,
            Unopened::Newer(format) => SaveError::Newer(format),
            Unopened::Damaged(cause) => SaveError::Damaged(cause),
        })
    }

    /// Goes on with the game. The seed, the seats and the mining rules of `options` are past. Its
    /// chat, if it has any, replaces what was still to be typed, from after the time of the save.
    ///
    /// A save that a script has made is opened as `LoadGame` opens it.
    pub fn restore(self, loaded: &Loaded, options: &Options) -> Result<Game, SaveError> {
        if self.0.origin.is_none() {
            return self.resume(loaded, options);
        }
        Ok(self.load(loaded, options, Inheritance::default(), LoadedBy::Script)?.0)
    }

    /// Goes on with the game as if it had never stopped.
    fn resume(self, loaded: &Loaded, options: &Options) -> Result<Game, SaveError> {
        let Self(saved) = self;
        if let Some(difference) = saved.scripts.difference(&loaded.script) {
            return Err(SaveError::OtherScript(difference));
        } else if saved.bounds != loaded.data.terrain.bounds() {
            return Err(SaveError::OtherMap);
        } else if !options.allow_changed_data
            && !saved.data.is_empty()
            && let Some(difference) = data_difference(&saved.data, loaded.data.provenance.digests())
        {
            return Err(SaveError::OtherData(difference));
        }
        let (mut script, data) = (Arc::clone(&loaded.script), Arc::clone(&loaded.data));
        for addition in saved.additions {
            add(&addition, Arc::make_mut(&mut script))?;
        }
        let restored = natives::Game::restore(saved.game, script, data, &loaded.settings(options)?);
        let mut game = restored.map_err(|cause| SaveError::Restore(cause.into()))?;
        if !options.chat.is_empty() {
            game.clear_input();
        }
        let now = game.elapsed();
        for chat in options.chat.iter().filter(|chat| chat.time > now) {
            game.schedule_chat(chat.time, chat.player, chat.text.clone());
        }
        Ok(Game { raw: game })
    }
}

fn store(addition: &Addition) -> save::Addition {
    let keep = |sources: &[Source]| {
        let file = |it| ScriptFile { name: file_name(it), text: Source::bytes(it).to_vec() };
        Vec::from_iter(sources.iter().map(file))
    };
    let (mut before, imported, is_file) = match addition {
        Addition::Entry(source) => (keep(std::slice::from_ref(source)), None, false),
        Addition::Files(it) => (keep(&it.sources), it.imported.as_deref().map(keep), true),
    };
    let ScriptFile { name, text } = before.pop().unwrap_or_default();
    save::Addition { name, text, is_file, before, imported }
}

fn bundle(stored: &save::Addition) -> Bundle {
    // Files of one name from different folders must stay apart.
    let before = stored.before.iter().enumerate();
    let before = before.map(|(at, it)| Source::new(format!("{at}/{}", it.name), &*it.text));
    let source = |file: &ScriptFile| Source::new(&file.name, &*file.text);
    Bundle {
        sources: before.chain([Source::new(&stored.name, &*stored.text)]).collect(),
        imported: stored.imported.as_ref().map(|files| files.iter().map(source).collect()),
    }
}

fn add(stored: &save::Addition, script: &mut Script) -> Result<(), SaveError> {
    let addition = match stored.is_file {
        true => Addition::Files(bundle(stored)),
        false => Addition::Entry(Source::new(&stored.name, &*stored.text)),
    };
    let unfit = |_| SaveError::OtherScript(format!("its {} does not compile", stored.name));
    script.amend(addition).map(drop).map_err(unfit)
}

/// Names the first files that differ. One that only one release looks for is no difference.
fn data_difference(saved: &Digests, loaded: &Digests) -> Option<String> {
    const NAMED: usize = 3;
    let changes = saved.iter().filter_map(|(name, old)| match (old, loaded.get(name)?) {
        (old, new) if old == new => None,
        (Some(_), Some(_)) => Some(format!("{name} has changed")),
        (Some(_), None) => Some(format!("{name} is missing")),
        (None, _) => Some(format!("{name} is new")),
    });
    let changes = Vec::from_iter(changes);
    let (named, rest) = changes.split_at(changes.len().min(NAMED));
    let more = (!rest.is_empty()).then(|| format!(", and {} more differ", rest.len()));
    (!named.is_empty()).then(|| named.join(", ") + &more.unwrap_or_default())
}
