//! Whatever is done to a script, checking it and showing the result never panics.

use jass_parser::{Input, Mode, Source};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::recovery::SAMPLE;
use crate::{add, library};

const FRAGMENTS: &[&str] = &[
    "\n",
    "\r",
    "\"",
    "'",
    "\\",
    "(",
    ")",
    "//",
    "//# +rb +nosyntaxerror +nosemanticerror\n",
    " ",
    "\u{feff}",
    "\u{4e16}",
    "\0",
    "0.00000000000000000000000000000001",
    "\nendfunction\n",
    "\nloop\n",
    "\nelse\n",
    "\nglobals\n",
    "\nfunction ",
    "\nmain\n",
    "end ",
    " debug ",
    "null",
    "\t",
];

/// Where to cut, how much, and what to put there.
fn edit() -> impl Strategy<Value = (Index, usize, Vec<u8>)> {
    let insertion = prop_oneof![
        select(FRAGMENTS).prop_map(|text| text.as_bytes().to_vec()),
        prop::collection::vec(any::<u8>(), 0..3),
        (0..SAMPLE.len() - 40, 0..40_usize)
            .prop_map(|(at, n)| SAMPLE.as_bytes()[at..at + n].to_vec()),
    ];
    (any::<Index>(), prop_oneof![0..3_usize, 0..300_usize], insertion)
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn mutated_scripts(edits in prop::collection::vec(edit(), 1..8)) {
        let mut text = SAMPLE.as_bytes().to_vec();
        for (at, length, insertion) in edits {
            let start = at.index(text.len() + 1);
            text.splice(start..text.len().min(start + length), insertion);

            let mut scope = library();
            let mut diagnostics = Vec::new();
            if let Input::Failed(errors) = scope.add_input(Source::new("input", &text[start..])) {
                diagnostics = errors;
            }
            for mode in [Mode::Strict, Mode::Interactive] {
                diagnostics.extend(add(&mut scope, &text, mode).diagnostics);
            }
            for diagnostic in diagnostics {
                let shown = diagnostic.render(&scope, false);
                let place = format!("{}:{}:", scope.source(diagnostic.file).name(), diagnostic.line);
                prop_assert!(shown.contains(&place), "{shown}");
                prop_assert!(!shown.contains(|c: char| c.is_control() && c != '\n'), "{shown:?}");
            }
        }
    }
}
