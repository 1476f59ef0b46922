//! Checks the coach's losses on games that people played, and against play-outs.
//!
//! `cargo bench --bench judge -- GAMES.jsonl [POSITIONS] [PLAY_OUTS]`
//!
//! Each line of the file has a key `"moves"`. Positions are taken in turn from the games that reached ten links, before
//! that chain. The person's move and the coach's are each played out by the quick coach, on the same deals.

use std::error::Error;
use std::time::Instant;

use puyo::{Advice, AdviceSearch, Color, Deal, Grade, Move, Pair, Placement, Position, Purpose, Rules, Style};

/// The move that a person made on a position, and the pairs that they saw.
struct Sample {
    position: Position,
    pairs: [Pair; 3],
    played: Placement,
}

fn turns(line: &str) -> Option<Vec<(Pair, Placement)>> {
    let moves = Move::parse_all(line.split_once("\"moves\":\"")?.1.split_once('"')?.0).ok()?;
    Some(moves.iter().map_while(|played| Some((Pair::from_step(&played.step()?)?, played.placement()?))).collect())
}

/// `choice` picks one of the moves before the first long chain.
fn sample(turns: &[(Pair, Placement)], choice: usize) -> Option<Sample> {
    let (mut position, mut earlier) = (Position::default(), Vec::new());
    for &(pair, placement) in turns {
        earlier.push(position);
        if position.play(pair, placement).ok()?.length() >= 10 {
            let at = choice % (earlier.len() - 2);
            return Some(Sample {
                position: earlier[at],
                pairs: [0, 1, 2].map(|later| turns[at + later].0),
                played: turns[at].1,
            });
        }
    }
    None
}

fn search(position: Position, pairs: &[Pair], purpose: Purpose) -> Result<Advice, puyo::Error> {
    let mut search =
        AdviceSearch::new(&position.into(), pairs, &Rules::game())?.with_style(Style::Max).with_purpose(purpose);
    while !search.advance(u32::MAX) {}
    Ok(search.finish())
}

/// The chain that the quick coach fires after this first move. The deal is given the sample's colours.
fn play_out(sample: &Sample, first: Placement, deal: u16) -> Result<usize, puyo::Error> {
    let is_used = |color: &Color| {
        sample.position.count(*color) > 0
            || sample.pairs.iter().any(|pair| pair.axis() == *color || pair.child() == *color)
    };
    let (used, unused): (Vec<Color>, Vec<Color>) = COLORS.into_iter().partition(is_used);
    let (own, deal) = ([used, unused].concat(), Deal::new(deal));
    let dealt =
        Vec::from_iter(COLORS.into_iter().filter(|&color| (0..128).any(|index| deal.pair(index).axis() == color)));
    let renamed = |color: Color| own[dealt.iter().position(|&other| other == color).unwrap_or(0)];
    let mut pairs = sample.pairs.to_vec();
    for pair in (2..62).map(|index| deal.pair(index)) {
        pairs.push(Pair::new(renamed(pair.axis()), renamed(pair.child()))?);
    }
    let (mut position, mut placement, mut longest) = (sample.position, first, 0);
    for visible in pairs.windows(4) {
        longest = longest.max(position.play(visible[0], placement)?.length());
        if longest >= 5 || position.is_lost() {
            break;
        }
        placement = search(position, &visible[1..], Purpose::QuickMove)?.placements()[0].placement();
    }
    Ok(longest)
}

const COLORS: [Color; 5] = [Color::Red, Color::Green, Color::Blue, Color::Yellow, Color::Purple];

fn correlation(points: &[(f64, f64)]) -> f64 {
    let mean = |of: &dyn Fn(f64, f64) -> f64| points.iter().map(|&(x, y)| of(x, y)).sum::<f64>() / points.len() as f64;
    let (mean_x, mean_y) = (mean(&|x, _| x), mean(&|_, y| y));
    mean(&|x, y| (x - mean_x) * (y - mean_y))
        / (mean(&|x, _| (x - mean_x).powi(2)) * mean(&|_, y| (y - mean_y).powi(2))).sqrt()
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1).filter(|argument| argument != "--bench");
    let Some(path) = arguments.next() else {
        println!("This benchmark needs a file of games.");
        return Ok(());
    };
    let count: usize = arguments.next().map_or(Ok(100), |text| text.parse())?;
    let play_outs: u16 = arguments.next().map_or(Ok(30), |text| text.parse())?;
    let games = std::fs::read_to_string(path)?;
    let games = Vec::from_iter(games.lines().filter_map(turns).filter(|turns| sample(turns, 0).is_some()));
    let samples = games.iter().cycle().enumerate().filter_map(|(number, turns)| {
        let (round, game) = (number / games.len(), number % games.len());
        sample(turns, 7 * game + 5 * round)
    });

    let (mut verdicts, mut points, mut seconds) = (Vec::new(), Vec::new(), 0.0);
    for sample in samples.take(count) {
        let started = Instant::now();
        let advice = search(sample.position, &sample.pairs, Purpose::Losses)?;
        seconds += started.elapsed().as_secs_f64();
        let (verdict, best) =
            (advice.judge(sample.played).ok_or("a legal move has no verdict")?, &advice.placements()[0]);
        assert!(best.loss() == 0.0 && (verdict.grade() == Grade::Good) == verdict.reasons().is_empty());
        let mut lost = 0.0;
        for deal in (0..play_outs).filter(|_| verdict.loss() > 0.0) {
            lost += play_out(&sample, best.placement(), deal)? as f64 - play_out(&sample, sample.played, deal)? as f64;
        }
        points.push((verdict.loss(), lost / f64::from(play_outs.max(1))));
        verdicts.push(verdict);
    }
    let count = verdicts.len() as f64;
    let share = |grade| 100.0 * verdicts.iter().filter(|verdict| verdict.grade() == grade).count() as f64 / count;
    let mean = |of: fn(&(f64, f64)) -> f64| points.iter().map(of).sum::<f64>() / count;
    println!("{count} positions, {:.3} s each, mean loss {:.2}", seconds / count, mean(|point| point.0));
    println!("{:.1}% mistakes and {:.1}% loose moves", share(Grade::Mistake), share(Grade::Loose));
    if play_outs > 0 {
        println!(
            "played out, the mean loss is {:.2}, and the correlation {:.2}",
            mean(|point| point.1),
            correlation(&points)
        );
    }
    Ok(())
}
