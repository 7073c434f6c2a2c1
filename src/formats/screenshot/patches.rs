//! Finds patches of even colour that are about square. Some of them are the squares of the board.

use std::ops::Range;

use super::pixels::{Pixels, Point};
use crate::formats::sets::Sets;

/// No one threshold suits both a faint grid and the noise of a JPEG.
const THRESHOLDS: [u8; 2] = [8, 28];
/// In pixels, at the scale at which the patch is found.
const SMALLEST_SIDE: usize = 6;
/// Enough for three of the largest boards.
const MOST_PATCHES: usize = 3072;

#[derive(Clone, Copy)]
pub struct Patch {
    pub centre: Point,
    pub side: f32,
}

/// The patches of each way of looking. At a smaller scale, a blurred line gets sharp, and noise
/// evens out.
pub fn at_each_scale(pixels: &Pixels) -> Vec<Vec<Patch>> {
    let (mut found, mut smaller, mut scale) = (Vec::new(), None, 1.0);
    loop {
        let pixels = smaller.as_ref().unwrap_or(pixels);
        if pixels.width.min(pixels.height) < 4 * SMALLEST_SIDE {
            return found;
        }
        let steps = steps(pixels);
        found.extend(THRESHOLDS.map(|most| patches(&steps, pixels.width, most, scale)));
        // Steps that are widened by two pixels each way close the gaps of a dashed line.
        let closed = [1, 1, pixels.width, pixels.width].into_iter().fold(steps, widened);
        found.push(patches(&closed, pixels.width, THRESHOLDS[1], scale));
        (smaller, scale) = (Some(pixels.halved()), 2.0 * scale);
    }
}

/// For each pixel, the most that a channel changes on the way to the right or down.
fn steps(pixels: &Pixels) -> Vec<u8> {
    let bytes = pixels.rgb.as_flattened();
    let neighbours = bytes[3..].iter().zip(&bytes[3 * pixels.width..]);
    let change = |(own, (&right, &below)): (&u8, _)| own.abs_diff(right).max(own.abs_diff(below));
    let changes = Vec::from_iter(bytes.iter().zip(neighbours).map(change));
    changes.as_chunks().0.iter().map(|&[red, green, blue]| red.max(green).max(blue)).collect()
}

/// Each step spread to the pixels `stride` before and after it.
fn widened(steps: Vec<u8>, stride: usize) -> Vec<u8> {
    let mut wide = steps.clone();
    let around = steps.iter().zip(&steps[2 * stride..]);
    wide[stride..].iter_mut().zip(around).for_each(|(own, (&a, &b))| *own = (*own).max(a).max(b));
    wide
}

/// The pixels that are connected without a step of more than `most`, with the box around them.
struct Blob {
    columns: Range<usize>,
    rows: Range<usize>,
    area: usize,
}

fn patches(steps: &[u8], width: usize, most: u8, scale: f32) -> Vec<Patch> {
    // Each even run of a row starts as a blob, and joins those that it meets in the row above.
    let (mut blobs, mut sets, mut above) = (Vec::<Blob>::new(), Sets::new(0), 0..0);
    for (y, row) in steps.chunks(width).enumerate() {
        let (first, mut x) = (blobs.len(), 0);
        for run in row.split(|&step| step > most) {
            let columns = x..x + run.len();
            x = columns.end + 1;
            if run.len() < 2 {
                continue;
            }
            sets.push();
            above.start +=
                above.clone().take_while(|&it| blobs[it].columns.end <= columns.start).count();
            for other in above.clone().take_while(|&it| blobs[it].columns.start < columns.end) {
                sets.join(other, blobs.len());
            }
            blobs.push(Blob { columns, rows: y..y + 1, area: run.len() });
        }
        above = first..blobs.len();
    }
    for index in 0..blobs.len() {
        if let Ok([whole, part]) = blobs.get_disjoint_mut([sets.root(index), index]) {
            whole.columns = whole.columns.start.min(part.columns.start)
                ..whole.columns.end.max(part.columns.end);
            whole.rows.end = part.rows.end;
            whole.area += std::mem::take(&mut part.area);
        }
    }
    let mut patches = Vec::from_iter(blobs.iter().filter_map(|blob| blob.as_patch(scale)));
    patches.sort_by(|a, b| b.side.total_cmp(&a.side));
    patches.truncate(MOST_PATCHES);
    patches
}

impl Blob {
    /// A queen may take up most of her square.
    fn as_patch(&self, scale: f32) -> Option<Patch> {
        let (width, height) = (self.columns.len(), self.rows.len());
        let (short, long) = (width.min(height), width.max(height));
        let middle = |range: &Range<usize>| (range.start + range.end + 1) as f32 / 2.0 * scale;
        (short >= SMALLEST_SIDE && 3 * long <= 4 * short && 3 * self.area >= width * height).then(
            || Patch {
                centre: [middle(&self.columns), middle(&self.rows)],
                side: (width + height + 2) as f32 / 2.0 * scale,
            },
        )
    }
}
