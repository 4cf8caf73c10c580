//! Reads boards from files and standard input.
