//! The library: what it reads, and what it refuses.

use image::imageops::{crop_imm, overlay};
use image::{ImageFormat, Rgba, RgbaImage};
use queenside::formats::{ProblemReader, ReadError};
use queenside::queens::{Options, Problem, Square};
use queenside::regions::{self, Request, State};
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg64;

use super::paint::{
    COLOURS, NO_WALLS, QUEENS, STAR_BATTLE, STYLES, Style, jpeg, paint, saved, scaled,
};

pub const SEVERAL: &str = "ABBEEFF/AABBEFF/AABGEFF/CCBGEFF/CDDGEFF/CDDGEEE/CCDGGGE";
pub const UNIQUE: &str = "ABBEEFF/AABBEFF/ABBGEFF/CCBGEFF/CDDGEFF/CDDGEEE/CCDGGGE";

/// A puzzle from 5 × 5 to 11 × 11, with some of its stars placed and some crosses.
fn game(seed: u64) -> (Problem, State) {
    let size = 5 + seed as usize % 7;
    let request = Request::new(size).stars(if size == 10 { 2 } else { 1 }).seed(seed);
    let new =
        regions::generate(&request, &Options::new().threads(1)).unwrap().next().unwrap().unwrap();
    let stars = Vec::from_iter(new.solution().squares().step_by(2));
    let squares = (0..size * size).step_by(3).map(|it| Square::new(it / size, it % size));
    let crosses = squares.filter(|square| !stars.contains(square));
    (new.problem().clone(), State::new(stars.clone(), crosses))
}

fn read(image: &RgbaImage) -> Result<Problem, ReadError> {
    ProblemReader::new().read_pixels(image.width() as usize, image.height() as usize, image)
}

fn blank(text: &str, style: Style) -> RgbaImage {
    paint(&text.parse().unwrap(), &State::default(), style, 40)
}

#[track_caller]
fn assert_refused(outcome: Result<Problem, ReadError>, words: &str) {
    let message = outcome.unwrap_err().to_string();
    assert!(message.contains(words), "{message}");
}

#[test]
fn each_style_is_read_when_scaled_cropped_and_compressed() {
    for (seed, style) in (0..).zip([STYLES, STYLES].concat()) {
        let (problem, state) = game(seed);
        let hovered = (seed >= 8).then_some(Square::new(2, 3));
        let image = paint(&problem, &state, Style { hovered, ..style }, 44);
        let inside = 44 * problem.size() as u32 - 6;
        for (form, file) in [
            ("as it is", saved(&image, ImageFormat::Png)),
            ("smaller", saved(&scaled(&image, 0.73), ImageFormat::WebP)),
            ("larger", jpeg(&scaled(&image, 1.6), 85)),
            ("compressed", jpeg(&image, 60)),
            (
                "without its border",
                saved(&crop_imm(&image, 47, 47, inside, inside).to_image(), ImageFormat::Png),
            ),
        ] {
            let found = ProblemReader::new().read_image(&file);
            assert_eq!(found.as_ref(), Ok(&problem), "seed {seed}, {form}");
            assert_eq!(found.unwrap().marks(), Ok(state.clone()), "seed {seed}, {form}");
        }
    }
}

#[test]
fn a_spoilt_picture_is_read_right_or_refused() {
    let (mut random, mut outcomes) = (Pcg64::seed_from_u64(31), [0, 0]);
    for seed in 0..24 {
        let (problem, state) = game(seed);
        let image = paint(&problem, &state, STYLES[seed as usize % 8], 30);
        let mut below = |limit: u32| random.next_u32() % limit;
        for _ in 0..8 {
            let [left, top, right, bottom] = [(); 4].map(|()| below(2) * below(66));
            let (width, height) =
                (image.width() - left - right, image.height() - 30 - top - bottom);
            let cropped = crop_imm(&image, left, top, width, height).to_image();
            let file =
                jpeg(&scaled(&cropped, 0.4 + below(80) as f32 / 100.0), 20 + below(70) as u8);
            let found = ProblemReader::new().read_image(&file);
            outcomes[usize::from(found.is_ok())] += 1;
            if let Ok(found) = found {
                assert_eq!(found, problem, "seed {seed}");
                assert!(found.marks().ok().is_none_or(|marks| marks == state), "seed {seed}");
            }
        }
    }
    assert!(outcomes.iter().all(|&count| count > 30), "{outcomes:?}");
}

