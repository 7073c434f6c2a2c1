//! What every reader shares: encodings, tokens and grids.
