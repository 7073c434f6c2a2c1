//! One board in SVG, layer by layer, in the units of its shapes.

use std::cmp::Reverse;

use super::shapes::{self, SQUARE};
use crate::base::words::counted;
use crate::board::Side;
use crate::render::heat::heat_colour;
use crate::render::picture::{Cell, Heat, Mark, Picture, Segment, Spot, Stroke, is_dark};
use crate::render::text::{escaped, width};

/// The elements of the board, from the bottom layer up.
pub fn layers(picture: &Picture) -> String {
    let mut elements =
        if picture.has_regions() { region_squares(picture) } else { chequers(picture) };
    elements.extend(heat(picture));
    elements.extend(picture.has_regions().then(|| walls(picture)).into_iter().flatten());
    elements.extend(marks(picture, shapes::under));
    elements.extend(blocks(picture));
    elements.extend(names_over_marks(picture));
    // Where lines overlap, the attack lies on top.
    let mut lines = picture.lines.clone();
    lines.sort_by_key(|line| Reverse(line.stroke));
    elements.extend(lines.iter().map(line));
    elements.extend(pieces(picture));
    elements.extend(marks(picture, shapes::over));
    elements.extend(block_numbers(picture));
    elements.join("\n")
}

/// The top left corner of a square, as x and y.
fn corner((row, column): Spot) -> (isize, isize) {
    (column * SQUARE, row * SQUARE)
}

