//! The generic functions refuse a pointer and a struct, and list the types that they accept.

#[derive(Clone, Copy)]
struct Point;

fn functions(p: *const f32, s: Point) {
    math::sin(p);
    math::hsigmoid(s);
    math::erf([p, p]);
    math::slice::erf_in_place(&mut [s]);
    math::convert::<f32>(p);
    math::Strict::new(s);
    math::frexp(p);
}

fn operators(p: *const f32, s: Point) {
    math::ops::add(p, p);
    math::ops::add(s, s);
    math::ops::bit_not(s);
    math::ops::shift_left(1.0_f32, 1.0);
}

fn main() {}
