//! Real kills, signals and failed writes.

use std::thread::sleep;
use std::time::Duration;

use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg64;

use super::{Folder, SEVENTEEN, answer, records};

#[test]
fn kills_at_random_moments_never_change_the_total() {
    let mut random = Pcg64::seed_from_u64(17);
    let all = records(SEVENTEEN);
    let mut kills_amid_work = 0;
    while kills_amid_work < 20 {
        let folder = Folder::new();
        // The delays grow, so that a slow machine gets to the end too.
        for round in 1.. {
            let before = folder.read("j");
            let mut count =
                folder.start(&format!("count 17 --journal j --threads {}", 1 + round % 3));
            sleep(Duration::from_micros(random.next_u64() % (5000 * round)));
            count.child().kill().unwrap();
            let printed = count.wait().get_output().stdout.clone();

            let after = folder.read("j");
            assert!(after.starts_with(&before[..before.rfind('\n').unwrap_or(0)]));
            let merged = folder.run("merge j");
            if merged.get_output().status.success() {
                merged.stdout(answer(17));
                assert!(printed.is_empty() || printed == answer(17).as_bytes());
                break;
            }
            merged.stdout("");
            assert_eq!(printed, b"");
            kills_amid_work += usize::from(after.len() > before.len());
        }
        folder.run("count 17 --journal j").success().stdout(answer(17));
        assert_eq!(records(&folder.read("j")), all, "each piece is recorded once");
    }
}

#[cfg(unix)]
mod unix {
    use std::os::unix::process::ExitStatusExt;
    use std::process::Command;

    use assert_cmd::assert::OutputAssertExt;
    use predicates::str::contains;

    use crate::journal::{Folder, PROGRAM, SEVENTEEN, answer, records};

    #[test]
    fn a_signal_stops_the_count_and_it_says_how_to_resume() {
        // A shell reports 130 for both, but leaves a loop only at a death by Ctrl-C's signal.
        for (signal, ending) in [("INT", (None, Some(2))), ("TERM", (Some(130), None))] {
            let folder = Folder::new();
            let mut count = folder.start("count 21 --journal j --threads 2");
            folder.wait_for_lines("j", 3, &mut count);
            let kill = format!("kill -s {signal} {}", count.child().id());
            Command::new("sh").args(["-c", &kill]).assert().success();
            let stopped = count.wait().stdout("");
            let status = stopped.get_output().status;
            assert_eq!((status.code(), status.signal()), ending);

            let journal = folder.read("j");
            let held = records(&journal).len();
            assert!(journal.ends_with('\n'));
            stopped
                .stderr(contains(format!("interrupted; the journal holds {held} of 799 pieces")))
                .stderr(contains("To resume, run the same command again:\n"))
                .stderr(contains(" count 21 --journal j --threads 2\n"));
            let missing = format!("{} of 799 pieces are missing", 799 - held);
            folder.run("merge j").code(1).stderr(contains(missing));
        }
    }

    /// A limit on the size of files makes a write stop short and then fail, as a full disk does.
    #[test]
    fn a_full_disk_is_an_error_and_the_count_resumes() {
        let folder = Folder::new();
        for blocks in [0, 1, 1] {
            let script = format!("ulimit -f {blocks} && exec \"$0\" count 17 --journal j");
            let mut shell = Command::new("sh");
            shell.current_dir(&folder.0).args(["-c", &script, PROGRAM]);
            shell.assert().code(2).stdout("").stderr(contains("error: cannot write j: "));
            folder.run("merge j").failure().stdout("");
        }
        assert!(records(&folder.read("j")).len() > 10);
        folder.run("count 17 --journal j").success().stdout(answer(17));
        assert_eq!(records(&folder.read("j")), records(SEVENTEEN));
    }
}
