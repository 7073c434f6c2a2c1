//! The pixels of a screenshot, and measures of their colours.

use std::array::from_fn;

/// More than an 8K screen has.
const MOST_PIXELS: usize = 40_000_000;

/// Red, green and blue, each from 0 to 255.
pub type Colour = [f32; 3];

/// A place as x and y, in pixels from the top left corner. An axis is an index into one.
pub type Point = [f32; 2];

pub struct Pixels {
    pub width: usize,
    pub height: usize,
    pub rgb: Vec<[u8; 3]>,
}

impl Pixels {
    /// What is transparent becomes white, as on paper.
    pub fn from_rgba(width: usize, height: usize, rgba: &[u8]) -> Result<Self, String> {
        Self::require_size(width, height)?;
        if rgba.len() != 4 * width * height {
            let (wanted, found) = (4 * width * height, rgba.len());
            return Err(format!(
                "{width} x {height} pixels take {wanted} bytes, and there are {found}"
            ));
        }
        let on_white = |pixel: &[u8; 4]| {
            from_fn(|i| 255 - (u16::from(255 - pixel[i]) * u16::from(pixel[3]) / 255) as u8)
        };
        Ok(Self { width, height, rgb: rgba.as_chunks().0.iter().map(on_white).collect() })
    }

    pub fn require_size(width: usize, height: usize) -> Result<(), String> {
        if width.max(1).saturating_mul(height.max(1)) <= MOST_PIXELS {
            return Ok(());
        }
        let limit = MOST_PIXELS / 1_000_000;
        Err(format!(
            "the picture has {width} x {height} pixels, over the limit of {limit} million; crop it"
        ))
    }

    /// The same at half the width and half the height.
    pub fn halved(&self) -> Self {
        let (width, height) = (self.width / 2, self.height / 2);
        let mut rgb = Vec::with_capacity(width * height);
        for rows in self.rgb.chunks_exact(2 * self.width) {
            let (upper, lower) = rows.split_at(self.width);
            let fours = upper.as_chunks().0.iter().zip(lower.as_chunks().0);
            rgb.extend(fours.map(|(&[a, b], &[c, d])| {
                from_fn(|i| {
                    (u16::from(a[i]) + u16::from(b[i]) + u16::from(c[i]) + u16::from(d[i]))
                        .div_ceil(4) as u8
                })
            }));
        }
        Self { width, height, rgb }
    }

    pub fn extent(&self) -> Point {
        [self.width as f32, self.height as f32]
    }

    /// The colour of the nearest pixel.
    pub fn at(&self, [x, y]: Point) -> Colour {
        let (x, y) = ((x as usize).min(self.width - 1), (y as usize).min(self.height - 1));
        self.rgb[y * self.width + x].map(f32::from)
    }
}

/// The brightness that the eye sees, by the weights of JPEG.
pub fn luma([red, green, blue]: Colour) -> f32 {
    0.299 * red + 0.587 * green + 0.114 * blue
}

pub fn distance(a: Colour, b: Colour) -> f32 {
    (0..3).map(|i| (a[i] - b[i]).powi(2)).sum::<f32>().sqrt()
}

pub fn mean(colours: impl Iterator<Item = Colour>) -> Colour {
    let (sum, count) = colours
        .fold(([0.0; 3], 0.0), |(sum, count), it| (from_fn(|i| sum[i] + it[i]), count + 1.0));
    sum.map(|sum| sum / f32::max(count, 1.0))
}

/// The median of each channel. There must be a colour.
pub fn median_colour(colours: &[Colour]) -> Colour {
    from_fn(|i| median(colours.iter().map(|colour| colour[i])))
}

pub fn median(values: impl Iterator<Item = f32>) -> f32 {
    let mut values = Vec::from_iter(values);
    let middle = values.len() / 2;
    *values.select_nth_unstable_by(middle, f32::total_cmp).1
}

/// The middles of `count` equal parts of the way from `start` to `end`.
pub fn spread(start: f32, end: f32, count: usize) -> impl Iterator<Item = f32> + Clone {
    (0..count).map(move |part| start + (end - start) * (part as f32 + 0.5) / count as f32)
}
