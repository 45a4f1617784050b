//! Seeded input that no sane map has: arguments, numbers of abilities, and damaged saves. None of it
//! may panic or hang. `JASSRUN_SEEDS=20` asks for a longer search.

mod abilities;
mod natives;
mod saves;

use std::panic::{AssertUnwindSafe, catch_unwind};

use sim::Random;

/// How many times each subject is tried.
fn rounds() -> u64 {
    std::env::var("JASSRUN_SEEDS").map_or(1, |count| count.parse().unwrap())
}

fn pick<T: Copy>(random: &mut Random, choices: &[T]) -> T {
    choices[random.below(choices.len() as u32) as usize]
}

/// The result, unless it panics.
fn survive<T>(work: impl FnOnce() -> T) -> Option<T> {
    catch_unwind(AssertUnwindSafe(work)).ok()
}
