//! A journal whose tasks are computed elsewhere, as on a cluster.

use queenside::journal::{Journal, Shard, Tally, Task};
use queenside::queens::{self, Error, Options, Problem, Square};
use queenside::{Control, Stopped};

use super::{Folder, SEVENTEEN, SIXTEEN, SIXTEEN_2, false_record, first_lines, records, sealed};
use crate::known::TOTAL;

#[test]
fn absorbed_batches_make_the_usual_journal() {
    [SIXTEEN, SIXTEEN_2].into_iter().for_each(absorb_the_rest_of);
}

fn absorb_the_rest_of(whole: &str) {
    let (problem, options) = (Problem::new(16), Options::new());
    let folder = Folder::with("j", first_lines(whole, 20));
    let mut journal = Journal::open(folder.path("j"), &problem, &options).unwrap();
    let missing: Vec<Task> = journal.missing(Shard::WHOLE).collect();
    for batch in missing.rchunks(5) {
        assert!(matches!(journal.tally().total(&options), Err(Error::Incomplete(_))));
        journal.absorb(&Journal::compute(&problem, batch, &options).unwrap()).unwrap();
    }
    assert_eq!(journal.tally().total(&options).unwrap().solutions(), TOTAL[16]);
    drop(journal);
    assert_eq!(records(&folder.read("j")), records(whole));
    assert_eq!(folder.read("j").matches("shard=0/1").count(), 1);
}

#[test]
fn nothing_of_a_bad_batch_is_absorbed() {
    let (folder, options) = (Folder::with("j", first_lines(SIXTEEN, 1)), Options::new());
    let mut journal = Journal::open(folder.path("j"), &Problem::new(16), &options).unwrap();
    for batch in ["", "milk\n", SEVENTEEN, SIXTEEN_2, &SIXTEEN[..SIXTEEN.len() - 5]] {
        assert!(journal.absorb(batch).is_err());
        assert_eq!(journal.tally().subtotal(Shard::WHOLE).recorded(), 0);
    }
    journal.absorb(SIXTEEN).unwrap();
    let disagreeing = first_lines(SIXTEEN, 2) + &false_record(24).1;
    assert!(matches!(journal.absorb(&disagreeing), Err(Error::Inconsistent(_))));
    assert!(journal.tally().total(&options).is_err());
}

#[test]
fn dealing_a_large_board_obeys_a_stop_and_is_done_once() {
    let lines = ["queenside-journal format=1 n=27", "run backend=avx2 shard=1/1000"];
    let folder = Folder::with("j", lines.map(|line| sealed(27, line)).concat());
    let (shard, running) = (Shard::new(1, 1000).unwrap(), Options::new());
    let stopped = Options::new().control(Control::with_timeout(std::time::Duration::ZERO));
    let has_stopped = |error| matches!(error, queens::Error::Stopped(Stopped::TimedOut));

    let mut journal = Journal::open(folder.path("j"), &Problem::new(27), &running).unwrap();
    assert!(journal.subtotal(shard, &stopped).is_err_and(has_stopped));
    assert!(journal.tally().total(&stopped).is_err_and(has_stopped));
    assert!(journal.tally().unfinished_shards(&stopped).is_err_and(has_stopped));

    let subtotal = journal.subtotal(shard, &running).unwrap();
    assert_eq!(subtotal, journal.tally().subtotal(shard));
    assert_eq!(subtotal.tasks(), journal.missing(shard).count() as u64);
    assert_eq!(journal.subtotal(shard, &stopped).unwrap(), subtotal);
}

#[test]
fn a_journal_is_that_of_no_other_problem_of_its_size() {
    let folder = Folder::with("j", SIXTEEN);
    let tally = Tally::read(&[folder.path("j")], &Options::new()).unwrap();
    assert_eq!(tally.require_problem(&Problem::new(16)), Ok(()));
    let puzzle = Problem::new(16).with_blocked([Square::new(0, 0)]).unwrap();
    for other in [Problem::new(17), puzzle, Problem::new(16).on_torus(true).unwrap()] {
        assert!(tally.require_problem(&other).is_err());
    }
}
