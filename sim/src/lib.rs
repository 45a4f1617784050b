//! A deterministic simulation of Warcraft III.
