//! The colours of regions, which both writers share, and of heat maps.

use super::Picture;

/// Each with its name, as SVG has it, and as the nearest of a terminal's 256. All are light enough
/// for black. The last ones are only for regions that are named after them.
const REGION_COLOURS: [(&str, &str, u8); 20] = [
    ("purple", "#bfa8e6", 183),
    ("orange", "#ffc88f", 216),
    ("blue", "#9cc3ff", 111),
    ("green", "#b2e0a0", 151),
    ("grey", "#e2e2e2", 254),
    ("red", "#ff9683", 210),
    ("yellow", "#ecf18c", 228),
    ("brown", "#bfb49c", 144),
    ("pink", "#f5b8d9", 218),
    ("teal", "#9fdedb", 116),
    ("dark yellow", "#e3bd55", 179),
    ("dark green", "#77c298", 72),
    ("light blue", "#d5e8ff", 195),
    ("dark grey", "#a9b0bd", 248),
    ("cyan", "#7ff0ec", 87),
    ("magenta", "#f08cec", 213),
    ("white", "#ffffff", 231),
    ("black", "#8f959e", 246),
    ("dark blue", "#7fa0e6", 69),
    ("gray", "#e2e2e2", 254),
];
const UNNAMED_COLOURS: usize = 14;

impl Picture {
    /// A region that is named after a colour has that one. Others repeat on a large board, where
    /// their names tell them apart.
    pub(super) fn region_colour(&self, region: usize) -> (&'static str, u8) {
        let label = self.labels.get(region).map_or("", String::as_str);
        let named = |name: &str| REGION_COLOURS.iter().find(|it| it.0.eq_ignore_ascii_case(name));
        let found = named(label).or_else(|| named(label.rsplit(' ').next()?));
        let &(_, svg, terminal) = found.unwrap_or(&REGION_COLOURS[region % UNNAMED_COLOURS]);
        (svg, terminal)
    }
}

/// The colours of a heat map, from the fewest solutions to the most. Each is darker than the last.
const HEAT_COLOURS: [[f64; 3]; 4] =
    [[255.0, 240.0, 189.0], [250.0, 186.0, 106.0], [222.0, 104.0, 66.0], [125.0, 30.0, 60.0]];

/// The colour of a `shade` from 0 to 1, and whether it is so dark that words on it must be white.
pub(super) fn heat_colour(shade: f64) -> (String, bool) {
    let place = shade * (HEAT_COLOURS.len() - 1) as f64;
    let step = (place as usize).min(HEAT_COLOURS.len() - 2);
    let mixed = HEAT_COLOURS[step].into_iter().zip(HEAT_COLOURS[step + 1]);
    let mixed = mixed.map(|(from, to)| from + (to - from) * (place - step as f64));
    let digits: String = mixed.map(|part| format!("{:02x}", part.round() as u8)).collect();
    (format!("#{digits}"), shade > 0.72)
}