fn chequers(picture: &Picture) -> Vec<String> {
    let (width, height) = corner((picture.height as isize, picture.width as isize));
    let frame = if picture.is_torus { shapes::TORUS_FRAME } else { r#"class="frame""# };
    let dark = picture.cells().filter(|&(spot, _)| is_dark(spot)).map(|(spot, _)| corner(spot));
    let dark: String = dark.map(|(x, y)| format!("M{x} {y}h100v100h-100z")).collect();
    vec![
        format!(r#"<rect class="light" width="{width}" height="{height}"/>"#),
        format!(r#"<path class="dark" d="{dark}"/>"#),
        format!(r#"<rect {frame} width="{width}" height="{height}"/>"#),
    ]
}

/// A region has a colour, and its name on each square. A hole has only a mark.
fn region_squares(picture: &Picture) -> Vec<String> {
    let square = |(spot, cell): (Spot, &Cell)| {
        let ((x, y), region) = (corner(spot), cell.region?);
        let (colour, text) = (picture.palette.code(region), picture.region_name(region));
        let square = (!picture.is_for_print).then(|| {
            format!(r#"<rect x="{x}" y="{y}" width="100" height="100" fill="{colour}"/>"#)
        });
        let is_named = !text.is_empty() && !cell.marks.contains(&Mark::Reason);
        Some(square.into_iter().chain(is_named.then(|| name(&text, x, y))))
    };
    picture.cells().filter_map(square).flatten().collect()
}

/// A hint's sentence names the regions of its reason, so their marks must not hide them.
fn names_over_marks(picture: &Picture) -> impl Iterator<Item = String> {
    picture.cells().filter(|(_, cell)| cell.marks.contains(&Mark::Reason)).filter_map(
        |(spot, cell)| {
            let ((x, y), text) = (corner(spot), picture.region_name(cell.region?));
            Some(name(&text, x + if width(&text) > 2 { 0 } else { 11 }, y + 12))
        },
    )
}

fn walls(picture: &Picture) -> [String; 2] {
    let (mut walls, mut seams) = (String::new(), String::new());
    for (spot @ (row, column), cell) in picture.cells() {
        let (x, y) = corner(spot);
        for (neighbour, edge) in [((row - 1, column), 'h'), ((row, column - 1), 'v')] {
            let same = picture.get(neighbour).is_some_and(|other| other.region == cell.region);
            *(if same { &mut seams } else { &mut walls }) += &format!("M{x} {y}{edge}100");
        }
    }
    let side = picture.width as isize * SQUARE;
    [
        format!(r#"<path class="seam" d="{seams}"/>"#),
        format!(r#"<path class="wall" d="{walls}M0 {side}H{side}V0"/>"#),
    ]
}

/// An outline around each block of a hint, a little inside it, so that neighbours stay apart.
fn blocks(picture: &Picture) -> Option<String> {
    const INSET: isize = 9;
    let mut path = String::new();
    for (spot @ (row, column), cell) in picture.cells().filter(|(_, cell)| cell.block.is_some()) {
        let is_own = |(down, right)| {
            picture.get((row + down, column + right)).is_some_and(|other| other.block == cell.block)
        };
        let (x, y, half) = (corner(spot).0 + SQUARE / 2, corner(spot).1 + SQUARE / 2, SQUARE / 2);
        for (down, right) in [(-1, 0), (0, 1), (1, 0), (0, -1)].into_iter().filter(|&s| !is_own(s))
        {
            let [(x1, y1), (x2, y2)] = [(right, down), (-right, -down)].map(|along| {
                let reach = match (is_own(along), is_own((along.0 + down, along.1 + right))) {
                    (false, _) => half - INSET,
                    (true, false) => half,
                    (true, true) => half + INSET,
                };
                let out = half - INSET;
                (x + right * out + along.1 * reach, y + down * out + along.0 * reach)
            });
            path += &format!("M{x1} {y1}L{x2} {y2}");
        }
    }
    (!path.is_empty()).then(|| format!(r#"<path class="block" d="{path}"/>"#))
}

/// The number of each block, on each of its squares that has no other above it or to its left.
fn block_numbers(picture: &Picture) -> impl Iterator<Item = String> {
    picture.cells().filter_map(|(spot @ (row, column), cell)| {
        let ((x, y), number) = (corner(spot), cell.block? + 1);
        let is_own = |spot| picture.get(spot).is_some_and(|other| other.block == cell.block);
        (!is_own((row - 1, column)) && !is_own((row, column - 1))).then(|| {
            format!(
                r#"<g transform="translate({x} {y})"><circle class="tack" cx="78" cy="22" r="21"/><text class="block-number" x="78" y="33">{number}</text></g>"#
            )
        })
    })
}

/// A square of a heat map has a shade and a number, and its exact count for the pointer.
fn heat(picture: &Picture) -> impl Iterator<Item = String> {
    picture.cells().filter_map(|(spot, cell)| {
        let ((x, y), Heat { count, label, shade }) = (corner(spot), cell.heat.as_ref()?);
        let (colour, is_dark) = shade.map_or(("#ffffff".into(), false), heat_colour);
        let (count, label) = (counted(count, "solution"), escaped(label));
        let ink = if is_dark { r##" fill="#ffffff""## } else { "" };
        Some(format!(
            r##"<g transform="translate({x} {y})"><title>{count}</title><rect width="100" height="100" fill="{colour}" stroke="#d9d3c5" stroke-width="2"/><text x="50" y="62" font-size="34" text-anchor="middle"{ink}>{label}</text></g>"##
        ))
    })
}

/// A word is set smaller than a letter, to stay in its square and above the queen.
fn name(name: &str, x: isize, y: isize) -> String {
    let (fit, baseline) = match width(name) {
        0..=2 => ("", 25),
        3..=6 => (r#" style="font-size:16px""#, 19),
        _ => (r#" style="font-size:16px" textLength="86" lengthAdjust="spacingAndGlyphs""#, 19),
    };
    let (x, y, name) = (x + 7, y + baseline, escaped(name));
    format!(r#"<text class="region-name" x="{x}" y="{y}"{fit}>{name}</text>"#)
}

fn marks(picture: &Picture, shape: fn(Mark) -> &'static str) -> impl Iterator<Item = String> {
    picture.cells().filter_map(move |(spot, cell)| {
        let (x, y) = corner(spot);
        let shapes: String = cell.marks.iter().rev().map(|&mark| shape(mark)).collect();
        (!shapes.is_empty()).then(|| format!(r#"<g transform="translate({x} {y})">{shapes}</g>"#))
    })
}

fn pieces(picture: &Picture) -> impl Iterator<Item = String> {
    picture.cells().filter_map(|(spot, cell)| {
        let ((x, y), piece) = (corner(spot), cell.piece?);
        let is_under_word = cell.region.is_some_and(|r| width(&picture.region_name(r)) > 2);
        let y = if is_under_word { y + 8 } else { y };
        let class = if piece.side == Side::White { "white" } else { "black" };
        let role = cell.fairy.map_or(piece.role.to_string(), |kind| kind.to_string());
        let shape = if picture.has_stars { "star".into() } else { role };
        Some(format!(r##"<use href="#{shape}" class="{class}" x="{x}" y="{y}"/>"##))
    })
}

fn line(&Segment { from, to, stroke }: &Segment) -> String {
    let ((x, y), (far_x, far_y)) = (corner(from), corner(to));
    let (across, down) = ((far_x - x) as f64, (far_y - y) as f64);
    // An end with a head stays clear of the piece that it points at.
    let clearance = match stroke {
        Stroke::Conflict | Stroke::Pin => 0,
        Stroke::Attack | Stroke::Defence | Stroke::XRay => 42,
        Stroke::Stopped | Stroke::ToEdge => 54,
    };
    let shape = shapes::line(stroke, across.hypot(down).round() as isize - clearance);
    let (x, y, angle) = (x + SQUARE / 2, y + SQUARE / 2, down.atan2(across).to_degrees());
    format!(r#"<g transform="translate({x} {y}) rotate({angle:.1})">{shape}</g>"#)
}
