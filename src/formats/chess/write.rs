//! Answers as text and as JSON. Each is one line.
//!
//! Captures come by the million, so their names are written as bytes, which need no escapes.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::reading::{ReadError, Reading};
use crate::board::{Bitboard, Square};
use crate::captures::{Attacks, Capture, Ray, RookAnswer};

/// Writes a line of captures: `d5b5 d5d6 d5f5`.
///
/// # Errors
/// If `out` fails.
pub fn write_captures(
    captures: impl IntoIterator<Item = Capture>,
    out: &mut impl Write,
) -> io::Result<()> {
    for (index, capture) in captures.into_iter().enumerate() {
        let ([a, b], [c, d]) = (capture.from.name(), capture.to.name());
        match capture.promotion {
            Some(_) => write!(out, "{}{capture}", if index == 0 { "" } else { " " })?,
            None if index == 0 => out.write_all(&[a, b, c, d])?,
            None => out.write_all(&[b' ', a, b, c, d])?,
        }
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
    match outcome {
        Ok(captures) => write_object(line, captures, None, out),
        Err(error) => writeln!(out, "{}", json!({"line": line, "error": error.to_string()})),
    }
}

fn write_object(
    line: usize,
    captures: impl IntoIterator<Item = Capture>,
    id: Option<&str>,
    out: &mut impl Write,
) -> io::Result<()> {
    out.write_all(br#"{"line":"#)?;
    out.write_all(itoa::Buffer::new().format(line).as_bytes())?;
    out.write_all(br#","captures":["#)?;
    for (index, capture) in captures.into_iter().enumerate() {
        let ([a, b], [c, d]) = (capture.from.name(), capture.to.name());
        match capture.promotion {
            Some(_) => write!(out, "{}\"{capture}\"", if index == 0 { "" } else { "," })?,
            None => out.write_all(&[b',', b'"', a, b, c, d, b'"'][usize::from(index == 0)..])?,
        }
    }
    let Some(id) = id else { return out.write_all(b"]}\n") };
    out.write_all(br#"],"id":"#)?;
    serde_json::to_writer(&mut *out, id)?;
    out.write_all(b"}\n")
}

impl Reading {
    /// As [`write_captures_json`], with the `line` and any `id` of this position.
    ///
    /// # Errors
    /// If `out` fails.
    pub fn write_captures_json(
        &self,
        captures: impl IntoIterator<Item = Capture>,
        out: &mut impl Write,
    ) -> io::Result<()> {
        write_object(self.line, captures, self.id.as_deref(), out)
    }

    /// As [`attacks_json`], with the `line` and any `id` of this position.
    pub fn attacks_json(&self, attacks: &Attacks) -> String {
        let mut object = attacks_object(attacks);
        object["line"] = self.line.into();
        if let Some(id) = &self.id {
            object["id"] = id.as_str().into();
        }
        object.to_string()
    }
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
        let (square, piece) = blocker.map(|(square, piece)| (name(square), piece.letter())).unzip();
        json!({"direction": direction.to_string(), "square": square, "piece": piece})
    };
    let object = json!({
        "rook": name(answer.rook),
        "count": answer.count().to_string(),
        "captures": names(answer.captures()),
        "rays": answer.rays.map(ray),
    });
    object.to_string()
}

/// What bears on a square, as a JSON object with the names of the fields of [`Attacks`].
pub fn attacks_json(attacks: &Attacks) -> String {
    attacks_object(attacks).to_string()
}

fn attacks_object(attacks: &Attacks) -> Value {
    json!({
        "square": name(attacks.square),
        "piece": attacks.piece.map(|piece| piece.letter()),
        "white": names(attacks.white),
        "black": names(attacks.black),
        "xray": names(attacks.xray),
        "pinned_by": attacks.pinned_by.map(name),
        "hanging": attacks.hanging,
        "pins": names(attacks.pins),
        "en_passant": names(attacks.en_passant),
    })
}

fn name(square: Square) -> String {
    square.to_string()
}

fn names(squares: Bitboard) -> Vec<String> {
    squares.iter().map(name).collect()
}
