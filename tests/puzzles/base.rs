//! Lists of columns that count from 1.

use predicates::str::contains;
use queenside::formats::{Format, write_solution, write_solutions};
use queenside::queens::{self, Base, Options, Pick, Problem, Square};

use crate::support::read_answer;

const FORMATS: [Format; 4] = [Format::Columns, Format::Json, Format::Grid, Format::Leetcode];

fn from_one() -> Options {
    Options::new().base(Base::One)
}

fn listed(problem: &Problem, options: &Options, format: Format) -> String {
    let mut text = Vec::new();
    write_solutions(problem, options, format, &mut text).unwrap();
    String::from_utf8(text).unwrap()
}

fn solved(problem: &Problem, options: &Options, format: Format) -> String {
    let mut text = Vec::new();
    assert!(write_solution(problem, options, format, &mut text).unwrap());
    String::from_utf8(text).unwrap()
}

#[test]
fn only_lists_of_columns_change() {
    let four = Problem::new(4);
    for (write, one) in [(listed as fn(&_, &_, _) -> _, from_one().limit(1)), (solved, from_one())]
    {
        let first = |format| write(&four, &one, format);
        assert_eq!(first(Format::Columns), "2 4 1 3\n");
        assert_eq!(first(Format::Json), "{\"n\":4,\"columns\":[2,4,1,3]}\n");
        for format in [Format::Grid, Format::Leetcode] {
            assert_eq!(write(&four, &from_one(), format), write(&four, &Options::new(), format));
        }
    }
}

#[test]
fn what_is_written_reads_back() {
    for (size, format) in [1, 4, 5, 10].into_iter().flat_map(|n| FORMATS.map(|f| (n, f))) {
        let problem = Problem::new(size);
        let all = read_answer(&listed(&problem, &from_one(), format)).unwrap();
        let report = queens::check_all(Some(&problem), &all, &Options::new()).unwrap();
        assert!(report.is_valid(), "n = {size}, {format:?}");

        let one = read_answer(&solved(&problem, &from_one().pick(Pick::Random(7)), format));
        let report = queens::check(Some(&problem), &one.unwrap(), &Options::new()).unwrap();
        assert!(report.is_valid(), "n = {size}, {format:?}");
    }
}

#[test]
fn the_last_column_may_gain_a_digit() {
    for size in [9, 10, 99, 100, 101] {
        let columns: Vec<_> =
            queens::construct(size).unwrap().unwrap().into_iter().flatten().collect();
        let given = columns.iter().enumerate().map(|(row, &c)| Square::new(row, c as usize));
        let problem = Problem::new(size).with_queens(given).unwrap();
        let expected: Vec<_> = columns.iter().map(|column| (column + 1).to_string()).collect();
        assert_eq!(listed(&problem, &from_one(), Format::Columns), expected.join(" ") + "\n");
    }
}

#[test]
fn list_and_solve_take_the_option() {
    let run = |line: &str| assert_cmd::cargo_bin_cmd!("queenside").args(line.split(' ')).assert();
    run("list 4 --base 0").success().stdout("1 3 0 2\n2 0 3 1\n");
    run("list 4 --base 1").success().stdout("2 4 1 3\n3 1 4 2\n");
    run("solve 4 --base 1").success().stdout("2 4 1 3\n");
    run("solve 4 --base 1 --format board").success().stdout(contains("   1  2  3  4\n1  .  Q"));
    run("list 4 --base 1 --format json --pieces rook").code(2).stderr(contains("count from 0"));
    run("solve 4 --base 2").code(2).stderr(contains("0, 1"));
}
