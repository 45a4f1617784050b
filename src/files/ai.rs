//! The game's files as a running game sees them, when it starts a computer player's script.

use std::sync::Arc;

use formats::{DataSet, Files, Map};
use jass_parser::Source;
use natives::AiSources;

use super::{GameFiles, data_set};
use crate::target::source;

macro_rules! own_files {
    ($($name:literal),*) => {
        [$((concat!("built-in/", $name), include_str!(concat!("../../scripts/ai/", $name)))),*]
    };
}

/// Our own melee AI, in the order in which it compiles.
const OWN_MELEE: &[(&str, &str)] =
    &own_files!("plan.ai", "races.ai", "economy.ai", "war.ai", "main.ai");

/// The layers of one map.
pub(crate) struct AiFiles {
    game: Arc<GameFiles>,
    map: Option<Arc<dyn Files>>,
    set: DataSet,
}

impl AiFiles {
    pub(crate) fn new(game: &Arc<GameFiles>, map: Option<&Map>) -> Self {
        let (game, set) = (Arc::clone(game), data_set(map));
        Self { game, map: map.map(|map| Arc::clone(&map.files)), set }
    }
}

impl AiSources for AiFiles {
    fn script(&self, path: &str) -> Result<Option<Source>, String> {
        let name = path.rsplit(['\\', '/']).next().unwrap_or_default();
        let find = |path| self.game.script_over(path, self.map.as_deref(), self.set).transpose();
        // The search puts `Scripts` before a path by itself; here it is also taken off.
        let folder = path[..path.len() - name.len()].trim_end_matches(['\\', '/']);
        let bare = || folder.eq_ignore_ascii_case("Scripts").then(|| find(name)).flatten();
        let found = find(path).or_else(bare).transpose();
        Ok(found.map_err(|cause| cause.to_string())?.map(|found| source(name, found.text)))
    }

    fn own_melee(&self) -> Vec<Source> {
        OWN_MELEE.iter().map(|(name, text)| Source::new(*name, text.as_bytes())).collect()
    }
}
