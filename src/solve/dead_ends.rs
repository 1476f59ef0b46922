//! Fields that are known to lead to no solution, shared by all threads. Keys are whole, not hashes,
//! so no field is ever mistaken for another.

use std::hash::BuildHasher;
use std::sync::{Mutex, MutexGuard};

use rustc_hash::{FxBuildHasher, FxHashSet};

use super::expand::State;

const SHARDS: usize = 64;

type Key = [u64; 6];

pub(super) struct DeadEnds {
    shards: [Mutex<FxHashSet<Key>>; SHARDS],
    /// A shard that reaches this starts afresh.
    most_per_shard: usize,
}

impl DeadEnds {
    pub(super) fn new(most_per_shard: usize) -> Self {
        Self { shards: std::array::from_fn(|_| Mutex::default()), most_per_shard }
    }

    pub(super) fn contains(&self, state: &State, depth: usize) -> bool {
        let key = key(state, depth);
        self.shard(&key).contains(&key)
    }

    pub(super) fn insert(&self, state: &State, depth: usize) {
        let key = key(state, depth);
        let mut shard = self.shard(&key);
        if shard.len() == self.most_per_shard {
            shard.clear();
        }
        shard.insert(key);
    }

    fn shard(&self, key: &Key) -> MutexGuard<'_, FxHashSet<Key>> {
        // The set itself uses the lowest and the highest bits.
        self.shards[(FxBuildHasher.hash_one(key) >> 32) as usize % SHARDS].lock().expect("no thread panics")
    }
}

fn key(state: &State, depth: usize) -> Key {
    let word = |lanes: &[u16]| lanes.iter().rfold(0, |word, &lane| word << 16 | u64::from(lane));
    let [low, middle, high] = &state.planes.0;
    // The last two lanes of a plane are free.
    let (depth, total) = ((depth as u64) << 32, u64::from(state.total) << 32);
    [
        word(&low[..4]),
        word(&middle[..4]),
        word(&high[..4]),
        word(&low[4..]) | depth,
        word(&middle[4..]) | total,
        word(&high[4..]),
    ]
}
