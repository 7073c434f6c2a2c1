//! Paints puzzles as games do. It shares nothing with the library's pictures.

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::imageops::{FilterType, resize};
use image::{DynamicImage, ImageFormat, Rgba, RgbaImage};
use queenside::queens::{Problem, Square};
use queenside::regions::State;

pub const COLOURS: [(&str, [u8; 3]); 11] = [
    ("purple", [187, 163, 226]),
    ("orange", [255, 201, 146]),
    ("blue", [150, 190, 255]),
    ("green", [179, 223, 160]),
    ("grey", [223, 223, 223]),
    ("red", [255, 123, 96]),
    ("yellow", [230, 243, 136]),
    ("brown", [185, 178, 158]),
    ("pink", [223, 160, 191]),
    ("teal", [163, 210, 216]),
    ("cyan", [98, 239, 234]),
];

const BLACK: [u8; 4] = [0, 0, 0, 255];
const WHITE: [u8; 4] = [255; 4];

/// Widths are in squares.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub is_coloured: bool,
    pub paper: [u8; 4],
    pub line: (f32, [u8; 4]),
    pub wall: (f32, [u8; 4]),
    pub is_dashed: bool,
    /// The colour of queens and crosses, and half the width of a cross.
    pub ink: ([u8; 4], f32),
    /// The square under the mouse.
    pub hovered: Option<Square>,
}

pub const QUEENS: Style = Style {
    is_coloured: true,
    paper: WHITE,
    line: (0.025, BLACK),
    wall: (0.07, BLACK),
    is_dashed: false,
    ink: (BLACK, 0.09),
    hovered: None,
};
pub const NO_WALLS: Style = Style { wall: QUEENS.line, paper: [28, 31, 35, 255], ..QUEENS };
pub const STAR_BATTLE: Style = Style { is_coloured: false, ink: (BLACK, 0.28), ..QUEENS };

pub const STYLES: [Style; 8] = [
    QUEENS,
    NO_WALLS,
    Style { line: (0.07, WHITE), wall: (0.07, WHITE), ink: ([150, 90, 0, 255], 0.2), ..QUEENS },
    STAR_BATTLE,
    Style { line: (0.04, BLACK), wall: (0.065, BLACK), ..STAR_BATTLE },
    Style { line: (0.03, [140, 140, 140, 255]), is_dashed: true, ..STAR_BATTLE },
    Style { paper: [0; 4], ..STAR_BATTLE },
    Style {
        paper: [30, 30, 34, 255],
        line: (0.03, [90, 90, 90, 255]),
        wall: (0.08, WHITE),
        ink: (WHITE, 0.2),
        ..STAR_BATTLE
    },
];

/// The board with squares of `pitch` pixels, a margin of one square, and a button below.
pub fn paint(problem: &Problem, state: &State, style: Style, pitch: u32) -> RgbaImage {
    let side = (problem.size() as u32 + 2) * pitch;
    let fine = RgbaImage::from_fn(2 * side, 2 * (side + pitch), |x, y| {
        let [x, y] = [x, y].map(|it| (it as f32 + 0.5) / (2 * pitch) as f32 - 1.0);
        Rgba(colour_at(problem, state, style, x, y))
    });
    resize(&fine, side, side + pitch, FilterType::Triangle)
}

fn colour_at(problem: &Problem, state: &State, style: Style, x: f32, y: f32) -> [u8; 4] {
    let square_at =
        |x: f32, y: f32| (x >= 0.0 && y >= 0.0).then(|| Square::new(y as usize, x as usize));
    let region_at = |x, y| problem.region(square_at(x, y)?);
    let reach = style.wall.0 / 2.0;
    let around = [(-reach, -reach), (reach, -reach), (-reach, reach), (reach, reach)];
    if around.iter().any(|(right, down)| region_at(x + right, y + down) != region_at(x, y)) {
        return style.wall.1;
    }
    let (Some(square), Some(region)) = (square_at(x, y), region_at(x, y)) else {
        let is_button =
            (0.0..3.0).contains(&x) && (0.5..1.3).contains(&(y - problem.size() as f32));
        return if is_button { [128, 128, 128, 255] } else { style.paper };
    };
    // From the middle of the square.
    let (across, down) = ((x.fract() - 0.5).abs(), y.fract() - 0.5);
    let is_gap = style.is_dashed && ((x + y) * 6.0).fract() > 0.55;
    let is_crown =
        across < 0.28 && down < 0.24 && down > (across % 0.28).min(0.28 - across) * 2.0 - 0.26;
    let is_cross = across < style.ink.1 && (across - down.abs()).abs() < 0.03;
    if across.max(down.abs()) > 0.5 - style.line.0 / 2.0 && !is_gap {
        style.line.1
    } else if is_crown && state.stars().contains(&square)
        || is_cross && state.crosses().contains(&square)
    {
        style.ink.0
    } else {
        let [red, green, blue] = COLOURS[region % COLOURS.len()].1;
        let [red, green, blue, opacity] =
            if style.is_coloured { [red, green, blue, 255] } else { style.paper };
        let shaded = |it: u8| if style.hovered == Some(square) { it / 5 * 4 } else { it };
        [shaded(red), shaded(green), shaded(blue), opacity]
    }
}

pub fn scaled(image: &RgbaImage, factor: f32) -> RgbaImage {
    let [width, height] = [image.width(), image.height()].map(|it| (it as f32 * factor) as u32);
    resize(image, width, height, FilterType::CatmullRom)
}

pub fn saved(image: &RgbaImage, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    image.write_to(&mut file, format).unwrap();
    file.into_inner()
}

pub fn jpeg(image: &RgbaImage, quality: u8) -> Vec<u8> {
    let mut on_white = RgbaImage::from_pixel(image.width(), image.height(), Rgba(WHITE));
    image::imageops::overlay(&mut on_white, image, 0, 0);
    let (mut file, rgb) = (Vec::new(), DynamicImage::from(on_white).into_rgb8());
    JpegEncoder::new_with_quality(&mut file, quality).encode_image(&rgb).unwrap();
    file
}
