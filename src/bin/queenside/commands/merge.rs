//! `queenside merge`

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

use clap::Args;
use queenside::Control;
use queenside::journal::{Shard, Tally};
use queenside::queens::Options;
use serde_json::json;

use crate::args::search::{MachineArgs, TimeoutArgs};
use crate::failure::{Outcome, note, warn_of};
use crate::output::{TextOrJson, print_json};
use crate::progress::with_progress;

/// Add the journals of a count that ran in parts
#[derive(Args)]
#[command(after_help = "\
It exits with 1 if work is missing or records disagree, and names them. Unfinished shards are
listed as `sbatch --array=` takes them.

Examples:
  queenside merge parts/*.journal
  queenside merge parts/*.journal --unique
  queenside merge 25.journal --recheck 100     audit a result")]
pub struct MergeCommand {
    /// Journals of one count, in any order; work that several hold counts once
    #[arg(required = true, value_name = "JOURNAL")]
    journals: Vec<PathBuf>,

    /// Count one solution of each set that turn or mirror into each other
    #[arg(long)]
    unique: bool,

    /// Recompute K random pieces of work, each on another back end than the one that recorded it
    #[arg(long, value_name = "K")]
    recheck: Option<u64>,

    /// Repeat the choice of an earlier --recheck
    #[arg(long, value_name = "S", requires = "recheck")]
    seed: Option<u64>,

    /// How to write the answer
    #[arg(long, default_value = "text")]
    format: TextOrJson,

    #[command(flatten)]
    machine: MachineArgs,

    #[command(flatten)]
    timeout: TimeoutArgs,
}

impl MergeCommand {
    pub fn run(self) -> Outcome {
        let control = self.timeout.start();
        let options = self.machine.options(&control).unique(self.unique);
        let tally = Tally::read(&self.journals, &options)?;
        warn_of(tally.warnings());
        // This comes first, so that one shard can be audited without the others.
        if let Some(count) = self.recheck {
            self.recheck(&tally, count, &options, &control)?;
        }
        let reached = tally.subtotal(Shard::WHOLE);
        if reached.recorded() < reached.tasks() && self.format == TextOrJson::Json {
            let shards = tally.unfinished_shards(&options)?;
            let mut json = match (tally.size(), tally.problem().width()) {
                (n, width) if n == width => json!({"n": n}),
                (height, width) => json!({"height": height, "width": width}),
            };
            json["complete"] = json!(false);
            json["pieces"] = json!(reached.tasks());
            json["recorded"] = json!(reached.recorded());
            json["unfinished_shards"] = shards.iter().map(Shard::to_string).collect();
            // The exit code must say "incomplete" even if nobody reads this.
            _ = print_json(json);
        }
        let total = tally.total(&options)?;
        self.format.print_count(None, "", &total)
    }

    fn recheck(&self, tally: &Tally, count: u64, options: &Options, control: &Control) -> Outcome {
        // Whoever made the journal must not be able to foresee the choice.
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
        let recheck = with_progress(control, || tally.recheck(count, seed, options))?;
        if recheck.tasks() == 0 {
            note("no piece was rechecked");
            return Ok(());
        }
        let backends: Vec<_> = recheck.backends().iter().map(|simd| simd.name()).collect();
        note(format_args!(
            "rechecked {} of {} pieces on {} (--seed {seed}): all agree",
            recheck.tasks(),
            tally.subtotal(Shard::WHOLE).recorded(),
            backends.join(" and "),
        ));
        if recheck.on_same_backend() > 0 {
            note(format_args!(
                "warning: {} of them ran on the back end that recorded them: this CPU has no other",
                recheck.on_same_backend()
            ));
        }
        Ok(())
    }
}
