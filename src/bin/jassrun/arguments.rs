//! The options that several commands share, and the syntax of their values.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::Args;
use jassrun::campaign::Campaign;
use jassrun::files::{DataDir, FileError, Folder, GameFiles};
use jassrun::{
    Chat, Difficulty, Loader, Options, PlayerId, Race, Seat, Skill, Target, Time, VjassOptions,
    read_script,
};

use super::exit::Error;
use super::interrupt;
use super::outputs::take_data_dir;

/// Where the game's scripts and tables come from.
#[derive(Args, Clone, Debug, Default, PartialEq)]
#[command(next_help_heading = "Game data")]
pub(super) struct GameArguments {
    /// An install or `auto` to find it, a folder in the game's layout, an MPQ, or an export; the
    /// first wins [env: JASSRUN_GAME]
    #[arg(long, value_name = "PATH", global = true)]
    pub(super) game: Vec<PathBuf>,
    /// Download the stock scripts and tables if they are not in the cache [cache: JASSRUN_CACHE]
    #[arg(long, global = true)]
    pub(super) fetch_stock: bool,
}

impl GameArguments {
    pub(super) fn loader(&self) -> Result<Loader, FileError> {
        GameFiles::open(&self.game, self.fetch_stock).map(Loader::new)
    }
}

/// How vJASS and Zinc are compiled.
#[derive(Args, Clone, Debug, Default, PartialEq)]
pub(super) struct VjassArguments {
    /// Compile vJASS in JassHelper's debug mode: run `debug` statements, check structs, inline nothing
    #[arg(long, num_args = 0, default_missing_value = "true")]
    pub(super) debug_mode: Option<bool>,
    /// Compile even plain JASS as vJASS, and so inline its one-line functions as JassHelper does
    #[arg(long = "vjass", num_args = 0, default_missing_value = "true")]
    pub(super) translates_jass: Option<bool>,
    /// Let `//! import` read below this folder too [default: only below each script's own]
    #[arg(long, value_name = "DIR")]
    pub(super) import_dir: Vec<PathBuf>,
}

impl VjassArguments {
    /// `loader`, set to compile so.
    pub(super) fn apply(&self, loader: &Loader) -> Result<Loader, FileError> {
        self.import_dir.iter().try_for_each(|folder| Folder::open(folder).map(drop))?;
        let mut options = VjassOptions::default();
        options.debug_mode = self.debug_mode.unwrap_or(false);
        options.translates_jass = self.translates_jass.unwrap_or(false);
        options.import_dirs.clone_from(&self.import_dir);
        Ok(loader.with_vjass(options))
    }
}

/// How a game is set up.
#[derive(Args, Clone, Debug, Default, PartialEq)]
pub(super) struct SetupArguments {
    /// The seed of all randomness [default: 0]
    #[arg(long, value_name = "N")]
    pub(super) seed: Option<u64>,
    /// Fill a player slot: human, orc, undead, nightelf or random, with :ai for a computer, or :ai:easy
    /// or :ai:insane. Unnamed user slots then stay empty
    #[arg(long, value_name = "N=RACE[:ai]", value_parser = seat)]
    pub(super) player: Vec<Seat>,
    /// The local player [default: the first user]
    #[arg(long, value_name = "N", value_parser = player)]
    pub(super) local: Option<PlayerId>,
    /// Run the map with this script in the place of its own, as Wurst or another tool has built it
    #[arg(long, value_name = "FILE")]
    pub(super) script: Vec<PathBuf>,
    /// Compile a script after the map's, and start its function `scenario` after `main`
    #[arg(long, value_name = "FILE.j")]
    pub(super) with: Vec<PathBuf>,
    #[command(flatten)]
    pub(super) vjass: VjassArguments,
    /// Have player N type TEXT at a game time, as in 5s:0:-help
    #[arg(long, value_name = "TIME:N:TEXT", value_parser = chat)]
    pub(super) chat: Vec<Chat>,
    /// The operations that a thread may run between waits; 0 for no limit [default: the game's]
    #[arg(long, value_name = "N")]
    pub(super) op_limit: Option<u64>,
    /// Keep game caches, preload files and the script's saves in this folder [default: only within the game]
    #[arg(long, value_name = "DIR")]
    pub(super) data_dir: Option<PathBuf>,
    /// The campaign's difficulty: easy, normal or hard [default: normal]
    #[arg(long, value_name = "LEVEL", value_parser = difficulty)]
    pub(super) difficulty: Option<Difficulty>,
    /// List the objects that no script can reach any more, by line; a test that leaks fails
    #[arg(long, num_args = 0, default_missing_value = "true")]
    pub(super) leaks: Option<bool>,
    /// Have a Haunted Gold Mine pay in proportion to its acolytes
    #[arg(long, num_args = 0, default_missing_value = "true")]
    pub(super) proportional_income: Option<bool>,
    /// Refuse Entangle where Reign of Chaos data names no unit for it
    #[arg(long, num_args = 0, default_missing_value = "true")]
    pub(super) no_entangle_fallback: Option<bool>,
}

