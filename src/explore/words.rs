//! What is worth typing, as read from the script.
//!
//! A chat event names only a part of a command. The rest, and the arguments that matter, are among
//! the literals of the trigger's functions, of those that they call, and of the variables that they
//! name. What another trigger makes of an argument later is among all that the script compares.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Mutex, PoisonError};

use formats::Rawcode;
use jass_parser::hir::{FileId, FunctionId};
use natives::{Role, Script};

use super::dice::Dice;
use super::literals::{Atom, atoms};

/// How many calls away from a trigger its words are looked for, and in how many functions.
const MAX_DEPTH: usize = 4;
const MAX_FUNCTIONS: usize = 200;
/// The most commands of one event.
const MAX_COMMANDS: usize = 200;
const MAX_WORD: usize = 32;
/// The game's own limit on a message.
const MAX_MESSAGE: usize = 127;
/// A variable that is given more values than this is no constant.
const MAX_VALUES: usize = 4;

const EDGES: [i32; 12] = [0, 0, 1, 1, -1, 2, 3, 10, 13, 100, 100_000, i32::MAX];
const COMMON: [&str; 6] = ["red", "blue", "on", "off", "all", "x"];

#[derive(Default)]
struct Literals {
    numbers: Vec<i32>,
    texts: Vec<Vec<u8>>,
}

/// The words of one chat event.
#[derive(Default)]
pub(super) struct Phrases {
    /// The starts of messages, each with the event's text in it.
    pub(super) commands: Vec<Vec<u8>>,
    near: Literals,
}

/// The functions of a trigger, and the text of its event.
type Event = (Vec<FunctionId>, Vec<u8>);

pub(super) struct Words {
    script: Arc<Script>,
    /// What the script compares with anything.
    compared: Literals,
    /// Its short strings.
    all: Vec<Vec<u8>>,
    /// The last names of Lua's functions in tables, where a command may be looked up.
    members: Vec<Vec<u8>>,
    /// The literals that are assigned to each name.
    values: BTreeMap<Vec<u8>, Literals>,
    /// The functions of each name, which in Lua is what follows the last dot.
    functions: BTreeMap<Vec<u8>, Vec<FunctionId>>,
    starts: BTreeSet<(FileId, u32)>,
    /// Whatever may be the id of a type.
    ids: BTreeSet<Rawcode>,
    phrases: Mutex<BTreeMap<Event, Arc<Phrases>>>,
}

/// Each line that is not the library's, with its file and number.
pub(super) fn own_lines(script: &Script) -> impl Iterator<Item = (FileId, u32, &[u8])> {
    let files = (0..).map(FileId).zip(script.scope().sources());
    let own = files.filter(|&(file, _)| script.role(file) == Role::Own);
    own.flat_map(|(file, source)| {
        (1..).map_while(move |line| Some((file, line, source.line(line)?)))
    })
}

/// The functions that are not the library's.
pub(super) fn own_functions(script: &Script) -> impl Iterator<Item = FunctionId> {
    let all = (0..script.scope().functions().len() as u32).map(FunctionId);
    all.filter(|&function| script.role(script.place_of(function).file) == Role::Own)
}

