//! Each named format reads what it states, and accounts for the rest.

use std::io::{self, Read};

use queenside::board::Position;
use queenside::formats::chess::{PositionFormat, Positions, Reading, read_position};
use queenside::formats::{ReadError, ReadErrorKind};

const PLACEMENT: &str = "4k3/8/8/3pP3/8/8/8/4K3";
const OTHER: &str = "8/8/8/8/8/8/8/R7";

/// `@` stands for a placement, `$` for its rows in lines, and `&` for its rows in JSON.
fn spelt(text: &str) -> String {
    let rows = PLACEMENT.parse::<Position>().unwrap().board.to_string();
    let array = format!("{:?}", Vec::from_iter(rows.lines()));
    text.replace('@', PLACEMENT).replace('$', rows.trim_end()).replace('&', &array)
}

fn entries(source: impl Read, format: Option<PositionFormat>) -> Vec<Result<Reading, ReadError>> {
    Positions::new(source).format(format).map(Result::unwrap).collect()
}

/// The side to move and any en passant square of each entry, or `?` and the line of a bad one.
fn outline(text: &str, format: Option<PositionFormat>) -> String {
    let mark = |entry: Result<Reading, ReadError>| match entry {
        Ok(reading) => {
            let fen = reading.position.to_string();
            let fields = Vec::from_iter(fen.split(' '));
            assert_eq!(fields[0], PLACEMENT, "{text}");
            [fields[1], fields[3].trim_matches('-')].concat()
        }
        Err(error) => format!("?{}", error.place.line),
    };
    Vec::from_iter(entries(spelt(text).as_bytes(), format).into_iter().map(mark)).join(" ")
}

/// Where a batch has one entry, the reader of one position must agree with it.
#[track_caller]
fn assert_outlines(cases: &[(&str, &str)]) {
    for &(text, expected) in cases {
        for end in ["\n", "\r\n"] {
            assert_eq!(outline(&text.replace('\n', end), None), expected, "{text}");
        }
        if let [entry] = &entries(spelt(text).as_bytes(), None)[..] {
            let position =
                |entry: Result<Reading, ReadError>| entry.ok().map(|reading| reading.position);
            assert_eq!(position(read_position(spelt(text))), position(entry.clone()), "{text}");
        }
    }
}

fn only_fault(source: impl Read, format: Option<PositionFormat>) -> ReadErrorKind {
    let [entry] = &entries(source, format)[..] else { panic!("not one entry") };
    entry.clone().unwrap_err().kind
}

#[test]
fn a_named_format_reads_its_own_and_no_other() {
    let samples = [
        ("fen", "@ b\n"),
        ("epd", "@ b - - bm Kd7;\n"),
        ("pgn", "[FEN \"@ b - - 0 1\"]\n"),
        ("json", "{\"fen\": \"@ b\"}\n"),
        ("csv", "id,FEN\n1,@ b\n"),
        ("diagram", "$\nBlack to move\n"),
    ];
    for &format in PositionFormat::ALL {
        for (name, text) in samples {
            let fits = name == format.name() || (name, format.name()) == ("epd", "fen");
            assert_eq!(outline(text, Some(format)) == "b", fits, "{name} as {format:?}");
            assert_eq!(format.read(spelt(text)).is_ok(), fits, "{name} as {format:?}");
        }
    }
}

#[test]
fn readers_that_disagree_are_named() {
    for (text, first) in [
        (format!("{{\"fen\": \"{OTHER}\", \"board\": &}}"), PositionFormat::Json),
        (format!("[FEN \"{OTHER} w - - 0 1\"]\n\n$\n"), PositionFormat::Pgn),
    ] {
        let text = spelt(&text);
        let message = read_position(&text).unwrap_err().to_string();
        assert!(message.contains(&format!("`{}` and another as `diagram`", first.name())));
        let board = |format: PositionFormat| format.read(&text).unwrap().position.board;
        assert_eq!(board(first), OTHER.parse().unwrap());
        assert_eq!(board(PositionFormat::Diagram), PLACEMENT.parse().unwrap());
    }
    assert_outlines(&[("{\"fen\": \"@ b\", \"board\": &}", "b"), ("[FEN \"@ b\"]\n\n$", "b")]);
}

