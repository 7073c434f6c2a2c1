//! Answers as text and as JSON. Each is one line.

use std::fmt::Display;
use std::io::{self, Write};

use super::ReadError;
use crate::board::Bitboard;
use crate::captures::{Attacks, Capture, Ray, RookAnswer};

/// Writes a line of captures: `d5b5 d5d6 d5f5`.
///
/// # Errors
/// If `out` fails.
pub fn write_captures(
    captures: impl IntoIterator<Item = Capture>,
    out: &mut impl Write,
) -> io::Result<()> {
    for (index, Capture { from, to, .. }) in captures.into_iter().enumerate() {
        let ([a, b], [c, d]) = (from.name(), to.name());
        if index == 0 { out.write_all(&[a, b, c, d])? } else { out.write_all(&[b' ', a, b, c, d])? }
    }
    out.write_all(b"\n")
}

/// Writes the outcome for a line of a batch: `{"line":1,"captures":["d5b5"]}`, or
/// `{"line":2,"error":"..."}`.
///
/// # Errors
/// If `out` fails.
pub fn write_captures_json(
    line: usize,
    outcome: Result<impl IntoIterator<Item = Capture>, &ReadError>,
    out: &mut impl Write,
) -> io::Result<()> {
    out.write_all(br#"{"line":"#)?;
    out.write_all(itoa::Buffer::new().format(line).as_bytes())?;
    let captures = match outcome {
        Ok(captures) => captures,
        Err(error) => {
            return writeln!(out, r#","error":{}}}"#, serde_json::Value::from(error.to_string()));
        }
    };
    out.write_all(br#","captures":["#)?;
    for (index, Capture { from, to, .. }) in captures.into_iter().enumerate() {
        let ([a, b], [c, d]) = (from.name(), to.name());
        out.write_all(&[b',', b'"', a, b, c, d, b'"'][usize::from(index == 0)..])?;
    }
    out.write_all(b"]}\n")
}

/// The rook's answer as a JSON object, with what stops each ray.
///
/// ```
/// use queenside::captures::{RookMethod, rook};
///
/// let answer = rook(&"8/8/8/1p1R4/8/8/8/8".parse()?, RookMethod::default())?;
/// let json = queenside::formats::chess::rook_json(&answer);
/// assert!(json.starts_with(r#"{"rook":"d5","count":"1","captures":["b5"],"rays":["#));
/// assert!(json.ends_with(r#"{"direction":"left","square":"b5","piece":"p"}]}"#));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn rook_json(answer: &RookAnswer) -> String {
    let ray = |Ray { direction, blocker, .. }| {
        let square = string(blocker.map(|(square, _)| square));
        let piece = string(blocker.map(|(_, piece)| piece.letter()));
        format!(r#"{{"direction":"{direction}","square":{square},"piece":{piece}}}"#)
    };
    format!(
        r#"{{"rook":"{}","count":"{}","captures":{},"rays":[{}]}}"#,
        answer.rook,
        answer.count(),
        list(answer.captures()),
        answer.rays.map(ray).join(","),
    )
}

/// What bears on a square, as a JSON object with the names of the fields of [`Attacks`].
pub fn attacks_json(attacks: &Attacks) -> String {
    format!(
        concat!(
            r#"{{"square":"{}","piece":{},"white":{},"black":{},"xray":{},"#,
            r#""pinned_by":{},"hanging":{},"pins":{}}}"#
        ),
        attacks.square,
        string(attacks.piece.map(|piece| piece.letter())),
        list(attacks.white),
        list(attacks.black),
        list(attacks.xray),
        string(attacks.pinned_by),
        attacks.hanging,
        list(attacks.pins),
    )
}

/// For the names of squares and pieces, which need no escapes.
fn string(name: Option<impl Display>) -> String {
    name.map_or("null".into(), |name| format!("\"{name}\""))
}

fn list(squares: Bitboard) -> String {
    format!("[{}]", Vec::from_iter(squares.iter().map(Some).map(string)).join(","))
}
