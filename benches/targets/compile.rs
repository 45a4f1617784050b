//! Compiling real vJASS, beside what `check` takes on the output.

#[path = "../../tests/it/vjass/editor.rs"]
mod editor;

use jass_parser::Scope;

use crate::measure::best;
use crate::{corpus, jassrun, scratch};

/// The maps in the corpus that have the most source.
const LARGEST: [&str; 2] =
    ["projects/vjass/laststand-ptr.w3x", "projects/vjass/crazy-summoners.w3x"];

pub(crate) fn compare() {
    for name in LARGEST {
        let Some(map) = corpus(name) else { return };
        let (saved, triggers) = editor::script_and_source(&map);
        let own = editor::compile(&triggers, &Scope::default(), Default::default()).program;
        let parts = editor::script(&saved, &triggers, &own);
        let text = Vec::from_iter(parts.iter().map(|part| part.bytes())).join(&b'\n');
        let source = scratch("source.j", &text);
        let output = source.with_file_name("compiled.j");
        let (mut compile, mut check) = (jassrun("compile"), jassrun("check"));
        compile.arg(&source).arg("--out").arg(&output);
        check.arg(&output);
        let [compile, check] = best(20, [&compile, &check]).map(|cost| cost.cpu);
        let (size, ratio) = (text.len() / 1000, compile / check);
        println!(
            "{name:36} {size} KB, compile {compile:.3} s, check {check:.3} s, {ratio:.2} times"
        );
    }
}
