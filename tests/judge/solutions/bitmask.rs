type Mask = u32;

fn total_n_queens(n: i32) -> i32 {
    count(((1_u64 << n) - 1) as Mask, 0, 0, 0)
}

fn count(all: Mask, columns: Mask, left: Mask, right: Mask) -> i32 {
    let mut total = i32::from(columns == all);
    let mut free = all & !(columns | left | right);
    while free != 0 {
        let queen = free & free.wrapping_neg();
        total += count(all, columns | queen, (left | queen) << 1, (right | queen) >> 1);
        free ^= queen;
    }
    total
}
