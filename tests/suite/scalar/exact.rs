//! The exact operations beside `rustc_apfloat`, `libm` and integer arithmetic.

use std::cmp::Ordering::{Equal, Greater, Less};
use std::num::FpCategory;

use anyhow::Result;
use math::Strict;
use math_tests::format::Format;
use rustc_apfloat::{Float, Round};

use super::{Modelled, agrees, check, check_on, flags};

test_types!(
    signs,
    extremes_and_differences,
    remainders,
    neighbours,
    exponents,
    scaling,
    whole_parts,
    fused,
    predicates,
    strict_has_the_same_results
);

fn signs<T: Modelled>() -> Result<()> {
    let magnitude = |x: T| x.to_raw() & !T::SIGN_BIT;
    check("abs", |[x]| math::abs(x), |[x]| T::from_raw(magnitude(x)))?;
    check("fabs", |[x]| math::fabs(x), |[x]| T::from_raw(magnitude(x)))?;
    check(
        "copysign",
        |[x, y]| math::copysign(x, y),
        |[x, y]: [T; 2]| T::from_raw(magnitude(x) | y.to_raw() & T::SIGN_BIT),
    )
}

fn extremes_and_differences<T: Modelled>() -> Result<()> {
    let of_numbers = |x: T::Soft, y: T::Soft, both| match (x.is_nan(), y.is_nan()) {
        (true, _) => y,
        (_, true) => x,
        _ => both,
    };
    agrees::<T>("fmin", math::fmin, |x, y| of_numbers(x, y, x.minimum(y)))?;
    agrees::<T>("fmax", math::fmax, |x, y| of_numbers(x, y, x.maximum(y)))?;
    agrees::<T>("fdim", math::fdim, |x, y| match x <= y {
        true => Float::ZERO,
        false => (x - y).value,
    })
}

/// `libm` divides a bit at a time in integers. A narrower type's remainder is exact in `f64` too.
fn remainders<T: Modelled>() -> Result<()> {
    let mut pairs = T::tuples::<2>(super::SEEDED);
    // Halves of multiples make ties, with odd and even quotients, at every scale.
    for [x, y] in pairs.clone() {
        let short = T::from_raw(y.to_raw() & !0 << (T::PRECISION - 4));
        let tie = short.decode() * (x.to_raw() % 32) as f64 / 2.0;
        pairs.extend([-1, 0, 1].map(|steps| [T::nearest(tie).stepped(steps), short]));
    }
    let remquo = |[x, y]: [T; 2]| libm::remquo(x.decode(), y.decode());
    let fmod = |[x, y]: [T; 2]| T::nearest(libm::fmod(x.decode(), y.decode()));
    let remainder = |pair| T::nearest(remquo(pair).0);
    check_on(&pairs, "fmod", &|[x, y]| math::fmod(x, y), &fmod)?;
    check_on(
        &pairs,
        "remainder",
        &|[x, y]| math::remainder(x, y),
        &remainder,
    )?;
    check_on(&pairs, "remquo", &|[x, y]| math::remquo(x, y).0, &remainder)?;
    check_on(&pairs, "remquo", &|[x, y]| math::remquo(x, y).1, &|pair| {
        remquo(pair).1
    })
}

fn neighbours<T: Modelled>() -> Result<()> {
    let toward = |x: T::Soft, order, target| match order {
        Some(Less) => x.next_up().value,
        Some(Greater) => x.next_down().value,
        Some(Equal) => target,
        None => Float::NAN,
    };
    agrees::<T>("nextafter", math::nextafter, |x, y| {
        toward(x, x.partial_cmp(&y), y)
    })?;
    for nudge in [f64::next_down, f64::next_up, std::convert::identity] {
        check(
            "nexttoward",
            |[x, y]: [T; 2]| math::nexttoward(x, nudge(y.decode())),
            |[x, y]| {
                let target = nudge(y.decode());
                let order = x.decode().partial_cmp(&target);
                T::hard(toward(x.soft(), order, T::nearest(target).soft()))
            },
        )?;
    }
    Ok(())
}

