//! What a player calls the colours of the regions.

use super::colours::DISTINCT;
use super::pixels::{Colour, distance, luma};

/// Each name reaches up to this hue, in degrees from red.
const HUES: [(f32, &str); 9] = [
    (18.0, "red"),
    (46.0, "orange"),
    (75.0, "yellow"),
    (158.0, "green"),
    (196.0, "teal"),
    (248.0, "blue"),
    (292.0, "purple"),
    (346.0, "pink"),
    (360.0, "red"),
];

/// A name of its own for each colour, unless some are too alike.
pub fn of(colours: &[Colour]) -> Option<Vec<String>> {
    let name = |(index, &colour): (usize, &Colour)| {
        let others = colours.iter().enumerate().filter(|it| it.0 != index).map(|it| *it.1);
        let namesakes = Vec::from_iter(others.clone().filter(|&it| plain(it) == plain(colour)));
        let lighter = namesakes.iter().filter(|&&other| luma(other) > luma(colour)).count();
        let is_as_light = |&other: &Colour| (luma(other) - luma(colour)).abs() < DISTINCT;
        let shade = match (&namesakes[..], namesakes.iter().any(is_as_light), lighter) {
            ([], ..) => "",
            ([_] | [_, _], false, 0) => "light ",
            ([_], false, 1) | ([_, _], false, 2) => "dark ",
            ([_, _], false, 1) => "mid ",
            (&[other], ..) if chroma(colour) > chroma(other) + DISTINCT => "vivid ",
            (&[other], ..) if chroma(other) > chroma(colour) + DISTINCT => "pale ",
            _ => return None,
        };
        let is_distinct = { others }.all(|other| distance(other, colour) > DISTINCT);
        is_distinct.then(|| [shade, plain(colour)].concat())
    };
    colours.iter().enumerate().map(name).collect()
}

fn plain(colour @ [red, green, blue]: Colour) -> &'static str {
    let (most, chroma) = (red.max(green).max(blue), chroma(colour));
    let angle = (3.0_f32.sqrt() * (green - blue)).atan2(2.0 * red - green - blue);
    let hue = angle.to_degrees().rem_euclid(360.0);
    let name = HUES.iter().find(|(end, _)| hue <= *end).map_or("red", |it| it.1);
    match name {
        _ if luma(colour) > 245.0 && chroma < 16.0 => "white",
        _ if luma(colour) < 30.0 && chroma < 16.0 => "black",
        _ if chroma < 16.0 => "grey",
        "orange" | "yellow" if most < 200.0 && (chroma < 60.0 || hue < 46.0) => "brown",
        "red" if chroma < 70.0 && most > 200.0 => "pink",
        "teal" if chroma > 110.0 && most > 200.0 => "cyan",
        "pink" if chroma > 160.0 => "magenta",
        _ => name,
    }
}

fn chroma([red, green, blue]: Colour) -> f32 {
    red.max(green).max(blue) - red.min(green).min(blue)
}
