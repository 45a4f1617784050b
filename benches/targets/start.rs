//! Starting a map: its tables, its terrain, its script, `config` and `main`.

use crate::games::DOTA;
use crate::measure::against;
use crate::{baseline, corpus, jassrun};

pub(crate) fn measure() {
    for name in ["maps/melee/(2)EchoIsles.w3x", DOTA] {
        let Some(map) = corpus(name) else { continue };
        let (mut ours, mut base) = (jassrun("run"), baseline("run"));
        for command in base.iter_mut().chain([&mut ours]) {
            command.arg(&map).args(["--for", "0s"]);
        }
        let (ours, base) = against(20, &ours, base.as_ref());
        let base = base.map(|base| {
            let share = ours.cpu / base.cpu;
            format!(
                "; baseline {:.3} s, {:.0} MB; {share:.2} of its time",
                base.cpu, base.megabytes
            )
        });
        println!("{name}: {:.3} s, {:.0} MB{}", ours.cpu, ours.megabytes, base.unwrap_or_default());
    }
}
