//! The starters: programs to complete, and finished ones.
