//! The grid reader on alphabets other than chess, whose spellings tests/chess covers.

use super::*;

struct Queens;

impl Alphabet for Queens {
    type Cell = char;
    const EXPECTED: &'static str = "Q, . or #";
    const MAX_SIDE: usize = 100;
    const EMPTY: Option<char> = Some('.');

    fn symbol(symbol: char) -> Option<char> {
        match symbol {
            'Q' | '#' => Some(symbol),
            '.' | '_' => Some('.'),
            _ => None,
        }
    }
}

struct Regions;

impl Alphabet for Regions {
    type Cell = u32;
    const EXPECTED: &'static str = "a letter or a number";
    const MAX_SIDE: usize = 100;
    const EMPTY: Option<u32> = None;

    fn symbol(symbol: char) -> Option<u32> {
        symbol.to_digit(36)
    }

    fn number(number: u32) -> Option<u32> {
        Some(number)
    }
}

fn queens(text: &str) -> Vec<String> {
    let grids = read_grids::<Queens>(text).unwrap_or_else(|error| panic!("{text}: {error}"));
    let join = |grid: &Grid<char>| grid.rows().map(String::from_iter).collect::<Vec<_>>().join("/");
    grids.iter().map(join).collect()
}

fn regions(text: &str) -> Vec<Vec<u32>> {
    let grids = read_grids::<Regions>(text).unwrap_or_else(|error| panic!("{text}: {error}"));
    assert_eq!(grids.len(), 1, "{text}: {grids:?}");
    grids[0].rows().map(<[u32]>::to_vec).collect()
}

#[test]
fn several_grids_are_told_apart() {
    for text in [
        ".Q..\n...Q\nQ...\n..Q.\n\n..Q.\nQ...\n...Q\n.Q..\n",
        "Solution 1:\n.Q..\n...Q\nQ...\n..Q.\nSolution 2:\n..Q.\nQ...\n...Q\n.Q..\n",
        r#"Input: n = 4
           Output: [[".Q..","...Q","Q...","..Q."],["..Q.","Q...","...Q",".Q.."]]"#,
        "[[.Q.., ...Q, Q..., ..Q.], [..Q., Q..., ...Q, .Q..]]",
        "[\n [\".Q..\",  // Solution 1\n \"...Q\",\n \"Q...\",\n \"..Q.\"],\n\n [\"..Q.\", \"Q...\", \"...Q\", \".Q..\"]\n]",
    ] {
        assert_eq!(queens(text), [".Q../...Q/Q.../..Q.", "..Q./Q.../...Q/.Q.."], "{text}");
    }
    assert_eq!(queens(r#"[["Q"]]"#), ["Q"]);
    assert!(queens("[]").is_empty());
}

#[test]
fn a_hash_can_be_a_cell() {
    for text in ["#Q..\n####\n. . # #\n____", "# A title\n#,Q,,\n#,#,#,#\n,,#,#\n,,,"] {
        assert_eq!(queens(&text.replace("____", "...."))[..], ["#Q../####/..##/...."], "{text}");
    }
    assert_eq!(queens("__\n__"), ["../.."]);
}

#[test]
fn regions_are_letters_or_numbers() {
    for text in [
        "AAB\nABB\nCCC",
        "Level 12\n\nA A B\nA B B\nC C C\n",
        "Puzzle\nAAB\nABB\nCCC",
        "3\n10 10 11\n10 11 11\n12 12 12",
        "  a b c\n3 A A B\n2 A B B\n1 C C C",
        ",0,1,2\n0,10,10,11\n1,10,11,11\n2,12,12,12",
        "int grid[3][3] = {{10, 10, 11}, {10, 11, 11}, {12, 12, 12}};",
        r#"{"id": "level1", "rows": ["AAB", "ABB", "CCC"], "solutions": 14}"#,
    ] {
        assert_eq!(regions(text), [[10, 10, 11], [10, 11, 11], [12, 12, 12]], "{text}");
    }
    for text in ["123\n223\n333", "1 2 3\n2 2 3\n3 3 3", r#"["123","223","333"]"#] {
        assert_eq!(regions(text), [[1, 2, 3], [2, 2, 3], [3, 3, 3]], "{text}");
    }
}

#[test]
fn faults_have_places() {
    let fault = |text: &str| read_grids::<Queens>(text).unwrap_err().to_string();
    assert!(fault(".Q..\n..?Q\nQ...\n..Q.").starts_with("line 2, row 2, cell 3: unknown cell `?`"));
    assert!(fault("AABB\nAABB\nCCDD\nCCDD").starts_with("line 1, row 1, cell 1: unknown cell `A`"));
    assert!(fault(r#"[".Q..","...Q""#).contains("never closed"));
    assert!(fault(&"[".repeat(1000)).contains("deeper"));
    assert!(fault(&".".repeat(1000)).contains("limit of 100"));
}
