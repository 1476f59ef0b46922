//! The net in floating point, which learns by Adam on the squared error.

use fearless_simd::Level;

use crate::advise::features::{Features, for_each_input};
use crate::advise::net::{CEILING, INPUTS, NARROW, Net, UNIT, WEIGHT, WIDE};
use crate::engine::bits::level::dispatch;
use crate::random::Random;

// All weights are rows of one table, so that one loop updates them. The last two rows are only partly used.
const FIRST_BIAS: usize = INPUTS;
const SECOND: usize = FIRST_BIAS + 1;
const SECOND_BIAS: usize = SECOND + NARROW;
/// The output's bias follows its weights.
const THIRD: usize = SECOND_BIAS + 1;
const ROWS: usize = THIRD + 1;

type Table = Vec<[f32; WIDE]>;

pub(super) struct Sample {
    pub features: Features,
    /// In links.
    pub target: f32,
}

pub(super) struct Learner {
    weights: Table,
    gradient: Table,
    /// The running means of the gradient and of its square.
    moments: [Table; 2],
    steps: u32,
}

/// What stands for 1 in this weight of the net in whole numbers.
fn scale(row: usize, column: usize) -> f32 {
    let is_weight = (SECOND..SECOND_BIAS).contains(&row) || row == THIRD && column < NARROW;
    (if is_weight { WEIGHT } else { UNIT }) as f32
}

/// The row and column of each weight, in the order of the file.
fn stored() -> impl Iterator<Item = (usize, usize)> {
    let length = |row: usize| match row {
        ..INPUTS if !Net::is_cell(row) => 0,
        SECOND_BIAS => NARROW,
        THIRD => NARROW + 1,
        _ => WIDE,
    };
    (0..ROWS).flat_map(move |row| (0..length(row)).map(move |at| (row, at)))
}

impl Learner {
    pub(super) fn new(random: &mut Random) -> Self {
        let mut weights = vec![[0.0; WIDE]; ROWS];
        for (at, row) in weights.iter_mut().enumerate() {
            let size = if at <= FIRST_BIAS {
                0.04
            } else if at == SECOND_BIAS {
                0.0
            } else {
                0.3
            };
            *row = row.map(|_| size * (random.below(2001) as f32 / 1000.0 - 1.0));
        }
        (weights[FIRST_BIAS], weights[SECOND_BIAS], weights[THIRD][NARROW]) = ([0.3; WIDE], [0.3; WIDE], 4.0);
        Self::with(weights)
    }

    /// Takes the bytes of `weights.bin`.
    pub(super) fn read(bytes: &[u8]) -> Self {
        let mut weights = vec![[0.0; WIDE]; ROWS];
        for ((row, at), &two) in stored().zip(bytes.as_chunks().0) {
            weights[row][at] = f32::from(i16::from_le_bytes(two)) / scale(row, at);
        }
        Self::with(weights)
    }

    fn with(weights: Table) -> Self {
        let zeros = vec![[0.0; WIDE]; ROWS];
        Self { weights, gradient: zeros.clone(), moments: [zeros.clone(), zeros], steps: 0 }
    }

    /// The bytes of `weights.bin`.
    pub(super) fn bytes(&self) -> Vec<u8> {
        let whole = |(row, at): (usize, usize)| (self.weights[row][at] * scale(row, at)).round() as i16;
        stored().map(whole).flat_map(i16::to_le_bytes).collect()
    }

    pub(super) fn learn(&mut self, batch: &[&Sample], rate: f32) {
        let mut inputs = Vec::new();
        dispatch!(Level::new(), _simd => {
            for sample in batch {
                inputs.clear();
                inputs.push(FIRST_BIAS);
                for (set, &cells) in sample.features.iter().enumerate() {
                    for_each_input(set, cells, #[inline(always)] |input| inputs.push(input));
                }
                self.add_gradient(&inputs, sample.target);
            }
            self.step(rate);
        });
    }

    #[inline(always)]
    fn add_gradient(&mut self, inputs: &[usize], target: f32) {
        let (weights, gradient, ceiling) = (&self.weights, &mut self.gradient, f32::from(CEILING) / UNIT as f32);
        let mut sums = [0.0; WIDE];
        for &input in inputs {
            add(&mut sums, &weights[input], 1.0);
        }
        let mut wide = sums;
        for unit in &mut wide {
            *unit = unit.clamp(0.0, ceiling);
        }
        let (mut narrow, mut value) = ([0.0; NARROW], weights[THIRD][NARROW]);
        for at in 0..NARROW {
            narrow[at] = (dot(&wide, &weights[SECOND + at]) + weights[SECOND_BIAS][at]).max(0.0);
            value += narrow[at] * weights[THIRD][at];
        }

        let (error, mut blame) = (value - target, [0.0; WIDE]);
        gradient[THIRD][NARROW] += error;
        for at in (0..NARROW).filter(|&at| narrow[at] > 0.0) {
            let share = error * weights[THIRD][at];
            gradient[THIRD][at] += error * narrow[at];
            gradient[SECOND_BIAS][at] += share;
            add(&mut gradient[SECOND + at], &wide, share);
            add(&mut blame, &weights[SECOND + at], share);
        }
        for at in 0..WIDE {
            blame[at] = if wide[at] == sums[at] { blame[at] } else { 0.0 };
        }
        for &input in inputs {
            add(&mut gradient[input], &blame, 1.0);
        }
    }

    #[inline(always)]
    fn step(&mut self, rate: f32) {
        /// It keeps the means of inputs that are never seen from sinking to where arithmetic is slow.
        const FLOOR: f32 = 1e-12;
        self.steps += 1;
        // The means start at zero, so the first steps are kept small.
        let rate = rate * (self.steps as f32 / 1000.0).min(1.0);
        let (weights, gradient) = (self.weights.as_flattened_mut(), self.gradient.as_flattened_mut());
        let [means, squares] = self.moments.each_mut().map(|table| table.as_flattened_mut());
        for (((weight, gradient), mean), square) in weights.iter_mut().zip(gradient).zip(means).zip(squares) {
            *mean = 0.9 * *mean + 0.1 * *gradient + FLOOR;
            *square = 0.998 * *square + 0.002 * *gradient * *gradient + FLOOR;
            *weight -= rate * (*mean / (square.sqrt() + 0.01) + 0.01 * *weight);
            *gradient = 0.0;
        }
    }
}

#[inline(always)]
fn add(sums: &mut [f32; WIDE], row: &[f32; WIDE], factor: f32) {
    for at in 0..WIDE {
        sums[at] += factor * row[at];
    }
}

/// Eight running sums let the compiler use vectors without changing the order of the additions.
#[inline(always)]
fn dot(one: &[f32; WIDE], other: &[f32; WIDE]) -> f32 {
    let mut sums = [0.0; 8];
    for at in 0..WIDE {
        sums[at % 8] += one[at] * other[at];
    }
    sums.iter().sum()
}
