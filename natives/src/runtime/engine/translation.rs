//! Adding vJASS and Zinc to a script.
//!
//! The files of a [`Bundle`] are translated together, since libraries are sorted across files, and
//! join the script as one file of JASS. What leads back to the author's files is kept beside it.

use std::path::Path;
use std::sync::Arc;

use jass_parser::hir::{FileId, FunctionId};
use jass_parser::{Diagnostic, Mode, Scope, Severity, Source};
use vjass::{Compiled, LineMap, Options, Program};

use super::gui_triggers::GuiTriggers;
use super::script::Way;
use super::{Added, Findings, Role, Routine, Script, ScriptError, is_lua};

/// Finds the files that `//! import` names.
pub trait Imports: Send + Sync {
    /// The file at `path`, for `from`. `given` are the vJASS files that the user has named. A file
    /// must have the same name by whatever path it is reached.
    fn read(&self, given: &[Source], from: &Source, path: &str) -> Result<Source, String>;
}

/// Files that are added in one step.
#[derive(Clone, Debug, Default)]
pub struct Bundle {
    /// As the user gave them.
    pub sources: Vec<Source>,
    /// If they have been translated before, what each of their imports gave, in order. They are
    /// then translated just as they were, and no file is read.
    pub imported: Option<Vec<Source>>,
}

/// The vJASS of a script.
#[derive(Clone, Default)]
pub(super) struct Translations {
    imports: Option<Arc<dyn Imports>>,
    debug_mode: bool,
    translates_jass: bool,
    /// All that they declare.
    pub(super) program: Option<Program>,
    /// In the order of their files.
    pub(super) all: Vec<Arc<Translation>>,
}

/// One file of a script that was made from vJASS.
pub(super) struct Translation {
    pub(super) file: FileId,
    pub(super) bundle: Bundle,
    pub(super) lines: LineMap,
    /// The headings of triggers in the author's files.
    pub(super) triggers: GuiTriggers,
    /// What runs its initializers, unless its own `main` or statements do.
    initializer: Option<FunctionId>,
    warnings: Vec<Diagnostic>,
}

/// What the compiler has made of a bundle.
struct Lowered {
    compiled: Compiled,
    output: vjass::Output,
    /// The same before the inliner, which drops the types of the parameters that it replaces.
    uninlined: Option<Compiled>,
    bundle: Bundle,
}

/// What [`Script::translate`] gives.
pub struct Translated {
    /// The JASS, unless there are errors.
    pub jass: Option<Vec<u8>>,
    /// The function that runs the initializers, if the files have some and no `main`.
    pub initializer: Option<String>,
    /// Errors and warnings.
    pub findings: Findings,
}

impl From<&[Source]> for Bundle {
    fn from(sources: &[Source]) -> Self {
        Self { sources: sources.to_vec(), imported: None }
    }
}

impl From<Source> for Bundle {
    fn from(source: Source) -> Self {
        Self { sources: vec![source], imported: None }
    }
}

/// Whether a file cannot be meant as plain JASS, by its name or by its words.
pub fn is_vjass(source: &Source) -> bool {
    is_vjass_by_name(source).unwrap_or_else(|| vjass::has_own_syntax(source.bytes()))
}

/// Whether a file is vJASS although it may pass for JASS, to which a directive is a comment. This
/// is much quicker than [`is_vjass`].
pub fn is_disguised_vjass(source: &Source) -> bool {
    let has_directive = || memchr::memmem::find(source.bytes(), b"//!").is_some();
    is_vjass_by_name(source).unwrap_or_else(|| has_directive() && is_vjass(source))
}

fn is_vjass_by_name(source: &Source) -> Option<bool> {
    match Path::new(source.name()).extension()?.to_ascii_lowercase().to_str()? {
        "vj" | "zn" => Some(true),
        "lua" | "wurst" => Some(false),
        _ => None,
    }
}

impl Script {
    /// Sets how the vJASS that is added after this is compiled, and whether plain JASS is taken for
    /// vJASS too.
    pub fn set_vjass(
        &mut self,
        debug_mode: bool,
        translates_jass: bool,
        imports: Arc<dyn Imports>,
    ) {
        let it = &mut self.translations;
        (it.debug_mode, it.translates_jass, it.imports) =
            (debug_mode, translates_jass, Some(imports));
    }

    /// Whether it declares anything in vJASS, or may have been compiled from that.
    pub fn has_vjass(&self) -> bool {
        self.is_translated() || self.editor_source.is_some()
    }

    /// Whether any of it was made from vJASS.
    pub fn is_translated(&self) -> bool {
        !self.translations.all.is_empty()
    }

