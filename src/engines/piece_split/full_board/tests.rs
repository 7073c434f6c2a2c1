//! The cells of large numbers, which whole counts reach only on boards that take minutes.

use super::avoiding::{Avoiding, Scratch};
use super::diagonals::{Diagonals, Numbering, Weighted};
use super::lists::Lists;
use crate::base::simd::{Kernel, Vectors};
use crate::base::{Control, Simd};
use crate::engines::piece_split::board::Board;
use crate::engines::piece_split::lines::subsets;
use crate::model::{Error, Kind, Shape};

const SIDE: usize = 14;

/// The cells of four pieces against four, where each tabled set has `scale` times its ways.
struct Scaled(u32);

impl Kernel for Scaled {
    type Output = Result<(), Error>;

    fn run<V: Vectors>(self, v: V) -> Self::Output {
        let board = Board::new(Shape::square_of(SIDE), Kind::Semiqueen, (0..SIDE * SIDE).collect())
            .unwrap();
        let (numbering, control, sets) = (Numbering::new(SIDE)?, &Control::new(), subsets(127, 4));
        let [tabled, listed] = [(0, 0b0001111), (3, 0b1110100)].map(|(class, rows)| {
            numbering.catalogue(&board.class(class), rows, 127, control).unwrap()
        });
        let scaled = |set: &Weighted| Weighted { ways: set.ways * self.0, ..*set };
        let lanes = Vec::from_iter(
            sets[..20].iter().map(|&it| Vec::from_iter(tabled[it as usize].iter().map(scaled))),
        );

        let (diagonals, mut table, mut cells) =
            (Diagonals::new(SIDE, 4), Avoiding::default(), Vec::new());
        let slices = Vec::from_iter(lanes.iter().map(Vec::as_slice));
        Scratch::new(SIDE, 4)?.fill(v, &slices, &diagonals, &mut table, control)?;
        let lists = Lists::new(&board.class(3), (&[0b1110100], &sets), true, &numbering, control)?;
        let selection = lists.select(1, sets.len())?;
        lists.fill(v, &selection, (&table, &diagonals), &mut cells, control)?;

        for (&columns, &place) in sets.iter().zip(&selection.places[0]) {
            for (lane, theirs) in lanes.iter().enumerate() {
                let pairs = listed[columns as usize]
                    .iter()
                    .flat_map(|one| theirs.iter().map(move |it| (one, it)));
                let peaceful = pairs.filter(|(one, other)| one.set & other.set == 0);
                let expected: u64 =
                    peaceful.map(|(one, other)| u64::from(one.ways) * u64::from(other.ways)).sum();
                assert_eq!(u64::from(cells[place as usize][lane / 16][lane % 16]), expected);
            }
        }
        Ok(())
    }
}

#[test]
fn cells_past_16_bits_are_exact_and_past_32_are_refused() {
    for simd in Simd::available() {
        for scale in [1, 700, 2500, 30_000, 1_000_000] {
            assert_eq!(simd.run(Scaled(scale)), Ok(()), "{simd}, times {scale}");
        }
        assert_eq!(simd.run(Scaled(150_000_000)), Err(Error::Overflow));
    }
}
