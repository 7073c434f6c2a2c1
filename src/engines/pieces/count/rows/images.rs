//! Tells whether a placement can still become the first of its images, compared row by row.
//!
//! A flat board has up to eight images. An empty torus has more: any piece may slide to the first
//! square, and then any linear map that keeps the moves may follow. For queens on a torus of prime
//! side p, there are 8(p − 1) such maps.

use super::{Partial, Rows, View};
use crate::base::ones;
use crate::engines::pieces::graph::{SquareMap, turns};
use crate::model::{Square, SquareSet};

pub enum Standing {
    /// Some image comes before it.
    Later,
    /// However it is completed, it is the first of `images` different images.
    First { images: u128 },
    /// Whether it comes first depends on the piece in this row, and perhaps on others.
    Open { row: usize },
}

pub struct Images {
    view: View,
    /// The rows that get a piece, in the order in which they are compared.
    rows: Vec<usize>,
    /// For each row and column of an image, those of the square that it shows.
    maps: Vec<Vec<[u8; 2]>>,
    slide: bool,
}

impl Images {
    /// Lists the maps. On an empty torus, it also puts the first piece of `start` on square 0.
    pub(super) fn of(rows: &Rows, start: &mut Partial) -> Self {
        let &Rows { graph, node, layer, view } = rows;
        let is_empty = node.layers[layer].open.len() == graph.shape.area();
        let slide = graph.shape.is_torus && is_empty && view.rows.min(view.columns) > 2;
        if slide {
            start.open[0] = 1;
        }
        let tabled = |turn: SquareMap| {
            let shown =
                |index: usize| turn.of(view.square(index / view.columns, index % view.columns));
            let spots = (0..graph.shape.area()).map(|index| view.spot(shown(index)));
            spots.map(|(row, column)| [row as u8, column as u8]).collect()
        };
        let turns = if slide { linear_maps(rows) } else { turns(graph, node, false) };
        let mut rows = Vec::from_iter(ones(start.empty));
        // The rows that are compared are filled first, and the middle ones attack the most.
        if !slide {
            rows.sort_by_key(|&row| (2 * row + 1).abs_diff(view.rows));
        }
        Self { view, rows, maps: turns.into_iter().map(tabled).collect(), slide }
    }

    pub fn slide(&self) -> bool {
        self.slide
    }

    /// Compares `partial` with its images, and closes the squares that would put one before it.
    pub(super) fn judge(&self, partial: &mut Partial) -> Standing {
        let (mut equal, mut undecided) = (1, None);
        let anchors =
            if self.slide { !partial.empty & u32::MAX >> (32 - self.view.rows) } else { 1 };
        for row in ones(anchors) {
            let anchor = if self.slide { [row, partial.column(row)] } else { [0, 0] };
            // The very first image is the placement itself.
            for map in &self.maps[usize::from(row == 0)..] {
                match self.compare(partial, map, anchor) {
                    Image::Earlier => return Standing::Later,
                    Image::Equal => equal += 1,
                    Image::Later => {}
                    Image::Awaits(row) => undecided = undecided.or(Some(row)),
                }
            }
        }
        if self.slide {
            undecided = ones(partial.empty).next();
        }
        let slides = if self.slide { self.view.rows * self.view.columns } else { 1 };
        let images = (slides * self.maps.len() / equal) as u128;
        undecided.map_or(Standing::First { images }, |row| Standing::Open { row })
    }

    fn compare(&self, partial: &mut Partial, map: &[[u8; 2]], anchor: [usize; 2]) -> Image {
        let View { rows, columns, .. } = self.view;
        let wrapped = |line: usize, lines: usize| line.min(line.wrapping_sub(lines));
        for &own_row in &self.rows {
            if partial.is_empty(own_row) {
                return Image::Awaits(own_row);
            }
            let own_column = partial.column(own_row);
            for (column, &[down, right]) in
                map[own_row * columns..][..=own_column].iter().enumerate()
            {
                let row = wrapped(anchor[0] + usize::from(down), rows);
                let bit = 1 << wrapped(anchor[1] + usize::from(right), columns);
                match (column < own_column, partial.open[row] & bit != 0, partial.is_empty(row)) {
                    (true, _, true) => partial.open[row] &= !bit,
                    (true, true, false) => return Image::Earlier,
                    (false, false, _) => return Image::Later,
                    (false, true, true) => return Image::Awaits(row),
                    (true, false, false) | (false, true, false) => {}
                }
            }
        }
        Image::Equal
    }
}

enum Image {
    Earlier,
    Equal,
    Later,
    /// The comparison depends on the piece in this row.
    Awaits(usize),
}

/// The one-to-one linear maps of a torus that keep the moves, the identity first.
fn linear_maps(&Rows { graph, layer, .. }: &Rows) -> Vec<SquareMap> {
    let (shape, moves) = (graph.shape, graph.lone_rivals(layer, 0));
    // A map is known by its images of a step down and a step to the right.
    let image = |[down, right]: [Square; 2], of: Square| {
        let row = of.row * down.row + of.column * right.row;
        let column = of.row * down.column + of.column * right.column;
        Square::new(row % shape.height, column % shape.width)
    };
    let keeps_moves = |&steps: &[Square; 2]| {
        let mut laps = [Square::new(shape.height, 0), Square::new(0, shape.width)].into_iter();
        laps.all(|lap| image(steps, lap) == Square::new(0, 0)) && { moves }
            .all(|to| moves.has(shape.index(image(steps, shape.square(to)))))
    };
    let steps =
        (moves | SquareSet::only(1) | SquareSet::only(shape.width)).map(|to| shape.square(to));
    let pairs = steps.clone().flat_map(|down| steps.clone().map(move |right| [down, right]));
    let all: SquareSet = (0..shape.area()).collect();
    let maps =
        pairs.filter(keeps_moves).map(|steps| SquareMap::new(shape, |square| image(steps, square)));
    let mut maps = Vec::from_iter(maps.filter(|map| map.of_all(all) == all));
    maps.sort();
    maps
}
