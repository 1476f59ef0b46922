//! How long a chain a player builds who always takes the top advice. Every game is replayed on the grid engine.
//!
//! `cargo bench --bench coach -- [GAMES] [FIRST_DEAL]`

use std::error::Error;
use std::time::Instant;

use puyo::{Deal, Event, Field, Move, Position, Rules, advise, trace};

const MOST_MOVES: usize = 60;
/// A chain of this length ends the game.
const LONG: usize = 10;

#[derive(Default)]
struct Game {
    moves: Vec<Move>,
    longest: usize,
    end: Position,
}

fn play(deal: &Deal) -> Result<Game, puyo::Error> {
    let mut game = Game::default();
    while game.moves.len() < MOST_MOVES && game.longest < LONG && !game.end.is_lost() {
        let visible = [0, 1, 2].map(|later| deal.pair(game.moves.len() + later));
        let advice = advise(&game.end.into(), &visible, &Rules::game())?;
        let best = &advice.placements()[0];
        // This refuses a placement that no player could reach.
        game.longest = game.longest.max(game.end.play(visible[0], best.placement())?.length());
        game.moves.push(best.played());
    }
    Ok(game)
}

fn check(game: &Game) -> Result<(), puyo::Error> {
    let Some(Event::End { report, .. }) = trace(&Field::default(), &game.moves, &Rules::game())?.last() else {
        unreachable!("a trace ends with its report");
    };
    assert_eq!((report.outcome().chains(), report.outcome().field()), (game.longest, &game.end.into()));
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut numbers = std::env::args().skip(1).filter(|argument| argument != "--bench").map(|text| text.parse::<u16>());
    let count = numbers.next().unwrap_or(Ok(100))?;
    // The coach was tuned on deals below 300 and from 1,000 on.
    let first = numbers.next().unwrap_or(Ok(300))?;

    let (started, mut games, mut links, mut moves, mut lost) = (Instant::now(), 0, 0, 0, 0);
    for number in (first..=u16::MAX).take(count.into()) {
        let game = play(&Deal::new(number))?;
        check(&game)?;
        (games, links, moves) = (games + 1, links + game.longest, moves + game.moves.len());
        lost += usize::from(game.end.is_lost());
        println!("deal {number}: {} links in {} moves", game.longest, game.moves.len());
    }
    let (mean, seconds) = (links as f64 / f64::from(games), started.elapsed().as_secs_f64() / moves as f64);
    println!("{mean:.2} links on average, {lost} of {games} games lost, {seconds:.3} s for each of {moves} moves");
    Ok(())
}
