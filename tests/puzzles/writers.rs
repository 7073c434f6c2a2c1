//! Writes placements in each format of answers, as other programs do.

use queenside::formats::AnswerFormat::{self, *};
use serde_json::json;

#[derive(Clone, Copy, Debug)]
pub struct Writer {
    pub format: AnswerFormat,
    /// Gives the text in parts, between which other lines may stand.
    pub write: fn(&[Vec<u32>]) -> Vec<String>,
    /// Whether such lines must leave it readable.
    pub takes_titles: bool,
    pub needs_several: bool,
}

const fn writer(format: AnswerFormat, write: fn(&[Vec<u32>]) -> Vec<String>) -> Writer {
    let needs_several = matches!(format, Table | SideBySide);
    Writer { format, write, takes_titles: !matches!(format, Csv | Table), needs_several }
}

pub const WRITERS: [Writer; 36] = [
    writer(Columns, |all| each(all, |one| list(one, " ", |_, c| c.to_string()))),
    writer(Columns, |all| each(all, |one| list(one, "", |_, c| (c + 1).to_string()))),
    writer(Columns, |all| each(all, |one| list(one, "-", |_, c| (c + 1).to_string()))),
    writer(Columns, |all| {
        each(all, |one| format!("\n{}\n", list(one, "\n", |_, c| c.to_string())))
    }),
    writer(Columns, |all| each(all, |one| format!("Solution: {one:?}"))),
    writer(Columns, |all| {
        each(all, |one| format!("[{}]", list(one, ", ", |_, c| format!("np.int64({c})"))))
    }),
    writer(Columns, |all| vec![format!("{all:#?}")]),
    writer(Table, |all| {
        let row = |(one, serial): (&Vec<u32>, u32)| {
            format!("{serial}  {}", list(one, " ", |_, c| c.to_string()))
        };
        vec![Vec::from_iter(all.iter().zip(1..).map(row)).join("\n")]
    }),
    writer(Pairs, |all| each(all, |one| list(one, " ", |r, c| format!("({r},{c})")))),
    writer(Pairs, |all| each(all, |one| list(one, "", |r, c| format!("{r} {c}\n")))),
    writer(Pairs, |all| {
        each(all, |one| format!("[{}]", list(one, ", ", |r, c| format!("({}, {})", r + 1, c + 1))))
    }),
    writer(Squares, |all| {
        let name = |r, c, size| format!("{}{}", char::from(b'a' + c as u8), size - r);
        each(all, |one| list(one, " ", |r, c| name(r, c, one.len())))
    }),
    writer(Squares, |all| {
        each(all, |one| format!("{{{}}}", list(one, ", ", |r, c| format!("{r}: {c}"))))
    }),
    writer(Squares, |all| each(all, |one| list(one, "", |r, c| format!("{r} -> {c}\n")))),
    writer(Squares, |all| {
        each(all, |one| list(one, "", |r, c| format!("Queen at row {r}, column {c}\n")))
    }),
    writer(Matrix, |all| each(all, |one| rows(one, ["0", "1"], " ").join("\n") + "\n")),
    writer(Matrix, |all| {
        each(all, |one| format!("[[{}]]", rows(one, ["0", "1"], ", ").join("],\n [")))
    }),
    writer(Boards, |all| each(all, |one| rows(one, [".", "Q"], "").join("\n") + "\n")),
    writer(Boards, |all| each(all, |one| rows(one, ["-", "X"], " ").join("\n") + "\n")),
    writer(Boards, |all| {
        each(all, |one| format!("|{}|\n", rows(one, ["_", "♛"], "|").join("|\n|")))
    }),
    writer(Boards, |all| {
        each(all, |one| format!("['{}']", rows(one, [".", "Q"], "").join("', '")))
    }),
    writer(SideBySide, |all| side_by_side(all, [".", "Q"])),
    writer(SideBySide, |all| side_by_side(all, ["0", "1"])),
    writer(Json, |all| vec![json!(all).to_string()]),
    writer(Json, |all| each(all, |one| json!({"n": one.len(), "columns": one}).to_string())),
    writer(Json, |all| each(all, |one| format!("{:#}", json!({"n": one.len(), "columns": one})))),
    writer(Json, |all| {
        vec![json!(Vec::from_iter(all.iter().map(|one| rows(one, [".", "Q"], "")))).to_string()]
    }),
    writer(Csv, |all| {
        let records = each(all, |one| list(one, ",", |_, c| c.to_string()));
        vec![format!("{}\n{}", list(&all[0], ",", |r, _| format!("row{r}")), records.join("\n"))]
    }),
    // As spreadsheets save them: empty cells, a title in the first cell, and an index.
    writer(Boards, |all| each(all, |one| rows(one, ["", "Q"], "\t").join("\n") + "\n")),
    writer(Boards, |all| each(all, |one| rows(one, ["", "Q"], ",").join("\r\n") + "\r\n")),
    writer(Matrix, |all| each(all, |one| rows(one, ["0", "1"], ";").join("\n") + "\n")),
    writer(Csv, |all| {
        let record = |(one, id)| format!("{id};{}", list(one, ";", |_, c| (c + 1).to_string()));
        let records = Vec::from_iter(all.iter().map(Vec::as_slice).zip(7..).map(record));
        let header = list(&all[0], ";", |r, _| format!("Q{r}"));
        vec![format!("My results;;;;\nid;{header}\n{}", records.join("\n"))]
    }),
    writer(Asp, |all| {
        let atoms = |one: &[u32]| list(one, " ", |r, c| format!("queen({},{})", r + 1, c + 1));
        each(all, |one| format!("Answer: 1\nrow(1) {}", atoms(one)))
    }),
    writer(Asp, |all| each(all, |one| list(one, "", |r, c| format!("q({},{}).\n", r + 1, c + 1)))),
    writer(Dimacs, |all| each(all, |one| format!("s SATISFIABLE\nv {}\nv 0", literals(one)))),
    writer(Dimacs, |all| each(all, |one| format!("SAT\n{} 0", literals(one)))),
];

fn each(placements: &[Vec<u32>], write: impl Fn(&[u32]) -> String) -> Vec<String> {
    placements.iter().map(|columns| write(columns)).collect()
}

fn list(columns: &[u32], between: &str, write: impl Fn(usize, usize) -> String) -> String {
    let queens = columns.iter().enumerate().map(|(row, &column)| write(row, column as usize));
    Vec::from_iter(queens).join(between)
}

fn rows(columns: &[u32], cells: [&str; 2], between: &str) -> Vec<String> {
    let row =
        |&queen: &u32| (0..columns.len()).map(move |c| cells[usize::from(c == queen as usize)]);
    columns.iter().map(|queen| Vec::from_iter(row(queen)).join(between)).collect()
}

fn side_by_side(placements: &[Vec<u32>], cells: [&str; 2]) -> Vec<String> {
    let boards = Vec::from_iter(placements.iter().map(|one| rows(one, cells, " ")));
    let line = |row: usize| Vec::from_iter(boards.iter().map(|board| &*board[row])).join("    ");
    vec![Vec::from_iter((0..boards[0].len()).map(line)).join("\n") + "\n"]
}

fn literals(columns: &[u32]) -> String {
    let signs = rows(columns, ["-", ""], ",").join(",");
    Vec::from_iter(signs.split(',').zip(1..).map(|(sign, variable)| format!("{sign}{variable}")))
        .join(" ")
}
