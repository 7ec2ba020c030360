//! `math::c` beside the `libm` crate.

use std::fmt::Debug;

/// A result that can be compared with `libm`'s, which is only within a few ulps.
trait Near: Copy + Debug {
    fn near(self, other: Self) -> bool;
}

impl Near for f64 {
    fn near(self, other: Self) -> bool {
        let close = (self - other).abs() <= 1e-6 * other.abs() && other.is_finite();
        close || self == other || self.is_nan() && other.is_nan()
    }
}

impl Near for f32 {
    fn near(self, other: Self) -> bool {
        f64::from(self).near(other.into())
    }
}

impl Near for i32 {
    fn near(self, other: Self) -> bool {
        self == other
    }
}

impl<A: Near, B: Near> Near for (A, B) {
    fn near(self, other: Self) -> bool {
        self.0.near(other.0) && self.1.near(other.1)
    }
}

/// Enough to tell any two of the functions apart.
const SAMPLE: [f32; 9] = [-2.5, -1.25, -0.375, -0.0, 0.0, 0.625, 2.5, 3.5, f32::NAN];

/// Compares each name, and its form for `f32`. In the arguments, `x` and `y` are floats.
macro_rules! compare {
    ($x:ident $y:ident: $($arguments:tt { $($name:ident $(/ $single:ident)?)* })*) => {$($(
        compare!($x $y f64 $name $arguments);
        compare!($x $y $name $($single)? => $arguments);
    )*)*};
    ($x:ident $y:ident $name:ident => $arguments:tt) => {
        pastey::paste! { compare!($x $y f32 [<$name f>] $arguments) }
    };
    ($x:ident $y:ident $name:ident $single:ident => $arguments:tt) => {
        compare!($x $y f32 $single $arguments)
    };
    ($x:ident $y:ident $float:ident $name:ident $arguments:tt) => {
        // Two functions share an array only if their signatures are equal.
        let both = [math::c::$name, libm::$name];
        for ($x, $y) in SAMPLE.iter().flat_map(|&x| SAMPLE.map(|y| ($float::from(x), $float::from(y)))) {
            let [ours, theirs] = both.map(|function| function $arguments);
            let name = stringify!($name);
            assert!(ours.near(theirs), "{name} at {}, {}: {ours:?}, not {theirs:?}", $x, $y);
        }
    };
}

#[test]
#[allow(
    clippy::useless_conversion,
    reason = "the sample is of one of the two types"
)]
fn has_the_signatures_and_the_meanings_of_libm() {
    compare! { x y:
        (x) {
            acos acosh asin asinh atan atanh cbrt ceil cos cosh erf erfc exp exp10 exp2 expm1 fabs
            floor frexp ilogb lgamma lgamma_r/lgammaf_r log log10 log1p log2 modf rint round
            roundeven sin sincos sinh sqrt tan tanh tgamma trunc
        }
        (x, y) {
            atan2 copysign fdim fmax fmaximum fmaximum_num fmin fminimum fminimum_num fmod hypot
            nextafter pow remainder remquo
        }
        (x, y, 0.75) { fma }
        (x, -3) { ldexp scalbn }
    }
}

#[test]
fn has_the_names_that_libm_lacks() {
    use math::c;

    assert_eq!((c::lrint(2.5), c::llrintf(2.5)), (2, 2));
    assert_eq!((c::lroundf(2.5), c::llround(2.5)), (3, 3));
    assert_eq!((c::nearbyintf(2.5), c::logb(10.0)), (2.0, 3.0));
    assert_eq!((c::rsqrtf(4.0), c::scalbln(3.0, 2)), (0.5, 12.0));
    assert_eq!(c::nexttowardf(1.0, 0.0), 1_f32.next_down());
}
