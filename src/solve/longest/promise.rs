//! The promise of a whole beam, worked out on several threads.

use std::sync::Mutex;
use std::thread;

use fearless_simd::Level;

use crate::engine::bits::board::Reach;
use crate::game::cell::Color;
use crate::game::planes::Planes;
use crate::promise::Judge;
use crate::solve::supply::Supply;

/// The promise of each field, on up to this many threads. A trigger may use only puyos that are still to come.
pub(super) fn of_each(fields: &[Planes], supply: &Supply, reach: Reach, threads: usize) -> Vec<i16> {
    const SHARE: usize = 2048;
    let allowance = Color::GAME.map(|color| supply.count(color));
    let mut promises = vec![0; fields.len()];
    let shares = Mutex::new(fields.chunks(SHARE).zip(promises.chunks_mut(SHARE)));
    let next_share = || shares.lock().ok()?.next();
    let work = || {
        let mut judge = Judge::new(Level::new(), reach);
        while let Some((fields, promises)) = next_share() {
            judge.promises(fields, &allowance, promises);
        }
    };
    thread::scope(|scope| {
        for _ in 1..threads.min(fields.len() / SHARE) {
            // The others do the work of a thread that cannot start.
            drop(thread::Builder::new().spawn_scoped(scope, work));
        }
        work();
    });
    promises
}
