//! Compiles a piece of vector code for each instruction set that is worth its build time.
//!
//! On x86-64 those are AVX2 and, for older processors, SSE2. `fearless_simd` would add SSE4.2 and
//! AVX-512, which doubles the time of a build.

#[cfg(any(not(target_arch = "x86_64"), feature = "test-scalar"))]
pub(crate) use fearless_simd::dispatch;

#[cfg(all(target_arch = "x86_64", not(feature = "test-scalar")))]
pub(crate) use self::x86::dispatch;

#[cfg(all(target_arch = "x86_64", not(feature = "test-scalar")))]
pub(crate) mod x86 {
    use fearless_simd::{Avx2, Simd, Sse2};

    /// Runs the body with a token of the best instruction set that `level` allows.
    macro_rules! dispatch {
        ($level:expr, $simd:ident => $body:expr) => {{
            let level: fearless_simd::Level = $level;
            if let Some(avx2) = level.as_avx2() {
                $crate::engine::bits::level::x86::with_avx2(
                    avx2,
                    #[inline(always)]
                    |$simd| $body,
                )
            } else {
                let sse2 = level.as_sse2().expect("every x86-64 processor has SSE2");
                $crate::engine::bits::level::x86::with_sse2(
                    sse2,
                    #[inline(always)]
                    |$simd| $body,
                )
            }
        }};
    }
    pub(crate) use dispatch;

    /// A moved token takes no room, so a body that borrows only two things gets them in registers.
    #[inline(always)]
    pub(crate) fn with_avx2<T>(avx2: Avx2, body: impl FnOnce(Avx2) -> T) -> T {
        avx2.vectorize(
            #[inline(always)]
            move || body(avx2),
        )
    }

    /// If this were inlined, every call would save the registers that it needs, even on the way to the AVX2 code.
    #[inline(never)]
    pub(crate) fn with_sse2<T>(sse2: Sse2, body: impl FnOnce(Sse2) -> T) -> T {
        body(sse2)
    }
}
