//! What fighting costs, and what standing about does not. Each game runs on the built-in rows, with
//! the script layer listening, and the throughput is in seconds of game time.

use criterion::{BatchSize, Criterion, Throughput};
use jassrun::files::GameFiles;
use jassrun::{Game, Loader, Options, Source, Target, Time};

/// Long enough for the armies to meet and for the fighting to be general, and too short for either
/// to be wiped out.
const SECONDS: u64 = 30;

/// Two armies of `size` units, ten ranks deep, that either charge each other or stand out of range.
fn armies(size: u32, charge: bool) -> Game {
    let main = format!(
        "function main takes nothing returns nothing\ncall Armies({size}, {charge})\nendfunction\n"
    );
    let sources = vec![
        Source::new("battle.j", include_str!("battle.j").as_bytes()),
        Source::new("main.j", main.as_bytes()),
    ];
    let loader = Loader::new(GameFiles::new(&[], None).expect("no files to open"));
    let loaded = loader.load(&Target::Scripts(sources), &[]).expect("the script compiles");
    loaded.start(&Options::default()).expect("the default players exist")
}

fn battle(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("battle");
    group.sample_size(10).throughput(Throughput::Elements(SECONDS));
    for (name, size, charge) in [("fight", 200, true), ("fight", 2000, true), ("idle", 2000, false)]
    {
        let mut start = armies(size, charge);
        // Being placed is not what is measured.
        let placed = Time::from_millis(500);
        start.run_until(placed);
        group.bench_function(format!("{name} {size} against {size}"), |bencher| {
            let play = |game: &mut Game| game.run_until(placed + Time::from_millis(SECONDS * 1000));
            bencher.iter_batched_ref(|| start.clone(), play, BatchSize::PerIteration);
        });
    }
    group.finish();
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    battle(&mut criterion);
    criterion.final_summary();
}
