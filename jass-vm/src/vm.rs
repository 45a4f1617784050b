//! The state that scripts change: globals, arrays and strings.

use jass_parser::hir::GlobalId;

use crate::program::Storage;
use crate::stack::Stack;
use crate::{Coverage, Profile, Program, Reason, Site, Str, Strings};

/// The operations that all threads together may run between two calls of [`Vm::renew_work`].
pub const MAX_WORK: u64 = 2_000_000_000;
/// Under a high op limit, they may run that limit this many times.
const WORK_IN_OP_LIMITS: u64 = 500;

/// What differs between patches of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// The operations that a thread may run between waits; `None` for any number.
    pub operations: Option<u64>,
    /// The elements of an array.
    pub array_size: u32,
}

impl Default for Limits {
    fn default() -> Self {
        Self { operations: Some(3_000_000), array_size: 32_768 }
    }
}

/// One instance of a script. A clone shares nothing, and has no running threads.
#[derive(Clone, Debug, Default)]
pub struct Vm {
    pub(crate) limits: Limits,
    /// The tables from here to `literals` never shrink, which the interpreter relies on.
    pub(crate) globals: Vec<u32>,
    pub(crate) marks: Vec<Marks>,
    pub(crate) arrays: Vec<Array>,
    /// The string of each literal, once it has been used.
    pub(crate) literals: Vec<Str>,
    pub(crate) strings: Strings,
    pub(crate) stack: Stack,
    pub(crate) coverage: Option<Coverage>,
    pub(crate) profile: Option<Box<Profile>>,
    pub(crate) operations: u64,
    /// The work since it was last renewed is `operations` less this.
    pub(crate) work_from: u64,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Marks {
    /// Kept up only for globals that are declared without a value.
    pub(crate) set: bool,
    pub(crate) watched: bool,
}

/// A JASS array. It grows on a write, and reads as 0 beyond that.
#[derive(Clone, Debug, Default)]
pub(crate) struct Array(pub(crate) Vec<u32>);

impl Array {
    #[inline(always)]
    pub(crate) fn get(&self, index: u32) -> u32 {
        self.0.get(index as usize).copied().unwrap_or(0)
    }

    /// Returns the value that was there, or `None` if the index is out of range.
    #[inline(always)]
    pub(crate) fn replace(&mut self, index: u32, value: u32, limits: &Limits) -> Option<u32> {
        match self.0.get_mut(index as usize) {
            Some(element) => Some(std::mem::replace(element, value)),
            None => self.grow(index, value, limits),
        }
    }

    #[cold]
    #[inline(never)]
    fn grow(&mut self, index: u32, value: u32, limits: &Limits) -> Option<u32> {
        (index < limits.array_size).then(|| {
            self.0.resize(index as usize, 0);
            self.0.push(value);
            0
        })
    }
}

impl Vm {
    /// An instance in which nothing has run.
    pub fn new(limits: Limits) -> Self {
        Self { limits, ..Self::default() }
    }

    /// The string table.
    #[inline]
    pub fn strings(&self) -> &Strings {
        &self.strings
    }

    /// The string table, for making strings.
    #[inline]
    pub fn strings_mut(&mut self) -> &mut Strings {
        &mut self.strings
    }

    /// The arguments of the native that is being called.
    #[inline]
    pub fn arguments<const N: usize>(&self) -> [u32; N] {
        // One by one: they have just been written so, and a wider read would wait for the writes.
        std::array::from_fn(|index| self.argument(index))
    }

    /// The first `count` of [`Self::arguments`], for passing a call on from one VM to another.
    #[inline]
    pub fn argument_cells(&mut self, count: usize) -> &mut [u32] {
        let (cells, first) = (&mut self.stack.cells, self.stack.paused.free);
        if cells.len() < first + count {
            cells.resize(first + count, 0);
        }
        &mut cells[first..][..count]
    }

    /// The limits that it was made with.
    pub fn limits(&self) -> Limits {
        self.limits
    }

    /// One argument of the native that is being called.
    #[inline]
    pub fn argument(&self, index: usize) -> u32 {
        self.stack.cells.get(self.stack.paused.free + index).copied().unwrap_or(0)
    }

