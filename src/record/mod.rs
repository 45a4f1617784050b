//! Records a game as one page that plays it in a browser, offline.
//!
//! A [`Recorder`] stops the game a few times a second and only reads it, so a recorded game is the
//! same game. `sample` turns the world into tables of integers, `film` keeps what changes in them,
//! `legend` says what the integers mean, `journal` keeps the log, `faults` explains what went wrong in
//! it, and `page` packs it all with the viewer, whose sources are in `viewer/`.
//!
//! ```
//! use jassrun::files::GameFiles;
//! use jassrun::record::Recorder;
//! use jassrun::{Game, Loader, Options, Source, Target, Time};
//!
//! let script = r#"
//! function main takes nothing returns nothing
//!     call IssuePointOrder(CreateUnit(Player(0), 'hfoo', 0, 0, 0), "move", 900, 0)
//! endfunction
//! "#;
//! let target = Target::Scripts(vec![Source::new("walk.j", script.as_bytes())]);
//! let loaded = Loader::new(GameFiles::new(&[], None)?).load(&target, &[])?;
//! let mut game = loaded.start(&Options::default())?;
//!
//! let mut recorder = Recorder::new("A walk", &game);
//! recorder.advance(&mut game, Time::from_secs(60.0), Game::run_until);
//! assert!(recorder.page(&game).starts_with("<!doctype html>"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod faults;
mod film;
mod journal;
mod land;
mod legend;
mod page;
mod sample;

use natives::Ended;
use serde_json::json;
use sim::Time;

use self::film::Film;
use self::journal::Journal;
use self::land::Land;
use self::sample::Sampler;
use crate::Game;
use crate::testing::Outcome;

/// The time between frames, until the film is full. Units step every 30 ms, and a period that is
/// not a multiple of that would make them limp.
const PERIOD: Time = Time::from_millis(240);
/// The bytes of film, before they are deflated, beyond which every other frame is dropped.
const FILM_LIMIT: usize = 8 << 20;

/// A recording in progress.
#[derive(Clone)]
pub struct Recorder {
    title: String,
    land: Land,
    sampler: Sampler,
    film: Film,
    journal: Journal,
    /// The game's time when it was last looked at.
    seen: Time,
}

impl Recorder {
    /// Starts from the game as it is, with what its log still holds.
    pub fn new(title: &str, game: &Game) -> Self {
        let mut sampler = Sampler::default();
        let mut recorder = Self {
            title: title.to_owned(),
            land: Land::of(game.raw.world()),
            journal: Journal::open(&game.raw, &mut sampler),
            sampler,
            film: Film::new(&sample::WIDTHS, PERIOD, FILM_LIMIT),
            seen: game.world().now(),
        };
        recorder.sampler.take_whole(game.raw.world(), &mut recorder.film);
        recorder
    }

    /// Plays until `end` by `step`, which is [`Game::run_until`] or one of its kind, and records
    /// that. It returns what one call of `step` would have.
    pub fn advance(
        &mut self,
        game: &mut Game,
        end: Time,
        step: impl Fn(&mut Game, Time) -> Ended,
    ) -> Ended {
        let end = game.elapsed() + (end - game.world().now());
        loop {
            self.resume(game);
            // Frames go by game time, which stands still in a pause.
            let to_frame =
                if game.is_paused() { PERIOD } else { self.film.next_due() - game.world().now() };
            let until = end.min(game.elapsed() + to_frame);
            let ended = self.log(game, |game| step(game, game.end_for(until)));
            if self.seen >= self.film.next_due() {
                self.sampler.take(game.raw.world(), &mut self.film);
            }
            if ended != Ended::Time || until == end {
                return ended;
            }
        }
    }

    /// Records what `act` does to the game in an instant.
    pub(crate) fn watch<T>(&mut self, game: &mut Game, act: impl FnOnce(&mut Game) -> T) -> T {
        self.resume(game);
        let result = self.log(game, act);
        self.sampler.take(game.raw.world(), &mut self.film);
        result
    }

    /// Ends the recording on the game as it is, and returns the HTML.
    pub fn page(mut self, game: &Game) -> String {
        self.finish(game);
        self.assemble(game)
    }

    /// As [`Self::page`], for a page that opens on what is wrong with a test.
    pub(crate) fn page_of_test(mut self, game: &Game, title: &str, outcome: &Outcome) -> String {
        self.title = outcome.map.as_ref().map_or(title.into(), |map| format!("{title} on {map}"));
        self.finish(game);
        self.journal.add_verdict(&game.raw, outcome);
        self.assemble(game)
    }

    /// Takes down what happens during `act`, and whatever is still in the game's chronicle.
    fn log<T>(&mut self, game: &mut Game, act: impl FnOnce(&mut Game) -> T) -> T {
        game.raw.keep_chronicle();
        let result = act(game);
        self.journal.read(&game.raw, &mut self.sampler);
        game.raw.forget_happenings();
        self.seen = game.world().now();
        result
    }

    fn finish(&mut self, game: &Game) {
        if !self.follow(game) {
            self.journal.read(&game.raw, &mut self.sampler);
        }
        self.sampler.take_whole(game.raw.world(), &mut self.film);
    }

    fn assemble(self, game: &Game) -> String {
        let header = json!({
            "title": self.title,
            "land": self.land,
            "layout": sample::layout(),
            "slots": self.film.slots(),
            "legend": self.sampler.legend(),
            "players": legend::players(game.raw.world()),
            "journal": self.journal.to_json(),
        });
        page::assemble(&header, self.film.bytes())
    }

    /// What an earlier state has in its chronicle was taken down when it was first played.
    fn resume(&mut self, game: &mut Game) {
        if self.follow(game) {
            game.raw.forget_happenings();
        }
    }

    /// A game that has gone back to an earlier state takes the recording back with it. Returns
    /// whether it has.
    fn follow(&mut self, game: &Game) -> bool {
        let now = game.world().now();
        let has_gone_back = now < std::mem::replace(&mut self.seen, now);
        if has_gone_back {
            self.film.cut(now);
            self.journal.cut(now);
            self.sampler.take_whole(game.raw.world(), &mut self.film);
        }
        has_gone_back
    }
}

/// [`Recorder::advance`], or with no recorder just `step`.
#[doc(hidden)]
pub fn advance(
    recorder: Option<&mut Recorder>,
    game: &mut Game,
    end: Time,
    step: impl Fn(&mut Game, Time) -> Ended,
) -> Ended {
    match recorder {
        Some(recorder) => recorder.advance(game, end, step),
        None => step(game, end),
    }
}

/// Does `act` to the game in an instant, and records that if there is a recorder.
#[doc(hidden)]
pub fn watch<T>(
    recorder: Option<&mut Recorder>,
    game: &mut Game,
    act: impl FnOnce(&mut Game) -> T,
) -> T {
    match recorder {
        Some(recorder) => recorder.watch(game, act),
        None => act(game),
    }
}
