//! Counts: a quick one on one worker, and long ones in portions, which the page deals out.

use std::time::Duration;

use queenside::Control;
use queenside::pieces::{self, Error};
use queenside::playground::{self, Portion, Subtotal};
use queenside::queens::{self, BySquare, Options};
use queenside::render::Picture;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::drawing::drawing;
use crate::job;
use crate::queens::Setup;
use crate::reply::Reply;

/// How long a count may take that nobody has asked for.
const QUICK: Duration = Duration::from_secs(1);
const HEAT_MAP: &str = "the heat map";

/// `null` if it lacks the time or the memory. Nobody asked, so that is no fault.
pub fn quickly(setup: Setup) -> Reply {
    use queens::Error::{OutOfMemory, Stopped};
    let options = Options::new().control(Control::with_timeout(QUICK));
    match pieces::count(&setup.problem()?, &options) {
        Err(Error::Queens(Stopped(_) | OutOfMemory { .. }) | Error::OutOfReach { .. }) => {
            Ok(Value::Null)
        }
        counted => Ok(counted?.solutions().to_string().into()),
    }
}

#[derive(Deserialize)]
pub struct Part {
    setup: Setup,
    index: usize,
    portions: usize,
}

impl Part {
    fn portion(&self) -> Reply<Portion> {
        Ok(Portion::new(self.index, self.portions).ok_or("there is no such portion")?)
    }
}

#[derive(Deserialize)]
pub struct Parts<T> {
    setup: Setup,
    subtotals: Vec<T>,
}

pub fn portion(part: Part) -> Reply {
    let own = playground::count_portion(&part.setup.problem()?, part.portion()?, &job::options())?;
    Ok(own.map(|subtotal| subtotal.to_string()).into())
}

pub fn add_up(Parts { setup, subtotals }: Parts<String>) -> Reply {
    let subtotals: Result<Vec<Subtotal>, _> = subtotals.iter().map(|text| text.parse()).collect();
    Ok(playground::add_up(&setup.problem()?, &subtotals?)?.to_string().into())
}

/// Its numbers are text, since they outgrow those of JavaScript.
#[derive(Deserialize)]
pub struct Heat {
    solutions: String,
    squares: Vec<String>,
}

pub fn heat_portion(part: Part) -> Reply {
    let problem = part.setup.classic(HEAT_MAP)?;
    let own = playground::count_portion_by_square(&problem, part.portion()?, &job::options())?;
    let heat = |counts: BySquare| {
        let squares = Vec::from_iter(counts.rows().iter().flatten().map(u128::to_string));
        json!({ "solutions": counts.solutions().to_string(), "squares": squares })
    };
    Ok(own.map(heat).into())
}

pub fn heat_map(Parts { setup, subtotals }: Parts<Heat>) -> Reply {
    let problem = setup.classic(HEAT_MAP)?;
    let solutions = &subtotals.first().ok_or("no portion was counted")?.solutions;
    let squares = |heat: &Heat| heat.squares.iter().map(|count| count.parse()).collect();
    let portions: Vec<Vec<u128>> = subtotals.iter().map(squares).collect::<Result<_, _>>()?;
    let counts = playground::add_up_by_square(&problem, solutions.parse()?, &portions)?;
    let picture = Picture::heat_map(&problem, &counts)?;
    Ok(json!({ "solutions": solutions, "drawing": drawing(&picture) }))
}
