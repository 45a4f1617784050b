//! Compiles JASS to register bytecode and runs it.
