//! The JSON that clingo prints with `--outf=2`. Its models are read as those of its plain output.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::found::Found;
use super::solvers::{QUIET, STOPPED, atoms, queens_among};
use crate::formats::json::unquoted;
use crate::formats::text::{LineCounter, Remark, refuse};
use crate::model::{AnswerFormat, Natural, ReadError};

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
pub struct Run<'a> {
    #[serde(borrow)]
    call: Vec<Call<'a>>,
    result: &'a str,
    models: Models<'a>,
}

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct Call<'a> {
    #[serde(borrow, default)]
    witnesses: Vec<Witness<'a>>,
}

/// A model, as its atoms.
#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct Witness<'a> {
    #[serde(borrow)]
    value: Vec<&'a RawValue>,
}

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct Models<'a> {
    #[serde(borrow)]
    number: &'a RawValue,
    /// `no` if the search found every model.
    more: &'a str,
}

impl<'a> Run<'a> {
    /// The run that a value of JSON tells of, if it is clingo's.
    pub fn of(json: &'a str) -> Option<Self> {
        json.contains(r#""Call""#).then(|| serde_json::from_str(json).ok())?
    }

    /// Adds what the run found. `lines` counts the lines of the text that it was read from.
    pub fn read(&self, lines: &mut LineCounter, found: &mut Found) -> Result<(), ReadError> {
        let (mut models, status_line) = (Vec::new(), lines.line_of(self.result));
        for witness in self.call.iter().flat_map(|call| &call.witnesses) {
            let line = witness.value.first().map_or(status_line, |atom| lines.line_of(atom.get()));
            let text =
                Vec::from_iter(witness.value.iter().map(|atom| unquoted(atom.get()))).join(" ");
            let remark = Remark { text: &text, line, is_whole: true };
            models.push(queens_among(&atoms(&text).unwrap_or_default(), true, remark)?);
        }
        match self.result {
            "UNSATISFIABLE" => found.deny(status_line),
            "UNKNOWN" if models.is_empty() => return refuse(status_line, STOPPED),
            _ if self.models.more == "no" => {
                let number = unquoted(self.models.number.get());
                let total = Natural::from_digits(number.strip_suffix(".0").unwrap_or(&number));
                let Some(total) = total else {
                    return refuse(status_line, "the number of models is not a whole number");
                };
                found.claim(total, status_line);
            }
            _ if models.is_empty() => return refuse(status_line, QUIET),
            _ => {}
        }
        found.push_pairs(AnswerFormat::Asp, &models, None)
    }
}
