//! Parsing, compiling and running the eight programs, and parsing the built-in library.

mod support;

use std::hint::black_box;

use criterion::{Criterion, Throughput};
use jass_parser::{Mode, Scope};
use jass_vm::Program;
use jassrun::files::GameFiles;
use jassrun::{Loader, Options, Source, Target, read_script};
use natives::api;

use crate::support::{OP_LIMIT, programs};

fn front_end(criterion: &mut Criterion) {
    let library = [("common.j", api::common_j()), ("Blizzard.j", api::fallback_library())];
    let library = library.map(|(name, text)| Source::new(name, text.as_bytes()));
    let (mut scope, mut compiled) = (Scope::default(), Program::default());
    let mut sources = vec![(library[0].clone(), scope.clone(), compiled.clone())];
    for source in library {
        let unit = scope.add(source, Mode::Game).unit.unwrap();
        compiled = compiled.with(&scope, &unit).unwrap().0;
    }
    for program in programs() {
        let source = Source::new(&program.name, read_script(&program.jass).unwrap().bytes());
        sources.push((source, scope.clone(), compiled.clone()));
    }

    for (source, scope, compiled) in sources {
        let mut group = criterion.benchmark_group(source.name());
        group.throughput(Throughput::Bytes(source.bytes().len() as u64));
        let parse = |scope: &mut Scope| scope.add(source.clone(), Mode::Game).unit.unwrap();
        let size = criterion::BatchSize::LargeInput;
        group.bench_function("parse", |b| b.iter_batched_ref(|| scope.clone(), parse, size));

        let mut scope = scope.clone();
        let unit = parse(&mut scope);
        let compile = |program: Program| program.with(&scope, &unit).unwrap();
        group.bench_function("compile", |b| b.iter_batched(|| compiled.clone(), compile, size));
    }
}

fn running(criterion: &mut Criterion) {
    let loader = Loader::new(GameFiles::new(&[], None).unwrap());
    let mut options = Options::default();
    options.op_limit = Some(OP_LIMIT);
    for program in programs() {
        let loaded = loader.load(&Target::open(&[program.jass]).unwrap(), &[]).unwrap();
        let run = || black_box(loaded.start(&options).unwrap());
        assert_eq!(run().log().texts, [program.checksum.as_bytes()]);
        criterion
            .benchmark_group(program.name)
            .sample_size(10)
            .bench_function("run", |b| b.iter(run));
    }
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    front_end(&mut criterion);
    running(&mut criterion);
    criterion.final_summary();
}
