//! The event responses of a thread.
//!
//! No list names them. A response is a getter that takes nothing, always gives the same between events,
//! and gives something else in the thread. That leaves out those that make a new location each time.

use jass_parser::hir::{NativeId, Type};

use crate::runtime::cx::{Context, Cx};
use crate::runtime::engine::Datum;

impl Cx<'_> {
    /// Each response as a call, with its answer. Asking makes handles, so the game is spoilt.
    pub(super) fn responses(&mut self, mut context: Context) -> Vec<(String, Datum)> {
        let (script, mut responses) = (self.script, Vec::new());
        for (id, declared) in (0..).map(NativeId).zip(script.scope().natives()) {
            let name = script.native_name(id);
            if !declared.params.is_empty()
                || declared.returns == Type::Nothing
                || !name.contains("Get")
            {
                continue;
            }
            let usual = [self.run_native(id), self.run_native(id)];
            std::mem::swap(&mut self.context, &mut context);
            let answer = self.run_native(id);
            std::mem::swap(&mut self.context, &mut context);
            if let Ok(cell) = answer
                && usual[0] == usual[1]
                && answer != usual[0]
            {
                responses.push((format!("{name}()"), Datum::Cell(declared.returns.into(), cell)));
            }
        }
        responses
    }
}
