//! A step follows from the groups that its sentence names and its picture marks.

use std::collections::HashSet;
use std::path::Path;
use std::sync::LazyLock;

use fancy_regex::Regex;
use proptest::prelude::*;
use queenside::queens::{Error, Options, Problem, Square};
use queenside::regions::{self, Grade, Group, Hint, Request, Rule, State};
use queenside::render::{Picture, Terminal};

use super::prover::{all_squares, contains, proves};
use super::{all_hints, first_hint, squares};
use crate::stars::brute_force::{battles, config};
use crate::support::read_problem;

/// "rows 1 to 3", "regions A, B and C" or the ends of a diagonal. After "on" and "out", a row and a
/// column only name a square.
static NAMES: LazyLock<Regex> = LazyLock::new(|| {
    let name = r"(?:\d+|[A-Z]\d*)\b";
    let list = format!(r"([Rr]ow|[Cc]olumn|[Rr]egion)s? ({name}(?:(?:, | and | to ){name})*)");
    let diagonal = r"from r(\d+)c(\d+) to r\d+c(\d+)";
    Regex::new(&format!(r"\b(?:on|out) row \d+, column \d+|{list}|{diagonal}")).unwrap()
});

fn named_groups(problem: &Problem, sentence: &str) -> HashSet<Group> {
    let (size, index) = (problem.size(), |number: &str| number.parse::<usize>().unwrap() - 1);
    let mut groups = HashSet::new();
    if sentence.contains("every row, column and") {
        groups.extend((0..size).flat_map(|number| [Group::Row(number), Group::Column(number)]));
        match problem.has_regions() {
            true => groups.extend((0..size).map(Group::Region)),
            false => {
                groups.extend((0..2 * size - 1).flat_map(|n| [Group::Rising(n), Group::Falling(n)]))
            }
        }
    }
    for found in NAMES.captures_iter(sentence).map(Result::unwrap) {
        if let Some(row) = found.get(3) {
            let [row, column, last] = [row.as_str(), &found[4], &found[5]].map(index);
            let falling = Group::Falling(row + size - 1 - column);
            groups.insert(if last < column { Group::Rising(row + column) } else { falling });
        }
        let (Some(kind), Some(list)) = (found.get(1), found.get(2)) else { continue };
        let names = list.as_str().split([',', ' ']).filter(|word| !["", "and"].contains(word));
        let lines = || match list.as_str().split_once(" to ") {
            Some((first, last)) => Vec::from_iter(index(first)..=index(last)),
            None => names.clone().map(index).collect(),
        };
        let region = |name| (0..size).find(|&r| problem.region_label(r) == Some(name)).unwrap();
        match &*kind.as_str().to_lowercase() {
            "row" => groups.extend(lines().into_iter().map(Group::Row)),
            "column" => groups.extend(lines().into_iter().map(Group::Column)),
            _ => groups.extend(names.map(region).map(Group::Region)),
        }
    }
    groups
}

/// Checks the reason of each step, and gives the steps. A puzzle without a solution has none.
fn check(problem: &Problem) -> Vec<Hint> {
    let steps = match all_hints(problem, &State::default()) {
        Err(Error::NoSolution) => Vec::new(),
        steps => steps.unwrap(),
    };
    for step in &steps {
        let groups = HashSet::from_iter(step.groups().iter().copied());
        assert_eq!(named_groups(problem, &step.to_string()), groups, "{step}");
        assert!(proves(problem, step, step.groups()), "{problem:?}\n{step:?}");
    }
    steps
}

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn steps_on_regions_follow(battle in battles(&[(6, 1), (8, 1), (8, 2), (9, 2)])) {
        check(&battle.problem());
    }

    #[test]
    fn steps_on_an_ordinary_board_follow(given in squares(7, 2), blocked in squares(7, 20)) {
        check(&Problem::new(7).with_queens(given).unwrap().with_blocked(blocked).unwrap());
    }
}

#[test]
fn every_rule_follows_from_its_groups_and_not_from_fewer() {
    let (mut tight, hard, expert) = (HashSet::new(), Grade::Hard, Grade::Expert);
    let mut problems = vec![Problem::new(6).with_queens([Square::new(1, 3)]).unwrap()];
    for (size, stars, grade, count) in [
        (6, 1, hard, 20),
        (7, 1, expert, 10),
        (8, 2, hard, 60),
        (9, 2, expert, 4),
        (12, 3, Grade::Medium, 3),
    ] {
        let request = Request::new(size).stars(stars).count(count).grade(grade).seed(1);
        let new = regions::generate(&request, &Options::new()).unwrap();
        problems.extend(new.map(|new| new.unwrap().problem().clone()));
    }
    for problem in &problems {
        for step in check(problem) {
            let all = step.groups();
            let is_needed = |i| !proves(problem, &step, &[&all[..i], &all[i + 1..]].concat());
            if !tight.contains(&step.rule()) && !all.is_empty() && (0..all.len()).all(is_needed) {
                tight.insert(step.rule());
            }
        }
    }
    let deductions = Rule::ALL.iter().copied().take_while(|&rule| rule != Rule::Mistake);
    assert_eq!(tight, deductions.collect());
}

