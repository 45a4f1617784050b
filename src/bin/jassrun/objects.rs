//! `jassrun objects`.

use std::io;
use std::path::PathBuf;

use clap::Args;
use clap::builder::PossibleValuesParser;
use formats::Kind;
use jassrun::Target;
use natives::ObjectType;
use sim::GameData;
use sim::data::Patch;

use super::arguments::GameArguments;
use super::exit::{Error, Exit};
use super::terminal::{self, harmless};

/// Show a map's unit types, items, abilities and other objects
#[derive(Args)]
pub(super) struct Arguments {
    /// A map archive or an unpacked map folder; with a .j file, the standard objects
    #[arg(value_name = "MAP")]
    map: PathBuf,
    /// Show in full those whose id or name has this, or whose order it is [default: list them all, one a line]
    #[arg(value_name = "TEXT")]
    text: Option<String>,
    /// Only objects of this kind
    #[arg(long, value_name = "KIND", value_parser = PossibleValuesParser::new(Kind::ALL.map(Kind::name)))]
    kind: Option<String>,
    /// Print an array, with each object in full
    #[arg(long)]
    json: bool,
}

pub(super) fn run(arguments: &Arguments, game: &GameArguments) -> Result<Exit, Error> {
    // A map whose script is broken or missing can be looked at too.
    let target = match Target::is_map(&arguments.map) {
        true => Target::open_without_script(&arguments.map)?,
        false => Target::open(std::slice::from_ref(&arguments.map))?,
    };
    let data = game.loader()?.files().data(target.map(), Patch::Current)?;
    let text = arguments.text.as_deref().unwrap_or_default();
    let mut found = find(&data, text);
    found.retain(|it| arguments.kind.as_ref().is_none_or(|kind| kind == it.kind));
    if arguments.json {
        terminal::json(&found)?;
    } else {
        print(&found, text)?;
    }
    Ok(Exit::Success)
}

pub(super) fn find(data: &GameData, text: &str) -> Vec<ObjectType> {
    if data.objects.units.is_built_in() {
        terminal::warning(
            "without the game's tables, most standard objects and values are missing; add \
             --fetch-stock, or give your own game with --game PATH",
        );
    }
    ObjectType::matching(data, text)
}

/// Prints what was found for `text`: in full, or with no text a line each.
pub(super) fn print(found: &[ObjectType], text: &str) -> io::Result<()> {
    if found.is_empty() {
        terminal::note(format!("no object has `{text}` in its id or name, or as its order"));
        return Ok(());
    }
    let all = match text {
        "" => Vec::from_iter(found.iter().map(ObjectType::heading)).join("\n"),
        _ => Vec::from_iter(found.iter().map(|it| it.card().to_string())).join("\n\n"),
    };
    terminal::result(&harmless(&all))
}
