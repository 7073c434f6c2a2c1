//! Published counts, from the OEIS: each term that the program counts in about a second or less.

use queenside::queens::{self, Options};

use crate::support::board_for;

fn count(height: usize, width: usize, army: &str) -> String {
    let problem = board_for(height, width, army.parse().unwrap());
    queens::count(&problem, &Options::new()).unwrap().solutions().to_string()
}

/// Compares `count` with `terms` from the size `first` on. `?` stands for one that takes too long.
fn compare(first: usize, count: impl Fn(usize) -> String, terms: &str) {
    for (n, term) in (first..).zip(terms.split(' ')).filter(|&(_, term)| term != "?") {
        assert_eq!(count(n), term, "n = {n}");
    }
}

/// Compares `count` with the `terms` of a triangle, whose row n runs from k = `first` to k = n.
fn compare_triangle(first: usize, count: impl Fn(usize, usize) -> String, terms: &str) {
    let places = (first..).flat_map(|n| (first..=n).map(move |k| (n, k)));
    for ((n, k), term) in places.zip(terms.split(' ')) {
        assert_eq!(count(n, k), term, "n = {n}, k = {k}");
    }
}

#[test]
fn a051906_torus() {
    let terms = "\
        1 0 0 0 10 0 28 0 0 0 88 0 4524 0 0 0 140692 0 820496 0 0 0 128850048 0 ? 0 0 0 ? 0 ? 0";
    compare(
        1,
        |n| {
            let problem = board_for(n, n, Default::default()).on_torus(true).unwrap();
            queens::count(&problem, &Options::new()).unwrap().solutions().to_string()
        },
        terms,
    );
}

#[test]
fn a051223_amazon() {
    let terms = "1 0 0 0 0 0 0 0 0 4 44 156 1876 5180 32516 202900 1330622 8924976";
    compare(1, |n| count(n, n, "amazon"), terms);
}

#[test]
fn a051224_distinct_amazons() {
    let terms = "1 0 0 0 0 0 0 0 0 1 6 22 239 653 4089 25411 166463 1115871";
    compare(
        1,
        |n| {
            let problem = board_for(n, n, "amazon".parse().unwrap());
            queens::count(&problem, &Options::new().unique(true)).unwrap().solutions().to_string()
        },
        terms,
    );
}

#[test]
fn a099152_semiqueen() {
    let terms = "\
        1 1 1 3 7 23 83 405 2113 12657 82297 596483 4698655 40071743 367854835 \
        3622508685 38027715185 424060091065";
    compare(0, |n| count(n, n, "semiqueen"), terms);
}

#[test]
fn a102388_amazonrider() {
    let terms = "1 0 0 0 0 0 0 0 0 4 44 6 78 8 16 18 234 124 468 516 882 2092 7068";
    compare(1, |n| count(n, n, "amazonrider"), terms);
}

#[test]
fn a287227_queen_any() {
    let terms = "\
        1 2 5 18 87 462 2635 16870 118969 915442 7535369 66807234 633443407 6354135838 \
        67480769839 754734433310";
    compare(0, |n| count(n, n, "queen=any"), terms);
}

#[test]
fn a047659_queen_3() {
    let terms = "\
        0 0 0 0 24 204 1024 3628 10320 25096 54400 107880 199400 348020 579264 926324 1431584 \
        2148048 3141120 4490256 6291000 8656860 11721600 15641340 20597104 26797144 34479744 \
        43915768 55411720 69312516 86004800 105919940";
    compare(0, |n| count(n, n, "queen=3"), terms);
}

#[test]
fn a252593_queen_8() {
    let terms = "\
        0 0 0 0 0 0 0 92 13848 636524 14803480 207667564 2008758532 14752426528 87154016752";
    compare(1, |n| count(n, n, "queen=8"), terms);
}

#[test]
fn a063443_king_any() {
    let terms = "\
        1 2 5 35 314 6427 202841 12727570 1355115601 269718819131 94707789944544 \
        60711713670028729 69645620389200894313 144633664064386054815370 \
        540156683236043677756331721 3641548665525780178990584908643 \
        44222017282082621251230960522832336";
    compare(0, |n| count(n, n, "king=any"), terms);
}

#[test]
fn a201513_king() {
    let terms = "\
        1 1 0 8 79 1974 62266 2484382 119138166 6655170642 423677826986 30242576462856 \
        2390359529372724 207127434998494421 19516867860507198208 1986288643031862123264 \
        217094567491104327256049 25357029929230564723578520 3151672341378566296926684684";
    compare(0, |n| count(n, n, "king"), terms);
}

#[test]
fn a141243_knight_any() {
    let terms = "\
        1 2 16 94 1365 55213 3368146 394631712 101693175442 50929053498909 48988729226134301 \
        96325314726538906164 375615195988659173454092 2933480442104347575000834468 \
        45480806737377995771543610802659";
    compare(0, |n| count(n, n, "knight=any"), terms);
}

#[test]
fn a201540_knight() {
    let terms = "\
        1 6 36 412 9386 257318 8891854 379978716 19206532478 1120204619108 74113608972922 \
        5483225594409823 448414229054798028";
    compare(1, |n| count(n, n, "knight"), terms);
}

#[test]
fn a201862_bishop_any() {
    let terms = "\
        1 2 9 70 729 9918 167281 3423362 82609921 2319730026 74500064809 2711723081550 \
        110568316431609 5016846683306758 251180326892449969 13806795579059621930 \
        827911558468860287041 53940895144894708523922 3799498445458163685753481 \
        288400498147873552894868886";
    compare(0, |n| count(n, n, "bishop=any"), terms);
}

#[test]
fn a002465_bishop() {
    let terms = "\
        1 1 4 26 260 3368 53744 1022320 22522960 565532992 15915225216 496911749920 \
        17029582652416 636101065346560 25705530908501760 1118038500044633088 \
        52054862490790200576 2584158975023147147264";
    compare(0, |n| count(n, n, "bishop"), terms);
}

#[test]
fn a348129_k_queens() {
    let terms = "\
        1 1 1 1 4 0 1 9 8 0 1 16 44 24 2 1 25 140 204 82 10 1 36 340 1024 982 248 4 1 49 700 \
        3628 7002 4618 832 40 1 64 1288 10320 34568 46736 22708 3192 92 1 81 2184 25096 131248 \
        310496 312956 119180 13848 352 1 100 3480 54400 412596 1535440 2716096 2119176 636524 \
        56832 724";
    compare_triangle(0, |n, k| count(n, n, &format!("queen={k}")), terms);
}

#[test]
fn a269133_rectangles() {
    let terms = "\
        1 2 0 3 2 0 4 6 4 2 5 12 14 12 10 6 20 36 46 40 4 7 30 76 140 164 94 40 8 42 140 344 568 \
        550 312 92 9 56 234 732 1614 2292 2038 1066 352 10 72 364 1400 3916 7552 9632 7828 4040 \
        724 11 90 536 2468 8492 21362 37248 44148 34774 15116 2680 12 110 756 4080 16852 52856 \
        120104 195270 222720 160964 68264 14200";
    compare_triangle(1, |n, m| count(m, n, "queen"), terms);
}

#[test]
fn the_mixes_of_the_chess_challenge() {
    assert_eq!(count(3, 3, "king=2,rook=1"), "4");
    assert_eq!(count(4, 4, "rook=2,knight=4"), "8");
    assert_eq!(count(7, 7, "king=2,queen=2,bishop=2,knight=1"), "3063828");
}
