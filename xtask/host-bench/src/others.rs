//! The functions that are not in the list, because they do not map one or two floats to one.

use std::cell::RefCell;

use math::Float;
use math::array::{Cpu, View};
use math::ops::Element;

use crate::kernel::{EQUAL, Forms, Kernel, OURS, one_at_a_time, through_ndarray};
use crate::sweep::{Heat, SCALAR, Sweep};

/// Times each on `f32` and `f64`. Two results are added, and an integer becomes a float.
#[allow(clippy::unnecessary_cast, reason = "one of the types is `f64`")]
pub fn enter(sweep: &mut Sweep) {
    macro_rules! on {
        ($T:ident $($f:ident)?) => { pastey::paste! {{
            macro_rules! scalar {
                ($name:ident $peer:literal |$x:ident, $y:pat_param| $ours:expr, $theirs:expr) => {
                    let ours = one_at_a_time(OURS, move |$x: $T, $y: $T| $ours as $T);
                    let theirs = one_at_a_time($peer, move |$x: $T, $y: $T| $theirs as $T);
                    sweep.time(stringify!($name), [Heat::new(SCALAR, ours, vec![theirs])]);
                };
            }
            let sum = |(a, b): ($T, $T)| a + b;
            let mixed = |(a, n): ($T, i32)| a + n as $T;
            let small = |y: $T| (y.to_bits() >> 4) as i32 % 16;
            scalar!(fma "std" |x, y| math::fma(x, y, x), x.mul_add(y, x));
            scalar!(frexp "libm" |x, _| mixed(math::frexp(x)), mixed(libm::[<frexp $($f)?>](x)));
            scalar!(hypot3 "pxfm" |x, y| math::hypot3(x, y, 1.5), pxfm::[<f_hypot $($f)?>](pxfm::[<f_hypot $($f)?>](x, y), 1.5));
            scalar!(ilogb "libm" |x, _| math::ilogb(x), libm::[<ilogb $($f)?>](x));
            scalar!(ldexp "libm" |x, y| math::ldexp(x, small(y)), libm::[<ldexp $($f)?>](x, small(y)));
            scalar!(lrint "std" |x, _| math::lrint(x), x.round_ties_even() as i64);
            scalar!(lround "std" |x, _| math::lround(x), x.round() as i64);
            scalar!(modf "libm" |x, _| sum(math::modf(x)), sum(libm::[<modf $($f)?>](x)));
            scalar!(powi "core-math" |x, y| math::powi(x, small(y)), core_math::[<pow $($f)?>](x, small(y) as $T));
            scalar!(remquo "libm" |x, y| mixed(math::remquo(x, y)), mixed(libm::[<remquo $($f)?>](x, y)));

            let peers = [
                twins("pxfm", pxfm::[<f_sincos $($f)?>]),
                twins("metallic", metallic::[<sincos $($f)?>]),
            ];
            let ours = Forms {
                scalar: one_at_a_time(OURS, move |x: $T| sum(math::sincos(x))),
                slice: with_cosines(OURS, |x, s, c| math::slice::sincos(x, s, c).expect(EQUAL)),
                array: with_cosines(OURS, |x: &[$T], s, c| {
                    let shape = &[x.len()];
                    let (s, c) = (View::new(s, shape), View::new(c, shape));
                    Cpu::new().sincos(View::new(x, shape), s, c).expect(EQUAL);
                }),
            };
            sweep.time("sincos", Heat::all(ours, &peers));
        }}};
    }
    on!(f32 f);
    on!(f64);
}

fn twins<T: Float + Element + num_traits::Float>(
    name: &'static str,
    sincos: impl Fn(T) -> (T, T) + Copy + 'static,
) -> Forms<T> {
    let slice = with_cosines(name, move |input, sines, cosines| {
        for ((&x, sine), cosine) in input.iter().zip(sines).zip(cosines) {
            (*sine, *cosine) = sincos(x);
        }
    });
    Forms {
        scalar: one_at_a_time(name, move |x| {
            let (sine, cosine) = sincos(x);
            sine + cosine
        }),
        array: through_ndarray(slice.clone()),
        slice,
    }
}

/// Gives `run` a second output.
fn with_cosines<T: Element>(
    name: &'static str,
    run: impl Fn(&[T], &mut [T], &mut [T]) + 'static,
) -> Kernel<T> {
    let cosines = RefCell::new(Vec::new());
    Kernel::new(name, move |input: &[T], _, sines| {
        let mut cosines = cosines.borrow_mut();
        cosines.resize(input.len(), T::default());
        run(input, sines, &mut cosines);
    })
}
