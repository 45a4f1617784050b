//! Tests of the whole product, in one binary because linking is slow.

mod bot;
mod campaign;
mod combat;
mod commands;
mod computers;
mod data_dir;
mod data_sets;
mod diagnosis;
mod economy;
mod extract;
mod game_data;
mod gates;
mod hostile;
mod journeys;
mod limits;
mod lost_files;
mod lua;
mod manual;
mod map_files;
mod melee;
mod objects;
mod odd_files;
mod orders;
#[cfg(unix)]
mod output;
mod presentation;
mod record;
mod repl;
mod retail;
mod runner;
#[cfg(unix)]
mod running_away;
mod sandbox;
mod saves;
mod screens;
mod scripts;
mod start;
mod suite;
mod support;
mod verdicts;
mod vjass;
mod workspace;
