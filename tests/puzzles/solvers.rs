//! How SAT and ASP solvers end, with and without a model.

use queenside::formats::{AnswerReader, ReadError};
use queenside::queens::{self, Answer, Options, Problem};
use serde_json::{Value, json};

use crate::support::assert_refusals;

const QUIET_CLINGO: &str = "clingo version 5.4.1\nReading from q.lp\nSolving...\nSTATUS\n\nModels       : MODELS\nCalls        : 1\n";

fn clingo_text(status: &str, models: &str) -> String {
    QUIET_CLINGO.replace("STATUS", status).replace("MODELS", models)
}

fn clingo_json(status: &str, models: &[&str], number: u32, more: &str) -> String {
    let witness = |model: &&str| json!({"Value": Vec::from_iter(model.split(' '))});
    let witnesses = Value::from_iter(models.iter().map(witness));
    let call = if models.is_empty() { json!({}) } else { json!({"Witnesses": witnesses}) };
    let run = json!({
        "Solver": "clingo version 5.4.1", "Input": ["q.lp"], "Call": [call], "Result": status,
        "Models": {"Number": number, "More": more}, "Calls": 1, "Time": {"Total": 0.001},
    });
    format!("{run:#}")
}

fn read(size: usize, text: &str) -> Result<Answer, ReadError> {
    AnswerReader::new().problem(&Problem::new(size)).read(text)
}

fn is_valid(size: usize, text: &str) -> bool {
    let answer = read(size, text).unwrap_or_else(|error| panic!("{text}: {error}"));
    queens::check(Some(&Problem::new(size)), &answer, &Options::new()).unwrap().is_valid()
}

#[test]
fn unsatisfiable_claims_that_there_is_no_solution() {
    for text in [clingo_text("UNSATISFIABLE", "0"), clingo_json("UNSATISFIABLE", &[], 0, "no")] {
        assert!(is_valid(3, &text) && !is_valid(4, &text), "{text}");
    }
}

#[test]
fn the_models_and_the_total_of_clingos_json_are_judged() {
    let right = "row(1) queen(1,2) queen(2,4) queen(3,1) queen(4,3)";
    let wrong = "queen(1,1) queen(2,4) queen(3,2) queen(4,3)";
    for (models, number, more, valid) in [
        (&[right][..], 1, "yes", true),
        (&[right, wrong], 2, "no", false),
        (&[right, right], 2, "no", false),
        (&[], 2, "no", true),
        (&[], 3, "no", false),
    ] {
        let text = clingo_json("SATISFIABLE", models, number, more);
        assert_eq!(is_valid(4, &text), valid, "{text}");
    }
}

#[test]
fn a_solver_without_an_answer_is_refused_with_the_cause() {
    let (stopped, quiet) = ("the solver stopped without an answer", "did not print it");
    assert_refusals(
        |text| read(8, text),
        &[
            ("s UNKNOWN".into(), stopped),
            ("c a solver\nc * 0.02 12 0 0 0 0 0 0 7\nc UNKNOWN\nc exit 0\n".into(), stopped),
            ("INDET\n".into(), stopped),
            ("restarts : 1\n\nINDETERMINATE\n".into(), "line 3: the solver stopped"),
            (clingo_text("UNKNOWN", "0+"), stopped),
            (clingo_text("UNKNOWN", "0"), stopped),
            (clingo_json("UNKNOWN", &[], 0, "yes"), stopped),
            ("s SATISFIABLE\n".into(), quiet),
            (clingo_text("SATISFIABLE", "1+"), quiet),
            (clingo_json("SATISFIABLE", &[], 1, "yes"), quiet),
            (clingo_json("SATISFIABLE", &["row(1)"], 1, "yes"), "this model has no queen"),
        ],
    );
}
