//! Each format is a promise. If one of these fails, mend the code and never the fixture.

use queenside::journal::{Journal, Record, Shard, Task};
use queenside::queens::{Options, Problem};

use super::{
    EIGHTEEN, EIGHTEEN_2, Folder, SEVENTEEN, SIXTEEN, SIXTEEN_2, answer, begun_in_format_1,
    first_lines, records, sealed,
};

/// One fixture for each format and each kind of symmetry: n = 4k, odd n and n = 4k + 2.
const FIXTURES: [(usize, &str); 5] =
    [(16, SIXTEEN), (17, SEVENTEEN), (18, EIGHTEEN), (16, SIXTEEN_2), (18, EIGHTEEN_2)];

#[test]
fn old_journals_give_their_totals() {
    for (n, fixture) in FIXTURES {
        Folder::with("j", fixture).run("merge j").success().stdout(answer(n)).stderr("");
    }
}

#[test]
fn each_shard_still_has_the_same_records() {
    for (n, fixture) in FIXTURES {
        let folder = Folder::new();
        let shards: Vec<_> = fixture.split("run ").skip(1).collect();
        assert_eq!(shards.len(), 3);
        for (index, expected) in shards.into_iter().enumerate() {
            folder.write(&index.to_string(), first_lines(fixture, 1));
            folder.run(&format!("count {n} --shard {index}/3 --journal {index}")).success();
            let written = folder.read(&index.to_string());
            assert_eq!(records(&written), records(expected), "shard {index} of n = {n}");
        }
    }
}

#[test]
fn a_new_journal_has_format_2_only_on_an_even_board() {
    let folder = Folder::new();
    for (n, fixture) in [(16, SIXTEEN_2), (17, SEVENTEEN)] {
        folder.run(&format!("count {n} --journal {n}")).success().stdout(answer(n));
        assert_eq!(first_lines(&folder.read(&n.to_string()), 1), first_lines(fixture, 1));
    }
}

#[test]
fn format_2_names_the_problem_as_export_does() {
    let problem = SIXTEEN_2.split_once(" problem=").unwrap().1.split_once(' ').unwrap().0;
    let exported = Folder::new().run("export 16 --format json").success();
    assert_eq!(exported.get_output().stdout.trim_ascii(), problem.as_bytes());
}

#[test]
fn every_line_has_the_documented_checksum() {
    for (n, fixture) in FIXTURES {
        let header = fixture.lines().next().unwrap().rsplit_once(' ').unwrap().0;
        let name = header.split_once("format=2 ").map_or(n.to_string(), |(_, name)| name.into());
        for line in fixture.split_inclusive('\n') {
            assert_eq!(sealed(&name, line.rsplit_once(' ').unwrap().0), line);
        }
    }
}

/// Pieces are cut another way from n = 23, and again from n = 27.
#[test]
fn large_boards_still_have_the_same_pieces() {
    assert_same_pieces(include_str!("format-1/large-boards.txt"));
}

#[test]
fn every_even_board_still_has_the_same_pieces_of_format_2() {
    assert_same_pieces(include_str!("format-2/boards.txt"));
}

#[test]
#[ignore = "slow, and needs 4 GB"]
fn the_largest_boards_still_have_the_same_pieces() {
    assert_same_pieces(include_str!("format-1/largest-boards.txt"));
}

fn assert_same_pieces(fixture: &str) {
    let (folder, options) = (Folder::new(), Options::new());
    for line in fixture.lines().skip(1) {
        let [n, pieces, record] = line.splitn(3, ' ').collect::<Vec<_>>()[..] else { panic!() };
        let problem = Problem::new(n.parse().unwrap());
        if !record.starts_with('r') {
            folder.write(n, begun_in_format_1(problem.size()));
        }
        let journal = Journal::open(folder.path(n), &problem, &options).unwrap();
        assert_eq!(journal.tally().subtotal(Shard::WHOLE).tasks().to_string(), pieces);
        let piece: Task = record.split_once(' ').unwrap().0.parse().unwrap();
        assert_eq!(Record::compute(&problem, &[piece], &options).unwrap()[0].to_string(), record);
    }
}

#[test]
fn a_run_line_may_gain_fields() {
    let run = sealed(16, "run host=a backend=sve shard=0/1 release=9.0.0");
    let folder = Folder::with("j", SIXTEEN.replacen("run ", &format!("{run}run "), 1));
    folder.run("merge j").success().stdout(answer(16)).stderr("");
}
