//! What web/ needs beyond the API. None of it is a promise.

pub use crate::base::Portion;
pub use crate::pieces::portions::{Subtotal, add_up, count_portion};
pub use crate::queens::by_square::{add_up_by_square, count_portion_by_square};
pub use crate::render::live::{Drawing, definitions};
