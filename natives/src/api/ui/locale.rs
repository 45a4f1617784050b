//! The game's own texts.
//!
//! They live in its interface files, which the stock pack lacks. The few that Blizzard.j shows are
//! here in our own words, and any other key comes back as it is, as an unknown one does in the game.

use natives_macros::natives;

use super::Text;
use crate::runtime::cx::Cx;
use crate::runtime::engine::Str;

const CRIPPLED: &str = "You have no main building. Build one before the time runs out, or your \
    enemies will see your buildings.";

/// Key, text, and the hotkey of a button with that text.
const TEXTS: &[(&str, &str, u8)] = &[
    ("CRIPPLE_REVEALING_POSTFIX", " has no main building.", 0),
    ("CRIPPLE_REVEALING_PREFIX", "Now in plain sight: ", 0),
    ("CRIPPLE_TIMER_HUMAN", "Time to rebuild", 0),
    ("CRIPPLE_TIMER_NIGHTELF", "Time to rebuild", 0),
    ("CRIPPLE_TIMER_ORC", "Time to rebuild", 0),
    ("CRIPPLE_TIMER_UNDEAD", "Time to rebuild", 0),
    ("CRIPPLE_UNCRIPPLED", "You have a main building again.", 0),
    ("CRIPPLE_UNREVEALED", "Your buildings are hidden from your enemies again.", 0),
    ("CRIPPLE_WARNING_HUMAN", CRIPPLED, 0),
    ("CRIPPLE_WARNING_NIGHTELF", CRIPPLED, 0),
    ("CRIPPLE_WARNING_ORC", CRIPPLED, 0),
    ("CRIPPLE_WARNING_UNDEAD", CRIPPLED, 0),
    ("GAMEOVER_CONTINUE", "Continue", b'C'),
    ("GAMEOVER_CONTINUE_GAME", "Keep playing", b'K'),
    ("GAMEOVER_CONTINUE_OBSERVING", "Keep watching", b'K'),
    ("GAMEOVER_DEFEAT_MSG", "Defeat", 0),
    ("GAMEOVER_DISCONNECTED", "The connection was lost.", 0),
    ("GAMEOVER_GAME_OVER", "Game over", 0),
    ("GAMEOVER_LOAD", "Load", b'L'),
    ("GAMEOVER_OK", "OK", b'O'),
    ("GAMEOVER_QUIT_GAME", "Quit", b'Q'),
    ("GAMEOVER_QUIT_MISSION", "Quit", b'Q'),
    ("GAMEOVER_REDUCE_DIFFICULTY", "Make it easier", b'E'),
    ("GAMEOVER_RESTART", "Restart", b'R'),
    ("GAMEOVER_VICTORY_MSG", "Victory", 0),
    ("PLAYER_DEFEATED", "%s has lost.", 0),
    ("PLAYER_LEFT_GAME", "%s has left.", 0),
    ("PLAYER_VICTORIOUS", "%s has won.", 0),
];

fn built_in(key: &[u8]) -> Option<(&'static str, u8)> {
    TEXTS.iter().find(|row| row.0.as_bytes() == key).map(|&(_, text, hotkey)| (text, hotkey))
}

#[natives]
#[desync(Quiet)]
impl Cx<'_> {
    #[approximate("without the game's files, it knows the map's texts and those of Blizzard.j")]
    #[desync(Local(Text))]
    fn GetLocalizedString(&self, key: Str) -> Option<Text> {
        let key = self.engine.string(key).map(|_| self.localized(key))?;
        let script = self.map_script();
        let own = script.media().text(key).map(|text| script.trigger_strings().resolve(text));
        Some(own.or_else(|| Some(built_in(key)?.0.as_bytes())).unwrap_or(key).into())
    }

    /// What the button that goes on to the next map says.
    pub(crate) fn continue_label(&self) -> Text {
        const KEY: &[u8] = b"GAMEOVER_CONTINUE";
        built_in(KEY).map_or(KEY, |(text, _)| text.as_bytes()).into()
    }

    /// A map defines its own under `[Hotkeys]` in its constants, as `A='A'` or `,=44` (jassdoc).
    #[recorded]
    #[desync(Local(Files))]
    fn GetLocalizedHotkey(&self, key: Text) -> Option<i32> {
        let constants = &self.world.data().constants;
        let (name, media) = (str::from_utf8(&key.0).ok()?, self.map_script().media());
        let Some(own) = constants.get_in("Hotkeys", name).or_else(|| media.hotkey(name)) else {
            return built_in(&key.0.to_ascii_uppercase()).map(|(_, hotkey)| hotkey.into());
        };
        match *own.text() {
            [b'\'', letter, b'\''] => Some(letter.into()),
            [letter] if letter.is_ascii_alphabetic() => Some(letter.into()),
            _ => own.int(),
        }
    }

    #[recorded]
    #[desync(Local(Text))]
    fn BlzGetLocale(&self) -> &'static str {
        "enUS"
    }

    /// The table of skins is not read, so a key stands for its own path.
    #[recorded]
    fn SkinManagerGetLocalPath(&self, key: Str) -> Str {
        key
    }
}