impl SetupArguments {
    /// For one of several games, none of which may write to the data folder.
    pub(super) fn options(&self) -> Options {
        let mut options = Options::default();
        options.seed = self.seed.unwrap_or(0);
        options.seats.clone_from(&self.player);
        options.local_player = self.local;
        options.op_limit = self.op_limit;
        options.difficulty = self.difficulty.unwrap_or_default();
        options.leaks = self.leaks.unwrap_or(false);
        options.mining.proportional_income = self.proportional_income.unwrap_or(false);
        options.mining.no_entangle_fallback = self.no_entangle_fallback.unwrap_or(false);
        options.chat.clone_from(&self.chat);
        options.data_dir = self.data_dir.clone().map(DataDir::read_only);
        options.interrupt = interrupt::flag();
        options
    }

    /// For a game that runs alone, and so writes to the data folder.
    pub(super) fn options_alone(&self) -> Result<Options, Error> {
        let mut options = self.options();
        options.data_dir = self.data_dir.as_deref().map(take_data_dir).transpose()?;
        Ok(options)
    }

    /// The files of `--script` and `--with`.
    pub(super) fn scripts(&self) -> impl Iterator<Item = &PathBuf> {
        self.script.iter().chain(&self.with)
    }

    /// `campaign`, with those files read into it.
    pub(super) fn add_scripts(&self, mut campaign: Campaign) -> Result<Campaign, FileError> {
        let read = |paths: &[PathBuf]| {
            paths.iter().map(|path| read_script(path)).collect::<Result<_, _>>()
        };
        (campaign.script, campaign.with) = (read(&self.script)?, read(&self.with)?);
        Ok(campaign)
    }

    /// Reads a target, less the script that `--script` takes the place of.
    pub(super) fn open(&self, targets: &[PathBuf]) -> Result<Target, Error> {
        match targets {
            _ if self.script.is_empty() => Ok(Target::open(targets)?),
            [map] if Target::is_map(map) || !map.exists() => Ok(Target::open_without_script(map)?),
            _ => Err(Error::Usage(
                "--script takes the place of a map's script, so it needs one map; add a script to \
                 others with --with"
                    .into(),
            )),
        }
    }
}

/// One of several equal parts of a list.
#[derive(Clone, Copy, Debug)]
pub(super) struct Shard {
    /// From 1.
    index: usize,
    count: usize,
}

impl Shard {
    /// Whether the item at this place in the whole list belongs to the shard.
    pub(super) fn has(self, place: usize) -> bool {
        place % self.count == self.index - 1
    }
}

pub(super) fn shard(text: &str) -> Result<Shard, String> {
    let parts = text.split_once('/').and_then(|(i, n)| Some((i.parse().ok()?, n.parse().ok()?)));
    match parts {
        Some((index, count)) if (1..=count).contains(&index) => Ok(Shard { index, count }),
        _ => Err("expected I/N with I from 1 to N, as in 2/4".into()),
    }
}

