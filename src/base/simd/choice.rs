//! The back ends by name, and the choice between them at run time.

use super::Vectors;
use crate::base::named_enum;

/// Work that is written once, for any back end.
pub(crate) trait Kernel {
    type Output;

    fn run<V: Vectors>(self, vectors: V) -> Self::Output;
}

named_enum! {
    /// A set of vector instructions that counting and listing can run on, the fastest first. All
    /// give the same answers.
    #[non_exhaustive]
    pub enum Simd {
        /// AVX-512, using its bit-counting instructions (BITALG) where the CPU has them.
        Avx512 = "avx512",
        /// AVX-512 without BITALG, as on Skylake and Cascade Lake.
        Avx512Bw = "avx512bw",
        /// AVX2.
        Avx2 = "avx2",
        /// NEON, on 64-bit Arm.
        Neon = "neon",
        /// WebAssembly's vectors, in a build that enables `simd128`.
        Simd128 = "simd128",
        /// Plain Rust, for every CPU.
        Portable = "portable",
    }
}

impl Simd {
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
}

struct Nothing;

impl Kernel for Nothing {
    type Output = ();

    fn run<V: Vectors>(self, _: V) {}
}
