//! How a player does who always takes the top advice. Every game is replayed on the grid engine.
//!
//! `cargo bench --bench coach -- [steady|max] [GAMES] [FIRST_DEAL] [FORM]`

use std::error::Error;
use std::time::Instant;

use puyo::{AdviceSearch, Deal, Event, Field, Form, Move, Position, Rules, Scene, Style, trace};

const MOST_MOVES: usize = 60;
/// A chain of this length ends the game.
const LONG: usize = 10;
/// The splits and the height are taken after so many moves.
const OPENING: usize = 12;
/// The form is looked for after so many.
const BASE: usize = 14;

#[derive(Default)]
struct Game {
    moves: Vec<Move>,
    longest: usize,
    end: Position,
    splits: usize,
    height: usize,
    forms: Vec<Form>,
}

fn rules() -> Rules {
    Rules::game().with_esports(true)
}

fn play(deal: &Deal, style: Style, form: Option<Form>) -> Result<Game, puyo::Error> {
    let (mut game, mut scene) = (Game::default(), Scene::new(Field::default(), rules()));
    while game.moves.len() < MOST_MOVES && game.longest < LONG && !game.end.is_lost() {
        let visible = [0, 1, 2].map(|later| deal.pair(game.moves.len() + later));
        let search = AdviceSearch::new(&game.end.into(), &visible, &scene.rules_after_moves())?;
        let mut search = search.with_style(style).with_form(form);
        while !search.advance(u32::MAX) {}
        let advice = search.finish();
        let best = &advice.placements()[0];
        // This refuses a placement that no player could reach.
        game.longest = game.longest.max(game.end.play(visible[0], best.placement())?.length());
        game.moves.push(best.played());
        scene.set_turns(game.moves.clone(), Vec::new())?;
        if game.moves.len() <= OPENING {
            game.splits += usize::from(advice.judge(best.placement()).is_some_and(|verdict| verdict.is_split()));
            game.height = game.end.heights().into_iter().max().unwrap_or(0);
        }
        if game.moves.len() == BASE {
            game.forms = Form::standing_in(&game.end.into()).iter().map(|fit| fit.form()).collect();
        }
    }
    Ok(game)
}

fn check(game: &Game) -> Result<(), puyo::Error> {
    let Some(Event::End { report, .. }) = trace(&Field::default(), &game.moves, &rules())?.last() else {
        unreachable!("a trace ends with its report");
    };
    assert_eq!((report.outcome().chains(), report.outcome().field()), (game.longest, &game.end.into()));
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1).filter(|argument| argument != "--bench");
    let style = if arguments.next().as_deref() == Some("max") { Style::Max } else { Style::Steady };
    let count: usize = arguments.next().map_or(Ok(200), |text| text.parse())?;
    // The coach was tuned on deals below 500, and from 1,000 on.
    let first: u16 = arguments.next().map_or(Ok(500), |text| text.parse())?;
    let form: Option<Form> = arguments.next().map(|text| text.parse()).transpose()?;

    let (started, mut games) = (Instant::now(), Vec::new());
    for number in (first..=u16::MAX).take(count) {
        let game = play(&Deal::new(number), style, form)?;
        check(&game)?;
        let moves = Vec::from_iter(game.moves.iter().map(Move::to_string)).join(" ");
        println!("deal {number}: {} links in {} moves: {moves}", game.longest, game.moves.len());
        games.push(game);
    }
    let total = |count: &dyn Fn(&Game) -> usize| games.iter().map(count).sum::<usize>();
    let mean = |count: &dyn Fn(&Game) -> usize| total(count) as f64 / games.len() as f64;
    let (failed, moves) = (total(&|game| usize::from(game.longest < LONG)), total(&|game| game.moves.len()));
    let has_form = |game: &Game| usize::from(game.forms.iter().any(|&built| form.is_none_or(|asked| asked == built)));
    println!(
        "{:.2} links on average; {failed} of {} games lost or under {LONG} links",
        mean(&|game| game.longest),
        games.len()
    );
    println!("{:.2} splits and {:.2} rows after {OPENING} moves", mean(&|game| game.splits), mean(&|game| game.height));
    println!("{} games have their form after {BASE} moves", total(&has_form));
    println!("{:.3} s for each of {moves} moves", started.elapsed().as_secs_f64() / moves as f64);
    Ok(())
}
