//! Statements. Whether their blocks match is left to the JASS checker.

use super::{Lowerer, Value};
use crate::arrange::Item;
use crate::compiler::Purpose;
use crate::names::Sym;
use crate::syntax::{Expr, ExprId, LineKind, Modifiers, Node, Variable};

const INDENT: &str = "                                                ";

impl Lowerer<'_> {
    pub(super) fn statement(&mut self, item: Item, order: usize) {
        (self.via, self.order, self.done.result) = (item.via, order, None);
        let (line, site) = (self.cx.line(item), self.cx.site(item));
        let is_variable = matches!(line.kind, LineKind::Variable(_));
        self.cx.modifiers(item, if is_variable { Modifiers::LOCAL } else { Modifiers::empty() });
        let (outdents, indents) = match line.kind {
            LineKind::If(_) | LineKind::Lone(Sym::LOOP) => (0, 1),
            LineKind::ElseIf(_) | LineKind::Lone(Sym::ELSE) => (1, 1),
            LineKind::Lone(_) => (1, 0),
            LineKind::Directive(_) => return,
            LineKind::Call(call) if self.is_missing_trigger(call) => return,
            _ => (0, 0),
        };
        self.indent = self.indent.saturating_sub(outdents);
        self.out.push(&INDENT[..INDENT.len().min(self.indent * 4)]);
        self.indent += indents;
        let at_prompt = self.cx.purpose == Purpose::Entry;
        match line.kind {
            LineKind::Variable(variable) if line.modifiers.contains(Modifiers::LOCAL) => {
                self.local(variable);
            }
            LineKind::Set(target, value) => self.assign(target, value),
            LineKind::Call(call) => self.call_statement(call),
            LineKind::If(condition) => self.keyword("if ", condition, " then"),
            LineKind::ElseIf(condition) => self.keyword("elseif ", condition, " then"),
            LineKind::ExitWhen(condition) => self.keyword("exitwhen ", condition, ""),
            LineKind::Return(Some(value)) => self.keyword("return ", value, ""),
            LineKind::Return(None) => self.out.push("return"),
            LineKind::Lone(word) => self.put(word),
            LineKind::Shorthand(target, value) if at_prompt => self.assign(target, value),
            LineKind::Expression(id) if at_prompt => {
                if let Value::Instance(id) = self.value(id) {
                    self.done.result = Some(id);
                }
            }
            LineKind::Variable(_) => {
                _ = self.cx.error(site, "a local variable starts with `local`")
            }
            LineKind::Shorthand(..) => _ = self.cx.error(site, "an assignment starts with `set`"),
            LineKind::Expression(id) if self.is_call(id) => {
                self.cx.error(site, "a call starts with `call`");
            }
            LineKind::Expression(_) => _ = self.cx.error(site, "expected a statement"),
            _ => _ = self.cx.error(site, "this cannot be declared inside a function"),
        }
        self.out.end(site);
    }

    fn keyword(&mut self, before: &str, value: ExprId, after: &str) {
        self.out.push(before);
        self.value(value);
        self.out.push(after);
    }

    fn local(&mut self, variable: Variable) {
        let (ty, name) = (self.name(variable.ty), self.name(variable.name));
        if variable.size.is_some() {
            self.fail(variable.name, "a local array cannot have a size");
        }
        self.out.push("local ");
        self.put_type(ty);
        self.out.push(if variable.array { " array " } else { " " });
        self.cx.write_local(&mut self.out.text, name);
        if let Some(value) = variable.value {
            self.keyword(" = ", value, "");
        }
        self.declare_local(ty, name, variable.array);
    }

    fn is_call(&self, id: ExprId) -> bool {
        matches!(self.cx.ast[id].expr, Expr::Call(_) | Expr::Method(..))
    }

    fn call_statement(&mut self, call: ExprId) {
        if self.is_call(call) {
            self.keyword("call ", call, "");
        } else {
            self.fail(self.cx.ast[call].word, "expected a call, with its arguments in parentheses");
        }
    }

    /// The editor calls `InitTrig_X` for each trigger, even one that holds only a library.
    fn is_missing_trigger(&self, call: ExprId) -> bool {
        let Node { expr: Expr::Call(_), word, .. } = self.cx.ast[call] else { return false };
        let name = self.name(word);
        self.cx.names.bytes(name).starts_with(b"InitTrig_")
            && self.cx.model.meaning(name).is_none()
            && self.scope.find_callee(self.cx.names.str(name)).is_none()
    }
}