    /// What the compiler has found doubtful in its vJASS.
    pub fn vjass_warnings(&self) -> Findings {
        let diagnostics = self.translations.all.iter().flat_map(|it| it.warnings.clone()).collect();
        Findings { diagnostics, program: self.translations.program.clone(), note: None }
    }

    /// Translates files without adding them. `judge` checks the JASS in this script's scope.
    pub fn translate(
        &mut self,
        sources: &[Source],
        judge: impl FnOnce(&mut Scope, Source) -> Vec<Diagnostic>,
    ) -> Translated {
        match self.lower(&sources.into(), Way::File(Mode::Game)) {
            Ok(lowered) => {
                let judged = lowered.uninlined.as_ref().unwrap_or(&lowered.compiled);
                let found = judge(&mut self.scope, lowered.source(judged));
                let findings = self.explain(&lowered.compiled, judged, &found);
                let vjass::Output { jass, initializer, .. } = lowered.output;
                Translated {
                    jass: (findings.counts().0 == 0).then_some(jass),
                    initializer,
                    findings,
                }
            }
            Err(findings) => Translated { jass: None, initializer: None, findings: *findings },
        }
    }

    /// Adds files as JASS, vJASS or Lua, whichever they are.
    ///
    /// Files with nothing of vJASS in their words may still use its types, its hooks or its debug
    /// mode. On a map that the editor saved they are tried as JASS first, so that the map's source
    /// is read only when it is needed.
    pub(super) fn add_either(&mut self, bundle: &Bundle, way: Way) -> Result<Added, ScriptError> {
        let sources = &bundle.sources;
        if sources.is_empty() {
            return Ok(Added::default());
        } else if self.is_lua() || sources.iter().any(is_lua) {
            return self.add_lua(sources, way);
        } else if way != Way::File(Mode::Map) {
            sources.iter().try_for_each(|source| self.add_bot_for(source))?;
        }
        let Translations { translates_jass, program, .. } = &self.translations;
        let has_source = self.editor_source.is_some();
        let may_be_vjass = sources.iter().any(|source| {
            is_vjass_by_name(source).unwrap_or_else(|| vjass::is_vjass(source.bytes()))
        });
        if bundle.imported.is_some() || may_be_vjass && sources.iter().any(is_vjass) {
            let lowered = self.lower(bundle, way).map_err(ScriptError::Invalid)?;
            self.add_lowered(lowered, way)
        } else if *translates_jass || program.is_some() || has_source && way == Way::Entry {
            match self.lower(bundle, way) {
                Ok(lowered) => self.add_lowered(lowered, way),
                Err(found) => self.add_jass(sources, way).or(Err(ScriptError::Invalid(found))),
            }
        } else if has_source || may_be_vjass {
            let mut other = self.clone();
            self.add_jass(sources, way).or_else(|error| {
                let lowered = other.lower(bundle, way).map_err(ScriptError::Invalid);
                let added = lowered.and_then(|lowered| other.add_lowered(lowered, way));
                if added.is_err() && !has_source {
                    return Err(error);
                }
                *self = other;
                added
            })
        } else {
            self.add_jass(sources, way)
        }
    }

    fn lower(&self, bundle: &Bundle, way: Way) -> Result<Lowered, Box<Findings>> {
        let (empty, sources) = (Program::default(), &bundle.sources);
        let program = self.program_of_vjass().unwrap_or(&empty);
        let mut known = [program.sources(), sources].concat();
        let mut recorded = bundle.imported.as_deref().map(<[Source]>::iter);
        let mut imported = Vec::new();
        let mut import = |from: &Source, path: &str| {
            let source = match &mut recorded {
                Some(rest) => as_known(rest.next().ok_or("it is not in the save")?, &mut known),
                None => self.import(sources, from, path)?,
            };
            imported.push(source.clone());
            Ok(source)
        };
        // A call that has been inlined can be neither mocked nor seen to be redefined.
        let mocks = |it: &Source| memchr::memmem::find(it.bytes(), b"function mock_").is_some();
        let is_shipped = matches!(way, Way::File(Mode::Game | Mode::Map));
        let inline = is_shipped && !sources.iter().any(mocks);
        let options = Options { debug: self.translations.debug_mode, inline };
        let compiled = match (way, &sources[..]) {
            (Way::Entry, [entry]) => {
                program.compile_entry(entry.clone(), &self.scope, options, &mut import)
            }
            _ => program.compile(sources, &self.scope, options, &mut import),
        };
        let Some(output) = compiled.output.clone() else {
            return Err(Box::new(self.explain(&compiled, &compiled, &[])));
        };
        let uninlined = compiled.before_inlining();
        let bundle = Bundle { sources: sources.clone(), imported: Some(imported) };
        Ok(Lowered { compiled, output, uninlined, bundle })
    }

