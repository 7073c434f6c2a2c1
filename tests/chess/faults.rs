//! Bad input gets an error that says where and why.

use queenside::board::Position;
use queenside::formats::ReadErrorKind;
use queenside::formats::chess::{Reading, Warning, read_position};

const ROWS: [&str; 8] = [
    "........", "...p....", "...R...p", "........", "........", "...p....", "........", "........",
];

fn with_row(index: usize, row: &str) -> String {
    let mut rows = ROWS;
    rows[index] = row;
    format!("Title\n{}\n", rows.join("\n"))
}

#[track_caller]
fn assert_fault(text: &str, start: &str) {
    let message = read_position(text).unwrap_err().to_string();
    assert!(message.starts_with(start), "{message}\n{text}");
}

#[test]
fn a_fault_in_a_diagram_names_its_line_and_cell() {
    assert_fault(&with_row(2, "...R..Xp"), "line 4, row 3, cell 7: unknown cell `X`");
    assert_fault(&with_row(0, "?......."), "line 2, row 1, cell 1: unknown cell `?`");
    assert_fault(&with_row(7, "....\x07..."), "line 9, row 8, cell 5: unknown cell `\\u{7}`");
    assert_fault(&with_row(2, "...R..p"), "line 4, row 3, cell 8: the row has 7 cells, not 8");
    assert_fault(&with_row(4, "........."), "line 6, row 5, cell 9: the row has 9 cells, not 8");
    assert_fault(&with_row(2, "#..R...p"), "line 4, row 3, cell 1: unknown cell `#`");
    assert_fault(&with_row(0, "* . . . . . . ."), "line 2, row 1, cell 1: unknown cell `*`");
    assert_fault(&with_row(0, "p\n........"), "line 10, row 9: the board has 9 rows");
    assert_fault(&with_row(7, "........\na b c d e f h g"), "line 10: the labels of the columns");
    assert_fault(&with_row(7, r#"".",".","\\",".",".",".",".",".""#), "line 9, row 8, cell 3");
    assert_fault(&ROWS[..7].join("\n"), "line 7, row 7: the board has 7 rows, not 8");
    assert_fault(
        &format!("{:?}", ROWS).replace('R', "Z"),
        "line 1, row 3, cell 4: unknown cell `Z`",
    );
    assert_fault(&format!("{:?}", ROWS).replace(']', ""), "line 1: a bracket is never closed");
}

#[test]
fn a_fault_in_a_fen_names_its_cell_or_field() {
    assert_fault("8/8/3X4/8/8/8/8/8 w", "line 1, row 3, cell 4: unknown cell `X`");
    assert_fault("\n8/8/8/9/8/8/8/8", "line 2, row 4, cell 1: unknown cell `9`");
    assert_fault("8/7/8/8/8/8/8/8", "line 1, row 2, cell 8: the row has 7 cells, not 8");
    assert_fault("8/7/p8/8/8/8/8/8", "line 1, row 2, cell 8: the row has 7 cells, not 8");
    assert_fault("8/8/8/8/8/8/8 w", "line 1, row 7: the board has 7 rows, not 8");
    assert_fault("8/8/8/8/8/8/8/8/8", "line 1, row 9: the board has 9 rows, not 8");
    assert_fault("8/8/8/8/8/8/8/8 x - -", "line 1: the side to move is `x`");
    assert_fault("8/8/8/8/8/8/8/8 w e3", "line 1: the castling rights are `e3`");
    assert_fault("8/8/8/8/8/8/8/8 w - e4", "line 1: the en passant square is `e4`");
    assert_fault("8/8/8/8/8/8/8/8 w - z6", "line 1: the en passant square is `z6`");
}

#[test]
fn only_a_wholly_empty_row_is_padded() {
    let reading = read_position(with_row(3, ".....")).unwrap();
    assert_eq!(reading.position, ROWS.join("/").parse().unwrap());
    assert!(
        matches!(reading.warnings[..], [Warning::Padded { place, cells: 5 }] if place.line == 5)
    );
}

#[test]
fn an_empty_list_is_a_row() {
    let with_empty_row = |rows: &[&str]| format!("{rows:?}").replacen('[', "[[], ", 1);
    assert_eq!(read_position(with_empty_row(&ROWS[1..])).unwrap().warnings.len(), 1);
    assert_fault(&with_empty_row(&ROWS), "line 1, row 9: the board has 9 rows");
}

#[test]
fn a_text_must_show_one_board() {
    assert_fault("", "line 1: found no board");
    assert_fault("Output: 3", "line 1: found no board");
    let (first, second) = (with_row(0, ROWS[0]), with_row(0, "p......."));
    assert_fault(&[first.as_str(), &second].concat(), "line 11: a second board");
    assert_fault(&format!("{first}8/8/8/8/8/8/8/R7"), "line 10: a second board");
    assert_fault("8/8/8/8/8/8/8/r7 w 8/8/8/8/8/8/8/R7 w", "line 1");
    assert_eq!(first.repeat(2).parse::<Position>(), first.parse());
}

#[test]
fn oversized_and_deep_input_is_refused() {
    let kind = |text: &str| read_position(text).unwrap_err().kind;
    assert_eq!(kind(&" ".repeat(Reading::MAX_BYTES + 1)), ReadErrorKind::TooLong);
    assert_eq!(kind(&"[".repeat(100_000)), ReadErrorKind::TooDeep(32));
    for unit in [".", "........\n", "'.',", "8/", "\"", "/*", "\\", "…", "\n", "a ", "(0)", "# "]
    {
        kind(&unit.repeat(Reading::MAX_BYTES / 8 / unit.len()));
    }
}
