//! The names of the formats.

use crate::base::named_enum;

named_enum! {
    /// A way to write chess positions.
    #[non_exhaustive]
    pub enum PositionFormat {
        /// A FEN a line, or `startpos`
        Fen = "fen",
        /// Four fields of FEN and then operations, a record a line
        Epd = "epd",
        /// The FEN tags of games, whose moves are not played
        Pgn = "pgn",
        /// One value or JSON Lines, holding FEN strings or boards
        Json = "json",
        /// A table with a column of FEN
        Csv = "csv",
        /// Drawn boards, rows, or the literals of a program
        Diagram = "diagram",
    }
}