#[test]
fn a_line_may_name_the_side_to_move() {
    assert_outlines(&[
        ("@\nBlack to move", "b"),
        ("@\n\nblack\n", "b"),
        ("Black mates in 2\n@", "b"),
        ("$\nFind the best move for Black", "b"),
        ("White just played e4\n@", "b"),
        ("@\nb KQkq - 0 1\n", "b"),
        ("# Black to play\n@\n", "b"),
        ("@\nBlack to move\n@\nWhite to move\n@ b\n", "b w b"),
        ("Black to move:\n@\nWhite to move:\n@\n", "b w"),
        ("@ w\n@\nIt is Black's turn\n", "w b"),
        ("@ b\nBlack to move\n", "b"),
        ("# White to move and win\n@ w\n@ b\n", "w b"),
        ("$\nwhiteToMove = false", "b"),
        ("$\nActive colour: b", "b"),
        ("@ w\nWith Black to move this would be no more than a draw.\n", "w"),
        ("Black to move\n[FEN \"@ b\"]", "b"),
    ]);
}

#[test]
fn a_side_that_fits_no_board_is_refused() {
    assert_outlines(&[
        ("@ w\nBlack to move\n", "w ?2"),
        ("Black to move\n@ w\n", "?1"),
        ("Black to move\n@\n@\n", "b ?3"),
        ("@\n@\nBlack to move\n", "w ?2"),
        ("$\n\n$\nBlack to move\n", "?10"),
        ("b,@\n", "?1"),
    ]);
    assert!(read_position(spelt("@ w\nBlack to move\n")).is_err());
}

#[test]
fn an_en_passant_square_is_read_or_refused() {
    assert_outlines(&[
        ("$\nEn passant: d6", "wd6"),
        ("@\nWhite to move\nen passant square is d6", "wd6"),
        ("@ w (en passant d6)", "wd6"),
        ("$\nThe pawn may be taken en passant, landing on d6", "?9"),
        ("@ w\nEn passant: d6\n", "w ?2"),
    ]);
}

#[test]
fn fen_has_its_dialects() {
    assert_outlines(&[("@[Pb] b - - 0 20", "b"), ("@[] w - d6\n@[-] b\n", "wd6 b")]);
    assert_eq!("4k3/8/8/3pP~3/8/8/8/4K3[p] w".parse(), PLACEMENT.parse::<Position>());
    let start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR".parse::<Position>();
    for text in ["startpos", "position startpos\n", "FEN\nstartpos", "{\"fen\": \"startpos\"}"] {
        assert_eq!(text.parse(), start, "{text}");
    }
    let played = "position startpos moves e2e4";
    assert_eq!(only_fault(played.as_bytes(), None), ReadErrorKind::Changed);
}

#[test]
fn epd_keeps_its_id_and_its_strings_hold_no_position() {
    let remark = format!("@ b - - c0 \"from {OTHER} w; id x\";");
    assert_outlines(&[(&remark, "b"), (&format!("{remark}\n@ w - -\n"), "b w")]);
    assert_outlines(&[(&format!("@ w - -\n@ b - - {OTHER}\n"), "w ?2")]);
    for (text, id) in [
        (&*remark, None),
        ("@ w - - bm Kd2; id \"a; \\\"b\\\"\"; c0 \"c\";", Some("a; \"b\"")),
        ("@ w - - 0 1 ; bm Qd1 + ; id BK.01\0", Some("BK.01")),
        ("@ w - - idea none;", None),
        ("id case 1\nepd @ w - -\nperft 1 7\nperft 2 49\n", Some("case 1")),
    ] {
        let [Ok(reading)] = &entries(spelt(text).as_bytes(), None)[..] else { panic!("{text}") };
        assert_eq!(reading.id.as_deref(), id, "{text}");
    }
}

#[test]
fn pgn_gives_its_fen_tags() {
    let game = "[Event \"Black to move\"]\n[FEN \"@ w - d6 0 1\"]\n\n1. exd6 {or\n@ b} Kd7 *\n\n";
    let bare = "[Event \"?\"]\n[Result \"1-0\"]\n\n1. e4 e5\n2. Qh5 1-0\n\n";
    assert_outlines(&[
        (game, "wd6"),
        (&game.repeat(2), "wd6 wd6"),
        (&[game, bare, bare, game].concat(), "wd6 ?7 wd6"),
        ("[Event \"?\"]\n1. e4 *\nBlack to move\n", "?3 ?3"),
        ("[SetUp \"1\"] [FEN \"@ b - - 0 1\"] 1... Kd7 *", "b"),
        ("[FEN \"8/8/8 w\"]\n*\n[FEN \"\"]\n*\n[FEN \"@ b\"]\n*", "?1 ?3 b"),
    ]);
    for text in [bare, &bare.repeat(30_000), "1. e4 e5\n2. Nf3 Nc6\n"] {
        assert_eq!(only_fault(text.as_bytes(), None), ReadErrorKind::NoFenTag);
    }
}

