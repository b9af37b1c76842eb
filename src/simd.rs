use std::fmt;

use crate::text::Kernel;

/// A set of vector instructions that the solvers have a kernel for, narrowest first.
///
/// ```
/// println!("reading and printing with the {} kernel", olymp::Simd::in_use());
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Simd {
    /// No particular instructions: the portable kernel, which runs on any CPU.
    Off,
    /// NEON, on 64-bit ARM.
    Neon,
    /// AVX2, on x86-64.
    Avx2,
    /// AVX-512 with VBMI2, on x86-64.
    Avx512,
}

impl Simd {
    /// The widest that this CPU has and `OLYMP_SIMD` allows. Every solver uses it.
    pub fn in_use() -> Self {
        Kernel::best().simd()
    }

    /// The set that `OLYMP_SIMD` calls `name`, in any letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        let all = [Self::Off, Self::Neon, Self::Avx2, Self::Avx512];
        all.into_iter().find(|simd| simd.name().eq_ignore_ascii_case(name))
    }

    /// `off`, `neon`, `avx2` or `avx512`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Off => "off",
            Self::Neon => "neon",
            Self::Avx2 => "avx2",
            Self::Avx512 => "avx512",
        }
    }
}

impl fmt::Display for Simd {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
