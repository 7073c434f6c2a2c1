//! Every spelling gives the board that it shows, and a spoilt one gives an error, never a board.

use proptest::prelude::*;
use queenside::board::{Board, Piece, Side};
use queenside::formats::chess::{Positions, read_position};

use super::{boards, seeded};

const EXAMPLE: &str = "......../...p..../...p..../pp.R.pB./......../...B..../...p..../........";
const FEN: &str = "8/3p4/3p4/pp1R1pB1/8/3B4/3p4/8";

/// The text before the rows, a row, the text between rows and the text after them.
///
/// In a row, `<a|b>` stands for its cells with `b` between them, each written as `a` with the cell
/// in place of `@`. `RANK` is its rank, and `ROW` its index.
type Spelling = [&'static str; 4];

const SPELLINGS: &[Spelling] = &[
    // Rows
    ["", "<@|>", "\n", ""],
    ["\n\n", "  <@| >  ", "\r\n\r\n", "\r\n"],
    ["", "<@|>", "\r", "\r"],
    ["", "<@|>", "/", ""],
    ["", "<@|>", " / ", ""],
    ["", "<@|>", "\\n", ""],
    ["", "<@|,>", "\n", "\n"],
    ["", "<@|;>;", "\n", "\n"],
    ["", "<@|\t>", "\n", "\n"],
    ["", "<\"@\"|,>", "\n", "\n"],
    ["", "<[@]|>", "\n", "\n"],
    ["", "[<'@'|, >]", "\n", "\n"],
    // Titles
    ["My board\n\n", "<@|>", "\n", "\n3\n"],
    ["# Rook puzzle 1\n```text\n", "<@|>", "\n", "\n```\n"],
    ["8 8\n", "<@|>", "\n", ""],
    ["Position\n--------\n", "<@|>", "\n", ""],
    ["Exported 12/25/2024 10:30\n", "<@| >", "\n", ""],
    ["Rook: R, bishop: B, pawn: p\n", "<@|>", "\n", ""],
    ["Bob's board (8x8),,,,,,,\n,,,,,,,\n", "<@|,>", "\n", "\n,,,,,,,\n"],
    // Labels
    ["", "RANK <@| >", "\n", "\n  a b c d e f g h"],
    ["  A B C D E F G H\n", "RANK <@| > RANK", "\n", "\n  A B C D E F G H"],
    ["", "RANK <@|>", "\n", "\n\n  abcdefgh"],
    ["", "RANK<@|>", "\n", "\n abcdefgh"],
    ["", "RANK: <@| >", "\n", ""],
    ["", "Row ROW: <@|>", "\n", ""],
    [",0,1,2,3,4,5,6,7\n", "ROW,<@|,>", "\n", ""],
    [
        "  +-----------------+\n",
        "RANK | <@| > |",
        "\n",
        "\n  +-----------------+\n    a b c d e f g h",
    ],
    ["┌───┬───┐\n", "│ <@| │ > │ RANK", "\n├───┼───┤\n", "\n└───┴───┘"],
    [
        "||a|b|c|d|e|f|g|h|\n|:-:|:-:|:-:|:-:|:-:|:-:|:-:|:-:|:-:|\n",
        "| **RANK** | <@| | > |",
        "\n",
        "",
    ],
    ["rank,a,b,c,d,e,f,g,h\n", "RANK,<@|,>", "\n", ""],
    ["", "Rank RANK: <@|>", "\n", ""],
    ["", "[ROW] <@|>", "\n", ""],
    ["", "<@|>  ← a row", "\n", ""],
    // Pages
    ["<pre><code>", "<@|>", "\n", "</code></pre>"],
    ["\u{202a}", "<@|>", "<br>", "\u{202c}"],
    ["[", "[<&#x27;@&#x27;|,>]", ",", "]"],
    // Statements
    ["[", "[<\"@\"|,>]", ",", "]"],
    ["[\n", "  [\n<    \"@\"|,\n>\n  ]", ",\n", "\n]"],
    ["{\"id\": 999, \"board\": [", "\"<@|>\"", ", ", "], \"tags\": [\"array\", \"b\"]}"],
    ["\"[", "[<\\\"@\\\"|,>]", ",", "]\""],
    ["**Input:** board = \\[", "\\[<\"@\"|,>\\]", ",", "\\]\n\n**Output:** 3"],
    ["<pre><b>Input:</b> [", "[<&quot;@&quot;|,>]", ",", "]\n<b>Output:</b> 3</pre>"],
    ["示例 1：\n输入：［", "［<“@”|，>］", "，", "］\n输出：3\n解释：车能够捕获所有的卒。"],
    [
        "The rook is 'R', and empty squares are '.'.\n\nExample 1:\nInput: board = [",
        "[<‘@’|,>]",
        ",",
        "]\nOutput: 3\nboard.length == 8\nboard[i][j] is either 'R', '.', 'B', or 'p'",
    ],
    // Code
    ["assertEquals(3, solve(new char[][]{", "{<'@'|, >}", ", ", "}));"],
    ["char[][] board = {\n", "  \"<@|>\".toCharArray(),", "\n", "\n};"],
    ["List.of(", "List.of(<'@'|, >)", ", ", ")"],
    ["String board = ", "\"<@|>\\n\"", " +\n", ";"],
    ["[", "[<@|, >]", ", ", "]"],
    ["std::array<std::array<char, 8>, 8> b = {{", "{{<'@'|,>}}", ",", "}};"],
    ["vector<string> b{", "\"<@|>\"s", ", ", "};"],
    ["char b[8][8] = {\n//  a   b\n", "/* RANK */ {<'@'|,>},", "\n", "\n};"],
    ["board = [\n", "    (<'@'|, >),  # rank RANK", "\n", "\n]"],
    ["board = [list(r) for r in [", "'<@|>'", ", ", "]]"],
    ["board = \"\"\"", "<@|>", "\n", "\"\"\".split()"],
    [">>> board = [\n", "...     '<@|>',", "\n", "\n... ]"],
    ["[", "[<'@'| >]", "\n ", "]"],
    ["board := [][]byte{\n", "\t[]byte(\"<@|>\"),", "\n", "\n}"],
    ["b := [8][8]byte{", "[8]byte{<'@'|, >}", ", ", "}"],
    ["#[test]\nfn one() {\nlet b = vec![\n", "vec![<b'@'|, >], // ROW", "\n", "\n];\n}"],
    ["let b: [[u8; 8]; 8] = [", "*b\"<@|>\"", ", ", "];"],
    ["let b: Vec<Vec<char>> = vec![", "\"<@|>\".chars().collect()", ", ", "];"],
    ["val b: Array<CharArray> = arrayOf(\n", "charArrayOf(<'@'|, >)", ",\n", "\n)"],
    ["const board = [", "[...'<@|>']", ", ", "];"],
    ["", "board[ROW] = list(\"<@|>\")", "\n", ""],
    ["", "ROW: (8) [<'@'|, >]", "\n", ""],
    ["board:\n", "  - \"<@|>\"", "\n", ""],
    // Comments
    ["", "// <@|>", "\n", ""],
    ["", "# <@| >", "\n", ""],
    ["", "> <@|>", "\n", ""],
    ["/**\n", " * <@|>", "\n", "\n */"],
];

fn spell<S: AsRef<str>>([before, row, between, after]: Spelling, rows: &[S]) -> String {
    let (left, rest) = row.split_once('<').unwrap();
    let (cells, right) = rest.rsplit_once('>').unwrap();
    let (cell, gap) = cells.split_once('|').unwrap();
    let rows = rows.iter().enumerate().map(|(index, row)| {
        let label = |text: &str| {
            text.replace("RANK", &(8 - index).to_string()).replace("ROW", &index.to_string())
        };
        let cells = row.as_ref().chars().map(|symbol| cell.replace('@', &symbol.to_string()));
        [label(left), Vec::from_iter(cells).join(gap), label(right)].concat()
    });
    [before, &Vec::from_iter(rows).join(between), after].concat()
}

fn rows_of(board: &Board) -> Vec<String> {
    board.to_string().lines().map(String::from).collect()
}

/// Both readers must find the board, and have nothing to warn of.
#[track_caller]
fn assert_shows(text: impl AsRef<[u8]>, board: &Board) {
    let (bytes, shown) = (text.as_ref(), String::from_utf8_lossy(text.as_ref()));
    let reading = read_position(bytes).unwrap_or_else(|error| panic!("{error}\n{shown}"));
    assert_eq!((&reading.position.board, &reading.warnings[..]), (board, &[][..]), "\n{shown}");
    let entries: Vec<_> = Positions::new(bytes).map(Result::unwrap).collect();
    assert_eq!(entries, [Ok(reading)], "\n{shown}");
}

#[track_caller]
fn assert_refused(text: &str) {
    assert!(read_position(text).is_err(), "{:?}\n{text}", read_position(text));
    let entries: Vec<_> = Positions::new(text.as_bytes()).map(Result::unwrap).collect();
    assert!(!entries.is_empty() && entries.iter().all(Result::is_err), "{entries:?}\n{text}");
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn every_spelling_shows_its_board(board in boards()) {
        let rows = rows_of(&board);
        let symbol = |c| Piece::from_char(c).map_or('·', Piece::symbol);
        let symbols = Vec::from_iter(rows.iter().map(|row| String::from_iter(row.chars().map(symbol))));
        for &spelling in SPELLINGS {
            assert_shows(spell(spelling, &rows), &board);
            assert_shows(spell(spelling, &rows).replace("...", "…"), &board);
            assert_shows(spell(spelling, &symbols), &board);
        }
    }

    #[test]
    fn a_spoilt_board_is_refused(
        board in boards(),
        row in prop::sample::select(&[0, 0, 1, 3, 6, 7, 7][..]),
        column in prop::sample::select(&[0, 0, 1, 4, 7, 7][..]),
        stranger in prop::sample::select(&["X", "x", "?", "0", "é", "车", "\u{1}"][..]),
    ) {
        let edit = |change: &dyn Fn(&mut Vec<String>)| {
            let mut rows = rows_of(&board);
            rows[row].replace_range(2..3, "p");
            change(&mut rows);
            rows
        };
        for rows in [
            edit(&|rows| rows[row].replace_range(column..=column, stranger)),
            edit(&|rows| rows[row].insert(column, '.')),
            edit(&|rows| _ = rows[row].remove(column)),
            edit(&|rows| _ = rows.remove(row)),
            edit(&|rows| rows.insert(row, "..p.....".into())),
            edit(&|rows| rows.push("........".into())),
        ] {
            for &spelling in SPELLINGS {
                assert_refused(&spell(spelling, &rows));
            }
        }
    }

    #[test]
    fn a_literal_may_wrap_anywhere_in_a_comment(board in boards(), width in 20..100_usize) {
        for spelling in [["Input: [", "[<\"@\"|,>]", ",", "]"], ["[", "'<@|>'", ", ", "]"]] {
            let text = spell(spelling, &rows_of(&board));
            for margin in ["", "//", "// ", "# ", " * "] {
                let line = |chunk| format!("{margin}{}\n", str::from_utf8(chunk).unwrap());
                assert_shows(String::from_iter(text.as_bytes().chunks(width).map(line)), &board);
            }
        }
    }

    #[test]
    fn an_empty_square_has_other_spellings(board in boards()) {
        prop_assume!(board.occupied().len() > 1);
        let rows = rows_of(&board);
        let json = spell(["[", "[<\"@\"|,>]", ",", "]"], &rows);
        for empty in ["\" \"", "\"\"", "null", "None", "\"-\""] {
            assert_shows(json.replace("\".\"", empty), &board);
        }
        for (spelling, empty) in [
            (["", "<@|>", "\n", ""], "-"),
            (["", "<@| >", "\n", ""], "_"),
            (["", "<@|,>", "\n", ""], ""),
            (["", "<@|\t>", "\n", ""], ""),
            (["", "<[@]|>", "\n", ""], " "),
            ([",a,b,c,d,e,f,g,h\n", "RANK,<@|,>", "\n", ""], ""),
            (["+---+\n", "| <@| | > | RANK", "\n+---+\n", "\n+---+\n  a b c d e f g h"], " "),
            (["||a|b|c|d|e|f|g|h|\n|:-:|:-:|\n", "| **RANK** | <@| | > |", "\n", ""], " "),
        ] {
            assert_shows(spell(spelling, &rows).replace('.', empty), &board);
        }
    }

    #[test]
    fn labels_turn_the_board(board in boards()) {
        let mut rows = rows_of(&board);
        rows.reverse();
        let labelled = |rows: &[String], files: &str| {
            String::from_iter((1..).zip(rows).map(|(rank, row)| format!("{rank} {row}\n"))) + files
        };
        assert_shows(labelled(&rows, "  abcdefgh"), &board);
        let rows = Vec::from_iter(rows.iter().map(|row| String::from_iter(row.chars().rev())));
        assert_shows(labelled(&rows, "  hgfedcba"), &board);
        assert_shows(spell(["", "<@| >", "\n", "\n\nh g f e d c b a"], &rows), &board);
        assert_refused(&labelled(&rows, ""));
    }
}

#[test]
fn a_board_may_be_one_row_but_may_not_repeat_its_cells() {
    let board = FEN.parse().unwrap();
    assert_shows(EXAMPLE.replace('/', ""), &board);
    assert_shows(EXAMPLE.replace('/', " "), &board);
    let literal = spell(["[", "[<'@'|,>]", ",\n", "]"], &rows_of(&board));
    for repeated in ["vec!['.'; 8]", "['.'] * 8"] {
        let text = literal.replace("['.','.','.','.','.','.','.','.']", repeated);
        let error = read_position(&text).unwrap_err().to_string();
        assert!(error.ends_with("write out each cell"), "{error}");
    }
}

#[test]
fn a_table_of_a_page_and_a_map_of_ranks_are_boards() {
    let board = FEN.parse().unwrap();
    let cells = |row: &str| String::from_iter(row.chars().map(|c| format!("<td>{c}</td>")));
    let rows =
        String::from_iter(EXAMPLE.split('/').map(|row| format!("<tr>{}</tr>\n", cells(row))));
    assert_shows(format!("<table>\n{rows}</table>"), &board);
    assert_shows(format!("<table>\n{}</table>", rows.replace('.', "")), &board);
    let rows = rows_of(&board);
    let map = spell(["{", "\"RANK\": \"<@|>\"", ", ", "}"], &rows);
    assert_shows(map, &board);
}

#[test]
fn names_that_put_the_rows_elsewhere_are_refused() {
    let named = |names: [&str; 8], form: &str| {
        let line = |(name, row)| form.replace('N', name).replace('@', row) + "\n";
        String::from_iter(names.into_iter().zip(EXAMPLE.split('/')).map(line))
    };
    let (up, down) =
        (["1", "2", "3", "4", "5", "6", "7", "8"], ["7", "6", "5", "4", "3", "2", "1", "0"]);
    assert_shows(named(up, "Row N: @"), &FEN.parse().unwrap());
    assert_refused(&named(up, "Rank N: @"));
    assert_refused(&named(down, "board[N] = \"@\""));
    assert_refused(&named(["3", "0", "1", "2", "4", "5", "6", "7"], "rowN = list('@')"));
    assert_refused(&named(["a", "b", "c", "d", "e", "f", "g", "h"], "N: @"));
}

#[test]
fn nothing_that_bears_on_the_board_is_passed_over() {
    let rows = EXAMPLE.replace('/', "\n");
    let literal = spell(["[", "[<'@'|,>]", ",", "]"], &Vec::from_iter(rows.lines()));
    for text in [
        format!("# h g f e d c b a\n{rows}"),
        format!("From Black's side\n{rows}"),
        format!("position fen {FEN} w - - 0 1 moves d5d6"),
        format!("board = {literal}\nboard[0][3] = 'p'"),
        rows.replacen("........", "..p:....", 1),
        rows.replacen("........", "..p(....)", 1),
        literal.replacen(",'.'", ",pawn()", 1),
        literal.replacen(",'.'", ",P[0]", 1),
    ] {
        assert_refused(&text);
    }
    let (before, after) = (EXAMPLE.replace('/', ""), EXAMPLE.replace('/', "").replace('B', "p"));
    assert!(read_position(format!(r#"{{"before": "{before}", "after": "{after}"}}"#)).is_err());
}

#[test]
fn a_board_reads_in_any_encoding_unless_a_cell_cannot_be_decoded() {
    let board = FEN.parse().unwrap();
    let utf16 =
        |text: &str, order: fn(u16) -> [u8; 2]| Vec::from_iter(text.encode_utf16().flat_map(order));
    let text = spell(["\u{feff}输入：[", "“<@|>”", "，\r\n", "]\r\n输出：3"], &rows_of(&board));
    let (text, rows) = (text.replace("...", "…"), EXAMPLE.replace('/', "\r\n"));
    assert_shows(&text, &board);
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_shows(utf16(&text, order), &board);
        assert_shows(utf16(&rows, order), &board);
    }
    assert_shows(encoding_rs::GBK.encode(&format!("输入：\n{rows}\n输出：3")).0, &board);
    assert_shows(encoding_rs::WINDOWS_1252.encode(&format!("Échecs\n{rows}")).0, &board);
    let text = rows.replace("...", "…");
    let error = read_position(encoding_rs::WINDOWS_1252.encode(&text).0).unwrap_err();
    assert!(error.to_string().ends_with("save the file as UTF-8"), "{error}");
}

#[test]
fn fen_is_found_wherever_it_stands() {
    for text in [
        "@ b",
        "@/ b - -",
        "@  b  –  –  0  1\r\n",
        "@ b - -1 12 ; bm Kg4; id \"1/2\"\0\n\n",
        "FEN: `@ b KQkq - 0 1`",
        "[FEN \"@ b - - 0 1\"]",
        "board = chess.Board('@ b - - 0 1')",
        "https://example.org/analysis/standard/@_b_-_-_0_1?color=white",
        "@,b,-,-,0,1",
        "@ (Black to move)",
        "Black to play\n@",
        "// @ b",
        "{\n\"id\": 1,\n\"level\": 2,\n\"fen\": \"@ b\"\n}",
        "Black moves\nThe position is @.",
    ] {
        let text = text.replace('@', FEN);
        assert_shows(&text, &FEN.parse().unwrap());
        assert_eq!(read_position(&text).unwrap().position.turn, Side::Black, "{text}");
    }
}

#[test]
fn a_diagram_moves_for_white_unless_the_text_says_otherwise() {
    let rows = EXAMPLE.replace('/', "\n");
    let turn = |text: &str| read_position(text.replace('@', &rows)).map(|r| r.position.turn);
    for text in [
        "@",
        "White to move\n@",
        "A white rook and black pawns\n@",
        "black\n@\nwhite",
        "Only B moves\n@",
    ] {
        assert_eq!(turn(text), Ok(Side::White), "{text}");
    }
    let caption = format!("@\n\nFen: {FEN} b - - 0 1");
    for text in [
        "Black to move:\n@",
        "@\nb",
        "@\nb - - 0 1",
        "@\nturn: black",
        "@\nboard.turn = chess.BLACK",
        "Side to move: b\n@",
        "黑方走\n@",
        &caption,
    ] {
        assert_eq!(turn(text), Ok(Side::Black), "{text}");
    }
    assert!(turn("@\nturn = False").is_err());
    assert!(turn("White to move\n@\nBlack to move").is_err());
}
