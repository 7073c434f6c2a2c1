//! Chess boards and positions as text.
