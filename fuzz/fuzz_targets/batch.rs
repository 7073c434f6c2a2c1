//! A stream of positions: lines, UTF-16, FEN, EPD, CSV and the choice between them.
#![no_main]

use std::io::Read;

use libfuzzer_sys::fuzz_target;
use queenside::formats::ReadError;
use queenside::formats::chess::{Positions, Reading};

fn entries(source: impl Read) -> Vec<Result<Reading, ReadError>> {
    Positions::new(source).map(|entry| entry.expect("memory can be read")).collect()
}

fuzz_target!(|bytes: &[u8]| {
    let whole = entries(bytes);
    let mut last = 1;
    for entry in &whole {
        let line = entry.as_ref().map_or_else(|error| error.place.line, |reading| reading.line);
        assert!(line >= last, "{whole:?}");
        last = line;
        if let Err(error) = entry {
            assert!(!error.to_string().contains(char::is_control), "{error:?}");
        }
    }

    // A pipe may cut the text anywhere.
    let (head, tail) = bytes.split_at(bytes.len() * 2 / 3);
    assert_eq!(entries(head.chain(tail)), whole);
});
