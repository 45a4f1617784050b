//! The options that can differ from one test file to the next, and how their layers combine.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use clap::Args;
pub(super) use jassrun::files::tidy;
use jassrun::testing::Rules;
use jassrun::{Loaded, Loader, Options, Seat, Time};

use super::config::{array, quoted};
use crate::arguments::{GameArguments, SetupArguments, duration, seeds};
use crate::campaign::CampaignArguments;
use crate::exit::Error;

/// What the command line or one `jassrun.toml` says, or several of them together.
#[derive(Args, Clone, Debug, Default)]
pub(super) struct Settings {
    /// Run the tests on this map, after its `main` [default: an empty map]
    #[arg(long, value_name = "MAP")]
    pub(super) map: Option<PathBuf>,
    /// Game time that a test may take [default: 120s]
    #[arg(long = "for", value_name = "TIME", value_parser = duration)]
    pub(super) limit: Option<Time>,
    #[command(flatten)]
    pub(super) setup: SetupArguments,
    #[command(flatten)]
    pub(super) campaign: CampaignArguments,
    /// Run each test under each seed from A to B, both included
    #[arg(long, value_name = "A..B", value_parser = seeds, conflicts_with = "seed")]
    pub(super) seeds: Option<RangeInclusive<u64>>,
    /// Fail a test on a warning too
    #[arg(long, num_args = 0, default_missing_value = "true")]
    pub(super) strict: Option<bool>,
    /// Let a test pass although a thread with this function in its stack is aborted; * for any
    #[arg(long, value_name = "FUNCTION")]
    pub(super) allow_abort: Vec<String>,
    /// Let a test pass that reaches this unimplemented native, ability or AI script
    #[arg(long, value_name = "NAME")]
    pub(super) allow_unimplemented: Vec<String>,
    /// Play each test again with a save and a load in it, and require the same end
    #[arg(long, num_args = 0, default_missing_value = "true")]
    pub(super) check_saves: Option<bool>,
    /// Play each test again on each user's machine, and fail it if two of them desync
    #[arg(long, num_args = 0, default_missing_value = "true")]
    pub(super) check_desyncs: Option<bool>,
    /// After the run, write to --data-dir what the tests that did not fail have saved
    #[arg(long, num_args = 0, default_missing_value = "true")]
    pub(super) keep_data: Option<bool>,
    /// Write each test that fails into this folder, as a page to watch in a browser
    #[arg(long, value_name = "FOLDER")]
    pub(super) record: Option<PathBuf>,
    #[arg(skip)]
    pub(super) data: GameArguments,
    /// Whether `game` is an empty list, which drops the game data named farther away.
    #[arg(skip)]
    pub(super) drops_game: bool,
}

