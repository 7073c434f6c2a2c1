//! An answer, or the reason why there is none.

use std::fmt::Display;

use queenside::Named;
use queenside::queens::Error;
use serde::Serialize;
use serde_json::Value;

pub type Reply<T = Value> = Result<T, Refusal>;

#[derive(Serialize)]
pub struct Refusal {
    pub message: String,
    /// The field at fault, where a question has several.
    pub field: Option<&'static str>,
}

impl<E: Display> From<E> for Refusal {
    fn from(error: E) -> Self {
        Self { message: error.to_string(), field: None }
    }
}

/// Lays an error at the door of `field`.
pub fn blame<E: Display>(field: &'static str) -> impl Fn(E) -> Refusal {
    move |error| Refusal { field: Some(field), ..error.into() }
}

/// An error of the library. If that asks for the stars, the `control` that states them is named.
pub fn advised(control: &str, error: Error) -> Refusal {
    match error {
        Error::UnstatedStars(_) => blame("problem")(format!("{error} under {control}")),
        _ => error.into(),
    }
}

/// The format with this name. No name leaves the choice to the reader.
pub fn format_named<F: Named>(name: &str) -> Reply<Option<F>> {
    let named = || F::from_name(name).ok_or_else(|| format!("there is no format `{name}`").into());
    (!name.is_empty()).then(named).transpose()
}