#[test]
fn regions_are_named_by_their_colours_or_else_by_letters() {
    let names = |style| {
        let found = read(&paint(&game(6).0, &State::default(), style, 30)).unwrap();
        Vec::from_iter((0..11).map(|region| found.region_label(region).unwrap().to_owned()))
    };
    assert_eq!(names(QUEENS), COLOURS.map(|colour| colour.0));
    assert_eq!(names(STAR_BATTLE).concat(), "ABCDEFGHIJK");
}

#[test]
fn colours_show_a_region_in_pieces() {
    let text = "BABB/BBBB/CCDD/CCDA";
    assert_eq!(read(&blank(text, QUEENS)), Ok(text.parse().unwrap()));
    assert_refused(read(&blank("ABBA/BBBB/CCDD/CCDD", QUEENS)), "a region is in pieces");
    assert_refused(read(&blank(text, STAR_BATTLE)), "no clear walls around 4 regions");
}

#[test]
fn the_stars_are_those_that_give_one_solution() {
    let image = paint(&game(5).0, &State::default(), STAR_BATTLE, 30);
    let how = "read as a board of 10 x 10 with 2 stars, the number that gives exactly one solution";
    assert_eq!(read(&image).unwrap().how_read(), Some(how));
    let asked = ProblemReader::new().stars(1).read_image(&saved(&image, ImageFormat::Png));
    assert_eq!(asked.unwrap().stars(), 1);

    let image = blank(SEVERAL, QUEENS);
    assert!(read(&image).unwrap().how_read().unwrap().contains("no number gives"));
    assert_refused(read(&crop_imm(&image, 40, 40, 280, 280).to_image()), "it may be cut off");
    let stripes = Vec::from_iter(('A'..='H').map(|letter| letter.to_string().repeat(8))).join("/");
    assert_refused(read(&blank(&stripes, QUEENS)), "state the stars");
}

#[test]
fn a_sliver_or_a_small_board_is_passed_over_but_a_second_board_is_not() {
    let beside = |other: &RgbaImage, width| {
        let mut page = RgbaImage::from_pixel(width, 400, Rgba([255; 4]));
        overlay(&mut page, other, 305, 0);
        overlay(&mut page, &*crop_imm(&blank(UNIQUE, QUEENS), 0, 0, 330, 400), 0, 0);
        read(&page)
    };
    let other = blank(SEVERAL, QUEENS);
    assert_eq!(beside(&other, 440), Ok(UNIQUE.parse().unwrap()));
    assert_eq!(beside(&scaled(&other, 0.6), 600), Ok(UNIQUE.parse().unwrap()));
    assert_refused(beside(&other, 700), "found 2 boards");
    // The larger board is the one that is meant, even if it is cut off.
    assert_refused(beside(&scaled(&other, 1.4), 760), "cuts the board off");
}

