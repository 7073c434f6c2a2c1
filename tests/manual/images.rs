//! The images of the manual are what the program draws today.

use std::path::Path;
use std::{env, fs};

use super::{printed, queenside, read};
use crate::pictures::queens::REGIONS;
use crate::pictures::{MIDDLE_GAME, ROOK_BOARD, drawn};

const STAR_BATTLE: &str = "8x2.AAAABBBBAAABBBCCDDDDCCCCDDDDDCCEFFFGGGEEFFFFGGEEHHFHGGEEHHHHGGEE";
const MARKS: &str = ".x.x..../.x.x.xxx/.x.x..../....x.xx/x.xxx.x*/......xx/x.xxx.../......xx";
const BOARD: &str = "......../......../...x..../......../......K.";
const ARMY: &str = "king=2,queen=1,amazon=1,nightrider=1";

/// Each rule of the hints, with a puzzle and the marks from which it is the next step.
const HINTS: &[(&str, &str, &str)] = &[
    ("attack", "5x1.AAAABAAAABCCDEECCDEECCEEE", "...../...../..*../...../....."),
    (
        "full",
        "8x2.AAABCCDDAAABCCDDEABBCCDDEAFFCCDDEEFFFFDGEEFFFFGGEHHHHGGGEHHHHGGG",
        "..x*x.x./..xxx.x./x.x*x.../x.xxx.../......../......../......../........",
    ),
    ("last-square", "5x1.AAAAABAAAABCCDDECCDDEEDDD", "x..../...../...../x..../x...."),
    (
        "only-way",
        "8x2.ABBCCCCCAABBCCCDAABDDDDDABBEEEEEFBBGGEEEFFFGGHHHFFGGGHHHFFGGHHHH",
        ".x....../......../......../.x....x./xx.xx.../..x.xxxx/xxxx..../....xxxx",
    ),
    ("confined", "5x1.AAAABAAAABCCDEECCDEECCEEE", ""),
    (
        "crowding",
        "8x2.AAABBBBBAAACCBBBAACCCDDBEECCCDDFEEEFFDDFEEGFFFFFGGGGGHHHGGGGHHHH",
        "......../.x.x.xx./...x..../....xxx./.x..x*x./..x.xxx./....x.../........",
    ),
    ("blocks", "8x2.ABBCCCCCAABBCCCDAABDDDDDABBEEEEEFBBGGEEEFFFGGHHHFFGGGHHHFFGGHHHH", ""),
    (
        "band",
        "6x1.AAAAABAACBBBAACBBDCCCDDDCCEDDFEEEFFF",
        "....../....../....../....../.x..x./...x..",
    ),
    ("fit", "8x2.AAABBBBBAAACCCCBDAACCEEEDDACCEEEDDFFFFGEDDDFFGGEDHHHFGGGHHHHHGGG", ""),
    (
        "squeeze",
        "8x2.AAAABBBBAAABBBCCDDDDCCCCDDDDDCCEFFFGGGEEFFFFGGEEHHFHGGEEHHHHGGEE",
        ".x.x..../.x.x.xxx/.x.x..../....x.xx/x.xxx.x*/......xx/x.xxx.../......xx",
    ),
    (
        "scattered",
        "6x1.AAAABBACDDDBCCDEDECCCEEEFFFEEEFFFEEE",
        "..x.x./.xxxx./xx.x.x/.x.xxx/.xxx.x/..x.xx",
    ),
    (
        "leftover",
        "6x1.AABCCCBBBCCCBBDDDCEBEFDCEEEFFCEEEFFC",
        "..xxxx/xx.xx./..x..x/...x../....../......",
    ),
    (
        "shares",
        "8x2.AAABBBBBAAAABBBCAAADCCCCEEDDDCCFEEEDDDFFEEGGFFFFGGGGHFFHGGGHHHHH",
        "......../.x.xx.x./......../...xx.../.x....../....x.../......x./........",
    ),
    (
        "spoken-for",
        "8x2.AAABBBBCAAABBBBCDAAEEECCDDDEEEFCDDDEEFFCDGEEEFFCGGGGGFHHGGHHHHHH",
        "......../.x....../......../.....x../......../......../.x.x..x./........",
    ),
    (
        "what-if",
        "6x1.AAABBACAAAAACCCDDAECDDAAEEDDFFEFFFFF",
        "xxx..x/.x.xx./....../..x.x./....x./...x..",
    ),
    (
        "guess",
        "6x1.AAABCCADDBECADDBEEAADBEEFFDDDEFFDDDD",
        "..x.../.x..x./.x..x./..x.../.x.xx./...xxx",
    ),
];

#[test]
fn the_images_in_the_docs_are_up_to_date() {
    let images = [
        ("readme.svg", drawn("svg", &["list", "8", "--unique"])),
        ("rook.svg", drawn("svg", &["rook", ROOK_BOARD])),
        ("attacks.svg", drawn("svg", &["attacks", MIDDLE_GAME, "--square", "f7"])),
        ("regions.svg", drawn("svg", &["solve", "--regions", "--first", REGIONS])),
        ("hint.svg", drawn("svg", &["hint", STAR_BATTLE, "--state", MARKS])),
        ("pieces.svg", drawn("svg", &["solve", BOARD, "--pieces", ARMY, "--first"])),
        ("heat.svg", drawn("svg", &["count", "12", "--by-square"])),
        ("check.svg", printed(&mut queenside("check '1 3 5 0 4 2' --format svg"))),
    ];
    images.iter().for_each(|(name, svg)| assert_kept(name, svg));
}

#[test]
fn every_rule_of_the_hints_has_an_image_that_shows_it() {
    let page = read("docs/reference/hints.md");
    assert_eq!(page.matches("\n### ").count(), HINTS.len());
    for &(rule, puzzle, marks) in HINTS {
        let arguments = ["hint", puzzle, "--state", marks];
        let arguments = &arguments[..if marks.is_empty() { 2 } else { 4 }];
        assert!(drawn("json", arguments).starts_with(&format!(r#"{{"rule":"{rule}""#)), "{rule}");
        assert!(page.contains(&format!("(../images/hints/{rule}.svg)")), "{rule}");
        assert_kept(&format!("hints/{rule}.svg"), &drawn("svg", arguments));
    }
}

fn assert_kept(name: &str, svg: &str) {
    let path = Path::new("docs/images").join(name);
    if env::var_os("QUEENSIDE_REDRAW").is_some() {
        fs::write(&path, svg).unwrap();
    }
    assert!(read(path) == svg, "{name} differs; QUEENSIDE_REDRAW=1 redraws it");
}
