//! Runs Warcraft III map scripts without the game.
