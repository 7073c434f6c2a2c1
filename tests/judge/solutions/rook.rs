//! Der Turm schlägt höchstens vier Bauern.

impl Solution {
    pub fn num_rook_captures(board: Vec<Vec<char>>) -> i32 {
        let rook = board.concat().iter().position(|&cell| cell == 'R').unwrap();
        println!("the rook is on {rook}");
        let mut captures = 0;
        for (dx, dy) in [(-1, 0), (0, 1), (1, 0), (0, -1)] {
            let (mut x, mut y) = (rook as i32 / 8, rook as i32 % 8);
            while (0..8).contains(&x) && (0..8).contains(&y) {
                match board[x as usize][y as usize] {
                    'B' => break,
                    'p' => {
                        captures += 1;
                        break;
                    }
                    _ => (x, y) = (x + dx, y + dy),
                }
            }
        }
        captures
    }
}
