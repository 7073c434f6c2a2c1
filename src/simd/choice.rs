//! The back ends by name.

use std::fmt;

/// A set of vector instructions that counting and listing can run on. All give the same answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Simd {
    /// AVX-512, using its bit-counting instructions (BITALG) where the CPU has them.
    Avx512,
    /// AVX-512 without BITALG, as on Skylake and Cascade Lake.
    Avx512Bw,
    /// AVX2.
    Avx2,
    /// NEON, on 64-bit Arm.
    Neon,
    /// Plain Rust, for every CPU.
    Portable,
}

impl Simd {
    /// Every back end, the fastest first.
    pub const ALL: &[Self] =
        &[Self::Avx512, Self::Avx512Bw, Self::Avx2, Self::Neon, Self::Portable];

    /// The fastest back end of this CPU.
    pub fn best() -> Self {
        Self::available().next().unwrap_or(Self::Portable)
    }

    /// The back ends that this CPU can run, the fastest first.
    pub fn available() -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().filter(|&simd| simd == Self::Portable)
    }

    /// The name that `--simd` takes.
    pub fn name(self) -> &'static str {
        match self {
            Self::Avx512 => "avx512",
            Self::Avx512Bw => "avx512bw",
            Self::Avx2 => "avx2",
            Self::Neon => "neon",
            Self::Portable => "portable",
        }
    }
}

impl fmt::Display for Simd {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
