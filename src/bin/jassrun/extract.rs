//! `jassrun extract`.

use std::path::PathBuf;

use clap::Args;
use formats::is_campaign;
use jassrun::files::{Folder, extract, open_map, with_slashes};

use super::arguments::GameArguments;
use super::exit::{Error, Exit};
use super::terminal::{self, counted, harmless};

/// Unpack a map, even a protected one, into a folder that runs as the map does
#[derive(Args)]
pub(super) struct Arguments {
    /// A map archive, a campaign archive or an unpacked map folder
    #[arg(value_name = "MAP")]
    map: PathBuf,
    /// A folder that is new or empty
    #[arg(value_name = "FOLDER")]
    folder: PathBuf,
}

pub(super) fn run(
    Arguments { map, folder }: &Arguments,
    game: &GameArguments,
) -> Result<Exit, Error> {
    let extracted = extract(map, folder, game.loader()?.files())?;
    let paths = Vec::from_iter(extracted.files.iter().map(|it| with_slashes(&folder.join(it))));
    terminal::result(&harmless(&paths.join("\n")))?;
    extracted.left_out.iter().for_each(|why| terminal::warning(format!("left out: {why}")));
    if extracted.unnamed > 0 {
        let files = counted(extracted.unnamed, "more file");
        terminal::note(format!("the archive lists {files} that nothing in the map names"));
    }
    terminal::rendered(&harmless(&format!(
        "wrote {} to {}",
        counted(paths.len(), "file"),
        folder.display()
    )));
    // A campaign's maps are copied as they are, so they are not tried.
    if !is_campaign(&Folder::open(folder)?) {
        open_map(folder)?;
    }
    Ok(Exit::Success)
}
