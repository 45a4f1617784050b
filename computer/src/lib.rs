//! The engine behind computer players: what an AI script asks for, this carries out.
//!
//! It knows the world and no script. It reads the world through the sim's public interface and acts
//! by giving orders, as a player does.