    fn add_lowered(&mut self, lowered: Lowered, way: Way) -> Result<Added, ScriptError> {
        let source = lowered.source(&lowered.compiled);
        if way != Way::File(Mode::Map) {
            self.add_bot_for(&source)?;
        }
        if let (Some(uninlined), Way::File(mode)) = (&lowered.uninlined, way) {
            let checked = self.scope.clone().add(lowered.source(uninlined), mode);
            if checked.unit.is_none() {
                let findings = self.explain(&lowered.compiled, uninlined, &checked.diagnostics);
                return Err(ScriptError::invalid(findings));
            }
        }
        let (checked, statements) = self.check(source, way);
        let Lowered { compiled, output, bundle, .. } = lowered;
        let warnings = self.explain(&compiled, &compiled, &checked.diagnostics);
        let Some(unit) = checked.unit else { return Err(ScriptError::invalid(warnings)) };

        let earlier = self.program_of_vjass().map_or(0, |program| program.sources().len());
        let mut triggers = GuiTriggers::default();
        for (file, source) in (0..).map(FileId).zip(compiled.program.sources()).skip(earlier) {
            triggers.add(file, source);
        }
        let initializer = output.initializer.filter(|_| way != Way::Entry);
        let initializer = initializer.and_then(|name| self.procedure(&name));
        self.translations.program = Some(compiled.program);
        self.translations.all.push(Arc::new(Translation {
            file: unit.file,
            bundle,
            lines: output.lines,
            triggers,
            initializer,
            warnings: compiled.diagnostics,
        }));
        self.add_unit(&unit, Role::Own)?;
        Ok(Added { function: statements.or(initializer), layout: output.result, warnings })
    }

    /// The compiler's own findings, and those of the checker in the JASS of `judged`.
    fn explain(&self, compiled: &Compiled, judged: &Compiled, found: &[Diagnostic]) -> Findings {
        let lines = judged.output.as_ref().map(|output| &output.lines);
        let is_authors = |it: &&Diagnostic| {
            let origin = lines.and_then(|lines| lines.origin(it.line));
            it.severity == Severity::Error || origin.is_some_and(|origin| !origin.generated)
        };
        let moved = found.iter().filter(is_authors).map(|diagnostic| judged.explain(diagnostic));
        Findings {
            diagnostics: compiled.diagnostics.iter().cloned().chain(moved).collect(),
            program: Some(compiled.program.clone()),
            note: self.trouble_with_editor_source(),
        }
    }

    /// Reads a file for `from`, which is one of `sources` or is imported by them.
    pub(super) fn import(
        &self,
        sources: &[Source],
        from: &Source,
        path: &str,
    ) -> Result<Source, String> {
        let imports = self.translations.imports.as_ref().ok_or("no files can be read here")?;
        let earlier = self.translations.all.iter().flat_map(|it| &it.bundle.sources);
        imports.read(&Vec::from_iter(sources.iter().chain(earlier).cloned()), from, path)
    }

    /// All that its vJASS declares, that of a map's source included.
    pub(super) fn program_of_vjass(&self) -> Option<&Program> {
        self.translations.program.as_ref().or_else(|| self.editor_program())
    }

    pub(super) fn translation(&self, file: FileId) -> Option<&Translation> {
        let all = &self.translations.all;
        all.binary_search_by_key(&file, |it| it.file).ok().map(|index| &*all[index])
    }

    /// What one of its files was made from.
    pub(super) fn bundle_of(&self, file: FileId) -> Bundle {
        let plain = || self.scope.source(file).clone().into();
        self.translation(file).map_or_else(plain, |it| it.bundle.clone())
    }

    /// What runs the initializers of those of these files that are vJASS with no `main`.
    pub(crate) fn vjass_initializers(
        &self,
        files: std::ops::Range<usize>,
    ) -> impl Iterator<Item = Routine> {
        let all = self.translations.all.iter().filter(move |it| files.contains(&it.file.index()));
        all.filter_map(|it| self.program().entry(it.initializer?).map(Routine::Jass))
    }
}

impl Lowered {
    /// The JASS of one of its forms, under the name of the last of its files.
    fn source(&self, form: &Compiled) -> Source {
        let jass = form.output.as_ref().map_or(&[][..], |it| &it.jass);
        Source::new(self.bundle.sources.last().map_or("", Source::name), jass)
    }
}

/// A file from a save, which keeps no folders, under the name that tells it from the others.
fn as_known(source: &Source, known: &mut Vec<Source>) -> Source {
    if let Some(same) = known.iter().find(|it| it.bytes() == source.bytes()) {
        return same.clone();
    }
    let source = match known.iter().any(|it| it.name() == source.name()) {
        true => Source::new(format!("{}/{}", known.len(), source.name()), source.bytes()),
        false => source.clone(),
    };
    known.push(source.clone());
    source
}
