//! Reads Warcraft III archives, map files and game tables.
