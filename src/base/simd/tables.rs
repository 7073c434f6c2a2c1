//! Tables for byte shuffles, which stand in for instructions that a back end lacks.

#![allow(dead_code, reason = "each back end uses its own")]

/// The number of ones in each value of four bits, for a byte shuffle to look up.
pub const NIBBLE_ONES: [u8; 16] = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4];

/// For each choice of four words, the positions of the chosen ones' bytes.
pub static CHOSEN_BYTES: [[u32; 4]; 16] = {
    let mut table = [[0; 4]; 16];
    let mut keep = 0;
    while keep < 16 {
        let (mut rest, mut place) = (keep as u32, 0);
        while rest != 0 {
            table[keep][place] = 0x0302_0100 + 0x0404_0404 * rest.trailing_zeros();
            (rest, place) = (rest & (rest - 1), place + 1);
        }
        keep += 1;
    }
    table
};
