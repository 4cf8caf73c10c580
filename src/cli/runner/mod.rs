//! Builds and runs a learner's program.
