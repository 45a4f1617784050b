//! One test, for a debugger. Its verdict comes from running it once more in the usual way, so that it
//! is told and written just as `jassrun test` does.

use super::plan::Plan;
use super::settings::Settings;
use super::{Arguments, find, once};
use crate::arguments::GameArguments;
use crate::dap::Debuggee;
use crate::exit::Error;

pub(crate) fn for_debugger(arguments: Arguments, game: &GameArguments) -> Result<Debuggee, Error> {
    Debuggee::refuse(&[("--list", arguments.list), ("--watch", arguments.watch)])?;
    let given = Settings { data: game.clone(), ..arguments.settings.clone() };
    let files = find::test_files(&arguments, &given)?;
    let plan = Plan::new(&files, &arguments)?;
    let first = plan.names()?.into_iter().next().unwrap_or_default();
    let jobs = plan.jobs(&arguments)?;
    let [job] = &jobs[..] else {
        return Err(Error::Usage(format!(
            "the debugger takes one test under one seed, and this makes {}; name one, as in {first}",
            jobs.len()
        )));
    };
    let Some((course, script)) = job.course() else {
        once(&arguments, &given)?;
        return Err(Error::Usage(format!("{first} cannot be run; the debug console says why")));
    };
    let Settings { map, data, .. } = &job.found().settings;
    let folders = map.iter().chain(&data.game).cloned().collect();
    Ok(Debuggee { course, script, folders, conclude: Box::new(move |_| once(&arguments, &given)) })
}
