//! An address of puzz.link or pzv.jp, which ends in `starbattle/WIDTH/HEIGHT/STARS/WALLS`.
//!
//! WALLS has a bit for each edge between two squares, in reading order: first the edges to their
//! right, then those below them. Each half is padded, with five bits to a digit of base 32. The
//! format is that of robx/pzprjs.

use crate::base::words::{capitals, excerpt};
use crate::formats::sets::Sets;
use crate::formats::text::{has_any, refuse};
use crate::model::{Error, MAX_STARS_SIZE, Problem, ReadError, ReadErrorKind, Square};

const KIND: &str = "starbattle";

/// The part after `starbattle/`, if a word is such an address. What sites add after `&`, `?` or `#`
/// is no part of it.
pub(super) fn body(word: &str) -> Option<&str> {
    let (site, rest) = word.split_once(KIND)?;
    let rest = ["_edit", "_play"].iter().find_map(|mode| rest.strip_prefix(mode)).unwrap_or(rest);
    let body = rest.strip_prefix('/')?.split(['&', '?', '#']).next()?;
    (site.is_empty() || site.ends_with(['?', '&'])).then_some(body)
}

/// The refusal of a word that is a puzzle in a format that is not read.
pub(super) fn foreign(word: &str) -> Option<ReadErrorKind> {
    let is_sbn = word.len() > 12
        && matches!(word.as_bytes(), [b'5'..=b'9' | b'A'..=b'P', _, b'1'..=b'9', b'W' | b'e', ..])
        && word[..1] == word[1..2];
    let is_of_site = has_any(word, &["puzz.link/p?", "pzv.jp/p.html?", "pzv.jp/p?"]);
    let format = match body(word) {
        Some(body) if body.starts_with(char::is_numeric) => return None,
        Some(_) => "the address of a variant, with other rules",
        None if word.contains("penpa") && word.contains("p=") => "a Penpa address",
        None if word.contains("sbn=") || is_sbn => "SBN, the notation of StarBattleLab",
        None if is_of_site => "the address of another kind of puzzle",
        None => return None,
    };
    let advice = format!("give the grid of regions, or a `{KIND}` address of puzz.link");
    Some(ReadErrorKind::Inconsistent(format!("this is {format}, which is not read; {advice}")))
}

/// The regions and the stars.
pub(super) fn read(body: &str) -> Result<Problem, ReadError> {
    let parts = Vec::from_iter(body.trim_end_matches('/').split('/'));
    let numbers = Vec::from_iter(parts.iter().take(3).map_while(|part| part.parse().ok()));
    let (&[size, rows, stars], &[_, _, _, ref rest @ ..]) = (&numbers[..], &parts[..]) else {
        return refuse(0, format!("the address must end in `{KIND}/WIDTH/HEIGHT/STARS/WALLS`"));
    };
    if size != rows {
        return Err(ReadErrorKind::NotSquare { rows, columns: size }.into());
    }
    Error::unless_within("an address", size, MAX_STARS_SIZE)?;
    let (walls, wanted) = (rest.join("/"), 2 * digits_in_half(size));
    if let Some(found) = walls.chars().find(|digit| !digit.is_digit(32)) {
        let found = format!("`{}`", excerpt(&found.to_string()));
        let expected = "a digit from 0 to v in the walls of the address";
        return Err(ReadErrorKind::Unexpected { expected, found }.into());
    } else if walls.len() != wanted {
        let cause = format!("the address has {} digits of walls", walls.len());
        return refuse(0, format!("{cause}, and n = {size} needs {wanted}; copy it whole"));
    }
    let digits = Vec::from_iter(walls.chars().filter_map(|digit| digit.to_digit(32)));
    let is_wall = |bit: usize| digits[bit / 5] & 16 >> (bit % 5) != 0;

    // A region is all that can be reached without crossing a wall.
    let mut sets = Sets::new(size * size);
    edges(size).filter(|&(bit, _)| !is_wall(bit)).for_each(|(_, [a, b])| _ = sets.join(a, b));
    let regions = sets.numbered();
    let rows = Vec::from_iter(regions.chunks(size.max(1)));
    Ok(Problem::from_labels(&rows, |&region| Some(capitals(region)))?.with_stars(stars)?)
}

/// The address of a region puzzle, unless it has what an address cannot say: a hole, a condition,
/// or a region in several parts.
pub(crate) fn write(problem: &Problem) -> Option<String> {
    let size = Some(problem.size()).filter(|&size| size <= MAX_STARS_SIZE)?;
    let region = |index: usize| problem.region(Square::new(index / size, index % size));
    let mut digits = vec![0; 2 * digits_in_half(size)];
    for (bit, _) in edges(size).filter(|&(_, [a, b])| region(a) != region(b)) {
        digits[bit / 5] |= 16 >> (bit % 5);
    }
    let walls = String::from_iter(digits.into_iter().filter_map(|d| char::from_digit(d, 32)));
    let body = format!("{size}/{size}/{}/{walls}", problem.stars());
    (read(&body).as_ref() == Ok(problem)).then(|| format!("https://puzz.link/p?{KIND}/{body}"))
}

fn digits_in_half(size: usize) -> usize {
    (size * size.saturating_sub(1)).div_ceil(5)
}

/// The bit of each edge, and the indices of the squares on its two sides.
fn edges(size: usize) -> impl Iterator<Item = (usize, [usize; 2])> {
    let upright = (0..size * size).filter(move |index| index % size + 1 < size).map(|i| [i, i + 1]);
    let level = (size..size * size).map(move |index| [index - size, index]);
    (0..).zip(upright).chain((5 * digits_in_half(size)..).zip(level))
}
