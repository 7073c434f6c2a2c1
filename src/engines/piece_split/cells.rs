//! The cells of the tables, and the guard on their size.

use std::ops::{Deref, DerefMut};

use bytemuck::{Pod, Zeroable};

use crate::model::Error;

/// Sixteen cells that fill a line of the cache. Plain loops over them become vector code.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Cells(pub [u32; 16]);

impl Deref for Cells {
    type Target = [u32; 16];

    #[inline(always)]
    fn deref(&self) -> &[u32; 16] {
        &self.0
    }
}

impl DerefMut for Cells {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [u32; 16] {
        &mut self.0
    }
}

/// `number` in a narrower type. A cell or a sum that could overflow ends the count here.
#[inline(always)]
pub fn fitting<T: TryFrom<u128>>(number: impl Into<u128>) -> Result<T, Error> {
    T::try_from(number.into()).map_err(|_| Error::Overflow)
}
