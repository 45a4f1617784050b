//! Natives that count leaks, and assert that there are none.

use natives_macros::natives;

use crate::Leak;
use crate::binding::Code;
use crate::runtime::cx::Cx;
use crate::runtime::engine::{Reason, Str};

/// The most rows that a failed assertion names.
const MAX_NAMED: usize = 5;

#[natives]
impl Cx<'_> {
    #[simulated]
    fn TestLeakCount(&self) -> i32 {
        self.count_lost() as i32
    }

    /// What was made before the call counts too, if the search was on then.
    #[simulated]
    fn TestAssertNoLeaks(&mut self, function: Code) -> Result<(), Reason> {
        let routine = self.script.routine(function);
        let (ran, rows) = self.leaks_of(|cx| routine.map(|routine| cx.try_routine(routine)));
        match ran {
            Some(Ok(_)) => {}
            Some(Err(Reason::Stopped)) => return Err(Reason::Stopped),
            Some(Err(reason)) => {
                return self.fail(format!("the function was aborted: {reason}").into());
            }
            None => return self.fail("the function is null".into()),
        }
        self.require_none(&rows)
    }

    #[simulated]
    #[desync(Quiet)]
    fn TestWatchLeaks(&mut self) {
        self.watch_leaks();
    }

    #[simulated]
    #[desync(Quiet)]
    fn TestAssertNoLeaksIn(&mut self, function: Str, ty: Str) -> Result<(), Reason> {
        let Some(mut rows) = self.watched_leaks() else {
            return self.fail("nothing is watching for leaks; call TestWatchLeaks first".into());
        };
        let (function, ty) = (self.text(function), self.text(ty));
        rows.retain(|leak| {
            self.map_script().resolve(leak.place).function.as_bytes() == function
                && (ty.is_empty() || leak.ty.as_bytes() == ty)
        });
        self.require_none(&rows)
    }

    fn require_none(&mut self, rows: &[Leak]) -> Result<(), Reason> {
        let row = |Leak { ty, place, cause, count, .. }: &Leak| {
            format!("{count} {ty} at {} ({cause})", self.map_script().resolve(*place))
        };
        match Vec::from_iter(rows.iter().take(MAX_NAMED).map(row)).join(", ") {
            named if named.is_empty() => Ok(()),
            named => self.fail(format!("leaked {named}").into()),
        }
    }
}
