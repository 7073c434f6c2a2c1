//! FEN text to legal captures, against cozy-chess, and ten million lines through the program.
//!
//! `cargo bench --bench captures` takes its positions from `positions/` in the folder that
//! `QUEENSIDE_DATA` names, or from seeded random games. It fails if a target is missed.

mod support;

use std::error::Error;
use std::hint::black_box;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::Stdio;
use std::time::Instant;
use std::{env, fs, thread};

use queenside::board::Position;
use queenside::captures::legal_captures;
use queenside::formats::chess::Positions;
use rand_core::{Rng, SeedableRng};
use wait4::Wait4;

type Result<T> = std::result::Result<T, Box<dyn Error>>;
/// The file and rank of a capture's two squares, from 0.
type Move = [u8; 4];

const TARGET_RATIO: f64 = 2.0;
const STREAM_LINES: usize = 10_000_000;
const TARGET_MEGABYTES: f64 = 64.0;

fn main() -> Result<()> {
    let fens = match env::var_os("QUEENSIDE_DATA") {
        Some(folder) => from_files(&Path::new(&folder).join("positions"))?,
        None => from_games(),
    };
    println!("CPU: {}", support::cpu_name());
    let ratio = race(&fens);
    let list =
        stream("FEN list", "", &fens.iter().map(|fen| format!("{fen}\n")).collect::<Vec<_>>())?;
    let rows: Vec<_> =
        fens.iter().map(|fen| format!("00sHx,{fen},e8d7 a2e6,1760,mate\n")).collect();
    let table = stream("CSV", "PuzzleId,FEN,Moves,Rating,Themes\n", &rows)?;
    if ratio < TARGET_RATIO || list.max(table) >= TARGET_MEGABYTES {
        return Err(
            format!("the targets are {TARGET_RATIO} times and {TARGET_MEGABYTES} MB").into()
        );
    }
    Ok(())
}

/// The positions of the suites as six-field FEN, less those that cozy-chess refuses.
fn from_files(folder: &Path) -> Result<Vec<String>> {
    let mut paths =
        fs::read_dir(folder)?.map(|file| Ok(file?.path())).collect::<Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|end| end == "epd" || end == "csv"));
    paths.sort();
    let mut fens = Vec::new();
    for path in paths {
        for entry in Positions::new(fs::File::open(path)?) {
            fens.push(entry??.position.to_string());
        }
    }
    let total = fens.len();
    fens.retain(|fen| cozy_chess::Board::from_fen(fen, false).is_ok());
    println!("{} of {total} positions; cozy-chess refuses the rest", fens.len());
    Ok(fens)
}

fn from_games() -> Vec<String> {
    let mut random = rand_pcg::Pcg64::seed_from_u64(1);
    let (mut fens, mut game) = (Vec::new(), cozy_chess::Board::default());
    while fens.len() < 2000 {
        let mut moves = Vec::new();
        game.generate_moves(|piece_moves| {
            moves.extend(piece_moves);
            false
        });
        if moves.is_empty() || game.fullmove_number() > 50 {
            game = cozy_chess::Board::default();
        } else {
            game.play(moves[random.next_u32() as usize % moves.len()]);
            fens.push(game.to_string());
        }
    }
    println!("{} positions from random games; QUEENSIDE_DATA is not set", fens.len());
    fens
}

fn ours(fen: &str, found: &mut Vec<Move>) {
    let position: Position = fen.parse().expect("a FEN");
    found.extend(legal_captures(&position).map(|capture| {
        let (from, to) = (capture.from, capture.to);
        [from.column(), 7 - from.row(), to.column(), 7 - to.row()].map(|index| index as u8)
    }));
}

/// The quickest way that cozy-chess offers: it masks whole sets of moves, and sorts nothing.
fn theirs(fen: &str, found: &mut Vec<Move>) {
    use cozy_chess::{Board, Piece, Rank, Square};
    let board = Board::from_fen(fen, false).expect("a FEN");
    let (turn, enemies) = (board.side_to_move(), board.colors(!board.side_to_move()));
    let passed = board.en_passant().map(|file| Square::new(file, Rank::Sixth.relative_to(turn)));
    let pawn_targets = passed.map_or(enemies, |square| enemies | square.bitboard());
    board.generate_moves(|moves| {
        let from = moves.from;
        for to in moves.to & if moves.piece == Piece::Pawn { pawn_targets } else { enemies } {
            found.push([from.file() as u8, from.rank() as u8, to.file() as u8, to.rank() as u8]);
        }
        false
    });
}

/// How many times as fast as cozy-chess this library is, once both have given the same answers.
fn race(fens: &[String]) -> f64 {
    for fen in fens {
        let (mut found, mut expected) = (Vec::new(), Vec::new());
        ours(fen, &mut found);
        theirs(fen, &mut expected);
        expected.sort_unstable();
        assert_eq!(found, expected, "{fen}");
    }
    let mut best = [f64::INFINITY; 2];
    let mut found = Vec::new();
    for _ in 0..200 {
        for (best, find) in best.iter_mut().zip([ours, theirs]) {
            let start = Instant::now();
            for fen in fens {
                found.clear();
                find(black_box(fen), &mut found);
                black_box(&found);
            }
            *best = best.min(start.elapsed().as_secs_f64() * 1e9 / fens.len() as f64);
        }
    }
    let [ours, theirs] = best;
    println!(
        "queenside {ours:.0} ns a position, cozy-chess {theirs:.0} ns: {:.1} times",
        theirs / ours
    );
    theirs / ours
}

/// Pipes the lines through the program again and again, and gives its peak memory in MB.
fn stream(name: &str, header: &str, lines: &[String]) -> Result<f64> {
    let start = Instant::now();
    let mut program =
        support::queenside(&["captures"]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let (mut input, output) = program.stdin.take().zip(program.stdout.take()).ok_or("no pipes")?;
    let counter = thread::spawn(|| {
        let mut output = BufReader::new(output);
        (0..).take_while(|_| output.skip_until(b'\n').is_ok_and(|length| length > 0)).count()
    });
    let block = lines.concat();
    input.write_all(header.as_bytes())?;
    for _ in 0..STREAM_LINES / lines.len() {
        input.write_all(block.as_bytes())?;
    }
    input.write_all(lines[..STREAM_LINES % lines.len()].concat().as_bytes())?;
    drop(input);
    let ended = program.wait4()?;
    assert!(ended.status.success());
    assert_eq!(counter.join().ok(), Some(STREAM_LINES));

    let megabytes = ended.rusage.maxrss as f64 / 1e6;
    let seconds = start.elapsed().as_secs_f64();
    println!("{name}: {STREAM_LINES} lines in {seconds:.1} s and {megabytes:.1} MB");
    Ok(megabytes)
}
