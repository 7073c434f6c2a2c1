//! Tests a learner's own solution, and finds the smallest case that breaks it.
//!
//! Each file uses only those above it.
//!
//! | File | Job |
//! |---|---|
//! | `case.rs` | The exercises, and one call of a solution with its right answer |
//! | `language.rs` | The table of languages, each with a file in `templates/` |
//! | `source.rs` | Reads a solution, and tells its exercise and its style |
//! | `group.rs` | Ends a process together with all that it starts |
//! | `process.rs` | Listens to a process, and tells its answers from its prints |
//! | `crash.rs` | Finds the cause of a crash, and its lines in the solution |
//! | `build.rs` | Builds a solution with the template of its language |
//! | `program.rs` | What is judged: a bare solution, or the user's command |
//! | `trial.rs` | Gives a program cases, within the time |
//! | `shrink.rs` | Makes a counterexample as small as it can be |
//! | `boards.rs` | The boards of the rook exercise |
//! | `growth.rs` | Times a right solution beside the textbook methods |
//! | `plan.rs` | The cases of each exercise, in order |
//! | `diagnosis.rs` | Says and draws what is wrong with an answer |
//! | `verdict.rs` | The outcome, in words and as JSON |

mod boards;
mod build;
mod case;
mod crash;
mod diagnosis;
mod group;
mod growth;
mod language;
mod plan;
mod process;
mod program;
mod shrink;
mod source;
mod trial;
mod verdict;

pub use build::Build;
pub use case::Exercise;
pub use plan::judge;
pub use program::Program;
pub use source::Source;
pub use verdict::Verdict;
