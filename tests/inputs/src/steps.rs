//! A search for inputs that are hard to round.
//!
//! Between two neighbouring inputs whose results differ, the exact value crosses a tie. Where a
//! function is nearly flat, it moves by a sliver of an ulp from one input to the next, so at both
//! it is within that sliver of the tie: far closer than random inputs come. The same holds where
//! a function is nearly `x`, for the difference between its result and `x`.

use math::Float;

use crate::format::Format;

/// The neighbours on either side of the next step after `start`, away from zero, of `function`
/// and of its distance from its argument.
pub fn beside_steps<T: Float>(start: T, function: impl Fn(T) -> T) -> impl Iterator<Item = T> {
    let result = |x| function(x).to_raw();
    let steps = [
        next_step(start, result),
        next_step(start, |x| result(x).wrapping_sub(x.to_raw())),
    ];
    steps.into_iter().flatten().flatten()
}

/// Doubles the distance until `key` changes, and then bisects.
fn next_step<T: Float>(start: T, key: impl Fn(T) -> u64) -> Option<[T; 2]> {
    let at_start = key(start);
    let changed = |distance| key(start.stepped(distance)) != at_start;
    let mut far = (0..T::BITS - 1)
        .map(|bit| 1_i64 << bit)
        .find(|&distance| changed(distance))?;
    let mut near = far / 2;
    while far - near > 1 {
        let middle = near.midpoint(far);
        *(if changed(middle) { &mut far } else { &mut near }) = middle;
    }
    Some([near, far].map(|distance| start.stepped(distance)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_both_sides_of_a_distant_step() {
        let found: Vec<f64> = beside_steps(-2.25, f64::trunc).collect();
        assert_eq!(
            found,
            [(-3.0_f64).next_up(), -3.0, -2.25, (-2.25_f64).next_down()]
        );
    }
}
