//! `jassrun compile`.

use std::path::PathBuf;

use clap::Args;
use jass_parser::Mode;
use jassrun::{Library, LoadError, Target, read_script, split_library};
use natives::api::HISTORY;
use natives::{Role, Translated};

use super::arguments::{GameArguments, VjassArguments};
use super::check::tell;
use super::exit::{Error, Exit};
use super::outputs::{Inputs, Kind, SCRIPT_MARK};
use super::terminal::{self, counted, harmless};

/// Compile vJASS and Zinc to one file of plain JASS, as JassHelper does
#[derive(Args)]
pub(super) struct Arguments {
    /// The .j, .vj and .zn files of one script
    #[arg(value_name = "FILE", required = true)]
    pub(super) files: Vec<PathBuf>,
    /// The file to write. It replaces only an earlier output of this command
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    #[command(flatten)]
    vjass: VjassArguments,
}

pub(super) fn run(arguments: &Arguments, game: &GameArguments) -> Result<Exit, Error> {
    let Arguments { files, out, vjass } = arguments;
    if let Some(map) = files.iter().find(|path| Target::is_map(path)) {
        let map = map.display();
        return Err(Error::Usage(format!("compile takes scripts, and {map} is a map or a folder")));
    }
    let sources = files.iter().map(|path| read_script(path)).collect::<Result<Vec<_>, _>>()?;
    if let Some(lua) = sources.iter().find(|it| natives::is_lua(it)) {
        let lua = lua.name();
        return Err(Error::Usage(format!("compile turns vJASS into JASS, and {lua} is Lua")));
    }
    let inputs = Inputs::new(files);
    inputs.check([(&**out, Kind::Script)])?;
    let loader = vjass.apply(&game.loader()?)?;
    let library = Library::find(loader.files(), &Target::Scripts(sources.clone()))?;
    let mut script = loader.compile_library(&library).map_err(LoadError::from)?;
    let (own_library, sources) = split_library(&sources);
    for source in own_library {
        if let Err(error) = script.add(source.clone(), Role::Library) {
            terminal::rendered(&error.render(&script, true));
            return Ok(Exit::ScriptFault);
        }
    }

    let Translated { jass, initializer, findings } =
        script.translate(sources, |scope, jass| scope.add_for_game([jass], Mode::Game, HISTORY));
    let subject = match &files[..] {
        [file] => file.display().to_string(),
        _ => counted(files.len(), "file"),
    };
    let exit = tell(&findings, script.scope(), &subject, library.lacks_blizzard_j);
    if let Some(jass) = jass {
        inputs.write(out, Kind::Script, &[SCRIPT_MARK.as_bytes(), b"\n", &jass].concat())?;
        if let Some(initializer) = initializer {
            terminal::note(format!(
                "there is no `main`; call {initializer} to run the initializers"
            ));
        }
        terminal::rendered(&harmless(&format!("wrote {}", out.display())));
    }
    Ok(exit)
}
