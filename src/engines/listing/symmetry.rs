//! Picks one solution from each set that turn or mirror into each other.

use crate::model::MAX_PLAIN_SIZE;

/// Whether no turn or mirror image of this solution comes before it in the list.
pub(crate) fn is_first_image(columns: &[u32]) -> bool {
    let n = columns.len();
    let mut rows = [0; MAX_PLAIN_SIZE];
    for (row, &column) in columns.iter().enumerate() {
        rows[column as usize] = row as u32;
    }
    // Transposing, flipping top to bottom and flipping left to right give all eight images.
    [columns, &rows[..n]].into_iter().all(|image| {
        [(false, false), (false, true), (true, false), (true, true)].into_iter().all(
            |(flip_rows, flip_columns)| {
                let flipped = (0..n).map(|row| {
                    let column = image[if flip_rows { n - 1 - row } else { row }];
                    if flip_columns { n as u32 - 1 - column } else { column }
                });
                columns.iter().copied().le(flipped)
            },
        )
    })
}
