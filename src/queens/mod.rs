//! N-Queens and its puzzles.
