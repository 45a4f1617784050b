//! Whole games on one core, start-up included, in turn with the baseline.
//!
//! Two builds need not play the same game, and one may end sooner. So they are compared by the game
//! time that each plays in a second. `JASSRUN_SEED` picks another game on each map.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::measure::{Cost, against, geometric_mean};
use crate::{baseline, corpus, jassrun, scratch};

pub(crate) const DOTA: &str = "maps/custom/DotA Allstars v6.37.w3x";
const RACES: [&str; 4] = ["human", "orc", "undead", "nightelf"];

enum Play {
    /// This many computers of this kind.
    Melee(usize, &'static str),
    /// The user stands by while the mission's AI attacks.
    Mission,
    /// A script of `benches/games` plays for the users, who first type this, if anything.
    Scripted(&'static str, Option<&'static str>),
}

const TOWERS: Play = Play::Scripted("towers.j", None);
const HEROES: Play = Play::Scripted("bots.j", None);

const GAMES: [(&str, Play, &str); 10] = [
    ("maps/melee/(4)TurtleRock.w3x", Play::Melee(4, "ai"), "20m"),
    ("maps/melee/(12)DivideAndConquer.w3m", Play::Melee(12, "ai"), "12m"),
    ("maps/melee/(12)EmeraldGardens.w3x", Play::Melee(12, "ai:insane"), "12m"),
    ("maps/campaign/Orc05.w3m", Play::Mission, "15m"),
    ("maps/campaign/UndeadX08.w3x", Play::Mission, "12m"),
    (DOTA, Play::Scripted("bots.j", Some("3s:1:-ar")), "15m"),
    ("maps/custom/X_Hero_Siege_3.33.w3x", HEROES, "10m"),
    ("maps/custom/Green Circle TD 4.0.w3x", TOWERS, "4m"),
    ("maps/custom/(8)AzureTowerDefense.w3x", TOWERS, "8m"),
    ("maps/custom/(4)BurbenogTDv2.32.w3x", TOWERS, "8m"),
];

pub(crate) fn measure() {
    let header = "   game       CPU  x real     MB";
    println!("{:28}{header}   baseline:{header}   speed-up", "");
    let maps = GAMES
        .iter()
        .filter_map(|(map, play, length)| compare(&corpus(map)?, &play.arguments()?, length));
    let mut gains = Vec::from_iter(maps);
    gains.extend(compare(&sized("maze.j", &[("LANES", 30), ("CREEPS", 1000)]), &[], "2m"));
    if let Some(least) = gains.iter().copied().reduce(f64::min) {
        println!("speed-up: geometric mean {:.2}, least {least:.2}", geometric_mean(&gains));
    }
}

/// The path of a script of `benches/games`.
pub(crate) fn script(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/games").join(name)
}

/// A copy of such a script, with other values for some of its integer constants.
pub(crate) fn sized(name: &str, constants: &[(&str, u32)]) -> PathBuf {
    let mut text = std::fs::read_to_string(script(name)).expect("the script is there");
    let mut copy = name.to_owned();
    for (constant, value) in constants {
        let start = format!("constant integer {constant} = ");
        let line = text.lines().map(str::trim).find(|line| line.starts_with(&start));
        text = text.replacen(line.expect("it has the constant"), &format!("{start}{value}"), 1);
        copy = format!("{value}-{copy}");
    }
    scratch(&copy, text)
}

impl Play {
    fn arguments(&self) -> Option<Vec<OsString>> {
        let mut options: Vec<(&str, OsString)> = Vec::new();
        match *self {
            Self::Melee(players, kind) => {
                let seat = |player: usize| format!("{player}={}:{kind}", RACES[player % 4]);
                options.extend((0..players).map(|player| ("--player", seat(player).into())));
            }
            Self::Mission => {}
            Self::Scripted(name, chat) => {
                options.push(("--with", script(name).into()));
                options.extend(chat.map(|chat| ("--chat", chat.into())));
            }
        }
        match (self, std::env::var_os("JASSRUN_AI")) {
            (Self::Mission, None) => {
                println!("skipped: a mission needs JASSRUN_AI");
                return None;
            }
            (Self::Melee(..) | Self::Mission, Some(scripts)) => {
                options.extend([("--game", scripts), ("--game", corpus("game/1.30.4")?.into())]);
            }
            _ => {}
        }
        Some(options.into_iter().flat_map(|(name, value)| [name.into(), value]).collect())
    }
}

/// Prints a game's row, and returns how many times as fast as the baseline it ran.
fn compare(target: &Path, arguments: &[OsString], length: &str) -> Option<f64> {
    let seed = std::env::var("JASSRUN_SEED").unwrap_or_else(|_| "0".into());
    let reports = ["ours.json", "baseline.json"].map(|name| scratch(name, ""));
    let play = |mut command: Command, report: &Path| {
        command.arg(target).args(arguments).args(["--for", length, "--seed", &seed]);
        command.arg("--report").arg(report);
        command
    };
    let base = baseline("run").map(|command| play(command, &reports[1]));
    let (ours, base) = against(2, &play(jassrun("run"), &reports[0]), base.as_ref());

    print!("{:28}", target.file_stem().unwrap_or_default().to_string_lossy());
    let speed = print_cells(&ours, &reports[0]);
    let gain = base.map(|base| {
        print!("{:12}", "");
        speed / print_cells(&base, &reports[1])
    });
    println!("{}", gain.map(|gain| format!("{gain:11.2}")).unwrap_or_default());
    gain
}

/// Returns the times real time.
fn print_cells(cost: &Cost, report: &Path) -> f64 {
    let text = std::fs::read(report).expect("the run wrote a report");
    let report: serde_json::Value = serde_json::from_slice(&text).expect("it is JSON");
    let played = report["game_time"].as_f64().expect("it has the time");
    print!("{played:5.0} s {:7.2} s {:7.0} {:6.1}", cost.cpu, played / cost.cpu, cost.megabytes);
    played / cost.cpu
}
