//! The colours of regions, which both writers share.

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
