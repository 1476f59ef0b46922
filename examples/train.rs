//! Trains the coach's value net by self-play, and writes its weights.
//!
//! `cargo run --release --no-default-features --features train --example train -- OUT SEED GAMES LOOKAHEAD RATE [FROM]`

use std::error::Error;
use std::{env, fs};

use puyo::train::{Stage, Trainer};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments = Vec::from_iter(env::args().skip(1));
    let [out, seed, games, lookahead, rate, from @ ..] = &arguments[..] else {
        return Err("give OUT SEED GAMES LOOKAHEAD RATE, and perhaps the weights to go on from".into());
    };
    let (rate, lookahead): (f32, usize) = (rate.parse()?, lookahead.parse()?);
    let stage = Stage { games: games.parse()?, lookahead, repeats: lookahead.min(2), rates: [rate, rate / 10.0] };
    let mut trainer = Trainer::new(seed.parse()?, from.first().map(fs::read).transpose()?.as_deref());
    trainer.run(stage, |trainer, games, links| {
        println!("{games} games: {links:.2} links");
        // The weights so far can be tried while the training goes on.
        if games % 10_000 == 0 {
            let _ = fs::write(out, trainer.weights());
        }
    });
    Ok(fs::write(out, trainer.weights())?)
}
