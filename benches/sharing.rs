//! What many threads gain by sharing a piece's steps. It times every step on one thread, and
//! replays those times on more threads than this machine has.
//!
//!     cargo bench --features replay --bench sharing -- 19 20 21 22

#[path = "../tests/known.rs"]
#[expect(dead_code, reason = "only the totals are checked")]
mod known;
mod support;

use clap::Parser;
use queenside::queens::Recording;

#[derive(Parser)]
struct Arguments {
    /// The boards to count
    #[arg(default_values_t = [19, 20, 21], value_parser = clap::value_parser!(u8).range(..=22))]
    sizes: Vec<u8>,

    /// The numbers of threads to replay on
    #[arg(long, value_delimiter = ',', default_values_t = [32, 128])]
    threads: Vec<usize>,

    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() {
    let arguments = Arguments::parse();
    support::name_machine("auto");
    println!("| n | Pieces | Threads | Speed-up with whole pieces | With shared steps | Gain |");
    println!("|--:|--:|--:|--:|--:|--:|");
    for n in arguments.sizes.into_iter().map(usize::from) {
        let recording = Recording::new(n).expect("nothing stops the count");
        let seconds = |threads, may_help| {
            let (time, twelfths) = recording.replay(threads, may_help);
            assert_eq!(twelfths, 12 * known::TOTAL[n], "the total of n = {n}");
            time.as_secs_f64()
        };
        for &threads in &arguments.threads {
            let [whole, shared] =
                [false, true].map(|help| seconds(1, false) / seconds(threads, help));
            let (pieces, gain) = (recording.tasks(), shared / whole);
            println!("| {n} | {pieces} | {threads} | {whole:.0} | {shared:.0} | {gain:.2} |");
        }
    }
}
