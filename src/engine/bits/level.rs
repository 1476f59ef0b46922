//! Compiles a piece of vector code for each instruction set that is worth its build time.
//!
//! On x86-64 those are AVX2 and, for older processors, SSE2. `fearless_simd` would add SSE4.2 and
//! AVX-512, which doubles the time of a build.

/// Runs the body with a token of the best instruction set that `level` allows.
#[cfg(all(target_arch = "x86_64", not(feature = "test-scalar")))]
macro_rules! dispatch {
    ($level:expr, $simd:ident => $body:expr) => {{
        let level: fearless_simd::Level = $level;
        if let Some($simd) = level.as_avx2() {
            fearless_simd::Simd::vectorize(
                $simd,
                #[inline(always)]
                || $body,
            )
        } else {
            let $simd = level.as_sse2().expect("every x86-64 processor has SSE2");
            fearless_simd::Simd::vectorize(
                $simd,
                #[inline(always)]
                || $body,
            )
        }
    }};
}

#[cfg(all(target_arch = "x86_64", not(feature = "test-scalar")))]
pub(crate) use dispatch;
#[cfg(any(not(target_arch = "x86_64"), feature = "test-scalar"))]
pub(crate) use fearless_simd::dispatch;