impl Words {
    pub(super) fn new(script: &Arc<Script>) -> Self {
        let (mut values, mut ids) = (BTreeMap::<_, Literals>::new(), BTreeSet::new());
        let (mut all, mut comparisons) = (Literals::default(), Vec::new());
        for (_, _, line) in own_lines(script) {
            let line = atoms(line, script.is_lua());
            for three in line.windows(3) {
                if let [Atom::Name(name), Atom::Assignment, value] = *three {
                    values.entry(name.to_vec()).or_default().add(value);
                }
            }
            for &atom in &line {
                match atom {
                    Atom::Number(number) => _ = ids.insert(number.into()),
                    Atom::Text(text) => {
                        ids.extend(Rawcode::parse(text));
                        all.add(atom);
                    }
                    _ => {}
                }
            }
            comparisons.extend(operands(&line));
        }
        values.values_mut().for_each(Literals::tidy);
        values.retain(|_, it| it.numbers.len() + it.texts.len() <= MAX_VALUES);
        let (mut functions, mut starts) = (BTreeMap::<_, Vec<_>>::new(), BTreeSet::new());
        let mut members = Vec::new();
        for function in own_functions(script) {
            let declared = &script.scope().functions()[function.index()];
            let whole = script.scope().name(declared.name);
            let name = whole.rsplit(['.', ':']).next().unwrap_or(whole);
            members.extend((name != whole).then(|| Vec::from(name)));
            functions.entry(Vec::from(name)).or_default().push(function);
            starts.insert((declared.file, declared.line));
        }

        all.tidy();
        let mut compared = Literals::default();
        comparisons.into_iter().for_each(|atom| compared.add_with_values(atom, &values));
        compared.tidy();
        let (script, phrases) = (Arc::clone(script), Mutex::default());
        Self { script, compared, all: all.texts, members, values, functions, starts, ids, phrases }
    }

    /// Whether the script names a type, and so may do something about it.
    pub(super) fn mentions(&self, id: Rawcode) -> bool {
        self.ids.contains(&id)
    }

    /// Those of a trigger that runs for any message with `text` in it.
    pub(super) fn phrases(&self, functions: &[FunctionId], text: &[u8]) -> Arc<Phrases> {
        let mut known = self.phrases.lock().unwrap_or_else(PoisonError::into_inner);
        Arc::clone(known.entry((functions.to_vec(), text.to_vec())).or_insert_with(|| {
            let near = self.literals_near(functions);
            let goes_on = |word: &&Vec<u8>| word.len() > text.len() && word.starts_with(text);
            let is_command = |word: &&Vec<u8>| {
                matches!(word[..], [b'-' | b'!' | b'/' | b'.', letter, ..] if letter.is_ascii_alphabetic())
            };
            let longer = near.texts.iter().chain(self.all.iter().filter(is_command)).filter(goes_on);
            let mut longer = BTreeSet::from_iter(longer.take(MAX_COMMANDS).cloned());
            if is_sign(text) {
                // The script may cut the sign off before it looks at the rest.
                let members = self.members.iter().filter(|_| self.members.len() <= MAX_COMMANDS);
                let names = near.texts.iter().chain(members).filter(|it| it.iter().all(u8::is_ascii_lowercase));
                longer.extend(names.take(MAX_COMMANDS).map(|name| [text, name].concat()));
            }
            Arc::new(Phrases { commands: [text.to_vec()].into_iter().chain(longer).collect(), near })
        }))
    }

    /// A command, mostly with arguments.
    pub(super) fn message(&self, command: &[u8], phrases: &Phrases, dice: &mut Dice) -> Vec<u8> {
        let mut message = command.to_vec();
        if is_sign(command) {
            message.extend(self.word(phrases, dice));
        }
        for _ in 0..dice.one_of([0, 1, 1, 1, 1, 2]) {
            if !message.ends_with(b" ") && dice.chance(0.9) {
                message.push(b' ');
            }
            message.extend(self.argument(phrases, dice));
        }
        let fits = String::from_utf8_lossy(&message).floor_char_boundary(MAX_MESSAGE);
        message.truncate(fits);
        message
    }

    pub(super) fn argument(&self, phrases: &Phrases, dice: &mut Dice) -> Vec<u8> {
        match dice.chance(0.7) {
            true => self.number(phrases, dice).to_string().into(),
            false => self.word(phrases, dice),
        }
    }

    pub(super) fn number(&self, phrases: &Phrases, dice: &mut Dice) -> i32 {
        let near = &phrases.near.numbers[..];
        let far = &self.compared.numbers[..];
        let among = dice.one_of([if near.is_empty() { far } else { near }, far, &[]]);
        match dice.pick(among) {
            Some(number) => number.saturating_add(dice.one_of([0, 0, 0, 0, 0, 0, 1, -1])),
            None if dice.chance(0.25) => dice.below(25) as i32,
            None => dice.one_of(EDGES),
        }
    }