/// `A..B`, with both ends, or one seed alone.
pub(super) fn seeds(text: &str) -> Result<RangeInclusive<u64>, String> {
    const MOST: u64 = 10_000;
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    match (first.parse::<u64>(), last.strip_prefix('=').unwrap_or(last).parse()) {
        (Ok(first), Ok(last)) if first <= last && last - first < MOST => Ok(first..=last),
        (Ok(first), Ok(last)) if first <= last => Err("that is more than 10,000 seeds".into()),
        _ => Err("expected A..B with whole numbers from 0 and A up to B, as in 1..20".into()),
    }
}

/// `90s`, `1.5m`, `1h30m` or `250ms`. A bare number is seconds.
pub(super) fn duration(text: &str) -> Result<Time, String> {
    let invalid = || "expected a game time such as 90s, 10m or 1h".to_owned();
    let (mut rest, mut seconds) = (text, 0.0);
    loop {
        let (number, tail) = rest.split_at(rest.find(char::is_alphabetic).unwrap_or(rest.len()));
        let (unit, tail) =
            tail.split_at(tail.find(|c: char| !c.is_alphabetic()).unwrap_or(tail.len()));
        let unit = match unit {
            "h" => 3600.0,
            "m" => 60.0,
            "s" => 1.0,
            "" if rest == text => 1.0,
            "ms" => 0.001,
            _ => return Err(invalid()),
        };
        seconds += unit * number.parse().ok().filter(|&n: &f64| n >= 0.0).ok_or_else(invalid)?;
        rest = tail;
        if rest.is_empty() {
            return Ok(Time::from_micros((seconds * 1e6).round() as u64));
        }
    }
}

pub(super) fn player(text: &str) -> Result<PlayerId, String> {
    let id = text.parse().ok().and_then(PlayerId::new);
    id.ok_or_else(|| format!("`{text}` is not a player's number, from 0 to 23"))
}

pub(super) fn seat(text: &str) -> Result<Seat, String> {
    let (slot, choice) = text.split_once('=').ok_or("expected N=RACE or N=RACE:ai, as in 0=orc")?;
    let choice = choice.to_lowercase();
    let (name, computer) = match choice.split_once(':') {
        None => (&*choice, None),
        Some((name, "ai")) => (name, Some(Skill::Normal)),
        Some((name, who)) => {
            let is_meant = |skill: &Skill| who.strip_prefix("ai:") == Some(skill.name());
            let skill = Skill::ALL.into_iter().find(is_meant);
            let wrong = || format!("`{who}` is not one of ai, ai:easy, ai:normal and ai:insane");
            (name, Some(skill.ok_or_else(wrong)?))
        }
    };
    let race = Race::MELEE.into_iter().find(|race| race.name() == name);
    if race.is_none() && name != "random" {
        return Err(format!("`{name}` is not one of human, orc, undead, nightelf and random"));
    }
    Ok(Seat { player: player(slot)?, race, computer })
}

pub(super) fn difficulty(text: &str) -> Result<Difficulty, String> {
    let level = Difficulty::ALL.into_iter().find(|level| level.name().eq_ignore_ascii_case(text));
    level.ok_or_else(|| format!("`{text}` is not one of easy, normal and hard"))
}

pub(super) fn chat(text: &str) -> Result<Chat, String> {
    let [time, who, text] = text.splitn(3, ':').collect::<Vec<_>>()[..] else {
        return Err("expected TIME:N:TEXT, as in 5s:0:-help".into());
    };
    Ok(Chat { time: duration(time)?, player: player(who)?, text: text.into() })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn durations_have_units() {
        let millis = |text| duration(text).ok().map(|time| time.as_micros() / 1000);
        let good = ["90s", "1.5m", "1h30m", "250ms", "2", "0s"].map(millis);
        assert_eq!(good, [90_000, 90_000, 5_400_000, 250, 2000, 0].map(Some));
        assert_eq!(["", "s", "-1s", "5x", "1m30", "nan", "1e3"].map(millis), [None; 7]);
    }

    #[test]
    fn a_chat_message_may_hold_colons() {
        assert_eq!(chat("5s:1:-say a:b").unwrap().text, b"-say a:b");
    }
}
