//! Roots, `sincos`, and the `fast` sine, cosine and tangent.

use std::f64::consts::FRAC_PI_2;

use anyhow::Result;
use math::slice::LengthMismatch;
use math::{Float, Strict};
use math_tests::format::Format;
use math_tests::inputs::{edges, every_half, varied, with_both_signs};
use math_tests::subject::default_tier;
use math_tests::{tolerance, vectors};

use crate::subject;

test_types!(
    exact_roots_are_found_in_every_binade,
    sincos_is_sin_and_cos,
    fast_sincos_is_fast_sin_and_cos
);
test_types!(fast_functions_are_odd_or_even: f32, f64);
test_types!(fast_functions_hold_beside_right_angles: f32, f64);
test_types!(fast_peaks_stay_within_one: f32, f64);

fn exact_roots_are_found_in_every_binade<T: Float>() -> Result<()> {
    let (mut cubes, mut roots) = (Vec::new(), Vec::new());
    let greatest_whole = (1 << (T::PRECISION / 3)) - 1;
    for exponent in T::LEAST_EXPONENT / 3..=T::GREATEST_EXPONENT / 3 {
        for whole in [1, 3, greatest_whole] {
            let root = libm::scalbn(whole.into(), exponent);
            let cube = T::nearest(root * root * root);
            if cube.widen().is_finite() {
                cubes.push(cube);
                roots.push(T::nearest(root));
            }
        }
    }
    let (cubes, roots) = (with_both_signs(cubes), with_both_signs(roots));
    subject("cbrt").check_every_path(&cubes, "the root", &roots)?;

    let (squares, inverses): (Vec<T>, Vec<T>) = (T::LEAST_EXPONENT / 2..=T::GREATEST_EXPONENT / 2)
        .map(|exponent| [2 * exponent, -exponent].map(|power| T::nearest(libm::scalbn(1.0, power))))
        .map(Into::into)
        .unzip();
    Ok(subject("rsqrt").check_every_path(&squares, "the root", &inverses)?)
}

/// Every half, or else edges, varied inputs, and the hardest that the sine and the cosine have.
fn angles<T: Float>() -> Vec<T> {
    if T::BITS == 16 {
        return every_half();
    }
    let cases = ["sin", "cos"].map(vectors::read::<T, T>).concat();
    let hard = cases.iter().map(|case| case.input).collect();
    [edges(), varied(5, 0, 1 << 14), hard].concat()
}

/// Checks `both` of each argument in a group against the functions called `names`.
fn check_twins<T: Float, const N: usize>(
    names: [&str; 2],
    both: impl Fn([T; N]) -> ([T; N], [T; N]),
) -> Result<()> {
    let angles = angles::<T>();
    let groups = angles.as_chunks::<N>().0;
    let (sines, cosines): (Vec<_>, Vec<_>) = groups.iter().map(|&group| both(group)).unzip();
    for (name, results) in names.into_iter().zip([sines, cosines]) {
        subject(name).check(groups.as_flattened(), "sincos", results.as_flattened())?;
    }
    Ok(())
}

type SliceForm<T> = fn(&[T], &mut [T], &mut [T]) -> Result<(), LengthMismatch>;

/// Does the same for a slice form, on pieces of every length up to several groups.
fn check_twin_slices<T: Float>(names: [&str; 2], both: SliceForm<T>) -> Result<()> {
    let angles = angles::<T>();
    let (mut sines, mut cosines) = (angles.clone(), angles.clone());
    let mut start = 0;
    for len in 0.. {
        let piece = start..angles.len().min(start + len);
        start = piece.end;
        both(
            &angles[piece.clone()],
            &mut sines[piece.clone()],
            &mut cosines[piece],
        )?;
        if start == angles.len() {
            break;
        }
    }
    subject(names[0]).check(&angles, "sincos", &sines)?;
    Ok(subject(names[1]).check(&angles, "sincos", &cosines)?)
}

fn sincos_is_sin_and_cos<T: Float>() -> Result<()> {
    let names = ["sin", "cos"];
    check_twins::<T, 1>(names, |[x]| {
        let (sine, cosine) = math::sincos(Strict::new(x));
        ([sine.get()], [cosine.get()])
    })?;
    check_twins::<T, 11>(names, math::sincos)?;
    check_twin_slices::<T>(names, math::slice::sincos)
}

fn fast_sincos_is_fast_sin_and_cos<T: Float>() -> Result<()> {
    let names = ["fast_sin", "fast_cos"];
    check_twins::<T, 1>(names, math::fast::sincos)?;
    check_twins::<T, 2>(names, math::fast::sincos)?;
    check_twin_slices::<T>(names, math::fast::slice::sincos)
}

