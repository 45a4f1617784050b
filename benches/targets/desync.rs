//! `desync` on DotA with its ten users, beside `run` of the same game.

use crate::games::{DOTA, script};
use crate::measure::best;
use crate::{corpus, jassrun};

pub(crate) fn compare() {
    let Some(map) = corpus(DOTA) else { return };
    for (name, with) in [("idle users", None), ("users who fight", Some(script("bots.j")))] {
        let [run, desync] = ["run", "desync"].map(|verb| {
            let mut command = jassrun(verb);
            command.arg(&map).args(["--chat", "3s:1:-ar", "--for", "10m"]);
            command.args(with.iter().flat_map(|path| ["--with".as_ref(), path.as_os_str()]));
            command
        });
        let [run, desync] = best(2, [&run, &desync]);
        println!(
            "{name}: run {:.2} s, desync {:.2} s, {:.1} times; {:.2} s by the clock, {:.0} MB",
            run.cpu,
            desync.cpu,
            desync.cpu / run.cpu,
            desync.wall,
            desync.megabytes
        );
    }
}
