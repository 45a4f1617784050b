//! Assertions. One that fails is logged, and ends its thread.

use natives_macros::natives;
use sim::{DestructableId, UnitId};

use crate::Failure;
use crate::diagnostics::spell_integer;
use crate::runtime::cx::Cx;
use crate::runtime::engine::{Reason, Str};

#[natives]
impl Cx<'_> {
    #[simulated]
    fn TestAssert(&mut self, condition: bool, message: Str) -> Result<(), Reason> {
        if condition { Ok(()) } else { self.TestFail(message) }
    }

    /// The game has no native that reads these back.
    #[simulated]
    fn TestHasAnimationProperty(&self, unit: UnitId, property: Str) -> Option<bool> {
        let property = String::from_utf8_lossy(self.text(property)).to_ascii_lowercase();
        let by_ability =
            self.world.unit(unit)?.script_data.animation_properties.contains(&property);
        let by_script = self.local.animation_tags.get(&unit.into());
        Some(by_script.and_then(|tags| tags.get(&property).copied()).unwrap_or(by_ability))
    }

    #[simulated]
    fn TestIsTreeBlighted(&self, tree: DestructableId) -> Option<bool> {
        Some(self.world.is_withered(self.world.destructable(tree)?))
    }

    #[simulated]
    fn TestEqualInt(&mut self, actual: i32, expected: i32) -> Result<(), Reason> {
        if actual == expected {
            return Ok(());
        }
        let [expected, actual] = [expected, actual].map(|it| spell_integer(self.world.data(), it));
        self.fail(format!("expected {expected}, got {actual}").into())
    }

    #[simulated]
    fn TestEqualReal(&mut self, actual: f32, expected: f32, tolerance: f32) -> Result<(), Reason> {
        if (actual - expected).abs() <= tolerance {
            return Ok(());
        }
        self.fail(format!("expected {expected} within {tolerance}, got {actual}").into())
    }

    #[simulated]
    fn TestEqualString(&mut self, actual: Str, expected: Str) -> Result<(), Reason> {
        if actual == expected {
            return Ok(());
        }
        let [expected, actual] =
            [expected, actual].map(|string| match self.engine.string(string) {
                Some(text) => [b"\"", text, b"\""].concat(),
                None => b"null".to_vec(),
            });
        self.fail([&b"expected "[..], &expected, b", got ", &actual].concat())
    }

    #[simulated]
    fn TestFail(&mut self, message: Str) -> Result<(), Reason> {
        self.fail(self.text(message).to_vec())
    }

    /// Fails an assertion. What holds on the local machine is all that is asserted.
    pub(crate) fn fail(&mut self, message: Vec<u8>) -> Result<(), Reason> {
        if self.screens.is_replay() { Ok(()) } else { Err(self.stop_with(message)) }
    }

    pub(super) fn stop_with(&mut self, message: Vec<u8>) -> Reason {
        let (stack, ai) = (self.stack(), self.instances.running_script());
        let (time, refused) = (self.world.now(), self.refusals.last().cloned());
        let failure = Failure { message, stack, ai, time, refused };
        self.probe_failure(&failure.message, None);
        self.log.fail(failure);
        self.chronicle_culprit();
        Reason::Stopped
    }
}
