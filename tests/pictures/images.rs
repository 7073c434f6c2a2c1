//! The images of the manual are what the program draws today.

use std::path::Path;
use std::{env, fs};

use super::{MIDDLE_GAME, ROOK_BOARD, drawn, printed, queenside};

const STAR_BATTLE: &str = "8x2.AAAABBBBAAABBBCCDDDDCCCCDDDDDCCEFFFGGGEEFFFFGGEEHHFHGGEEHHHHGGEE";
const MARKS: &str = ".x.x..../.x.x.xxx/.x.x..../....x.xx/x.xxx.x*/......xx/x.xxx.../......xx";
const BOARD: &str = "......../......../...x..../......../......K.";
const ARMY: &str = "king=2,queen=1,amazon=1,nightrider=1";

#[test]
fn the_images_in_the_docs_are_up_to_date() {
    let images = [
        ("readme.svg", drawn("svg", &["list", "8", "--unique"])),
        ("rook.svg", drawn("svg", &["rook", ROOK_BOARD])),
        ("attacks.svg", drawn("svg", &["attacks", MIDDLE_GAME, "--square", "f7"])),
        ("regions.svg", drawn("svg", &["solve", "--regions", "--first", super::queens::REGIONS])),
        ("hint.svg", drawn("svg", &["hint", STAR_BATTLE, "--state", MARKS])),
        ("pieces.svg", drawn("svg", &["solve", BOARD, "--pieces", ARMY, "--first"])),
        ("heat.svg", drawn("svg", &["count", "12", "--by-square"])),
        ("check.svg", printed(1, &mut queenside(&["check", "1 3 5 0 4 2", "--format", "svg"]))),
    ];
    for (name, svg) in images {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/images").join(name);
        if env::var_os("QUEENSIDE_REDRAW").is_some() {
            fs::write(&path, &svg).unwrap();
        }
        let kept = fs::read_to_string(path).unwrap();
        assert!(kept.lines().eq(svg.lines()), "{name} differs; QUEENSIDE_REDRAW=1 redraws it");
    }
}
