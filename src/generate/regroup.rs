//! The other ways to make pairs of a puzzle's puyos.

use crate::error::{Error, ErrorKind};
use crate::game::cell::Color;
use crate::game::pair::Pair;
use crate::message;

const MOST_PAIRS: usize = 12;
/// This is enough for any six pairs.
const MOST_REGROUPINGS: usize = 100_000;

/// Every other list of pairs with the same puyos, those that change the fewest puyos first.
/// A pair and its reverse count as the same.
pub(super) fn regroupings(original: &[Pair]) -> Result<Vec<Vec<Pair>>, Error> {
    if original.len() > MOST_PAIRS {
        let message = message!("variant.too-many-pairs", limit = MOST_PAIRS, count = original.len());
        return Err(Error::new(ErrorKind::Limit, message));
    }
    let mut unused = [0; Color::GAME.len()];
    for pair in original {
        unused[pair.axis as usize] += 1;
        unused[pair.child as usize] += 1;
    }
    let mut all = Vec::new();
    extend(&mut Vec::new(), original, unused, &mut all)?;
    all.sort_by_cached_key(|pairs| pairs.iter().zip(original).map(|(&new, &old)| distance(new, old)).sum::<u8>());
    // The nearest is the original itself.
    all.remove(0);
    Ok(all)
}

/// Adds to `all` every list that begins with `pairs`. `unused` counts the puyos that are left of each colour.
fn extend(pairs: &mut Vec<Pair>, original: &[Pair], unused: [u8; 5], all: &mut Vec<Vec<Pair>>) -> Result<(), Error> {
    let Some(&old) = original.get(pairs.len()) else {
        if all.len() == MOST_REGROUPINGS {
            let message = message!("variant.too-many-ways", limit = MOST_REGROUPINGS);
            return Err(Error::new(ErrorKind::Limit, message).with_help(message!("variant.too-many-ways-help")));
        }
        all.push(pairs.clone());
        return Ok(());
    };
    for axis in Color::GAME {
        for child in Color::GAME.into_iter().filter(|&child| child >= axis) {
            let Some(unused) = take(unused, axis).and_then(|unused| take(unused, child)) else { continue };
            let (pair, reversed) = (Pair { axis, child }, Pair { axis: child, child: axis });
            pairs.push(if distance(reversed, old) < distance(pair, old) { reversed } else { pair });
            extend(pairs, original, unused, all)?;
            pairs.pop();
        }
    }
    Ok(())
}

fn take(mut unused: [u8; 5], color: Color) -> Option<[u8; 5]> {
    unused[color as usize] = unused[color as usize].checked_sub(1)?;
    Some(unused)
}

/// How many of the two puyos differ.
fn distance(new: Pair, old: Pair) -> u8 {
    u8::from(new.axis != old.axis) + u8::from(new.child != old.child)
}
