//! The back ends by name, and the choice between them at run time.

use std::fmt;

use super::Vectors;

/// Work that is written once, for any back end.
pub(crate) trait Kernel {
    type Output;

    fn run<V: Vectors>(self, vectors: V) -> Self::Output;
}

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
    /// WebAssembly's vectors, in a build that enables `simd128`.
    Simd128,
}

impl Simd {
    /// Every back end, the fastest first.
    pub const ALL: &[Self] =
        &[Self::Avx512, Self::Avx512Bw, Self::Avx2, Self::Neon, Self::Simd128, Self::Portable];

    /// The fastest back end of this CPU.
    pub fn best() -> Self {
        Self::available().next().unwrap_or(Self::Portable)
    }

    /// The back ends that this CPU can run, the fastest first.
    pub fn available() -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().filter(|simd| simd.try_run(Nothing).is_some())
    }

    /// Runs `kernel` on this back end, which must be [available](Self::available).
    pub(crate) fn run<K: Kernel>(self, kernel: K) -> K::Output {
        self.try_run(kernel).expect("a job checks its back end before it starts")
    }

    fn try_run<K: Kernel>(self, kernel: K) -> Option<K::Output> {
        Some(match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx512 => kernel.run(super::avx512::Avx512::<true>::new()?),
            #[cfg(target_arch = "x86_64")]
            Self::Avx512Bw => kernel.run(super::avx512::Avx512::<false>::new()?),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2 => kernel.run(super::avx2::Avx2::new()?),
            #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
            Self::Neon => kernel.run(super::neon::Neon::new()?),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Self::Simd128 => kernel.run(super::simd128::Simd128),
            Self::Portable => kernel.run(super::portable::Portable),
            _ => return None,
        })
    }

    /// The name that `--simd` takes.
    pub fn name(self) -> &'static str {
        match self {
            Self::Avx512 => "avx512",
            Self::Avx512Bw => "avx512bw",
            Self::Avx2 => "avx2",
            Self::Neon => "neon",
            Self::Simd128 => "simd128",
            Self::Portable => "portable",
        }
    }
}

impl fmt::Display for Simd {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

struct Nothing;

impl Kernel for Nothing {
    type Output = ();

    fn run<V: Vectors>(self, _: V) {}
}
