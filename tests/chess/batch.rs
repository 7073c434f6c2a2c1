//! Streams of positions. In these texts `@` stands for a FEN.

use std::io::{self, Read};

use queenside::formats::chess::{Positions, Reading};
use queenside::formats::{ReadError, ReadErrorKind};

const FEN: &str = "4k3/8/8/8/3Pp3/8/8/4K3 b - d3 0 1";
const ROWS: &str = "....k...\n........\n........\n........\n...Pp...\n........\n........\n....K...";

/// Gives one byte at a time, as a slow pipe may.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(&mut buffer[..1])
    }
}

fn entries(source: impl Read) -> Vec<Result<Reading, ReadError>> {
    Positions::new(source).map(Result::unwrap).collect()
}

/// The line of each entry, with a `?` after the bad ones.
fn outline(source: impl Read) -> String {
    let mark = |entry: Result<Reading, ReadError>| match entry {
        Ok(reading) => {
            assert_eq!(reading.position.board, FEN.parse().unwrap());
            reading.line.to_string()
        }
        Err(error) => format!("{}?", error.place.line),
    };
    Vec::from_iter(entries(source).into_iter().map(mark)).join(" ")
}

/// The outline must not depend on line ends, the encoding, or how the bytes arrive.
#[track_caller]
fn assert_outline(text: &str, expected: &str) {
    for end in ["\n", "\r\n", "\r"] {
        let text = text.replace('@', FEN).replace('\n', end);
        let marked = format!("\u{feff}{text}");
        let wide = Vec::from_iter(marked.encode_utf16().flat_map(u16::to_le_bytes));
        for bytes in [text.as_bytes(), marked.as_bytes(), &wide] {
            assert_eq!(outline(bytes), expected, "{text:?}");
            assert_eq!(outline(Trickle(bytes)), expected, "{text:?}");
        }
    }
}

#[test]
fn a_bad_line_keeps_its_place() {
    assert_outline("@\nnot a fen\n\n8/8/8 w\n@", "1 2? 4? 5");
    assert_outline("not a fen\n@\n", "1? 2");
    assert_outline("Not a FEN\n@\n@\n", "1? 2 3");
    assert_outline("one\ntwo\n", "1? 2?");
    assert_outline("@\n@ 8/8/8/8/8/8/8/8\n@\n", "1 2? 3");
    assert_outline("8/8/8/8/8/8/8/9 w\n........\n@\n", "1? 2? 3");
}

#[test]
fn empty_lines_comments_and_titles_get_no_entry() {
    assert_outline("", "");
    assert_outline("# A suite\n@; bm exd3\0\n\0\n  \n// @\n@\n\n", "2 6");
    assert_outline("My positions\n\n@\n@\n", "3 4");
    assert_outline("Puzzle 3\n@\n", "2");
    assert_outline("[\n  \"@\",\n  \"@\"\n]\n", "2 3");
    assert_outline("fens = [\n  \"@\",\n  \"@\",\n]\n", "2 3");
    assert_outline("[{\n\"id\": 1,\n\"fen\": \"@\"\n}, {\n\"id\": 2,\n\"fen\": \"@\"\n}]", "3 6");
    assert_outline("1. @\n2. @\n", "1 2");
}

#[test]
fn the_fields_of_a_fen_may_stand_apart() {
    let placement = FEN.split(' ').next().unwrap();
    for text in [
        "id,fen,turn,castling,ep\n1,@,b,-,d3\n",
        "En passant;Side to move;Board\nd3;black;@\n",
        "fen,turn\n@ b - d3,white\n",
        "@, b, -, d3\n",
    ] {
        let found = entries(text.replace('@', placement).as_bytes());
        let positions = Vec::from_iter(found.into_iter().map(|entry| entry.unwrap().position));
        assert_eq!(positions, [FEN.parse().unwrap()], "{text}");
    }
}

#[test]
fn a_table_is_read_by_its_fen_column() {
    assert_outline("id,FEN,moves\n1,@,e4d3\n2,nonsense,\n3,,\n4\n,,\n5,\"@\",\n", "2 3? 4? 5? 7");
    assert_outline("Export\nsep=;\n\"Id\";\" fen \"\n1;@\nId;fen\n2;@\n", "4 6");
    assert_outline("fen\tafter\n@\t8/8/8/8/8/8/8/8 w\n", "2");
    assert_outline("FEN\n@\n@\n", "2 3");
    assert_outline("id,position\n1,@\n2,?\n", "2 3?");
    assert_outline("a1,@,https://example.org/b/black#1\na2,@,\n", "1 2");
}

#[test]
fn a_quoted_field_may_span_lines_but_a_stray_quote_hides_no_record() {
    assert_outline("note,FEN\n\"two\n\n\"\"long\"\"\nlines\",@\nx,@\n", "2 6");
    assert_outline("FEN,note\n@,\"two\nlines\"\n@,x\n", "2 4");
    assert_outline("id,FEN\n\"1,@\n2,@\n3,@\n", "2? 3 4");
}

#[test]
fn boards_in_other_spellings_are_a_batch_too() {
    assert_outline(&format!("Example 1:\n{ROWS}\nExample 2:\n{ROWS}\n"), "2 11");
    assert_outline(&ROWS.replace('P', "X"), "5?");
    let json = format!("{:?}", Vec::from_iter(ROWS.lines()));
    assert_outline(&format!("{json}\nnonsense\n{json}\n@\n"), "1 2? 3 4");
}

#[test]
fn an_overlong_line_is_refused_alone() {
    for length in [Reading::MAX_BYTES + 1, 3 * Reading::MAX_BYTES] {
        let text = format!("{FEN}\n{}\r\n{FEN}\n", "8".repeat(length));
        assert_eq!(outline(text.as_bytes()), "1 2? 3");
    }
    let endless = Positions::new(io::repeat(b'[')).next().unwrap().unwrap();
    assert_eq!(endless.unwrap_err().kind, ReadErrorKind::TooLong);
}

#[test]
fn a_line_is_answered_before_the_next_is_read() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("broken"))
        }
    }
    let line = format!("{FEN}\n");
    let items = Vec::from_iter(Positions::new(line.as_bytes().chain(Broken)));
    assert!(matches!(items[..], [Ok(Ok(_)), Err(_)]));
}
