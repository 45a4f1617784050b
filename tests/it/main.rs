//! Tests of the whole product, in one binary because linking is slow.

// What the tests of `formats` use to write the game's files knows that crate by its own name.
extern crate formats as jassrun_formats;

mod bot;
mod campaign;
mod campaign_archives;
mod combat;
mod commands;
mod computers;
mod data_dir;
mod data_sets;
mod diagnosis;
mod economy;
mod explore;
mod extract;
mod game_data;
mod gates;
mod hostile;
#[allow(unused, reason = "the tests of `formats` use the rest")]
#[path = "../../formats/tests/it/installer.rs"]
mod installer;
mod installs;
mod journeys;
mod limits;
mod lost_files;
mod lua;
mod manual;
mod map_files;
mod melee;
mod mpq;
mod objects;
mod odd_files;
mod orders;
#[cfg(unix)]
mod output;
mod presentation;
mod record;
#[cfg(unix)]
mod release;
mod repl;
mod retail;
mod runner;
#[cfg(unix)]
mod running_away;
#[allow(unused, reason = "the tests of `formats` use the rest")]
#[path = "../../formats/tests/it/samples.rs"]
mod samples;
mod sandbox;
mod saves;
mod screens;
mod scripts;
mod start;
mod suite;
mod support;
mod verdicts;
mod vjass;
mod windows;
mod workspace;
