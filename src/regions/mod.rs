//! For players and authors of region puzzles and Star Battles: hints, grades, mends and new puzzles.
//! [`queens`](crate::queens) counts, solves and checks them.
//!
//! ```
//! use queenside::queens::Options;
//! use queenside::regions::{self, Grade, Request, State};
//!
//! let options = Options::new();
//! let request = Request::new(8).grade(Grade::Medium).seed(1);
//! let puzzle = regions::generate(&request, &options)?.next().unwrap()?;
//! assert_eq!(regions::grade(puzzle.problem(), &options)?.grade(), Grade::Medium);
//!
//! let hint = regions::hints(puzzle.problem(), &State::default(), &options)?.next().unwrap()?;
//! assert!(hint.remove().iter().all(|&square| puzzle.solution().squares().all(|s| s != square)));
//! # Ok::<(), queenside::queens::Error>(())
//! ```

// | File | Job |
// |---|---|
// | `board`, `marked` | The rules as sets of squares; the marks so far |
// | `room` | How many stars some squares can hold |
// | `rule`, `deduce` | The names of the rules; a file for each |
// | `finding`, `words` | What a rule found, and how that is said |
// | `oracle` | What the exact search knows: mistakes, and squares that no rule rules out |
// | `hint`, `tutor` | A step for a player, and the choice of the next one |
// | `grade` | From the steps to a grade |
// | `generate` | New puzzles |
// | `split`, `mend` | Regions that are not connected; changes that leave one solution |

mod board;
mod deduce;
mod finding;
mod generate;
mod grade;
mod hint;
mod marked;
mod mend;
mod oracle;
mod room;
mod rule;
mod split;
mod tutor;
mod words;

pub use generate::{Generated, Request, generate};
pub(crate) use grade::grade_alone;
pub use grade::{Rating, grade};
pub use hint::{Group, Hint, State};
pub use mend::{Diagnosis, Mend, Mending, diagnose, mend};
pub use rule::{Grade, Rule};
pub(crate) use split::{split_among, split_regions};
pub use tutor::hints;

/// The largest board for hints and grades.
pub(crate) const MAX_HINT_SIZE: usize = 32;
