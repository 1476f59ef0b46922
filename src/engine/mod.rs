//! The chain itself. Engines count what pops; `score` turns the counts into points.

pub(crate) mod bits;
pub(crate) mod grid;

/// Makes a recursive call, on a stack that grows when it runs low. One colour over a whole field
/// recurses 65,536 deep.
pub(crate) fn with_stack<T>(call: impl FnOnce() -> T) -> T {
    stacker::maybe_grow(512 << 10, 8 << 20, call)
}

/// Calls code that works on whole lists of fields. Inlined but not optimised, as in a caller's
/// debug build, one such function needs up to 1.6 MB of stack. Our own builds turn debug
/// assertions off, so our unit tests take the same branch by name.
pub(crate) fn with_wide_stack<T>(call: impl FnOnce() -> T) -> T {
    if cfg!(any(debug_assertions, test)) { stacker::maybe_grow(4 << 20, 8 << 20, call) } else { call() }
}

#[cfg(test)]
mod tests {
    use std::hint::black_box;
    use std::thread;

    #[inline(never)]
    fn fill_two_megabytes() -> u8 {
        let mut bytes = [0u8; 2 << 20];
        black_box(&mut bytes).fill(7);
        bytes[1 << 20]
    }

    #[test]
    fn a_wide_call_fits_even_on_a_small_stack() {
        let thread = thread::Builder::new().stack_size(128 << 10).spawn(|| super::with_wide_stack(fill_two_megabytes));
        assert_eq!(thread.unwrap().join().unwrap(), 7);
    }
}