impl Settings {
    /// These settings, where `nearer` does not say otherwise. Scripts, chat and what is allowed add
    /// up. The players, the game data and `--script` are each one choice, and are replaced whole.
    pub(super) fn under(mut self, nearer: &Self) -> Self {
        fn replace<T: Clone>(list: &mut Vec<T>, nearer: &[T]) {
            if !nearer.is_empty() {
                *list = nearer.to_vec();
            }
        }
        let (setup, new) = (&mut self.setup, &nearer.setup);
        setup.seed = new.seed.or(setup.seed);
        setup.local = new.local.or(setup.local);
        setup.leaks = new.leaks.or(setup.leaks);
        setup.op_limit = new.op_limit.or(setup.op_limit);
        setup.difficulty = new.difficulty.or(setup.difficulty);
        setup.proportional_income = new.proportional_income.or(setup.proportional_income);
        setup.no_entangle_fallback = new.no_entangle_fallback.or(setup.no_entangle_fallback);
        setup.data_dir = new.data_dir.as_deref().map(tidy).or(setup.data_dir.take());
        replace(&mut setup.player, &new.player);
        replace(&mut setup.script, &Vec::from_iter(new.script.iter().map(|path| tidy(path))));
        setup.vjass.debug_mode = new.vjass.debug_mode.or(setup.vjass.debug_mode);
        setup.vjass.translates_jass = new.vjass.translates_jass.or(setup.vjass.translates_jass);
        setup.vjass.import_dir.extend(new.vjass.import_dir.iter().map(|path| tidy(path)));
        setup.chat.extend_from_slice(&new.chat);
        for script in new.with.iter().map(|path| tidy(path)) {
            if !setup.with.contains(&script) {
                setup.with.push(script);
            }
        }
        self.campaign.put_under(&nearer.campaign, tidy);
        self.map = nearer.map.as_deref().map(tidy).or(self.map);
        self.record = nearer.record.clone().or(self.record);
        self.limit = nearer.limit.or(self.limit);
        self.seeds = nearer.seeds.clone().or(self.seeds.filter(|_| nearer.setup.seed.is_none()));
        self.strict = nearer.strict.or(self.strict);
        self.check_saves = nearer.check_saves.or(self.check_saves);
        self.check_desyncs = nearer.check_desyncs.or(self.check_desyncs);
        self.keep_data = nearer.keep_data.or(self.keep_data);
        self.allow_abort.extend_from_slice(&nearer.allow_abort);
        self.allow_unimplemented.extend_from_slice(&nearer.allow_unimplemented);
        if nearer.drops_game {
            self.data.game.clear();
        }
        replace(&mut self.data.game, &Vec::from_iter(nearer.data.game.iter().map(|p| tidy(p))));
        self.data.fetch_stock |= nearer.data.fetch_stock;
        self
    }

    /// Each of `--seeds`, or else `None` for the one seed that all tests have.
    pub(super) fn each_seed(&self) -> Vec<Option<u64>> {
        self.seeds.clone().map_or_else(|| vec![None], |seeds| seeds.map(Some).collect())
    }

    /// Whether tests under both settings run the same scripts on the same data.
    pub(super) fn shares_target(&self, other: &Self) -> bool {
        (&self.map, &self.setup.with, &self.data) == (&other.map, &other.setup.with, &other.data)
            && self.setup.script == other.setup.script
            && self.setup.vjass == other.setup.vjass
            && self.campaign == other.campaign
    }

    /// Whether tests under both settings start from the same game.
    pub(super) fn shares_stage(&self, other: &Self) -> bool {
        self.shares_target(other) && self.setup == other.setup
    }

    /// Where what a test saves is to be written, if anywhere.
    pub(super) fn keeps_data_in(&self) -> Result<Option<&Path>, Error> {
        match (self.keep_data, &self.setup.data_dir) {
            (Some(true), Some(folder)) => Ok(Some(folder)),
            (Some(true), None) => Err(Error::Usage("--keep-data needs --data-dir DIR".into())),
            _ => Ok(None),
        }
    }

    /// Compiles the map and the scripts that its tests share.
    pub(super) fn load(&self, loader: &Loader) -> Result<Loaded, Error> {
        let target = self.setup.open(self.map.as_slice())?;
        let campaign = self.setup.add_scripts(self.campaign.campaign()?)?;
        Ok(self.setup.vjass.apply(loader)?.load_campaign(&target, self.map.as_deref(), campaign)?)
    }

    pub(super) fn options(&self) -> Options {
        let mut options = self.setup.options();
        options.follow = self.campaign.follows();
        options
    }

    pub(super) fn rules(&self) -> Rules {
        let mut rules = Rules::default();
        rules.limit = self.limit.unwrap_or(rules.limit);
        rules.strict = self.strict.unwrap_or(false);
        rules.check_saves = self.check_saves.unwrap_or(false);
        rules.check_desyncs = self.check_desyncs.unwrap_or(false);
        rules.allowed_aborts.extend(self.allow_abort.iter().cloned());
        rules.allowed.extend(self.allow_unimplemented.iter().cloned());
        rules
    }

