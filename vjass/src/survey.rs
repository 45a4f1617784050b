//! What the scripts already loaded have of JassHelper's making, or of ours.
//!
//! New type ids, pointers and prototypes must not clash with theirs. For a map whose source is
//! known, the survey also tells the choices that JassHelper makes at random.

use jass_parser::Scope;
use memchr::memmem;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::compiler::{Compiler, Origin};
use crate::declare::{FunctionId, Prototype, PrototypeId};
use crate::names::{Sym, is_word_byte};

/// JassHelper's keys start low and rise by one or two. Those of a map whose source is not known
/// are taken to end below this, which still leaves the new ones fit to index an array.
const LAST_FOREIGN_KEY: u32 = 4096;

#[derive(Clone, Default)]
pub(crate) struct Survey {
    pub type_ids: FxHashMap<String, u32>,
    /// The number of each prototype, by its types with the result's last.
    prototypes: FxHashMap<Vec<String>, u32>,
    /// Each function that is a pointer, with the number of its prototype and its value.
    pub pointers: Vec<(String, u32, u32)>,
    /// Each `Owner___name`, with three underscores, that is all or part of a name.
    long_names: FxHashSet<String>,
    /// Whether an allocator shows that it was compiled in debug mode.
    pub debug: bool,
    is_jasshelper: bool,
}

impl Survey {
    pub(crate) fn of(scope: &Scope, with_joints: bool) -> Self {
        let mut survey = Self::default();
        let texts = scope.sources().iter().map(|source| source.bytes());
        for text in texts.filter(|text| memmem::find(text, b"__").is_some()) {
            for mut words in words_after(text, "constant integer si__") {
                if let (Some(name), Some(Ok(id))) = (words.next(), words.next().map(str::parse)) {
                    survey.type_ids.insert(name.to_owned(), id);
                }
            }
            for words in words_after(text, "TriggerAddAction(st___prototype") {
                if let [number, value, "function", action] = Vec::from_iter(words.take(4))[..]
                    && let Some(name) = action.strip_prefix(&format!("sa___prototype{number}_"))
                    && let (Ok(number), Ok(value)) = (number.parse(), value.parse())
                {
                    survey.pointers.push((name.to_owned(), number, value));
                }
            }
            survey.debug |= memmem::find(text, b"\"Double free of type: ").is_some();
            survey.is_jasshelper |= memmem::find(text, b"//JASSHelper struct globals").is_some();
        }
        for function in scope.functions() {
            let name = scope.name(function.name);
            let number =
                name.strip_prefix("sc___prototype").and_then(|it| it.strip_suffix("_evaluate"));
            if let Some(Ok(number)) = number.map(str::parse) {
                let types =
                    function.params.iter().skip(1).map(|it| it.ty).chain([function.returns]);
                let types = types.map(|ty| scope.type_name(ty).to_owned()).collect();
                survey.prototypes.entry(types).or_insert(number);
            }
        }
        if with_joints {
            let globals = scope.globals().iter().map(|it| it.name);
            for name in scope.functions().iter().map(|it| it.name).chain(globals) {
                survey.note_joints(scope.name(name));
            }
        }
        survey
    }

    fn note_joints(&mut self, name: &str) {
        /// How many underscores away a private name may start or end.
        const REACH: usize = 12;
        for (at, _) in name.match_indices("___").take(REACH) {
            let starts = name[..at].rmatch_indices('_').map(|it| it.0 + 1).chain([0]).take(REACH);
            let ends = name[at + 2..]
                .match_indices('_')
                .map(|it| at + 2 + it.0.max(1))
                .chain([name.len()]);
            for start in starts {
                self.long_names
                    .extend(ends.clone().take(REACH).map(|end| name[start..end].to_owned()));
            }
        }
    }

    pub(crate) fn last_type_id(&self) -> u32 {
        self.type_ids.values().copied().max().unwrap_or(0).min(i32::MAX as u32)
    }

    pub(crate) fn last_key(&self) -> u32 {
        if self.is_jasshelper { LAST_FOREIGN_KEY } else { 1 }
    }

    pub(crate) fn last_pointer(&self, prototype: u32) -> u32 {
        let values = self.pointers.iter().filter(|it| it.1 == prototype).map(|it| it.2);
        values.max().unwrap_or(0).min(i32::MAX as u32)
    }
}

/// The words of the rest of each line that holds `mark`.
fn words_after<'a>(
    text: &'a [u8],
    mark: &'a str,
) -> impl Iterator<Item = impl Iterator<Item = &'a str>> {
    memmem::find_iter(text, mark).map(move |at| {
        let rest = &text[at + mark.len()..];
        let words = rest[..crate::token::line_length(rest)].split(|byte| !is_word_byte(byte));
        words.filter(|word| !word.is_empty()).filter_map(|word| str::from_utf8(word).ok())
    })
}

impl Compiler {
    /// The output's name for one that is private to a scope or a module. With [`Sym::EMPTY`] it is
    /// the prefix alone.
    pub(crate) fn private_name(&mut self, owner: Sym, written: Sym) -> Sym {
        let long = &self.survey.long_names;
        let is_long = !long.is_empty()
            && long.contains(&[self.names.str(owner), self.names.str(written)].join("___"));
        let name = self.names.join(owner, if is_long { "___" } else { "__" }, written);
        self.origins.insert(name, Origin { owner, written, private: true });
        name
    }

    /// `tail`, with a number after it if need be, so that with its prefix it names no function yet.
    pub(crate) fn unused(&mut self, scope: &Scope, prefix: &str, tail: Sym) -> Sym {
        let tail = self.names.str(tail);
        let (mut name, mut number) = (tail.to_owned(), 1);
        while scope.find_callee(&format!("{prefix}{name}")).is_some() {
            number += 1;
            name = format!("{tail}{number}");
        }
        self.names.intern(name.as_bytes())
    }

    /// The prototype of a function, under the number that the loaded scripts give it if they do.
    pub(crate) fn prototype_of(&mut self, function: FunctionId) -> PrototypeId {
        let (model, function) = (&self.model, &self.model[function]);
        let params = Vec::from_iter(function.params.iter().map(|it| model.erased(it.0)));
        let returns = model.erased(function.returns);
        let known =
            model.prototypes.iter().position(|it| it.returns == returns && it.params == params);
        PrototypeId(known.unwrap_or_else(|| {
            let types = params.iter().chain([&returns]).map(|&ty| self.names.str(ty).to_owned());
            let number =
                self.survey.prototypes.get(&Vec::from_iter(types)).copied().unwrap_or_else(|| {
                    let own = self.model.prototypes.iter().map(|it| it.number);
                    own.chain(self.survey.prototypes.values().copied())
                        .max()
                        .unwrap_or(0)
                        .saturating_add(1)
                });
            self.model.prototypes.push(Prototype {
                number,
                params,
                returns,
                last_pointer: 0,
                used: None,
            });
            self.model.prototypes.len() - 1
        }) as u32)
    }
}
