//! Torn, damaged and resaved journals.

use predicates::str::contains;
use queenside::journal::{Journal, Shard, Tally};
use queenside::queens::{Error, Options, Problem};

use super::{Folder, SEVENTEEN, SIXTEEN, SIXTEEN_2, answer, first_lines, records, sealed};
use crate::known::TOTAL;

#[test]
fn a_journal_cut_at_any_byte_resumes() {
    let (folder, options) = (Folder::new(), Options::new());
    let count = |name: &str| {
        let mut journal = Journal::open(folder.path(name), &Problem::new(10), &options).unwrap();
        journal.run(Shard::WHOLE, &options).unwrap();
        journal.tally().total(&options).unwrap().solutions()
    };
    count("whole");
    let whole = folder.read("whole");
    for length in 0..whole.len() {
        let name = &length.to_string();
        folder.write(name, &whole[..length]);
        assert_eq!(count(name), TOTAL[10], "cut to {length} bytes");
        assert_eq!(records(&folder.read(name)), records(&whole), "cut to {length} bytes");
        assert!(Tally::read(&[folder.path(name)], &options).unwrap().warnings().is_empty());
    }
}

#[test]
fn no_flipped_bit_changes_the_total() {
    let (folder, options) = (Folder::new(), Options::new());
    folder.run("count 12 --journal j").success();
    let sound = folder.read("j").into_bytes();
    for bit in 0..8 * sound.len() {
        let mut damaged = sound.clone();
        damaged[bit / 8] ^= 1 << (bit % 8);
        folder.write("j", damaged);
        match Tally::read(&[folder.path("j")], &options).and_then(|tally| tally.total(&options)) {
            Ok(total) => assert_eq!(total.solutions(), TOTAL[12], "bit {bit}"),
            Err(Error::Incomplete(_) | Error::Invalid(_)) => {}
            Err(other) => panic!("bit {bit}: {other}"),
        }
    }
}

#[test]
fn a_torn_last_line_is_reported_and_cut_off() {
    let begun = first_lines(SIXTEEN, 30);
    let folder = Folder::with("j", &SIXTEEN[..begun.len() + 9]);
    let resumed = folder.run("count 16 --journal j").success().stdout(answer(16));
    resumed.stderr(contains("warning: j: line 31, the last, is torn"));
    folder.run("merge j").success().stderr("");
}

#[test]
fn a_damaged_record_is_reported_and_recomputed() {
    let record = SIXTEEN.split_inclusive('\n').nth(4).unwrap();
    let piece = record.split_once(' ').unwrap().0;
    let replacements = [
        record.replace("/12", "0/12"),
        "\0".repeat(100_000) + "\n",
        "é".repeat(5) + "\n",
        SEVENTEEN.split_inclusive('\n').nth(4).unwrap().into(),
        SIXTEEN_2.split_inclusive('\n').nth(4).unwrap().into(),
        sealed(16, "9.9.9 24/12"),
        sealed(16, &format!("r{piece} 24/12")),
        sealed(16, &format!("{piece} {}/12", u128::MAX)),
    ];
    for replacement in replacements {
        let damaged = SIXTEEN.replace(record, &replacement);
        let folder = Folder::with("j", &damaged);
        let warning = || contains("warning: j: line 5 is damaged");
        let missing = contains(format!("missing pieces: {piece}\n"));
        folder.run("merge j").code(1).stdout("").stderr(warning()).stderr(missing);
        folder.run("count 16 --journal j").success().stdout(answer(16)).stderr(warning());
        assert_eq!(records(folder.read("j").strip_prefix(&damaged).unwrap()), [record.trim_end()]);
    }
}

#[test]
fn a_journal_survives_editors_and_other_systems() {
    let spellings: [fn(&str) -> String; 6] = [
        |text| text.replace('\n', "\r\n"),
        |text| format!("\u{feff}{text}"),
        |text| text.replace('\n', " \n\n"),
        |text| text.lines().map(|line| format!("    {line}\n")).collect(),
        |text| text.trim_end().into(),
        |text| text.repeat(2),
    ];
    for (respell, journal) in spellings.iter().flat_map(|own| [(own, SIXTEEN), (own, SIXTEEN_2)]) {
        let folder = Folder::with("whole", respell(journal));
        folder.run("merge whole").success().stdout(answer(16)).stderr("");
        folder.write("begun", respell(&first_lines(journal, 35)));
        folder.run("count 16 --journal begun").success().stdout(answer(16));
        folder.run("merge begun").success().stderr("");
    }
}
