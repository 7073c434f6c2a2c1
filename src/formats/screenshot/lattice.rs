//! The even spacing of a board's squares, as fitted to patches that lie side by side.

use std::array::from_fn;

use super::patches::Patch;
use super::pixels::Point;

/// Fewer patches than this lie side by side by chance.
const FEWEST_PATCHES: usize = 6;

/// A column and a row of a lattice.
pub type Index = [i32; 2];

pub struct Lattice {
    /// The top left corner of the square with the index 0, 0.
    pub origin: Point,
    /// The width and the height of a square, with its lines.
    pub pitch: Point,
    /// The squares in which a patch was found.
    pub seen: Vec<Index>,
}

/// A lattice for each cluster of like patches that lie side by side.
pub fn lattices(mut patches: Vec<Patch>) -> Vec<Lattice> {
    let mut found = Vec::new();
    while let Some(first) = patches.pop() {
        let (mut cluster, mut done) = (vec![(first, [0, 0])], 0);
        while let Some(&(patch, index)) = cluster.get(done) {
            patches.retain(|other| {
                let step = step_between(&patch, other);
                cluster.extend(step.map(|step| (*other, from_fn(|axis| index[axis] + step[axis]))));
                step.is_none()
            });
            done += 1;
        }
        found.extend(Lattice::fit(&cluster));
    }
    found
}

/// The way from one patch to another, if they are alike and neighbours, at a side or a corner.
fn step_between(from: &Patch, to: &Patch) -> Option<Index> {
    let side = (from.side + to.side) / 2.0;
    let step = |axis: usize| match (to.centre[axis] - from.centre[axis]) / side {
        -0.2..0.2 => Some(0),
        0.95..1.6 => Some(1),
        -1.6..-0.95 => Some(-1),
        _ => None,
    };
    ((from.side - to.side).abs() < 0.25 * side).then(|| Some([step(0)?, step(1)?]))?
}

impl Lattice {
    /// Fits each axis by least squares.
    fn fit(cluster: &[(Patch, Index)]) -> Option<Self> {
        let average = |term: &dyn Fn(Point, Point) -> f32| {
            let terms =
                cluster.iter().map(|(patch, index)| term(patch.centre, index.map(|it| it as f32)));
            terms.sum::<f32>() / cluster.len() as f32
        };
        let [(x, width), (y, height)] = [0, 1].map(|axis| {
            let (centre, index) = (average(&|at, _| at[axis]), average(&|_, it| it[axis]));
            let pitch = average(&|at, it| (at[axis] - centre) * (it[axis] - index))
                / average(&|_, it| (it[axis] - index).powi(2));
            (centre - (index + 0.5) * pitch, pitch)
        });
        // One row of patches gives a pitch that is no number, and fails here too.
        let is_square = (0.75..1.33).contains(&(width / height)) && width >= 6.0;
        (cluster.len() >= FEWEST_PATCHES && is_square).then(|| Self {
            origin: [x, y],
            pitch: [width, height],
            seen: cluster.iter().map(|it| it.1).collect(),
        })
    }

    /// The pixel at a place that is measured in squares.
    pub fn point(&self, place: Point) -> Point {
        from_fn(|axis| self.origin[axis] + place[axis] * self.pitch[axis])
    }
}