fn exponents<T: Modelled>() -> Result<()> {
    let frexp = |[x]: [T; 1]| libm::frexp(x.decode());
    check("frexp", |[x]| math::frexp(x).0, |x| T::nearest(frexp(x).0))?;
    check("frexp", |[x]| math::frexp(x).1, |x| frexp(x).1)?;
    check(
        "ilogb",
        |[x]: [T; 1]| math::ilogb(x),
        |[x]| libm::ilogb(x.decode()),
    )?;
    let logb = |x: f64| match x.abs() {
        0.0 => f64::NEG_INFINITY,
        x if x.is_finite() => libm::ilogb(x).into(),
        x => x,
    };
    check(
        "logb",
        |[x]: [T; 1]| math::logb(x),
        |[x]| T::nearest(logb(x.decode())),
    )
}

fn scaling<T: Modelled>() -> Result<()> {
    // The second operand only picks a power. It aims at each end of the range, or anywhere.
    let power = |[x, y]: [T; 2]| {
        let exponent = libm::frexp(x.decode()).1;
        let (kind, offset) = (y.to_raw() % 5, (y.to_raw() / 5 % 4096) as i32);
        match kind {
            0 | 1 => T::LEAST_EXPONENT - exponent + offset % T::PRECISION as i32 - 1,
            2 => T::GREATEST_EXPONENT - exponent + offset % 3,
            3 => (offset - 2048) * (T::GREATEST_EXPONENT + 1) / 512,
            _ => [i32::MIN, i32::MAX, 0][offset as usize % 3],
        }
    };
    let model = |pair: [T; 2]| T::hard(pair[0].soft().scalbn(power(pair)));
    check("ldexp", |pair| math::ldexp(pair[0], power(pair)), model)?;
    check("scalbn", |pair| math::scalbn(pair[0], power(pair)), model)?;
    let longer = |n: i32| match n {
        i32::MIN | i32::MAX => i64::from(n) << 32,
        _ => n.into(),
    };
    check(
        "scalbln",
        |pair| math::scalbln(pair[0], longer(power(pair))),
        model,
    )
}

fn whole_parts<T: Modelled>() -> Result<()> {
    let mut values = T::tuples::<1>(super::SEEDED);
    let edges = [0.5, 1.5, 2.5, 2_f64.powi(31), 2_f64.powi(63)].map(T::nearest);
    for x in edges.into_iter().flat_map(|x| [x, x.negated()]) {
        values.extend([-1, 0, 1].map(|steps| [x.stepped(steps)]));
    }
    let whole = |[x]: [T; 1], round| T::hard(x.soft().round_to_integral(round).value);
    // On the host, `as` saturates and takes NaN to 0.
    let even = |x| whole(x, Round::NearestTiesToEven).decode() as i64;
    let away = |x| whole(x, Round::NearestTiesToAway).decode() as i64;
    check_on(&values, "lrint", &|[x]| math::lrint(x), &even)?;
    check_on(&values, "llrint", &|[x]| math::llrint(x), &even)?;
    check_on(&values, "lround", &|[x]| math::lround(x), &away)?;
    check_on(&values, "llround", &|[x]| math::llround(x), &away)?;
    let nearbyint = |x| whole(x, Round::NearestTiesToEven);
    check_on(&values, "nearbyint", &|[x]| math::nearbyint(x), &nearbyint)?;
    let modf = |[x]: [T; 1]| libm::modf(x.decode());
    check_on(&values, "modf", &|[x]| math::modf(x).0, &|x| {
        T::nearest(modf(x).0)
    })?;
    check_on(&values, "modf", &|[x]| math::modf(x).1, &|x| {
        T::nearest(modf(x).1)
    })
}

