struct Solution;

impl Solution {
    fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let mut boards = Vec::new();
        place(n as usize, &mut Vec::new(), &mut HashSet::new(), &mut boards);
        boards
    }
}

type Lines = HashSet<(char, usize)>;

fn place(n: usize, rows: &mut Vec<String>, used: &mut Lines, boards: &mut Vec<Vec<String>>) {
    let row = rows.len();
    if row == n {
        return boards.push(rows.clone());
    }
    for column in 0..n {
        let lines = [('|', column), ('/', row + column), ('\\', row - column + n)];
        if lines.iter().all(|line| !used.contains(line)) {
            used.extend(lines);
            rows.push(".".repeat(column) + "Q" + &".".repeat(n - column - 1));
            place(n, rows, used, boards);
            rows.pop();
            used.retain(|line| !lines.contains(line));
        }
    }
}

fn main() {
    println!("{:?}", Solution::solve_n_queens(4));
}
