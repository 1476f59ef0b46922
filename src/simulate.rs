//! The entry points that give results alone.

use crate::engine::grid::Grid;
use crate::error::Error;
use crate::field::Field;
use crate::link::Link;
use crate::moves::{self, Move};
use crate::outcome::{Outcome, Report, Scorer};
use crate::rules::Rules;

/// Runs a field's chain to its end.
///
/// ```
/// use puyo::{Rules, simulate};
///
/// let outcome = simulate(&".G../.R../.RG./RRGG".parse()?, &Rules::default());
/// assert_eq!((outcome.chains(), outcome.score()), (2, 360));
/// assert!(outcome.is_all_clear());
/// # Ok::<(), puyo::Error>(())
/// ```
pub fn simulate(field: &Field, rules: &Rules) -> Outcome {
    let mut scorer = Scorer::new(rules);
    let field = resolve(field, rules, &mut scorer, drop);
    scorer.outcome(field)
}

/// Runs a field's chain, then plays each move and its chain, and keeps every link.
///
/// ```
/// use puyo::{Field, Move, Rules, replay};
///
/// let report = replay(&Field::default(), &Move::parse_all("RR1U RR2U")?, &Rules::game())?;
/// assert_eq!(report.links()[0].moves_played(), 2);
/// assert_eq!(report.outcome().score(), 40);
/// # Ok::<(), puyo::Error>(())
/// ```
///
/// # Errors
/// If a move lies outside the field, or there are more than 10,000.
pub fn replay(field: &Field, moves: &[Move], rules: &Rules) -> Result<Report, Error> {
    moves::check(moves, field.width())?;
    let (mut scorer, mut links) = (Scorer::new(rules), Vec::new());
    let mut field = resolve(field, rules, &mut scorer, |link| links.push(link));
    for played in moves {
        played.land(&mut field);
        scorer.next_move();
        field = resolve(&field, rules, &mut scorer, |link| links.push(link));
    }
    Ok(Report::new(scorer.outcome(field), links))
}

/// Runs one chain and returns the field that it leaves.
fn resolve(field: &Field, rules: &Rules, scorer: &mut Scorer, mut on_link: impl FnMut(Link)) -> Field {
    let mut grid = Grid::new(field, rules);
    if rules.settles() {
        grid.fall(&mut ());
    }
    while let Some(popped) = grid.link(&mut ()) {
        on_link(scorer.link(popped));
    }
    grid.field()
}