fn fused<T: Modelled>() -> Result<()> {
    check(
        "fma",
        |[x, y, z]: [T; 3]| math::fma(x, y, z),
        |[x, y, z]| T::hard(x.soft().mul_add(y.soft(), z.soft()).value),
    )?;
    // Half of the products with 1.5 are ties, which an addend of any size may break.
    let factor = T::nearest(1.5);
    check(
        "fma with 1.5",
        |[x, z]: [T; 2]| math::fma(x, factor, z),
        |[x, z]| T::hard(x.soft().mul_add(factor.soft(), z.soft()).value),
    )
}

fn predicates<T: Modelled>() -> Result<()> {
    let classes = |[x]: [T; 1]| {
        let (x, subnormal) = (x.soft(), x.soft().is_denormal());
        let facts = [
            x.is_nan(),
            x.is_infinite(),
            x.is_finite(),
            x.is_normal(),
            x.is_negative(),
        ];
        flags(facts) << 2 | flags([x.is_zero(), subnormal])
    };
    let our_classes = |[x]: [T; 1]| {
        let facts = [
            math::isnan,
            math::isinf,
            math::isfinite,
            math::isnormal,
            math::signbit,
        ];
        let small = [FpCategory::Zero, FpCategory::Subnormal];
        flags(facts.map(|fact| fact(x))) << 2
            | flags(small.map(|class| math::fpclassify(x) == class))
    };
    check("classes", our_classes, classes)?;
    let order = |[x, y]: [T; 2]| {
        let (x, y) = (x.decode(), y.decode());
        let order = x.partial_cmp(&y);
        flags([
            x < y,
            x <= y,
            x > y,
            x >= y,
            order.is_some_and(|order| order.is_ne()),
            order.is_none(),
        ])
    };
    let tests = [
        math::isless,
        math::islessequal,
        math::isgreater,
        math::isgreaterequal,
        math::islessgreater,
        math::isunordered,
    ];
    check(
        "comparisons",
        |[x, y]| flags(tests.map(|test| test(x, y))),
        order,
    )
}

/// A `Strict` acts as its [`Strict::get`], so the sign of its NaN is never seen.
fn strict_has_the_same_results<T: Modelled>() -> Result<()> {
    let settled = |x: T| Strict::new(x).get();
    let copysign = |[x, y]: [T; 2]| settled(math::copysign(x, settled(y)));
    let scalar = |[x, y]: [T; 2]| math::copysign(Strict::new(x), Strict::new(y)).get();
    let array = |[x, y]: [T; 2]| math::copysign([Strict::new(x); 2], [Strict::new(y); 2])[1].get();
    let slice = |[x, y]: [T; 2]| {
        let mut output = [Strict::default()];
        math::slice::copysign(&[x.into()], &[Strict::new(y)], &mut output).unwrap();
        output[0].get()
    };
    check("copysign", scalar, copysign)?;
    check("copysign of arrays", array, copysign)?;
    check("copysign of slices", slice, copysign)?;
    check(
        "signbit",
        |[x]: [T; 1]| math::signbit(Strict::new(x)),
        |[x]| math::signbit(settled(x)),
    )?;
    check(
        "fma of a fraction",
        |operands: [T; 3]| {
            let [x, y, z] = operands.map(Strict::new);
            math::fma(math::frexp(x).0, y, z).get()
        },
        |[x, y, z]| math::fma(math::frexp(x).0, y, z),
    )
}

#[test]
fn integers_become_doubles() {
    assert_eq!(math::frexp(u64::MAX), (0.5, 65));
    assert_eq!(math::remquo(-7_i8, 2), (1.0, -4));
    assert_eq!(math::fma(200_u8, 200, 200), 40200.0);
    assert_eq!(math::lrint(u128::MAX), i64::MAX);
    assert_eq!(
        math::fmod([i32::MIN], [-1])[0].to_bits(),
        (-0.0_f64).to_bits()
    );
    assert!(math::signbit(-1) && !math::isnormal(0));
}
