//! Counts: a quick one or an estimate on one worker, and long ones in portions, which the page deals
//! out.

use std::time::Duration;

use queenside::queens::{self, Error, Options, Portion};
use queenside::render::Picture;
use queenside::{Control, pieces};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::job;
use crate::queens::Setup;
use crate::reply::Reply;

/// How long a count may take that nobody has asked for.
const QUICK: Duration = Duration::from_secs(1);
/// An estimate of the largest board reaches this well within that time.
const PRECISION: f64 = 0.02;

/// `null` if it lacks the time or the memory. Nobody asked, so that is no fault.
pub fn quickly(setup: Setup) -> Reply {
    let options = Options::new().control(Control::with_timeout(QUICK));
    match queens::count(&setup.problem()?, &options) {
        Err(Error::Stopped(_) | Error::OutOfMemory { .. } | Error::OutOfReach { .. }) => {
            Ok(Value::Null)
        }
        counted => Ok(counted?.solutions().to_string().into()),
    }
}

/// The words of an estimate, or `null` if the board has none with an interval in the time.
pub fn approximately(setup: Setup) -> Reply {
    let options = Options::new().control(Control::with_timeout(QUICK));
    // One seed for all, so that the figure does not change on a reload.
    let about = queens::approx_count(&setup.problem()?, PRECISION, 0, &options).ok();
    let about = about.filter(|about| about.exact().is_none() && about.margin().is_some());
    Ok(about.map(|about| about.to_string()).into())
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Most {
    setup: Setup,
    /// Whether an answer on the screen depends on it, so that it is worth any time.
    is_needed: bool,
}

/// How many fit of the kind of which the most are wanted, or `null` if that was not found.
pub fn most(Most { setup, is_needed }: Most) -> Reply {
    let control = if is_needed { Control::new() } else { Control::with_timeout(QUICK) };
    let most = pieces::most(&setup.problem()?, &Options::new().control(control));
    Ok(most.ok().flatten().into())
}

#[derive(Deserialize)]
pub struct PortionOfSetup {
    setup: Setup,
    index: usize,
    portions: usize,
}

impl PortionOfSetup {
    fn portion(&self) -> Reply<Portion> {
        Ok(Portion::new(self.index, self.portions).ok_or("there is no such portion")?)
    }
}

#[derive(Deserialize)]
pub struct Subtotals {
    setup: Setup,
    subtotals: Vec<String>,
}

pub fn portion(asked: PortionOfSetup) -> Reply {
    Ok(asked.portion()?.count(&asked.setup.problem()?, &job::options())?.into())
}

pub fn add_up(Subtotals { setup, subtotals }: Subtotals) -> Reply {
    Ok(json!(Portion::add_up(&setup.problem()?, &subtotals)?))
}

pub fn heat_portion(asked: PortionOfSetup) -> Reply {
    Ok(asked.portion()?.count_by_square(&asked.setup.problem()?, &job::options())?.into())
}

pub fn heat_map(Subtotals { setup, subtotals }: Subtotals) -> Reply {
    let problem = setup.problem()?;
    let counts = Portion::add_up_by_square(&problem, &subtotals)?;
    let picture = Picture::heat_map(&problem, &counts)?;
    Ok(json!({ "solutions": counts.solutions().to_string(), "drawing": picture }))
}
