//! The fast path for listing one queen in each row.

use super::Format;
use crate::model::Base;

pub fn push(format: Format, columns: &[u32], base: Base, text: &mut Vec<u8>) {
    match format {
        Format::Columns => {
            push_columns(columns, base, b' ', text);
            text.push(b'\n');
        }
        Format::Json => {
            text.extend_from_slice(br#"{"n":"#);
            text.extend_from_slice(itoa::Buffer::new().format(columns.len()).as_bytes());
            text.extend_from_slice(br#","columns":["#);
            push_columns(columns, base, b',', text);
            text.extend_from_slice(b"]}\n");
        }
        Format::Grid => {
            for &column in columns {
                push_row(columns.len(), column, text);
                text.push(b'\n');
            }
        }
        Format::Leetcode => {
            text.push(b'[');
            for (row, &column) in columns.iter().enumerate() {
                text.extend_from_slice(if row == 0 { b"\"" } else { b",\"" });
                push_row(columns.len(), column, text);
                text.push(b'"');
            }
            text.push(b']');
        }
    }
}

fn push_row(size: usize, column: u32, text: &mut Vec<u8>) {
    let start = text.len();
    text.resize(start + size, b'.');
    text[start + column as usize] = b'Q';
}

/// The digits of each number below 100.
const DIGITS: [[u8; 2]; 100] = {
    let mut table = [[0; 2]; 100];
    let mut number = 0;
    while number < 100 {
        let (tens, ones) = (b'0' + number / 10, b'0' + number % 10);
        table[number as usize] = if number < 10 { [ones, 0] } else { [tens, ones] };
        number += 1;
    }
    table
};

/// Writes the columns with `separator` between them.
fn push_columns(columns: &[u32], base: Base, separator: u8, text: &mut Vec<u8>) {
    let numbers = columns.iter().map(|column| column + base as u32);
    if columns.len() + base as usize <= DIGITS.len() {
        let mut end = text.len();
        text.resize(end + 3 * columns.len(), 0);
        let room = &mut text[..];
        // Whether a column has one digit or two is a coin toss, so no branch asks.
        for column in numbers {
            let (out, digits) = (&mut room[end..][..3], 1 + usize::from(column >= 10));
            out[..2].copy_from_slice(&DIGITS[column as usize]);
            out[digits] = separator;
            end += digits + 1;
        }
        text.truncate(end);
    } else {
        for column in numbers {
            text.extend_from_slice(itoa::Buffer::new().format(column).as_bytes());
            text.push(separator);
        }
    }
    if !columns.is_empty() {
        text.pop();
    }
}
