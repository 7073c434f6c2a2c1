//! The fast path for a whole text in LeetCode's form: `[[".Q..","...Q","Q...","..Q."],…]`. Anything
//! else, right or wrong, is left to the reader of grids.

use crate::formats::text::LineCounter;
use crate::model::Answer;

pub fn read(text: &str) -> Option<Answer> {
    let (mut answer, mut lines, mut rows) = (Answer::new(), LineCounter::new(text, 1), Vec::new());
    let list = text.trim_ascii().strip_prefix('[')?.strip_suffix(']')?;
    for board in list.trim_ascii().strip_suffix(']')?.split(']') {
        let board = board.trim_start_matches([',', ' ', '\n']).strip_prefix('[')?.trim_ascii();
        rows.clear();
        for item in board.as_bytes().split(|&byte| byte == b',') {
            let ([b'"', row @ .., b'"'] | [b'\'', row @ .., b'\'']) = item.trim_ascii() else {
                return None;
            };
            rows.push(row);
        }
        let is_row = |row: &&[u8]| {
            row.len() == rows.len() && row.iter().all(|cell| matches!(cell, b'.' | b'Q'))
        };
        if !(2..=64).contains(&rows.len()) || !rows.iter().all(is_row) {
            return None;
        }
        let queens = rows.iter().map(|row| (0..row.len()).filter(|&column| row[column] == b'Q'));
        answer.push_board(queens, lines.line_of(board), 0);
    }
    Some(answer)
}
