//! Fernfall.
