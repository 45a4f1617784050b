//! No damage to a program makes the compiler panic, whichever way it is asked.

use jass_parser::{Mode, Source};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use vjass::Program;

use crate::{Loaded, function, source};

const SAMPLE: &str = include_str!("../sample.j");

#[test]
fn the_sample_is_sound_in_both_modes_and_with_any_line_ends() {
    let plain = Loaded::new().jass(SAMPLE);
    assert_eq!(Loaded::new().jass(&format!("\u{feff}{}", SAMPLE.replace('\n', "\r\n"))), plain);
    let mut loaded = Loaded::new();
    loaded.options.debug = true;
    assert!(loaded.jass(SAMPLE).contains("sx__Box_later(this)") && !plain.contains("sx__"));
}

/// Drops, copies or moves words, or whole lines.
fn damaged(edits: &[(bool, u8, Index, Index)]) -> String {
    let mut text = SAMPLE.to_owned();
    for &(by_lines, kind, at, from) in edits {
        let is_word = |byte: &u8| byte.is_ascii_alphanumeric();
        let together =
            |a: &u8, b: &u8| if by_lines { *a != b'\n' } else { is_word(a) && is_word(b) };
        let mut parts = Vec::from_iter(text.as_bytes().chunk_by(together));
        let (at, from) = (at.index(parts.len()), from.index(parts.len()));
        match kind {
            0 => _ = parts.remove(at),
            1 => parts.insert(at, parts[from]),
            2 => parts[at] = parts[from],
            _ => parts.swap(at, from),
        }
        text = String::from_utf8(parts.concat()).unwrap();
    }
    text
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn damage_gives_diagnostics(edits in prop::collection::vec((any::<bool>(), 0..4_u8, any::<Index>(), any::<Index>()), 1..4)) {
        let text = damaged(&edits);
        let mut loaded = Loaded::new();
        let mut import = |_: &Source, _: &str| Err(String::new());
        loaded.program.compile_entry(source("entry", &text), &loaded.scope, loaded.options, &mut import);
        let (compiled, diagnostics) = loaded.add(&text);
        prop_assert!(compiled.output.is_some() || !diagnostics.is_empty());
        for diagnostic in diagnostics {
            diagnostic.render_in(compiled.program.sources(), false);
        }

        let mut saved = Loaded::new();
        let output = saved.compile(&[source("a.j", SAMPLE)]).output.unwrap();
        saved.scope.add(Source::new("war3map.j", output.jass), Mode::Game);
        if let Ok(program) = Program::recover(&[source("a.j", &text)], &saved.scope, &mut import) {
            let user = "struct Bin extends Box\nmethod grow takes unit u returns nothing\nendmethod\nendstruct\n";
            let body = "call Crate.create().grow.execute(null)\ncall Shape.create(1).area(Box(1)[2])";
            Loaded { program, ..saved }.add(&(user.to_owned() + &function("Use", body)));
        }
    }
}