    /// The command line that gives these settings, apart from `--seeds`.
    pub(super) fn arguments(&self) -> Vec<String> {
        let mut words = Vec::new();
        for (option, values) in self.values(&|path| path.display().to_string()) {
            for value in values {
                if value.starts_with('-') {
                    words.push(format!("--{option}={value}"));
                } else {
                    words.extend([format!("--{option}"), value]);
                }
            }
        }
        words.extend(self.flags().map(|flag| format!("--{flag}")));
        words.extend(self.campaign.words());
        words
    }

    /// The `jassrun.toml` that gives these settings, apart from `seeds` and those of campaigns.
    pub(super) fn toml(&self, spell: &dyn Fn(&Path) -> String) -> String {
        let line = |(key, values): (_, Vec<String>)| match &values[..] {
            [one] if one.parse::<i64>().is_ok() => format!("{key} = {one}\n"),
            [one] => format!("{key} = {}\n", quoted(one)),
            _ => array(key, values.into_iter()),
        };
        let flags = self.flags().map(|flag| format!("{flag} = true\n"));
        self.values(spell).into_iter().map(line).chain(flags).collect()
    }

    /// Each option that takes values, with those that it has.
    fn values(&self, spell: &dyn Fn(&Path) -> String) -> Vec<(&'static str, Vec<String>)> {
        let mut all = Vec::new();
        let mut add = |option, values: &mut dyn Iterator<Item = String>| {
            all.push((option, values.collect()));
        };
        let path = |path: &PathBuf| spell(path);
        let time = |time: Time| format!("{}s", time.as_secs_f64());
        let SetupArguments { seed, player, local, with, chat, op_limit, .. } = &self.setup;
        let mut chat = chat.iter().map(|chat| {
            let text = String::from_utf8_lossy(&chat.text);
            format!("{}:{}:{text}", time(chat.time), chat.player.index())
        });
        add("map", &mut self.map.iter().map(path));
        add("game", &mut self.data.game.iter().map(path));
        add("script", &mut self.setup.script.iter().map(path));
        add("with", &mut with.iter().map(path));
        add("import-dir", &mut self.setup.vjass.import_dir.iter().map(path));
        add("data-dir", &mut self.setup.data_dir.iter().map(path));
        add("record", &mut self.record.iter().map(path));
        add("for", &mut self.limit.into_iter().map(time));
        add("seed", &mut seed.iter().map(u64::to_string));
        add("player", &mut player.iter().map(spell_seat));
        add("local", &mut local.iter().map(|player| player.index().to_string()));
        add("chat", &mut chat);
        add("op-limit", &mut op_limit.iter().map(u64::to_string));
        add("difficulty", &mut self.setup.difficulty.iter().map(|level| level.name().to_owned()));
        add("allow-abort", &mut self.allow_abort.iter().cloned());
        add("allow-unimplemented", &mut self.allow_unimplemented.iter().cloned());
        all
    }

    /// The switches that are on.
    fn flags(&self) -> impl Iterator<Item = &'static str> {
        let flags = [
            ("proportional-income", self.setup.proportional_income == Some(true)),
            ("no-entangle-fallback", self.setup.no_entangle_fallback == Some(true)),
            ("vjass", self.setup.vjass.translates_jass == Some(true)),
            ("debug-mode", self.setup.vjass.debug_mode == Some(true)),
            ("leaks", self.setup.leaks == Some(true)),
            ("strict", self.strict == Some(true)),
            ("check-saves", self.check_saves == Some(true)),
            ("check-desyncs", self.check_desyncs == Some(true)),
            ("keep-data", self.keep_data == Some(true)),
            ("fetch-stock", self.data.fetch_stock),
        ];
        flags.into_iter().filter(|&(_, is_on)| is_on).map(|(flag, _)| flag)
    }
}

/// As `--player` takes it.
pub(super) fn spell_seat(seat: &Seat) -> String {
    let race = seat.race.map_or("random", |race| race.name());
    let computer = seat.computer.map(|skill| format!(":ai:{}", skill.name()));
    format!("{}={race}{}", seat.player.index(), computer.unwrap_or_default())
}