#[test]
fn a_refusal_names_its_cause() {
    let image = blank(UNIQUE, NO_WALLS);
    let covered = |image: &RgbaImage, [x, y, width, height]: [u32; 4], colour| {
        let mut image = image.clone();
        overlay(
            &mut image,
            &RgbaImage::from_pixel(width, height, Rgba(colour)),
            x.into(),
            y.into(),
        );
        read(&image)
    };
    assert_refused(read(&crop_imm(&image, 0, 0, 300, 300).to_image()), "cuts the board off");
    assert_refused(covered(&image, [0, 260, 360, 140], [255; 4]), "5 rows and 7 columns");
    assert_refused(covered(&image, [121, 121, 38, 38], [0, 90, 200, 255]), "8 colours");
    assert_refused(
        covered(&blank(UNIQUE, STAR_BATTLE), [241, 81, 38, 38], [90, 90, 90, 255]),
        "row 2, column 6",
    );
    assert_refused(read(&scaled(&blank(UNIQUE, QUEENS), 0.27)), "10 pixels wide");
    for (width, height) in [(0, 0), (1, 500), (500, 1), (300, 300)] {
        assert_refused(read(&RgbaImage::new(width, height)), "found no board");
    }
    assert_refused(ProblemReader::new().read_pixels(2, 2, &[0; 15]), "take 16 bytes");
    assert_refused(ProblemReader::new().read_pixels(usize::MAX, 2, &[]), "over the limit");

    // The regions do not depend on a mark that is neither a queen nor a cross.
    let found = covered(&image, [128, 138, 24, 4], [0, 0, 0, 255]).unwrap();
    assert!(found.marks().unwrap_err().to_string().contains("row 3, column 3"));
}

#[test]
fn a_tooltip_in_the_colour_of_a_region_is_never_read_as_one() {
    let (problem, [red, green, blue]) = (UNIQUE.parse().unwrap(), COLOURS[4].1);
    for (width, height) in [(80, 34), (44, 30), (30, 90)] {
        for (style, place) in [QUEENS, NO_WALLS].into_iter().cycle().zip((50..230).step_by(13)) {
            let mut image = blank(UNIQUE, style);
            let tooltip = RgbaImage::from_pixel(width, height, Rgba([red, green, blue, 255]));
            overlay(&mut image, &tooltip, place, 50 + place * 7 % 170);
            let is_right = |found: Problem| {
                found == problem && found.marks().ok().is_none_or(|it| it == State::default())
            };
            assert!(read(&image).ok().is_none_or(is_right), "{width} x {height} at {place}");
        }
    }
}

#[test]
fn an_odd_shape_is_no_queen_and_no_cross() {
    let marks = |is_ink: &dyn Fn(f32, f32) -> bool| {
        let state = State::new([], [Square::new(0, 0)]);
        let mut image = paint(
            &UNIQUE.parse().unwrap(),
            &state,
            Style { ink: (QUEENS.ink.0, 0.12), ..QUEENS },
            60,
        );
        let pixels = (-25..25).flat_map(|y| (-25..25).map(move |x| (x, y)));
        for (x, y) in pixels.filter(|&(x, y)| is_ink(x as f32 + 0.5, y as f32 + 0.5)) {
            image.put_pixel((210 + x) as u32, (210 + y) as u32, Rgba(QUEENS.ink.0));
        }
        read(&image).unwrap().marks().map(|state| state.stars().len())
    };
    assert_eq!(marks(&|x, y| x.hypot(y) < 16.0), Ok(1));
    let small_disc = |x: f32, y: f32| x.hypot(y) < 6.0;
    let plus = |x: f32, y: f32| x.abs().min(y.abs()) < 2.0 && x.hypot(y) < 18.0;
    let hand = |x: f32, y: f32| {
        (11.0..13.0).contains(&x.hypot(y - 3.0))
            || (x + 6.0).abs() < 2.0 && (-22.0..0.0).contains(&y)
    };
    assert!(marks(&small_disc).is_err() && marks(&plus).is_err() && marks(&hand).is_err());
}

#[test]
fn a_huge_or_damaged_file_is_refused() {
    let file = saved(&blank(UNIQUE, QUEENS), ImageFormat::Png);
    let read = |file: &[u8]| ProblemReader::new().read_image(file);
    assert_refused(read(&file[..file.len() / 2]), "damaged or cut short");
    assert_refused(read(b"GIF89a"), "no PNG, JPEG or WebP");

    // Only the header has this size, so decoding would end in another message.
    let mut huge = file;
    huge[16..24].copy_from_slice([9000_u32.to_be_bytes(); 2].as_flattened());
    let checksum = crc32fast::hash(&huge[12..29]);
    huge[29..33].copy_from_slice(&checksum.to_be_bytes());
    assert_refused(read(&huge), "9000 x 9000 pixels, over the limit of 40 million");
}
