//! Every way to list, against the textbook's rescan.

use queenside::formats::{Format, write_solutions};
use queenside::queens::{self, Method, Options, Problem};
use queenside::solve_n_queens;

use super::{TEXTBOOK, back_ends};
use crate::known::{TOTAL, UNIQUE};

fn list(n: usize, options: &Options) -> Vec<Vec<u32>> {
    let solutions = queens::solutions(&Problem::new(n), options).unwrap();
    solutions.map(|placement| placement.unwrap().columns().to_vec()).collect()
}

fn written(n: usize, options: &Options, format: Format) -> String {
    let mut text = Vec::new();
    write_solutions(&Problem::new(n), options, format, &mut text).unwrap();
    String::from_utf8(text).unwrap()
}

fn as_lines(solutions: &[Vec<u32>]) -> String {
    let line = |columns: &Vec<u32>| Vec::from_iter(columns.iter().map(u32::to_string)).join(" ");
    solutions.iter().map(|columns| line(columns) + "\n").collect()
}

fn is_solution(columns: &[u32]) -> bool {
    let peaceful = |a: usize, b: usize| {
        let apart = columns[a].abs_diff(columns[b]) as usize;
        apart != 0 && apart != a - b
    };
    (0..columns.len())
        .all(|a| (columns[a] as usize) < columns.len() && (0..a).all(|b| peaceful(a, b)))
}

#[test]
fn every_method_lists_the_same_solutions_in_order() {
    for (n, unique) in (0..=11).flat_map(|n| [(n, false), (n, true)]) {
        let expected = list(n, &Options::new().method(Method::Scan).unique(unique));
        assert_eq!(expected.len() as u128, if unique { UNIQUE[n] } else { TOTAL[n] });
        assert!(expected.is_sorted_by(|a, b| a < b) && expected.iter().all(|s| is_solution(s)));

        for options in back_ends().chain(TEXTBOOK.map(|method| Options::new().method(method))) {
            let options = options.unique(unique);
            assert_eq!(list(n, &options), expected, "n = {n} with {options:?}");
            assert_eq!(written(n, &options, Format::Columns), as_lines(&expected));
        }
    }
}

#[test]
fn threads_write_the_same_bytes() {
    let expected = as_lines(&list(13, &Options::new().method(Method::Bitmask)));
    for (options, threads) in back_ends().zip([1, 2, 3, 9, 1]) {
        assert!(written(13, &options.threads(threads), Format::Columns) == expected, "{threads}");
    }
}

#[test]
fn large_boards_start_as_the_textbook_does() {
    for n in [17, 20, 23] {
        let expected = list(n, &Options::new().method(Method::Bitmask).limit(300));
        assert_eq!(expected.len(), 300);
        for options in back_ends().map(|options| options.limit(300).threads(2)) {
            assert_eq!(list(n, &options), expected, "n = {n} with {options:?}");
            assert_eq!(written(n, &options, Format::Columns), as_lines(&expected));
        }
    }
}

#[test]
fn a_row_of_32_squares_fits() {
    let first = list(32, &Options::new().method(Method::Bitmask).limit(1));
    assert!(first[0].len() == 32 && is_solution(&first[0]));
    assert_eq!(written(32, &Options::new().limit(1), Format::Columns), as_lines(&first));
}

#[test]
fn each_format_has_its_punctuation() {
    let four = |format| written(4, &Options::new(), format);
    assert_eq!(four(Format::Grid), ".Q..\n...Q\nQ...\n..Q.\n\n..Q.\nQ...\n...Q\n.Q..\n");
    assert_eq!(
        four(Format::Leetcode).trim_end(),
        r#"[[".Q..","...Q","Q...","..Q."],["..Q.","Q...","...Q",".Q.."]]"#
    );
    assert_eq!(
        four(Format::Json),
        "{\"n\":4,\"columns\":[1,3,0,2]}\n{\"n\":4,\"columns\":[2,0,3,1]}\n"
    );
    assert_eq!(written(3, &Options::new(), Format::Leetcode), "[]\n");
    assert_eq!(written(0, &Options::new(), Format::Leetcode), "[[]]\n");
    assert_eq!(written(0, &Options::new(), Format::Json), "{\"n\":0,\"columns\":[]}\n");
}

#[test]
fn the_classic_signature_matches_the_leetcode_format() {
    for n in [1, 2, 6, 12] {
        let text = written(n, &Options::new(), Format::Leetcode);
        let boards: Vec<Vec<String>> = serde_json::from_str(&text).unwrap();
        assert!(solve_n_queens(n).unwrap() == boards && boards.len() as u128 == TOTAL[n]);
    }
}
