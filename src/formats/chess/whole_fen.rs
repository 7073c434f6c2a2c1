//! The fields of a FEN that have no bearing on captures, for a caller that shows the FEN again.

use std::iter::once;

use super::reading::Reading;
use super::{embedded, fen};
use crate::formats::text::fold;

impl Reading {
    /// The position as FEN. If `text`, from which it was read, has a FEN of this board, the castling
    /// rights and the move counters are those.
    ///
    /// ```
    /// use queenside::formats::chess::read_position;
    ///
    /// let text = r#"[FEN "4k3/8/8/8/3Pp3/8/8/4K2R b K d3 0 31"]"#;
    /// assert_eq!(read_position(text)?.whole_fen(text), "4k3/8/8/8/3Pp3/8/8/4K2R b K d3 0 31");
    /// # Ok::<(), queenside::formats::chess::ReadError>(())
    /// ```
    pub fn whole_fen(&self, text: &str) -> String {
        let plain = self.position.to_string();
        let mut fields = Vec::from_iter(plain.split(' ').map(String::from));
        let is_own = |fen: &fen::Fen| fen.position.board == self.position.board;
        for line in fold(text).lines().map(embedded::plain_fens) {
            let Some(fen) = embedded::fens(&line).filter_map(fen::try_parse).find(is_own) else {
                continue;
            };
            if !fen.castling.is_empty() {
                fields[2] = String::from_utf8_lossy(fen.castling).into();
            }
            // The counters end at the first mark that is neither a digit nor a space.
            let tail = fen.rest.split(|it| !b"0123456789 ".contains(it)).next().unwrap_or_default();
            let counters = once(fen.counter).chain(tail.split(|&it| it == b' '));
            for (field, counter) in fields[4..].iter_mut().zip(counters.filter(|it| !it.is_empty()))
            {
                *field = String::from_utf8_lossy(counter).into();
            }
        }
        fields.join(" ")
    }
}
