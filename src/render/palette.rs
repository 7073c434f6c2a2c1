//! The colours of regions.

use std::cmp::Reverse;

use csscolorparser::Color;

use crate::model::Problem;

/// Red, green and blue.
type Rgb = [u8; 3];

/// A search chose these so that the closest two are far apart, both for normal sight and without
/// any one of the three kinds of cone. The first ones are the furthest apart.
const STANDARD: [(&str, Rgb); 16] = [
    ("purple", [0xa4, 0x90, 0xf0]),
    ("orange", [0xff, 0xaa, 0x46]),
    ("blue", [0x88, 0xbd, 0xff]),
    ("green", [0x9e, 0xe9, 0x91]),
    ("grey", [0xd8, 0xd6, 0xd3]),
    ("red", [0xee, 0x69, 0x52]),
    ("yellow", [0xff, 0xfc, 0x71]),
    ("brown", [0xbb, 0xaa, 0x88]),
    ("pink", [0xe2, 0xb0, 0xcb]),
    ("teal", [0x0a, 0xad, 0xb4]),
    ("darkyellow", [0xcc, 0x9e, 0x00]),
    ("darkgreen", [0x53, 0xa1, 0x56]),
    ("lightblue", [0xd9, 0xf3, 0xff]),
    ("darkgrey", [0x94, 0x90, 0x89]),
    ("cyan", [0x30, 0xe5, 0xfe]),
    ("magenta", [0xf7, 0x74, 0xc4]),
];

const EMOJI: [(&str, &str); 12] = [
    ("🟥🔴❤", "red"),
    ("🟧🟠🧡", "orange"),
    ("🟨🟡💛", "yellow"),
    ("🟩🟢💚", "green"),
    ("🟦🔵💙", "blue"),
    ("🟪🟣💜", "purple"),
    ("🟫🟤🤎", "brown"),
    ("⬛⚫🖤", "black"),
    ("⬜⚪🤍", "white"),
    ("🩷", "pink"),
    ("🩵", "lightblue"),
    ("🩶", "grey"),
];

/// The words before a colour, each with the percentage of white that it adds.
const SHADES: [(&str, u16); 5] =
    [("light", 60), ("pale", 60), ("mid", 30), ("dark", 0), ("vivid", 0)];

/// On this luminance, black pieces and letters still have a contrast of 4.5 to 1.
const DARKEST: f32 = 0.27;
/// Colours pass for one below the first [`distance`], and are plainly different from the second.
const SAME: u8 = 12;
const DIFFERENT: u8 = 48;

/// A colour for each region. Sixteen regions that name no colours are all distinct, for the
/// colour-blind too. On a larger board the colours repeat.
///
/// ```
/// use queenside::render::Palette;
///
/// let palette = Palette::named(["#ffc992", "🟥", "B"]);
/// assert_eq!(palette.codes(), ["#ffc992", "#ee6952", "#88bdff"]);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Palette(Vec<Rgb>);

impl Palette {
    /// A colour for each of `names`. A name may be a colour's English name, its code in CSS or its
    /// emoji, and a dark colour is lightened. Any other name, or a repeat, gets a spare colour.
    pub fn named(names: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let mut named: Vec<Option<Rgb>> = Vec::new();
        for name in names {
            let is_new = |&own: &Rgb| named.iter().flatten().all(|&it| distance(it, own) >= SAME);
            named.push(colour_named(name.as_ref()).map(lightened).filter(is_new));
        }
        let mut colours: Vec<Rgb> = Vec::new();
        for (region, own) in named.iter().enumerate() {
            let usual = STANDARD.iter().cycle().skip(region).take(STANDARD.len()).map(|it| it.1);
            let spare = usual.min_by_key(|&spare| {
                let gaps = named.iter().flatten().map(|&it| distance(it, spare));
                (colours.contains(&spare), Reverse(gaps.fold(DIFFERENT, u8::min)))
            });
            colours.extend(own.or(spare));
        }
        Self(colours)
    }

    /// The colours that a puzzle's labels name, or that its text lists beside them.
    pub fn of(problem: &Problem) -> Self {
        let regions = if problem.has_regions() { problem.size() } else { 0 };
        Self::named((0..regions).map(|region| problem.colour_name(region).unwrap_or_default()))
    }

    /// The colours of these regions, in this order.
    #[must_use]
    pub fn reordered(&self, regions: impl IntoIterator<Item = usize>) -> Self {
        Self(regions.into_iter().map(|region| self.colour(region)).collect())
    }

    /// The colours as CSS writes them, such as `#ffaa46`.
    pub fn codes(&self) -> Vec<String> {
        (0..self.0.len()).map(|region| self.code(region)).collect()
    }

    pub(super) fn code(&self, region: usize) -> String {
        let [red, green, blue] = self.colour(region);
        format!("#{red:02x}{green:02x}{blue:02x}")
    }

    /// The nearest colour in a terminal's cube of 6 × 6 × 6, whose levels are 0, 95, 135 and so on.
    pub(super) fn in_terminal(&self, region: usize) -> u8 {
        let [red, green, blue] = self.colour(region).map(|part| part.saturating_sub(35) / 40);
        16 + 36 * red + 6 * green + blue
    }

    fn colour(&self, region: usize) -> Rgb {
        self.0.get(region).copied().unwrap_or(STANDARD[region % STANDARD.len()].1)
    }
}

fn colour_named(name: &str) -> Option<Rgb> {
    let emoji = EMOJI.iter().find(|(all, _)| all.chars().any(|it| name.starts_with(it)));
    let word = emoji.map_or(name, |it| it.1).to_lowercase().replace("gray", "grey");
    let word = word.replace([' ', '_', '-'], "");
    let standard = |word: &str| STANDARD.iter().find(|it| it.0 == word).map(|it| it.1);
    let shaded = |&(shade, white): &(&str, u16)| {
        Some(with_white(standard(word.strip_prefix(shade)?)?, white))
    };
    standard(&word).or_else(|| SHADES.iter().find_map(shaded)).or_else(|| in_css(name, &word))
}

fn in_css(name: &str, word: &str) -> Option<Rgb> {
    // The parser would also take a label such as `100` or `bed` for a code.
    let is_number = word.len() != 6 && word.chars().all(|it| it.is_ascii_hexdigit());
    let colour: Color = name.parse().or_else(|_| word.parse()).ok().filter(|_| !is_number)?;
    let [red, green, blue, _] = colour.to_rgba8();
    Some([red, green, blue])
}

fn lightened(colour: Rgb) -> Rgb {
    let is_light = |&[red, green, blue]: &Rgb| {
        let [red, green, blue, _] = Color::from_rgba8(red, green, blue, u8::MAX).to_linear_rgba();
        0.2126 * red + 0.7152 * green + 0.0722 * blue >= DARKEST
    };
    (0..100).map(|white| with_white(colour, white)).find(is_light).unwrap_or(colour)
}

fn with_white(colour: Rgb, percent: u16) -> Rgb {
    colour.map(|part| part + (u16::from(u8::MAX - part) * percent / 100) as u8)
}

/// The largest difference in red, green or blue.
fn distance(one: Rgb, other: Rgb) -> u8 {
    (0..3).map(|part| one[part].abs_diff(other[part])).fold(0, u8::max)
}
