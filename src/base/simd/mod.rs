//! Vector instructions: byte `lanes` for the search; for the counter, `words` and a `kernel` for each processor.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
pub(crate) mod filter;
pub(crate) mod kernel;
pub(crate) mod lanes;
#[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
mod neon;
#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
mod portable;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd128;
pub(crate) mod words;

/// The kernel that every processor of this target can run.
#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
pub(crate) use crate::base::simd::portable::Portable as Baseline;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
pub(crate) use crate::base::simd::simd128::Simd128 as Baseline;

/// A kernel that was chosen at run time.
#[derive(Clone, Copy)]
pub(crate) enum AnyKernel {
    #[cfg(target_arch = "x86_64")]
    Avx512(avx512::Avx512),
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Avx2),
    #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
    Neon(neon::Neon),
    Baseline(Baseline),
}

impl AnyKernel {
    /// The fastest comes first.
    pub fn available() -> impl Iterator<Item = Self> {
        let kernels = [
            #[cfg(target_arch = "x86_64")]
            avx512::Avx512::detect().map(Self::Avx512),
            #[cfg(target_arch = "x86_64")]
            avx2::Avx2::detect().map(Self::Avx2),
            #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
            Some(Self::Neon(neon::Neon)),
            Some(Self::Baseline(Baseline)),
        ];
        kernels.into_iter().flatten()
    }

    pub fn fastest() -> Self {
        Self::available().next().unwrap_or(Self::Baseline(Baseline))
    }

    /// Records of runs store these names.
    pub fn name(self) -> &'static str {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx512(_) => "avx512",
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(_) => "avx2",
            #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
            Self::Neon(_) => "neon",
            Self::Baseline(_) if cfg!(target_feature = "simd128") => "simd128",
            Self::Baseline(_) => "portable",
        }
    }
}

impl std::fmt::Debug for AnyKernel {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.name())
    }
}

/// Compiles an expression for each kernel, and evaluates it for the chosen one.
macro_rules! with_kernel {
    ($chosen:expr, |$kernel:ident| $body:expr) => {
        match $chosen {
            #[cfg(target_arch = "x86_64")]
            AnyKernel::Avx512($kernel) => $body,
            #[cfg(target_arch = "x86_64")]
            AnyKernel::Avx2($kernel) => $body,
            #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
            AnyKernel::Neon($kernel) => $body,
            AnyKernel::Baseline($kernel) => $body,
        }
    };
}
pub(crate) use with_kernel;
