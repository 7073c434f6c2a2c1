//! A panic on a thread of any engine is an error: no hang, and no short answer.

use super::{Error, Method, Options, Problem, Square, count, solutions, stream};
use crate::{Control, Stopped};

const PANICKED: Option<Error> = Some(Error::Stopped(Stopped::Panicked));

fn options() -> Options {
    Options::new().threads(3).control(Control::with_panicking_workers())
}

/// Far too many solutions for one thread to finish before the others start.
fn puzzle() -> Problem {
    Problem::new(40).with_blocked([Square::new(0, 0)]).unwrap()
}

#[test]
fn a_count_reports_a_panic() {
    for problem in [Problem::new(22), puzzle()] {
        assert_eq!(count(&problem, &options()).err(), PANICKED);
    }
    assert_eq!(count::from_twelfths(26, 0, &options().unique(true)).err(), PANICKED);
}

#[test]
fn a_list_reports_a_panic() {
    let with_blocked_corner = Problem::new(20).with_blocked([Square::new(0, 0)]).unwrap();
    for problem in [Problem::new(14), with_blocked_corner] {
        assert_eq!(stream(&problem, &options(), |_| (), |()| Ok::<_, Error>(())).err(), PANICKED);
    }
}

#[test]
fn a_textbook_iterator_reports_a_panic() {
    let mut found = solutions(&Problem::new(8), &options().method(Method::Scan)).unwrap();
    assert_eq!(found.next().unwrap().err(), PANICKED);
}
