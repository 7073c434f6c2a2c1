//! Queens problems and placements as text.
