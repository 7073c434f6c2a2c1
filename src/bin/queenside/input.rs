//! An argument that is a file, the text itself, or standard input.
