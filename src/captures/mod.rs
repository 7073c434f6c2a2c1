//! What can take what.
