//! `jassrun natives` and `jassrun abilities`: what is supported, from the same tables that run.

use std::collections::BTreeMap;

use clap::Args;
use jassrun::Target;
use natives::{Status, api, status_of};
use serde::Serialize;
use sim::{Behaviour, Support};

use super::arguments::GameArguments;
use super::exit::{Error, Exit};
use super::terminal;

#[derive(Args)]
pub(super) struct Arguments {
    /// Print an array of names and statuses
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Row {
    name: String,
    status: &'static str,
    /// How an approximation falls short.
    #[serde(skip_serializing_if = "Option::is_none")]
    note: Option<&'static str>,
}

pub(super) fn natives(arguments: &Arguments) -> Result<Exit, Error> {
    print(api::native_names().map(|name| (name.to_owned(), status_of(name))), arguments)
}

/// Lists the codes that the built-in defaults know, and any more in the game data at hand.
pub(super) fn abilities(arguments: &Arguments, game: &GameArguments) -> Result<Exit, Error> {
    let data = game.loader()?.load(&Target::open(&[])?, &[])?.data;
    let status = |code| match Behaviour::of(code).support {
        Support::Simulated => Status::Simulated,
        Support::Approximate(how) => Status::Approximate(how),
        Support::Recorded => Status::Recorded,
        Support::Unimplemented => Status::Unimplemented,
    };
    print(data.ability_codes().into_iter().map(|code| (code.to_string(), status(code))), arguments)
}

fn print(
    all: impl Iterator<Item = (String, Status)>,
    arguments: &Arguments,
) -> Result<Exit, Error> {
    let rows = BTreeMap::from_iter(all).into_iter().map(|(name, status)| {
        let note = if let Status::Approximate(how) = status { Some(how) } else { None };
        Row { name, status: status.name(), note }
    });
    let rows: Vec<_> = rows.collect();
    if arguments.json {
        terminal::result(&serde_json::to_string_pretty(&rows).expect("a row is plain data"))?;
    } else {
        let width = rows.iter().map(|row| row.name.len()).max().unwrap_or(0);
        for Row { name, status, note } in &rows {
            let note = note.map(|note| format!(": {note}")).unwrap_or_default();
            terminal::result(&format!("{name:width$}  {status}{note}"))?;
        }
    }
    let mut counts = BTreeMap::<_, usize>::new();
    rows.iter().for_each(|row| *counts.entry(row.status).or_default() += 1);
    let counts: Vec<_> = counts.iter().map(|(status, count)| format!("{count} {status}")).collect();
    terminal::rendered(&format!("{} in all: {}", rows.len(), counts.join(", ")));
    Ok(Exit::Success)
}
