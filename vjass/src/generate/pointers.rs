//! The triggers behind function pointers, and the wrappers of hooked functions.

use super::Generator;
use crate::declare::FunctionId;
use crate::lower::Hook;
use crate::names::Sym;

impl Generator<'_> {
    /// The table and the two callers of each prototype that is used and not loaded yet.
    pub(super) fn prototypes(&mut self) {
        for prototype in &self.cx.model.prototypes {
            let name = format!("_prototype{}", prototype.number);
            let Some(site) = prototype.used else { continue };
            if self.scope.find_global(&format!("st__{name}")).is_some() {
                continue;
            }
            self.globals.generate(site, format!("    trigger array st__{name}"));
            let (mut params, mut hand_over) = (String::new(), String::new());
            for (nth, carrier) in self.carriers_of(&prototype.params).iter().enumerate() {
                params += &format!(", {} a{}", self.str(prototype.params[nth]), nth + 1);
                hand_over += &format!("    set {carrier} = a{}\n", nth + 1);
            }
            let (returns, end) = match prototype.returns {
                Sym::NOTHING => ("nothing", String::new()),
                ty => (self.str(ty), format!("    return {}", self.result_carrier(ty))),
            };
            let text = format!(
                "function sc__{name}_execute takes integer i{params} returns nothing
{hand_over}    call TriggerExecute(st__{name}[i])
endfunction
function sc__{name}_evaluate takes integer i{params} returns {returns}
{hand_over}    call TriggerEvaluate(st__{name}[i])
{end}
endfunction"
            );
            self.above.generate(site, text);
        }
    }

    pub(super) fn pointer(&mut self, id: FunctionId) {
        let (model, function) = (&self.cx.model, &self.cx.model[id]);
        let Some((prototype, value)) = function.pointer.filter(|_| !self.is_full()) else { return };
        let name = format!("_prototype{}", model[prototype].number);
        let action = format!("sa__{name}_{}", self.str(function.name));
        if function.body.is_some() || self.scope.find_callee(&action).is_none() {
            let carriers = self.carriers_of(&model[prototype].params);
            self.action(&action, id, &carriers, false);
        }
        self.trigger(function.site, &format!("st__{name}[{value}]"), &[action], true);
    }

    pub(super) fn hook(&mut self, hook: &Hook) {
        let (model, hooked) = (&self.cx.model, &hook.hooked);
        let names = Vec::from_iter((0..hooked.params.len()).map(|nth| format!("a{nth}")));
        let params =
            hooked.params.iter().zip(&names).map(|(it, name)| format!("{} {name}", self.ty(it.0)));
        let params =
            if names.is_empty() { "nothing".to_owned() } else { Vec::from_iter(params).join(", ") };
        let (wrapper, returns) = (self.str(hook.wrapper), self.ty(hooked.returns));
        self.above
            .generate(hooked.site, format!("function {wrapper} takes {params} returns {returns}"));
        for &(function, member, site) in &hook.handlers {
            let mut arguments = names.clone();
            let callee =
                match (member.filter(|&it| model[it].method.called_early), model[function].pointer)
                {
                    (Some(member), _) => format!("sc__{}", self.str(model[member].tail)),
                    (None, Some((prototype, value))) => {
                        arguments.insert(0, value.to_string());
                        format!("sc___prototype{}_evaluate", model[prototype].number)
                    }
                    (None, None) => continue,
                };
            self.above.generate(site, format!("    call {callee}({})", arguments.join(", ")));
        }
        let verb = if hooked.returns == Sym::NOTHING { "call" } else { "return" };
        let call = format!("    {verb} {}({})\nendfunction", self.str(hook.next), names.join(", "));
        self.above.generate(hooked.site, call);
    }
}
