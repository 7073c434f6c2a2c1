//! Squares, pieces and boards.
