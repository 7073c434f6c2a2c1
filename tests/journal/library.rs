//! A journal whose pieces are computed elsewhere, as on a cluster.

use queenside::journal::{Error, Journal, Piece, Shard, compute_journal};
use queenside::queens::{Options, Problem};

use crate::known::TOTAL;
use crate::{Folder, SEVENTEEN, SIXTEEN, false_record, first_lines, records};

#[test]
fn absorbed_batches_make_the_usual_journal() {
    let (problem, options) = (Problem::new(16), Options::new());
    let folder = Folder::with("j", first_lines(SIXTEEN, 20));
    let mut journal = Journal::open(folder.path("j"), &problem, &options).unwrap();
    let missing: Vec<Piece> = journal.missing(Shard::WHOLE).collect();
    for batch in missing.rchunks(5) {
        assert!(matches!(journal.tally().total(&options), Err(Error::Incomplete(_))));
        journal.absorb(&compute_journal(&problem, batch, &options).unwrap()).unwrap();
    }
    assert_eq!(journal.tally().total(&options).unwrap(), TOTAL[16]);
    drop(journal);
    assert_eq!(records(&folder.read("j")), records(SIXTEEN));
    assert_eq!(folder.read("j").matches("shard=0/1").count(), 1);
}

#[test]
fn nothing_of_a_bad_batch_is_absorbed() {
    let (folder, options) = (Folder::new(), Options::new());
    let mut journal = Journal::open(folder.path("j"), &Problem::new(16), &options).unwrap();
    for batch in ["", "milk\n", SEVENTEEN, &SIXTEEN[..SIXTEEN.len() - 5]] {
        assert!(journal.absorb(batch).is_err());
        assert_eq!(journal.tally().subtotal(Shard::WHOLE).recorded(), 0);
    }
    journal.absorb(SIXTEEN).unwrap();
    let disagreeing = first_lines(SIXTEEN, 2) + &false_record(24).1;
    assert!(matches!(journal.absorb(&disagreeing), Err(Error::Inconsistent(_))));
    assert!(journal.tally().total(&options).is_err());
}
