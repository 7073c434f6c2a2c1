//! Answers about a position as text and as JSON. Each is one line.
//!
//! Captures come by the million, so their names are written as bytes, which need no escapes.

use std::io::{self, Write};

use serde::{Serialize, Serializer};
use serde_json::json;

use super::reading::Reading;
use crate::base::printable_json;
use crate::captures::{Attacks, Capture, Ray, RookAnswer};

impl Capture {
    /// Writes a line of captures: `d5b5 d5d6 d5f5`.
    ///
    /// # Errors
    /// If `out` fails.
    pub fn write_line(
        captures: impl IntoIterator<Item = Self>,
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
}

impl Reading {
    /// Writes captures with the `line` and any `id` of this position:
    /// `{"line":1,"captures":["d5b5"]}`.
    ///
    /// # Errors
    /// If `out` fails.
    pub fn write_captures_json(
        &self,
        captures: impl IntoIterator<Item = Capture>,
        out: &mut impl Write,
    ) -> io::Result<()> {
        out.write_all(br#"{"line":"#)?;
        out.write_all(itoa::Buffer::new().format(self.line).as_bytes())?;
        out.write_all(br#","captures":["#)?;
        for (index, capture) in captures.into_iter().enumerate() {
            let ([a, b], [c, d]) = (capture.from.name(), capture.to.name());
            match capture.promotion {
                Some(_) => write!(out, "{}\"{capture}\"", if index == 0 { "" } else { "," })?,
                None => {
                    out.write_all(&[b',', b'"', a, b, c, d, b'"'][usize::from(index == 0)..])?
                }
            }
        }
        let Some(id) = &self.id else { return out.write_all(b"]}\n") };
        writeln!(out, r#"],"id":{}}}"#, printable_json(&json!(id).to_string()))
    }

    /// The JSON of `attacks`, with the `line` and any `id` of this position.
    pub fn attacks_json(&self, attacks: &Attacks) -> String {
        let mut object = json!(attacks);
        object["line"] = json!(self.line);
        if let Some(id) = &self.id {
            object["id"] = json!(id);
        }
        printable_json(&object.to_string()).into_owned()
    }
}

/// As `rook --format json` prints it, with what stops each ray.
impl Serialize for RookAnswer {
    fn serialize<S: Serializer>(&self, json: S) -> Result<S::Ok, S::Error> {
        let ray = |Ray { direction, blocker, .. }| {
            let (square, piece) = blocker.unzip();
            json!({"direction": direction.to_string(), "square": square, "piece": piece})
        };
        let (count, rays) = (self.count().to_string(), self.rays.map(ray));
        json!({"rook": self.rook, "count": count, "captures": self.captures(), "rays": rays})
            .serialize(json)
    }
}
