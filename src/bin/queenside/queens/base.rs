//! The `--base` option of the commands that write or read lists of columns.

use clap::{Args, ValueEnum};
use queenside::queens::Base;

#[derive(Args)]
pub struct BaseArgs {
    /// The number of the first column in lists of columns
    #[arg(long, value_name = "0|1", hide_possible_values = true)]
    base: Option<FirstColumn>,
}

#[derive(Clone, Copy, ValueEnum)]
enum FirstColumn {
    #[value(name = "0")]
    Zero,
    #[value(name = "1")]
    One,
}

impl BaseArgs {
    /// The base, if the user gave one.
    pub fn given(&self) -> Option<Base> {
        self.base.map(|first| match first {
            FirstColumn::Zero => Base::Zero,
            FirstColumn::One => Base::One,
        })
    }
}
