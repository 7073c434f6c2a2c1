//! What the marks of some pictures mean.

use std::collections::BTreeSet;

use super::shapes;
use crate::model::Kind;
use crate::render::picture::{Picture, TORUS, fairies_in, marks_in};

/// An icon and its meaning, for everything in `pictures` that needs one.
pub fn legend(pictures: &[Picture]) -> Vec<(String, &'static str)> {
    let marks = marks_in(pictures).into_iter();
    let marks = marks.map(|mark| (shapes::mark_icon(mark), mark.meaning()));
    let lines = pictures.iter().flat_map(|picture| &picture.lines);
    let strokes: BTreeSet<_> = lines.map(|line| line.stroke).collect();
    let strokes = strokes.into_iter().map(|stroke| (shapes::line_icon(stroke), stroke.meaning()));

    let has_blocks = pictures.iter().any(Picture::has_blocks);
    let block = has_blocks.then(|| (shapes::BLOCK_ICON.into(), "counted together"));

    let fairy = |kind: Kind| (format!(r##"<use href="#{kind}" class="black"/>"##), kind.name());
    let fairies = fairies_in(pictures).into_iter().map(fairy);
    let frame = || (format!(r#"<rect {} width="100" height="100"/>"#, shapes::TORUS_FRAME), TORUS);
    let torus = pictures.iter().any(|picture| picture.is_torus).then(frame);
    marks.chain(strokes).chain(block).chain(fairies).chain(torus).collect()
}
