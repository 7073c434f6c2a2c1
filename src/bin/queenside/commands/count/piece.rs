//! `queenside count --piece`

use std::path::Path;

use queenside::journal::{Record, Tally, Task};
use queenside::pieces::Army;
use queenside::queens::{Options, Problem};

use crate::failure::{Outcome, note, warn_of};
use crate::output::TextOrJson;

/// Prints the task's record, and compares it with that of `journal`, which is only read.
pub fn recompute(
    problem: &Problem,
    task: Task,
    journal: Option<&Path>,
    options: &Options,
    format: TextOrJson,
) -> Outcome {
    let tally = journal.map(|path| Tally::read(&[path], options)).transpose()?;
    if let Some(tally) = &tally {
        tally.require_problem(problem)?;
        tally.require_format_of(task)?;
        warn_of(tally.warnings());
    }
    for record in Record::compute(problem, &[task], options)? {
        format.print(record, record)?;
        if let Some(tally) = &tally {
            tally.confirm(&record)?;
            note("the journal agrees");
        }
    }
    Ok(())
}

/// Reads the value of `--piece`, which is easily typed for `--pieces`.
pub fn read_id(text: &str) -> Result<Task, String> {
    text.parse::<Task>().map_err(|error| match text.parse::<Army>() {
        Ok(_) => "this names pieces to place, so write --pieces".into(),
        Err(_) => error.to_string(),
    })
}
