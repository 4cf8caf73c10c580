//! A job object.