#[test]
#[ignore = "needs the shared data"]
fn steps_on_published_puzzles_follow() {
    let data = std::env::var_os("QUEENSIDE_DATA").expect("QUEENSIDE_DATA names the shared data");
    let text = std::fs::read_to_string(Path::new(&data).join("stars/ten_by_ten.jsonl")).unwrap();
    for line in text.lines() {
        assert!(!check(&read_problem(line).unwrap()).is_empty(), "{line}");
    }
}

#[test]
fn stars_with_only_one_way_to_fit_are_placed_at_once() {
    for (stars, size, shape, wanted) in [
        (2, 10, &[(4, 3), (4, 4), (4, 5)][..], &[(4, 3), (4, 5)][..]),
        (2, 10, &[(3, 4), (4, 3), (4, 4), (4, 5)], &[(4, 3), (4, 5)]),
        (3, 14, &[(4, 2), (4, 3), (4, 4), (4, 5), (4, 6)], &[(4, 2), (4, 4), (4, 6)]),
    ] {
        let [shape, wanted] =
            [shape, wanted].map(|all| Vec::from_iter(all.iter().map(|&(r, c)| Square::new(r, c))));
        // The other regions are the rows. What is left of row 4 joins row 5.
        let region = |square: Square| match square.row {
            _ if shape.contains(&square) => 4,
            4 => 5,
            row => row,
        };
        let regions = Vec::from_iter(all_squares(size).map(region));
        let rows = Vec::from_iter(regions.chunks(size).map(<[_]>::to_vec));
        let problem = Problem::from_regions(&rows).unwrap().with_stars(stars).unwrap();
        let hint = first_hint(&problem, &State::default(), &Options::new()).unwrap();
        assert_eq!((hint.rule(), hint.place()), (Rule::OnlyWay, &wanted[..]), "{hint}");
    }
    let row = crate::stars::brute_force::stripes(10, 2);
    let crosses = [0, 1, 2, 6, 7, 8, 9].map(|column| Square::new(0, column));
    let hint = first_hint(&row, &State::new([], crosses), &Options::new()).unwrap();
    assert_eq!(hint.place(), [Square::new(0, 3), Square::new(0, 5)], "{hint}");
}

#[test]
fn pictures_mark_each_group_and_number_each_block() {
    let ordinary = Problem::new(8).with_queens([Square::new(1, 2), Square::new(4, 6)]).unwrap();
    let battle = "8x2.AAAABBBBAAABBBCCDDDDCCCCDDDDDCCEFFFGGGEEFFFFGGEEHHFHGGEEHHHHGGEE";
    let mut met = HashSet::new();
    for problem in [ordinary, read_problem(battle).unwrap()] {
        for step in check(&problem) {
            let picture = Picture::hint(&problem, &step).unwrap();
            let (page, svg) = (serde_json::to_value(&picture).unwrap(), picture.svg());
            let text = Terminal::new(200).draw(&[picture]);
            let (mut marks, board) = (0, page["shapes"].as_str().unwrap());
            for &group in step.groups() {
                let (sign, meaning) = match group {
                    Group::Row(_) => ('-', "named row"),
                    Group::Column(_) => ('|', "named column"),
                    Group::Region(_) => (':', "named region"),
                    Group::Rising(_) => ('/', "named rising diagonal"),
                    _ => ('\\', "named falling diagonal"),
                };
                assert!(
                    text.contains(&format!("{sign} {sign} {meaning}")) && svg.contains(meaning)
                );
                let own = |&(_, square): &(usize, Square)| contains(&problem, group, square);
                for (index, _) in all_squares(8).enumerate().filter(own) {
                    assert!(page["squares"][index].as_str().unwrap().contains(meaning), "{step}");
                    marks += 1;
                }
                met.insert(meaning);
            }
            assert_eq!(board.matches(r#"class="named""#).count(), marks, "{step}");
            for number in 1..=step.blocks().len() {
                assert!(board.contains(&format!(">{number}</text>")), "{step}");
                met.insert("block");
            }
        }
    }
    assert_eq!(met.len(), 6, "{met:?}");
}