    /// The call of the native that is running, then the calls that led to it, through the
    /// threads that started its thread.
    pub fn call_sites<'a>(&'a self, program: &'a Program) -> impl Iterator<Item = Site> + 'a {
        let threads = std::iter::once(&self.stack.paused).chain(self.stack.outer.iter().rev());
        let frames = threads.flat_map(|thread| self.stack.frames(program, thread.frame));
        frames.map(|frame| Site(frame.pc as u32))
    }

    /// Has the host told when a real global changes.
    pub fn watch(&mut self, program: &Program, global: GlobalId) {
        self.make_room(program);
        self.marks[global.index()].watched = true;
    }

    /// The cell of a scalar global, if it has been set.
    pub fn global(&self, program: &Program, global: GlobalId) -> Option<u32> {
        let value = *self.globals.get(global.index())?;
        match program.globals.get(global.index())?.storage {
            Storage::Array(_) => None,
            Storage::Checked if !self.marks[global.index()].set => None,
            _ => Some(value),
        }
    }

    /// The elements of a global array, as far as it has been written.
    pub fn array(&self, program: &Program, global: GlobalId) -> Option<&[u32]> {
        let Storage::Array(array) = program.globals.get(global.index())?.storage else {
            return None;
        };
        Some(self.arrays.get(array as usize).map_or(&[], |array| &array.0))
    }

    /// The operations, in the game's costs, of every thread that has ended or slept.
    pub fn operations(&self) -> u64 {
        self.operations
    }

    /// Counts work that is no operation of a script, and tells whether there has been too much.
    #[inline]
    pub fn charge(&mut self, work: u64) -> Result<(), Reason> {
        self.work_from = self.work_from.wrapping_sub(work);
        let done = self.operations.wrapping_sub(self.work_from);
        let is_above = |limit: u64| done > limit.saturating_mul(WORK_IN_OP_LIMITS);
        if done > MAX_WORK {
            std::hint::cold_path();
            if self.limits.operations.is_some_and(is_above) {
                return Err(Reason::WorkLimit);
            }
        }
        Ok(())
    }

    /// Forgets the work so far. Once there has been too much, no thread starts until this is called.
    pub fn renew_work(&mut self) {
        self.work_from = self.operations;
    }

    /// Starts counting the lines that run, from zero.
    pub fn start_coverage(&mut self) {
        self.coverage = Some(Coverage::default());
    }

    /// Starts counting lines, unless they are counted already.
    pub fn follow_lines(&mut self) {
        self.coverage.get_or_insert_default();
    }

    /// The statement that began last, if lines are counted.
    pub fn last_statement(&self) -> Option<Site> {
        self.coverage.as_ref()?.last
    }

    /// Stops counting lines, and returns the counts.
    pub fn take_coverage(&mut self) -> Option<Coverage> {
        self.coverage.take()
    }

    /// Starts counting where operations are spent, from zero. No thread may be running. The code
    /// before `library_end` is the library of [`Profile::own_lines`].
    pub fn start_profile(&mut self, library_end: Option<Site>) {
        self.profile = Some(Box::new(Profile::new(library_end)));
    }

    /// Where operations were spent, if that is being counted.
    pub fn profile(&self) -> Option<&Profile> {
        self.profile.as_deref()
    }

    /// Sizes the tables for `program`, which may have grown.
    #[inline]
    pub(crate) fn make_room(&mut self, program: &Program) {
        if self.globals.len() < program.globals.len()
            || self.arrays.len() < program.array_count as usize
            || self.literals.len() < program.literals.len()
        {
            self.grow(program);
        }
    }

    #[cold]
    fn grow(&mut self, program: &Program) {
        fn at_least<T: Default>(table: &mut Vec<T>, length: usize) {
            table.resize_with(length.max(table.len()), T::default);
        }
        at_least(&mut self.globals, program.globals.len());
        at_least(&mut self.marks, program.globals.len());
        at_least(&mut self.arrays, program.array_count as usize);
        at_least(&mut self.literals, program.literals.len());
    }

    #[cold]
    pub(crate) fn intern_literal(&mut self, program: &Program, index: u32) -> Result<Str, Reason> {
        let string = self.strings.intern(&program.literals[index as usize])?;
        self.literals[index as usize] = string;
        Ok(string)
    }
}
