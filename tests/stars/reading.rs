//! The ways to write a Star Battle.

use queenside::formats::ProblemReader;
use queenside::queens::{Diagonal, Problem, Square};
use queenside::regions::State;

use super::brute_force::stripes;
use crate::support::{assert_refusals, read_problem, read_regions};

fn rows() -> Vec<String> {
    ('A'..='H').map(|letter| letter.to_string().repeat(8)).collect()
}

/// No upright wall in 56, and all 56 level ones.
const LINK: &str = "https://puzz.link/p?starbattle/8/8/2/000000000000vvvvvvvvvvvg";

#[test]
fn a_text_that_states_its_stars_has_them() {
    let (grid, flat) = (rows().join("\n"), rows().concat());
    let numbered = String::from_iter((0..8).map(|row| format!("{row} ").repeat(8) + "\n"));
    let alone = [
        LINK.to_owned(),
        format!("Try <{}>.\r\n", LINK.replace("starbattle", "starbattle_edit")),
        format!("{LINK}&utm_source=chat#top"),
        format!("pzprv3\nstarbattle\n8\n8\n2\n8\n{numbered}{}", "# + . . . . . .\n".repeat(8)),
        format!(r#"{{"k":2,"regions":{:?}}}"#, rows()),
        format!("8x2.{flat}"),
        format!("8x2.{}.s42d7\n", flat.to_lowercase()),
        format!(r#"{{"stars":2,"regions":{:?},"squares":[[0,1]],"unique":false}}"#, rows()),
    ];
    for text in &alone {
        assert_eq!(read_problem(text), Ok(stripes(8, 2)), "{text}");
    }
    let headed = ["8 8 2", "8\n2", "8 2", "8x2", "Stars: 2", "A two-star battle", "8x8, 2★"];
    for text in alone.into_iter().chain(headed.map(|heading| format!("{heading}\n{grid}"))) {
        assert_eq!(read_regions(&text), Ok(stripes(8, 2)), "{text}");
        assert_eq!(ProblemReader::new().stars(2).read(&text), Ok(stripes(8, 2)), "{text}");
        let refusal = ProblemReader::new().stars(1).read(&text).unwrap_err();
        assert!(refusal.to_string().contains("states 2 stars"), "{text}: {refusal}");
    }
    let fenced = format!("```json\n{{\"stars\":2,\"regions\":{:?},}}\n```", rows());
    assert_eq!(read_regions(&fenced), Ok(stripes(8, 2)));
    assert_eq!(ProblemReader::new().stars(2).read(&flat), Ok(stripes(8, 2)));
    assert!(ProblemReader::new().stars(2).read(&format!("8 8 1\n{grid}")).is_err());
}

#[test]
fn a_faulty_text_is_refused_with_its_cause() {
    let (grid, flat) = (rows().join("\n"), rows().concat());
    let cases = [
        (LINK.replace("vg", "g"), "23 digits of walls, and n = 8 needs 24"),
        (LINK.replace("vg", "vz"), "found `z`"),
        (LINK.replace("8/8/", "8/9/"), "not square"),
        (LINK.replace("vg", "00"), "needs 8 regions"),
        (LINK.replace("/2/", "/0/"), "not 0"),
        (format!("{LINK}\n8x2.{flat}"), "line 2: a second grid"),
        (format!("{LINK}\n3 stars"), "line 2: this asks for 3 stars"),
        (format!("8x2.{flat}A"), "65 labels, and n = 8 needs 64"),
        (format!("8 8 2\n{grid}\n3 stars"), "line 10: this asks for 3 stars"),
        (format!("16 stars\n{grid}"), "line 1: a board of n = 8 takes from 1 to 8 stars"),
        (format!(r#"{{"stars":2.5,"regions":{:?}}}"#, rows()), "found `2.5`"),
        (LINK.replace("starbattle/", "starbattle/v:/"), "a variant"),
        (LINK.replace("starbattle", "nurikabe"), "another kind of puzzle"),
        ("https://swaroopg92.github.io/penpa-edit/#m=solve&p=7VbfT9".into(), "a Penpa address"),
        ("882W000000000000vvvvvvvvvvv".into(), "SBN"),
        ("pzprv3\nstarbattle\n8\n8\n2\n8\n0 0 0".into(), "cut short"),
    ];
    assert_refusals(read_regions, &cases);
    assert!(read_problem("2 stars\n..\n..").unwrap_err().to_string().contains("has none"));
}

#[test]
fn stars_and_crosses_may_be_drawn_beside_the_regions() {
    let expected = stripes(8, 2).with_queens([Square::new(0, 1)]).unwrap();
    let expected = Ok(expected.with_blocked([Square::new(0, 0)]).unwrap());
    for star in ["Q", "*", "★"] {
        let marks = [vec![format!("x{star}......")], vec![".".repeat(8); 7]].concat();
        let (grid, drawn) = (rows().join("\n"), marks.join("\n"));
        assert_eq!(read_regions(&format!("8 8 2\n{grid}\n\n{drawn}")), expected);
        assert_eq!(read_problem(&format!("{LINK}\n{drawn}")), expected);
        let json = format!(r#"{{"stars":2,"regions":{:?},"givens":{marks:?}}}"#, rows());
        assert_eq!(read_problem(&json), expected);
        let state = State::read(&drawn, 8).unwrap();
        assert_eq!([state.stars(), state.crosses()], [[Square::new(0, 1)], [Square::new(0, 0)]]);
    }
    assert!(State::read("..\n..", 8).unwrap_err().to_string().contains("n = 2"));
}

#[test]
fn many_puzzles_come_in_order_with_their_lines() {
    let (grid, four) = (rows().join("\n"), "AABB\nAABB\nCCDD\nCCDD");
    let each = |text: &str| {
        let entries = ProblemReader::new().regions(true).each(text).unwrap();
        let shape = |p: Problem| (p.size(), p.stars(), p.queens().len());
        Vec::from_iter(entries.map(|it| (it.line, it.value.ok().map(shape))))
    };
    let lines = format!("# my puzzles\n{LINK}\n{{\"regions\": [\"AB\"]}}\n\nAABB/AABB/CCDD/CCDD\n");
    assert_eq!(each(&lines), [(2, Some((8, 2, 0))), (3, None), (5, Some((4, 1, 0)))]);
    let grids = format!("{four}\n\n.Q..\n....\n....\n....\n\nAB\nA\n\n\n8 8 2\n{grid}\n");
    assert_eq!(each(&grids), [(1, Some((4, 1, 1))), (11, None), (15, Some((8, 2, 0)))]);
    let headed = format!("2 stars\n\n{grid}\n\n{grid}\n\n4 4 1\n{four}");
    assert_eq!(each(&headed), [(3, Some((8, 2, 0))), (12, Some((8, 2, 0))), (21, Some((4, 1, 0)))]);

    assert_eq!(each(&lines.replace('\n', "\r")), each(&lines));
    assert_eq!(each(&grids.replace('\n', "\r\n")), each(&grids));
    let object = format!("{{\n\"stars\": 2,\n\"regions\": {:?}}}", rows());
    for text in [format!("[{object},\n{object}]"), format!("{object}\n{object}")] {
        assert_eq!(each(&text), [(1, Some((8, 2, 0))), (4, Some((8, 2, 0)))]);
    }

    let last = ProblemReader::new().each("4\n\n....\n....\n...\n....").unwrap().last().unwrap();
    assert_eq!(last.value.unwrap_err().place.line, 5);
}

#[test]
fn nothing_is_lost_among_many_puzzles() {
    let (grid, four, given) =
        (rows().join("\n"), "AABB\nAABB\nCCDD\nCCDD", ".Q..\n....\n....\n....");
    let (json, flat) = (format!(r#"{{"stars":2,"regions":{:?}}}"#, rows()), rows().concat());
    let boxes = |row: usize| {
        String::from_iter((0..16).map(|c| char::from(b'A' + (row / 4 * 4 + c / 4) as u8)))
    };
    // The stars and the givens of each.
    let (two, plain, with) = (Some((2, 0)), Some((1, 0)), Some((1, 1)));
    for (text, expected) in [
        (format!("{json}\n{}\n{json},\n", &json[..40]), vec![two, None, two]),
        (format!("{flat} 2 stars\n8x2.{flat}"), vec![None, two]),
        (format!("4x1.AABBAABBCCDDCCDD\n{given}\n{LINK}"), vec![with, two]),
        ("AABB/AABB/CCDD/CCDD\n\n.Q../..../..../....".into(), vec![with]),
        (format!("{given}\n\n{four}\n\n{four}\n\n{given}\n\n{four}"), vec![with, plain, with]),
        (format!("{grid}\n\n2 stars"), vec![two]),
        (format!("2 stars\nBy someone\n\n{grid}\n\n{grid}"), vec![two, two]),
        (format!("# 2 stars\n# by me\n{grid}\n\n{grid}"), vec![two, two]),
        (format!("# queen at (0,1)\n{four}"), vec![None]),
        (Vec::from_iter((0..16).map(boxes)).join("\n"), vec![plain]),
    ] {
        let entries = ProblemReader::new().regions(true).each(&text).unwrap();
        let found = entries.map(|it| it.value.ok().map(|p| (p.stars(), p.queens().len())));
        assert_eq!(Vec::from_iter(found), expected, "{text}");
    }
}

#[test]
fn stars_that_are_stated_beside_a_grid_count() {
    let (grid, slashed) = (rows().join("\n"), rows().join("/"));
    let headed = [LINK, "8×2", "# 8x2:", "8x8x2", "2*", "2 per row"];
    let others = [format!("8 8 2/{slashed}"), format!("2 stars\n{}", rows().concat())];
    for text in headed.map(|heading| format!("{heading}\n{grid}")).into_iter().chain(others) {
        assert_eq!(read_regions(&text), Ok(stripes(8, 2)), "{text}");
    }
    assert!(read_regions(&format!("{LINK}\nAABB\nAABB\nCCDD\nCCDD")).is_err());
    assert!(read_problem("4x1.AABBAABBCCDDCCDD\nxQxx\nxxxQ\nQxxx\nxxQx").is_err());
    assert_eq!(read_problem("# 4x4.queens\n....\n....\n....\n...."), Ok(Problem::new(4)));
}

#[test]
fn the_first_diagonals_are_an_instance() {
    let read = |first| ProblemReader::new().diagonals(first).read("n = 6 diags = [[1, 1], [5, 0]]");
    assert_eq!(read(0), Ok(Problem::new(6)));
    assert_eq!(read(1), Ok(Problem::new(6).with_excluded([Diagonal::Rising(1)]).unwrap()));
    assert!(read(3).unwrap_err().to_string().contains("`diags` lists 2"));
    assert!(ProblemReader::new().diagonals(1).read("8").is_err());
}
