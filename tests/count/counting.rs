//! Every way to count, against published counts.

use std::time::Duration;
use std::{env, fs, thread};

use queenside::queens::{self, Error, Options, Problem};
use queenside::{Control, Simd, Stopped, total_n_queens};

use super::{TEXTBOOK, back_ends};
use crate::known::{TOTAL, UNIQUE};
use crate::support::{counted, is_refused};

fn count(n: usize, options: &Options) -> u128 {
    counted(&Problem::new(n), options)
}

fn assert_known(largest: usize, options: &Options) {
    for n in 0..=largest {
        assert_eq!(count(n, options), TOTAL[n], "n = {n} with {options:?}");
        assert_eq!(count(n, &options.clone().unique(true)), UNIQUE[n], "n = {n} with {options:?}");
    }
}

#[test]
fn every_back_end_gives_the_known_counts() {
    back_ends().for_each(|options| assert_known(15, &options));
}

#[test]
fn every_textbook_method_gives_the_known_counts() {
    TEXTBOOK.into_iter().for_each(|method| assert_known(10, &Options::new().method(method)));
}

#[test]
fn threads_do_not_change_the_count() {
    for (n, threads) in [(14, 200), (16, 1), (17, 3)] {
        assert_eq!(count(n, &Options::new().threads(threads)), TOTAL[n]);
    }
    assert_eq!(count(18, &Options::new().threads(3).unique(true)), UNIQUE[18]);
}

#[test]
fn the_classic_signature_counts() {
    assert_eq!(total_n_queens(8), Ok(92));
    assert!(matches!(total_n_queens(33), Err(Error::TooLarge { limit: 32, .. })));
}

#[test]
fn a_limit_says_whether_it_cut_the_count_short() {
    for (n, limit, expected) in [(8, 2, (2, false)), (8, 93, (92, true)), (3, 2, (0, true))] {
        let count = queens::count(&Problem::new(n), &Options::new().limit(limit)).unwrap();
        assert_eq!((count.solutions().to_u128().unwrap(), count.is_complete()), expected);
    }
}

#[test]
fn a_missing_back_end_is_an_error() {
    let missing = *Simd::ALL.iter().find(|&&simd| Simd::available().all(|s| s != simd)).unwrap();
    let refusal = queens::count(&Problem::new(8), &Options::new().simd(missing));
    assert!(is_refused(refusal, &format!("cannot run the {missing} back end")));
}

#[test]
fn a_count_reports_progress_and_can_be_cancelled() {
    let control = Control::new();
    let options = Options::new().control(control.clone());
    let job = thread::spawn(move || queens::count(&Problem::new(22), &options));
    while control.progress() == 0.0 && !job.is_finished() {
        thread::sleep(Duration::from_millis(5));
    }
    control.cancel();
    assert_eq!(job.join().unwrap(), Err(Error::Stopped(Stopped::Cancelled)));
}

#[test]
#[ignore = "needs QUEENSIDE_DATA"]
fn every_back_end_gives_the_counts_in_the_data_folder() {
    let folder = env::var("QUEENSIDE_DATA").expect("set QUEENSIDE_DATA");
    let table = fs::read_to_string(format!("{folder}/known_counts.tsv")).unwrap();
    let rows = Vec::from_iter(table.lines().skip(1).take(TOTAL.len() - 1));
    assert_eq!(rows.len(), TOTAL.len() - 1);
    for (n, row) in (1..).zip(rows) {
        assert!(row.starts_with(&format!("{n}\t{}\t{}\t", TOTAL[n], UNIQUE[n])), "{row}");
    }
    back_ends().for_each(|options| assert_known(17, &options));
}
