//! The colours of regions, which both writers share, and of heat maps.

/// Each as SVG has it, and as the nearest of a terminal's 256. All are light enough for black.
const REGION_COLOURS: [(&str, u8); 14] = [
    ("#bfa8e6", 183),
    ("#ffc88f", 216),
    ("#9cc3ff", 111),
    ("#b2e0a0", 151),
    ("#e2e2e2", 254),
    ("#ff9683", 210),
    ("#ecf18c", 228),
    ("#bfb49c", 144),
    ("#f5b8d9", 218),
    ("#9fdedb", 116),
    ("#e3bd55", 179),
    ("#77c298", 72),
    ("#d5e8ff", 195),
    ("#a9b0bd", 248),
];

/// Colours repeat on a large board, where the regions' names tell them apart.
pub(super) fn region_colour(region: usize) -> (&'static str, u8) {
    REGION_COLOURS[region % REGION_COLOURS.len()]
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
