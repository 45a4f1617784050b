//! Zinc's statements, written out as JassHelper writes them.

use super::{Assignment, Loop, Phrase, PhraseId, Placed, before, first, last, split};
use crate::inline::is_pure;
use crate::names::Sym;
use crate::syntax::ast::{Expr, ExprId, LineKind, List, Modifiers, Node, Sign, Word};
use crate::syntax::builder::Builder;

const PLAIN: Modifiers = Modifiers::empty();

impl Builder<'_> {
    pub(super) fn statement(&mut self, id: PhraseId) {
        self.nested(self.tokens(id), |this| this.write_statement(id));
    }

    fn write_statement(&mut self, id: PhraseId) {
        let Placed { phrase, tokens, .. } = self.take(id);
        match phrase {
            Phrase::Group(body) => body.into_iter().for_each(|id| self.statement(id)),
            Phrase::Variables(variables) => {
                for (variable, tokens) in split(variables, tokens) {
                    self.write(LineKind::Variable(variable), Modifiers::LOCAL, tokens);
                }
            }
            Phrase::Assignments(list) => self.assignments(&list),
            Phrase::If(PLAIN, condition, then, None) if self.is_break(then) => {
                self.write(LineKind::ExitWhen(condition), PLAIN, tokens);
            }
            Phrase::If(modifiers, condition, then, rest) => {
                let head = before(tokens, Some(self.tokens(then)));
                self.write(LineKind::If(condition), modifiers, head);
                self.statement(then);
                self.otherwise(modifiers, rest);
                self.lone(Sym::ENDIF, last(tokens));
            }
            Phrase::Loop(head, body) => self.repeat(head, body, tokens),
            Phrase::Break => {
                let always = self.invented(Sym::TRUE, Word(tokens.start));
                self.write(LineKind::ExitWhen(always), PLAIN, tokens);
            }
            Phrase::Line(kind) => self.write(kind, PLAIN, tokens),
            Phrase::Library { .. } | Phrase::Container(..) | Phrase::Function(..) => {}
        }
    }

    fn peek(&self, id: PhraseId) -> &Phrase {
        &self.zinc.phrases[id.0 as usize].phrase
    }

    fn is_break(&self, id: PhraseId) -> bool {
        matches!(self.peek(id), Phrase::Break)
    }

    fn invented(&mut self, name: Sym, beside: Word) -> ExprId {
        let word = self.cx.ast.invent(name, beside);
        self.expr(Expr::Name, word)
    }

    /// What follows `else`. An `if` of the same kind that is alone there becomes `elseif`.
    fn otherwise(&mut self, kind: Modifiers, mut rest: Option<PhraseId>) {
        while let Some(id) = rest {
            let alone = match self.peek(id) {
                Phrase::Group(body) if body.len() == 1 => body[0],
                _ => id,
            };
            match *self.peek(alone) {
                Phrase::If(modifiers, condition, then, next)
                    if modifiers == kind && (next.is_some() || !self.is_break(then)) =>
                {
                    let head = before(self.tokens(alone), Some(self.tokens(then)));
                    self.write(LineKind::ElseIf(condition), PLAIN, head);
                    self.statement(then);
                    rest = next;
                }
                _ => {
                    self.lone(Sym::ELSE, first(self.tokens(id)));
                    return self.statement(id);
                }
            }
        }
    }

    fn repeat(&mut self, head: Loop, body: PhraseId, tokens: List) {
        let top = before(tokens, Some(self.tokens(body)));
        let (setup, condition, step) = match head {
            Loop::Debug if self.cx.options.debug => return self.statement(body),
            Loop::Debug => return,
            Loop::Do(condition) => {
                self.lone(Sym::LOOP, top);
                self.statement(body);
                self.exit_unless(condition, List { start: self.tokens(body).end, ..tokens });
                return self.lone(Sym::ENDLOOP, last(tokens));
            }
            Loop::While(condition) => (Vec::new(), condition, Vec::new()),
            Loop::Steps(setup, condition, step) => (setup, condition, step),
            Loop::Range(range) => match self.range(range, top) {
                Some((setup, condition, step)) => (vec![setup], condition, vec![step]),
                None => {
                    let message = "expected a range such as `0 <= i < n` or `n > i >= 0`";
                    return self.fail(self.cx.ast[range].word, message);
                }
            },
        };
        self.assignments(&setup);
        self.lone(Sym::LOOP, first(top));
        self.exit_unless(condition, top);
        self.statement(body);
        self.assignments(&step);
        self.lone(Sym::ENDLOOP, last(tokens));
    }

    fn exit_unless(&mut self, condition: ExprId, tokens: List) {
        if let Expr::Group(inner) = self.cx.ast[condition].expr
            && self.cx.ast.path(inner).is_some_and(|path| path == [Sym::TRUE])
        {
            return;
        }
        let exit = self.negate(condition);
        self.write(LineKind::ExitWhen(exit), PLAIN, tokens);
    }

    /// The start, the condition and the step of `for (a <= i < b)`.
    fn range(&mut self, range: ExprId, tokens: List) -> Option<(Assignment, ExprId, Assignment)> {
        let Node { expr: Expr::Chain(list), word: at, .. } = self.cx.ast[range] else {
            return None;
        };
        let operands = self.cx.ast.operands[list.range()].to_vec();
        let is_loose = |sign: Sign| sign.precedence() < Sign::Plus.precedence();
        let loose = Vec::from_iter((1..operands.len()).filter(|&nth| is_loose(operands[nth].0)));
        let [middle, after] = loose[..] else { return None };
        let (from, target) = operands[middle];
        let sign = match (from, operands[after].0) {
            _ if after != middle + 1 => return None,
            (Sign::Less | Sign::LessOrEqual, Sign::Less | Sign::LessOrEqual) => Sign::Plus,
            (Sign::Greater | Sign::GreaterOrEqual, Sign::Greater | Sign::GreaterOrEqual) => {
                Sign::Minus
            }
            _ => return None,
        };
        let one = self.invented(Sym::ONE, at);
        let mut value = self.chain_of(&operands[..middle], at);
        if matches!(from, Sign::Less | Sign::Greater) {
            let group = self.expr(Expr::Group(value), at);
            value = self.chain_of(&[(Sign::None, group), (sign, one)], at);
        }
        let condition = self.chain_of(&operands[middle..], at);
        let condition = self.expr(Expr::Group(condition), at);
        let setup = Assignment { target, sign: Sign::None, at, value, tokens };
        Some((setup, condition, Assignment { sign, value: one, ..setup }))
    }

    fn chain_of(&mut self, operands: &[(Sign, ExprId)], word: Word) -> ExprId {
        let base = self.wait(Sign::None, operands[0].1);
        self.waiting.extend_from_slice(&operands[1..]);
        let list = self.list(base);
        self.expr(Expr::Chain(list), word)
    }

    fn assignments(&mut self, list: &[Assignment]) {
        for &assignment in list {
            let Assignment { target, sign, at, mut value, tokens } = assignment;
            if sign != Sign::None {
                self.warn_of_compound(assignment);
                value = self.chain_of(&[(Sign::None, target), (sign, value)], at);
            }
            self.write(LineKind::Set(target, value), PLAIN, tokens);
        }
    }

    /// The opposite of a condition. A comparison is turned round, which matters for reals: `==`
    /// allows a margin, and `!=` does not.
    pub(in crate::syntax) fn negate(&mut self, id: ExprId) -> ExprId {
        let Node { expr, word, .. } = self.cx.ast[id];
        match expr {
            Expr::Group(inner) => {
                let inner = self.negate(inner);
                return self.expr(Expr::Group(inner), word);
            }
            Expr::Unary(Sign::Not, inner) => return inner,
            Expr::Name => return self.expr(Expr::Unary(Sign::Not, id), word),
            Expr::Chain(list) => {
                let mut operands = self.cx.ast.operands[list.range()].to_vec();
                if let Some(loosest) = operands[1..].iter_mut().min_by_key(|it| it.0.precedence())
                    && let Some(opposite) = loosest.0.opposite()
                {
                    loosest.0 = opposite;
                    return self.chain_of(&operands, word);
                }
            }
            _ => {}
        }
        let group = self.expr(Expr::Group(id), word);
        self.expr(Expr::Unary(Sign::Not, group), word)
    }

    pub(in crate::syntax) fn warn_of_precedence(&mut self, list: List) {
        let operands = &self.cx.ast.operands[list.range()];
        let find = |sign| operands.iter().find(|it| it.0 == sign);
        if let (Some(_), Some(&(_, operand))) = (find(Sign::And), find(Sign::Or)) {
            let pos = self.cx.ast.pos(self.cx.ast[operand].word);
            self.cx
                .warn(pos, "`||` binds tighter than `&&` here")
                .note("they become `or` and `and`, which JASS ranks the other way from C")
                .help("add parentheses");
        }
    }

    fn warn_of_compound(&mut self, Assignment { target, sign, at, value, .. }: Assignment) {
        let (pos, text) = (self.cx.ast.pos(at), sign.text().trim());
        let splits = |inner: Sign| match sign {
            Sign::Minus => matches!(inner, Sign::Plus | Sign::Minus),
            Sign::Times => !matches!(inner, Sign::None | Sign::Times),
            Sign::Divide => inner != Sign::None,
            _ => false,
        };
        if let Expr::Chain(list) = self.cx.ast[value].expr
            && self.cx.ast.operands[list.range()].iter().any(|it| splits(it.0))
        {
            self.cx
                .warn(pos, format!("`{text}=` does not bracket its right side"))
                .note(format!("JassHelper writes `a {text}= b + c` as `a = a {text} b + c`"))
                .help("add parentheses");
        } else if self.calls(target) {
            self.cx.warn(pos, format!("`{text}=` makes the call on its left side twice"));
        }
    }

    fn calls(&self, id: ExprId) -> bool {
        let ast = &self.cx.ast;
        match ast[id].expr {
            // Casts, and the game's functions that only tell something, change nothing.
            Expr::Call(list) => {
                let name = self.cx.names.str(ast.sym(ast[id].word));
                let tells = name.starts_with("Get") && !name.starts_with("GetRandom");
                !(tells || matches!(name, "thistype" | "integer") || is_pure(name.as_bytes()))
                    || ast.operands[list.range()].iter().any(|it| self.calls(it.1))
            }
            Expr::Method(..) => true,
            Expr::Member(inner) | Expr::Group(inner) | Expr::Unary(_, inner) => self.calls(inner),
            Expr::Index(array, index) => self.calls(array) || self.calls(index),
            Expr::Chain(list) => ast.operands[list.range()].iter().any(|it| self.calls(it.1)),
            _ => false,
        }
    }
}
