//! The chain itself. Engines count what pops; `score` turns the counts into points.

pub(crate) mod bits;
pub(crate) mod grid;

/// Makes a recursive call, on a stack that grows when it runs low. One colour over a whole field
/// recurses 65,536 deep.
pub(crate) fn with_stack<T>(call: impl FnOnce() -> T) -> T {
    stacker::maybe_grow(512 << 10, 8 << 20, call)
}

/// Calls code that works on whole lists of fields. Inlined but not optimised, as in a caller's
/// debug build, one such function needs up to 1.6 MB of stack.
pub(crate) fn with_wide_stack<T>(call: impl FnOnce() -> T) -> T {
    if cfg!(debug_assertions) { stacker::maybe_grow(4 << 20, 8 << 20, call) } else { call() }
}
