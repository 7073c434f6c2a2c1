//! Pieces, marks and lines, each drawn for a square 100 wide. Only the letter of a piece that chess
//! lacks needs a font.

use crate::board::Role;
use crate::model::Kind;
use crate::render::picture::{Mark, Stroke};

/// The side of a square, in the units that the shapes use.
pub const SQUARE: isize = 100;

const FOOT: &str = "M26 86v-5q0-5 5-5h38q5 0 5 5v5z";

/// The attributes of the frame of a torus, which is no wall.
pub const TORUS_FRAME: &str =
    r##"fill="none" stroke="#1b5fc1" stroke-width="7" stroke-dasharray="12.5 25 12.5 0""##;

/// A piece, with its role's name as its id. It takes its colours from the element that uses it.
pub fn piece_definition(role: Role) -> String {
    let (body, detail) = match role {
        Role::Pawn => ("M34 76q10-10 10-24h-6v-6h6a12 12 0 1 1 12 0h6v6h-6q0 14 10 24z", ""),
        Role::Knight => (
            "M32 76C33 62 47 59 49 46C44 51 38 51 34 55q-5 5-11 1q-4-4-1-9L36 28l1-13l10 8\
             C68 24 75 48 69 76z",
            "M38 36l1-1",
        ),
        Role::Bishop => (
            "M36 76q5-5 5-11C24 55 34 37 48 25a6 6 0 1 1 4 0C66 37 76 55 59 65q0 6 5 11z",
            "M55 39l-7 12M44 65h12",
        ),
        Role::Rook => ("M33 76l3-34l-8-6V18h10v8h7v-8h10v8h7v-8h10v18l-8 6l3 34z", "M39 42h22"),
        Role::Queen => (
            "M31 76L18 39a4 4 0 1 1 2-1L35 56L32 28a4 4 0 1 1 2 0L44 52L49 23a4 4 0 1 1 2 0L56 52\
             L66 28a4 4 0 1 1 2 0L65 56L80 38a4 4 0 1 1 2 1L69 76z",
            "",
        ),
        Role::King => (
            "M33 76L23 53C18 38 36 33 47 43V28h-8v-6h8v-8h6v8h8v6h-8v15C64 33 82 38 77 53L67 76z",
            "M50 50v17",
        ),
    };
    // It takes no class, since a rule for one picture need not reach inside a `<use>`.
    let detail = format!(r#"<path fill="none" stroke="currentColor" d="{detail}M35 76h30"/>"#);
    format!(r#"<g id="{role}"><path d="{body}{FOOT}"/>{detail}</g>"#)
}

/// A piece that chess lacks: a disc with its letter, on the same foot.
pub fn fairy_definition(kind: Kind) -> String {
    let ink = r#"fill="currentColor" stroke="none" font-size="46" font-weight="bold""#;
    let letter =
        format!(r#"<text x="50" y="61" text-anchor="middle" {ink}>{}</text>"#, kind.letter());
    format!(r#"<g id="{kind}"><circle cx="50" cy="45" r="31"/><path d="{FOOT}"/>{letter}</g>"#)
}

/// A star, in the place of the queen.
pub const STAR: &str = concat!(
    r#"<g id="star"><path d="M50 17l9.4 24.1l25.8 1.5l-20 16.3l6.6 25L50 70L28.2 83.9l6.6-25"#,
    r#"l-20-16.3l25.8-1.5z"/></g>"#
);

/// The part of a mark that lies under the piece.
pub fn under(mark: Mark) -> &'static str {
    match mark {
        Mark::Given | Mark::Subject => {
            r#"<rect class="boxed" x="6" y="6" width="88" height="88" rx="6"/>"#
        }
        Mark::Captured | Mark::Faulty => r#"<circle class="ringed" cx="50" cy="50" r="45"/>"#,
        Mark::Moved => r#"<rect class="moved" x="6" y="6" width="88" height="88" rx="6"/>"#,
        Mark::Blocker => r#"<rect class="barred" x="8" y="8" width="84" height="84" rx="6"/>"#,
        Mark::Blocked => concat!(
            r#"<rect class="blocked" width="100" height="100"/>"#,
            r#"<path class="hatch" d="M0 50L50 0M0 100L100 0M50 100L100 50"/>"#
        ),
        Mark::Reason => r#"<rect class="reason" x="9" y="9" width="82" height="82" rx="6"/>"#,
        Mark::Place => r#"<circle class="advised" cx="50" cy="50" r="45"/>"#,
        Mark::Supposed | Mark::Differs => r#"<circle class="barred" cx="50" cy="50" r="45"/>"#,
        Mark::Crossed => r#"<path class="crossed" d="M38 40l24 24m0-24l-24 24"/>"#,
        _ => "",
    }
}

/// The part of a mark that lies over the piece: a badge in one corner, a cross, or the links that
/// join the squares of a line.
pub fn over(mark: Mark) -> &'static str {
    match mark {
        Mark::Hanging | Mark::Faulty => concat!(
            r#"<circle class="alarm" cx="80" cy="20" r="19"/>"#,
            r#"<path class="sign" d="M80 10v11m0 9v.1"/>"#
        ),
        Mark::Pinned => concat!(
            r#"<path class="tack" d="M21 0l21 21l-21 21L0 21z"/>"#,
            r#"<path class="sign" d="M21 21v.1"/>"#
        ),
        Mark::Remove => concat!(
            r#"<path class="halo" d="M29 31l42 42m0-42l-42 42"/>"#,
            r#"<path class="struck" d="M29 31l42 42m0-42l-42 42"/>"#
        ),
        Mark::Row => r#"<path class="named" d="M0 44h19v12H0zM81 44h19v12H81z"/>"#,
        Mark::Column => r#"<path class="named" d="M44 0h12v19H44zM44 81h12v19H44z"/>"#,
        Mark::Rising => {
            r#"<path class="named" d="M0 100V92l13-13l8 8L8 100zM100 0v8L87 21l-8-8L92 0z"/>"#
        }
        Mark::Falling => {
            r#"<path class="named" d="M0 0h8l13 13l-8 8L0 8zM100 100h-8L79 87l8-8l13 13z"/>"#
        }
        Mark::Region => r#"<path class="named" d="M97 66v31H66z"/>"#,
        _ => "",
    }
}

/// A line from 0, 0 to the right, with its end at `length`.
pub fn line(stroke: Stroke, length: isize) -> String {
    let arrow = |size: isize| format!("M{length} 0l-{size} -{0}v{1}z", size * 3 / 5, size * 6 / 5);
    let (class, head) = match stroke {
        Stroke::Attack => ("attack", arrow(20)),
        Stroke::XRay => ("x-ray", arrow(10)),
        Stroke::Defence => ("defence", format!("M{length} 0a9 9 0 1 0 0 .1z")),
        Stroke::Stopped => ("stopped", format!("M{length} -22v44")),
        Stroke::ToEdge => ("to-edge", String::new()),
        Stroke::Pin => ("pin", String::new()),
        Stroke::Conflict => ("conflict", String::new()),
    };
    let head = if head.is_empty() { head } else { format!(r#"<path d="{head}"/>"#) };
    format!(r#"<g class="line {class}"><path class="shaft" d="M0 0H{length}"/>{head}</g>"#)
}

/// A mark for the legend. A badge that stands alone is enlarged.
pub fn mark_icon(mark: Mark) -> String {
    let (under, over) = (under(mark), over(mark));
    match mark {
        Mark::Hanging => format!(r#"<g transform="scale(2.3) translate(-58 2)">{over}</g>"#),
        Mark::Pinned => format!(r#"<g transform="scale(2.3)">{over}</g>"#),
        _ if mark.is_of_a_group() => {
            let square = r#"<rect class="frame" width="100" height="100"/>"#;
            format!(r#"<g transform="translate(9 9) scale(.82)">{square}{over}</g>"#)
        }
        _ => format!("{under}{over}"),
    }
}

pub const BLOCK_ICON: &str = r#"<path class="block" d="M8 8h84v84h-84z"/>"#;

/// A short line, for the legend. It is drawn large, so that its end can be made out.
pub fn line_icon(stroke: Stroke) -> String {
    format!(r#"<g transform="translate(0 50) scale(1.5)">{}</g>"#, line(stroke, 64))
}
