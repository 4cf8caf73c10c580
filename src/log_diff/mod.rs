//! Compares a learner's debug prints with the right game.