#[test]
fn a_title_that_looks_like_a_header_or_a_tag_hides_no_board() {
    for text in ["FEN\n&", "id,FEN\n@", "&\nFEN", "1. e4 e5\n&", "[Event \"?\"]\n$"] {
        assert_eq!(spelt(text).parse(), PLACEMENT.parse::<Position>(), "{text}");
    }
    assert_outlines(&[("[FEN \"@ b\"]\n{\"fen\": \"@\"}", "b w")]);
    for text in ["@\n# @ b\n", "FEN\n@\n# @ b\n"] {
        assert_eq!(outline(text, None), "w");
    }
}

#[test]
fn json_is_read_by_its_values() {
    assert_outlines(&[
        ("{\"fen\": \"@\", \"white_to_move\": false}", "b"),
        (r#"{"fen": "@", "state": {"turn": "b"}}"#, "b"),
        (r#"{"fen": "@", "orientation": "black"}"#, "w"),
        ("{\"ep\": \"d6\", \"game\": {\"position\": \"@ w\"}}", "wd6"),
        ("{\"fen\": \"@\", \"turn\": \"b\"}\n{\"fen\": \"@\", \"turn\": \"w\"}\n{}\n", "b w ?3"),
        ("[{\"board\": &, \"turn\": \"w\"}, {\"board\": &, \"turn\": \"b\"}]", "w b"),
        ("[\n\"@ b\",\n\"nonsense\",\n{\"fen\": null},\n&\n]", "b ?3 ?4 w"),
        ("```json\n[{\n\"id\": 1,\n\"fen\": \"@ b\"\n}]\n```", "b"),
        ("[\n{\n\"fen\": \"@ b\"\n},\n{\n\"fen\": \"8/8/8/8/8/8/8/8\"\n},\n]", "?8"),
        ("{\"fen\": \"@\", \"mover\": \"black\"}", "?1"),
        (&format!("\"{} b\"", PLACEMENT.replace('/', "\\/")), "b"),
    ]);
    assert_eq!(outline("{\n\"fen\": \"@\",,\n}", Some(PositionFormat::Json)), "?2");
    let deep = format!("{}\"{PLACEMENT}\"{}", "[".repeat(50_000), "]".repeat(50_000));
    assert_eq!(only_fault(deep.as_bytes(), None), ReadErrorKind::TooDeep(32));
}

#[test]
fn a_column_may_name_the_side_to_move() {
    assert_outlines(&[
        ("FEN,white_to_move\n@,False\n@,1\n@,perhaps\n", "b w ?4"),
        ("board;Black to play\n@;yes\n", "b"),
        ("FEN,ep\n@ w,d6\n@ w,\n@ w,d5\n", "wd6 w ?4"),
        ("FEN,who\n@,black\n@ w,black\n", "?2 w"),
        ("id,FEN,n\n1,@,2\nTotal,,2\n", "w"),
        ("FEN,winner\n@,black\n", "w"),
        ("FEN,turn,white_to_move\n@,b,true\n", "?2"),
    ]);
}

/// A stream that repeats its bytes for ever.
struct Endless(std::iter::Cycle<std::vec::IntoIter<u8>>);

fn endless(unit: impl Into<Vec<u8>>) -> Endless {
    Endless(unit.into().into_iter().cycle())
}

impl Read for Endless {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        buffer.iter_mut().zip(&mut self.0).for_each(|(slot, byte)| *slot = byte);
        Ok(buffer.len())
    }
}

#[test]
fn a_binary_file_is_named_at_once() {
    let binary = ReadErrorKind::Binary;
    for unit in [vec![0; 16], Vec::from_iter(0..=255)] {
        assert_eq!(only_fault(endless(&*unit), None), binary);
        assert_eq!(read_position(unit.repeat(100_000)).unwrap_err().kind, binary);
    }
}

#[test]
fn endless_text_that_is_no_list_is_refused() {
    for unit in ["y\n", "\n", "$\n\n", "$\nFen: @ w\n"] {
        assert_eq!(only_fault(endless(spelt(unit)), None), ReadErrorKind::TooLong, "{unit}");
    }
    for &format in PositionFormat::ALL {
        only_fault(endless("y\n"), Some(format));
    }
    let last = entries(spelt("@ w\n").as_bytes().chain(endless("y\n")), None).pop().unwrap();
    assert_eq!(last.unwrap_err().kind, ReadErrorKind::TooManyFaults(10_000));
    let last = Positions::new(endless("y")).last().unwrap();
    assert!(last.unwrap_err().to_string().contains("limit of 16 MB"));
}

#[test]
fn a_list_may_pass_the_limit_in_any_of_its_formats() {
    for unit in ["@\nBlack to move\n", "id x\nepd @ b - -\nperft 1 7\n", "{\"fen\": \"@ b\"}\n"] {
        let mut found = Positions::new(endless(spelt(unit))).take(40_000);
        assert!(found.all(|entry| entry.unwrap().is_ok()), "{unit}");
    }
}
