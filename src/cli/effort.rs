//! Long work: its progress bar, and its refusal.