#[test]
fn sincos_promotes_integers() {
    assert_eq!(math::sincos(3_u8), (math::sin(3.0), math::cos(3.0)));
    let (sines, cosines) = math::sincos([0, -7_i64]);
    assert_eq!(sines, [0.0, math::sin(-7.0)]);
    assert_eq!(cosines, [1.0, math::cos(7.0)]);

    let integers = Vec::from_iter(-300..300_i16);
    let (mut sines, mut cosines) = ([0.0; 600], [0.0; 600]);
    math::slice::sincos(&integers, &mut sines, &mut cosines).unwrap();
    for (index, &n) in integers.iter().enumerate() {
        assert_eq!((sines[index], cosines[index]), math::sincos(n), "at {n}");
    }
}

#[test]
fn sincos_refuses_unequal_lengths_before_writing() {
    let (mut fitting, mut short) = ([7.0_f32; 3], [7.0_f32; 2]);
    let mismatch = Err(LengthMismatch {
        input: 3,
        output: 2,
    });
    assert_eq!(
        math::slice::sincos(&[1.0_f32; 3], &mut fitting, &mut short),
        mismatch
    );
    assert_eq!(
        math::slice::sincos(&[1.0_f32; 3], &mut short, &mut fitting),
        mismatch
    );
    assert_eq!((fitting, short), ([7.0; 3], [7.0; 2]));
}

fn fast_functions_are_odd_or_even<T: Float>() -> Result<()> {
    let mut angles = angles::<T>();
    angles.retain(|x| x.widen().is_finite());
    let negated: Vec<T> = angles.iter().map(|x| x.negated()).collect();
    for (name, odd) in [("fast_sin", true), ("fast_cos", false), ("fast_tan", true)] {
        let subject = subject(name);
        let mirrored = subject.by_slice(&angles).into_iter();
        let mirrored: Vec<T> = mirrored
            .map(|y| if odd { y.negated() } else { y })
            .collect();
        subject.check_every_path(&negated, "symmetry", &mirrored)?;
    }
    Ok(())
}

/// For each binade from 1 up, a number that is about as near a multiple of `π / 2` as any there.
///
/// The denominators of a continued fraction for `ulp / (π / 2)` give them, and the correctly
/// rounded tangent measures each one's remainder.
fn beside_right_angles<T: Float>() -> Vec<T> {
    let most = libm::scalbn(1.0, T::PRECISION as i32);
    let nearest = |exponent: i32| {
        let ulp = libm::scalbn(1.0, exponent + 1 - T::PRECISION as i32);
        let distance = |count: f64| {
            let tangent = math::tan(count * ulp).abs();
            tangent.min(1.0 / tangent).atan()
        };
        let (mut older, mut old, mut older_distance) = (0.0, 1.0, FRAC_PI_2);
        loop {
            let next = (older_distance / distance(old)).floor().max(1.0) * old + older;
            if next >= most {
                return T::nearest(old * ulp);
            }
            (older, old, older_distance) = (old, next, distance(old));
        }
    };
    (0..=T::GREATEST_EXPONENT).map(nearest).collect()
}

fn fast_functions_hold_beside_right_angles<T: Float>() -> Result<()> {
    let angles = beside_right_angles::<T>();
    let near = libm::scalbn(1.0, 4 - T::PRECISION as i32);
    let is_near = |x: &&T| math::sin(x.widen()).abs().min(math::cos(x.widen()).abs()) < near;
    assert!(angles.iter().filter(is_near).count() > angles.len() / 2);
    for name in ["fast_sin", "fast_cos", "fast_tan"] {
        let results = subject::<T>(name).by_slice(&angles);
        subject(name).check_every_path(&angles, "the slice form", &results)?;
        let allowed = tolerance::allowed_ulps(default_tier(name)) + 0.5;
        let expected = subject::<T>(default_tier(name)).by_slice(&angles);
        for ((x, y), right) in angles.iter().zip(results).zip(expected) {
            let steps = y.to_raw().abs_diff(right.to_raw());
            assert!(
                steps as f64 <= allowed,
                "{name}({x:?}) is {y:?}, not {right:?}"
            );
        }
    }
    Ok(())
}

fn fast_peaks_stay_within_one<T: Float>() -> Result<()> {
    // The sine is within 4 ulps of 1 over this many ulps of its argument.
    let reach = 2_i64 << (T::PRECISION / 2);
    let peak = T::nearest(FRAC_PI_2).to_raw();
    let fast_sin = subject::<T>("fast_sin").scalar;
    for steps in (-reach..=reach).step_by((reach as usize >> 15) | 1) {
        let x = T::from_raw(peak.wrapping_add_signed(steps));
        let sine = fast_sin(x);
        assert!(sine.widen() <= 1.0, "fast_sin({x:?}) is {sine:?}");
    }
    Ok(())
}