    fn word(&self, phrases: &Phrases, dice: &mut Dice) -> Vec<u8> {
        let near = &phrases.near.texts[..];
        let among = dice.one_of([near, near, near, &self.compared.texts, &self.all, &self.members]);
        dice.pick(among).cloned().unwrap_or_else(|| dice.one_of(COMMON).into())
    }

    fn literals_near(&self, functions: &[FunctionId]) -> Literals {
        let (mut found, mut seen) = (Literals::default(), BTreeSet::from_iter(functions));
        let mut level = Vec::from_iter(functions);
        for _ in 0..MAX_DEPTH {
            let places = std::mem::take(&mut level).into_iter().map(|&it| self.script.place_of(it));
            // All the functions of a minified script start on one line.
            for (file, line) in BTreeSet::from_iter(places.map(|at| (at.file, at.line))) {
                let body = Vec::from_iter(self.body(file, line));
                operands(&body).for_each(|atom| found.add_with_values(atom, &self.values));
                for atom in body {
                    // Most other numbers are places in the message.
                    if let Atom::Text(_) = atom {
                        found.add(atom);
                    }
                    let Atom::Name(name) = atom else { continue };
                    let called = self.functions.get(name).into_iter().flatten();
                    level
                        .extend(called.filter(|&it| seen.len() < MAX_FUNCTIONS && seen.insert(it)));
                }
            }
        }
        found.tidy();
        found
    }

    /// From the first line of a function to that of the next which is indented no further.
    fn body(&self, file: FileId, first: u32) -> impl Iterator<Item = Atom<'_>> {
        let source = self.script.scope().source(file);
        let indent =
            |line| source.line(line).map_or(0, |it| it.len() - it.trim_ascii_start().len());
        let mut later = self.starts.range((file, first + 1)..=(file, u32::MAX)).map(|it| it.1);
        let is_lua = self.script.is_lua();
        let end = later.find(|&line| !is_lua || indent(line) <= indent(first)).unwrap_or(u32::MAX);
        (first..end).map_while(|line| source.line(line)).flat_map(move |line| atoms(line, is_lua))
    }
}

/// Whether the text of an event is only what all commands start with, such as a dash.
fn is_sign(text: &[u8]) -> bool {
    text.iter().all(u8::is_ascii_punctuation)
}

/// What stands beside each comparison.
fn operands<'a>(atoms: &[Atom<'a>]) -> impl Iterator<Item = Atom<'a>> {
    atoms.windows(2).filter_map(|two| match *two {
        [Atom::Comparison, operand] | [operand, Atom::Comparison] => Some(operand),
        _ => None,
    })
}

impl Literals {
    /// Takes only what a player could type, and neither the id of a type nor a number that is tried anyway.
    fn add(&mut self, atom: Atom<'_>) {
        let is_typed = |byte: &u8| !byte.is_ascii_control() && !b"\\|".contains(byte);
        match atom {
            Atom::Number(number @ ..0x100_0000) if !EDGES.contains(&number) => {
                self.numbers.push(number)
            }
            Atom::Text(text) if (1..=MAX_WORD).contains(&text.len()) => {
                let is_prose = text.iter().filter(|&&byte| byte == b' ').count() > 2;
                if text.iter().all(is_typed) && !is_prose && !text.starts_with(b"TRIGSTR_") {
                    self.texts.push(text.to_vec());
                }
            }
            _ => {}
        }
    }

    fn add_with_values(&mut self, atom: Atom<'_>, values: &BTreeMap<Vec<u8>, Self>) {
        self.add(atom);
        if let Atom::Name(name) = atom
            && let Some(Self { numbers, texts }) = values.get(name)
        {
            self.numbers.extend(numbers);
            self.texts.extend_from_slice(texts);
        }
    }

    fn tidy(&mut self) {
        self.numbers = BTreeSet::from_iter(self.numbers.drain(..)).into_iter().collect();
        self.texts = BTreeSet::from_iter(self.texts.drain(..)).into_iter().collect();
    }
}
