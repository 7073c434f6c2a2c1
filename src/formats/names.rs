//! What a JSON key, a CSV column or the name in `name = value` means. The lists are closed: an
//! unknown name is refused, unless its value cannot be a condition. docs/reference/formats.md
//! repeats them.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::text::is_among;
use crate::model::{Kind, ReadError, ReadErrorKind};

#[derive(Clone, Copy, PartialEq)]
pub enum Name {
    Size,
    Height,
    Width,
    Stars,
    Torus,
    Pieces,
    /// Given pieces in a problem, and the placement in an answer.
    Queens,
    Blocked,
    Rising,
    Falling,
    Regions,
    Grid,
    Solution,
    Total,
    Harmless,
    Unknown,
}

const NAMES: [(Name, &str); 15] = [
    (Name::Size, "n size boardsize gridsize dimension"),
    (Name::Height, "height rows"),
    (Name::Width, "width columns cols"),
    (Name::Stars, "stars k starcount numstars"),
    (Name::Torus, "torus toroidal"),
    (Name::Pieces, "pieces piece"),
    (Name::Queens, "queens queen given givens"),
    (Name::Blocked, "blocked"),
    (Name::Rising, "rising"),
    (Name::Falling, "falling"),
    (Name::Regions, "regions"),
    (Name::Grid, "board boards grid puzzle problem fen link"),
    (
        Name::Solution,
        "solution solutions answer output result results placement placements positions squares",
    ),
    (Name::Total, "count total solutioncount solutionscount numsolutions totalsolutions"),
    (
        Name::Harmless,
        "id index name title author source url date comment note notes remarks description tags \
         version difficulty grade level rating score unique valid solved complete expected colors \
         status success time timems seconds elapsed seed nodes steps iterations backtracks \
         fitness method algorithm stats dtype meta metadata prefs changes smallest \
         exhaustive before",
    ),
];

static KNOWN: LazyLock<HashMap<&str, Name>> = LazyLock::new(|| {
    NAMES.iter().flat_map(|&(name, all)| all.split(' ').map(move |word| (word, name))).collect()
});

impl Name {
    /// Letter case, spaces and `_` do not matter.
    pub fn of(written: &str) -> Self {
        let mut name = String::from_iter(written.chars().filter(|it| it.is_alphanumeric()));
        name.make_ascii_lowercase();
        match KNOWN.get(&*name) {
            Some(&name) => name,
            None if ["_id", "Id", " id"].iter().any(|end| written.ends_with(end)) => Self::Harmless,
            None if name.parse::<Kind>().is_ok() => Self::Pieces,
            None => Self::Unknown,
        }
    }
}

/// Whether a value says nothing: `null`, `""` or `[]`.
pub fn is_empty(value: &str) -> bool {
    is_among(value, "null none nan") || value.chars().all(|symbol| "[]{}\" \t\r\n".contains(symbol))
}

/// Whether a value cannot be a condition on a board of `area` squares: it is empty, a fraction, a
/// larger number, a date, a time, a colour code or an address.
pub fn is_no_condition(value: &str, area: usize) -> bool {
    let text = value.trim_matches('"');
    let is_date = text.len() > 4
        && text.starts_with(|symbol: char| symbol.is_ascii_digit())
        && (text.contains(':') || text.matches(['-', '/', '.']).count() == 2)
        && text.chars().all(|symbol| "0123456789-/.:TZ+ ".contains(symbol));
    let is_colour = matches!(text.len(), 4 | 7 | 9)
        && text.starts_with('#')
        && u32::from_str_radix(&text[1..], 16).is_ok();
    let is_figure = |number: f64| number.fract() != 0.0 || number > area as f64;
    is_empty(value)
        || is_date
        || is_colour
        || text.starts_with("http")
        || text.parse().is_ok_and(is_figure)
}

/// The refusal of a key that no reader knows, or whose value it cannot read.
pub fn unread_key(key: &str, value: &str, line: usize) -> ReadError {
    let value = String::from_iter(value.split_whitespace().take(12));
    ReadErrorKind::unread(&format!("{key}: {value}"), "a condition").on_line(line)
}
