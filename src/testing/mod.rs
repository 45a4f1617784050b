//! Runs tests that are written in JASS.
//!
//! The cost of a test is in starting its map, so that is paid once. A [`Stage`] is a compiled and
//! booted map. A [`TestFile`] extends a clone of its script and of its game and plays its `setup`,
//! and each test plays a clone of that. Nothing is shared that changes, so tests can run on any
//! number of threads.
//!
//! ```
//! use jassrun::files::GameFiles;
//! use jassrun::testing::{Rules, Stage, Verdict};
//! use jassrun::{Loader, Options, Source, Target};
//!
//! let tests = "
//! function test_halving takes nothing returns nothing
//!     call TestEqualInt(7 / 2, 3)
//! endfunction
//! ";
//! let loader = Loader::new(GameFiles::new(&[], None)?);
//! let stage = Stage::new(loader.load(&Target::Scripts(vec![]), &[])?, Options::default())?;
//! let file = stage.compile(Source::new("maths.test.j", tests.as_bytes()))?;
//! for test in file.tests() {
//!     assert_eq!(file.run(test, &Rules::default()).verdict(), Verdict::Passed);
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod coverage;
mod expected;
mod file;
mod fixtures;
mod names;
mod onward;
mod outcome;
mod picks;
mod play;
mod resume;
mod stage;

pub use coverage::{Coverage, FileCoverage};
pub use expected::Difference;
pub use file::{Rules, Test, TestFile};
pub use names::{SETUP, test_names};
pub use outcome::{Gap, Outcome, Problem, Verdict};
pub use picks::Picks;
pub use stage::Stage;
