//! Whether one puyo is in a group that pops, without looking at the rest of the field.

/// Fills `group` outwards from `start`, and stops as soon as it has `size` puyos. Returns whether it has.
///
/// `joins` is asked about each neighbour, and must say yes only once for each puyo of the group.
#[inline]
pub(crate) fn grows_to<P: Copy>(
    size: usize,
    start: P,
    group: &mut Vec<P>,
    neighbors: impl Fn(P) -> [P; 4],
    mut joins: impl FnMut(P) -> bool,
) -> bool {
    group.clear();
    group.push(start);
    let mut done = 0;
    while done < group.len() && group.len() < size {
        for next in neighbors(group[done]) {
            if joins(next) {
                group.push(next);
            }
        }
        done += 1;
    }
    group.len() >= size
}
