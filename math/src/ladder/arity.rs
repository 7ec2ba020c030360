//! One value or two, so that the ladder is written once for any count of arguments and results.

/// How many arguments a function takes, or how many results it gives.
pub trait Arity: Copy + 'static {
    /// That number.
    const COUNT: usize;

    /// One `X` for each argument.
    type Of<X: Copy>: Copy;

    /// Makes each argument from its index.
    fn from_fn<X: Copy>(make: impl FnMut(usize) -> X) -> Self::Of<X>;

    /// Returns the argument at an index below [`Self::COUNT`].
    fn nth<X: Copy>(arguments: Self::Of<X>, index: usize) -> X;

    /// Takes the first, or both.
    #[inline(always)]
    fn of<X: Copy>(first: X, second: X) -> Self::Of<X> {
        Self::from_fn(
            #[inline(always)]
            |index| if index == 0 { first } else { second },
        )
    }

    /// Changes each argument.
    #[inline(always)]
    fn map<X: Copy, Y: Copy>(arguments: Self::Of<X>, change: impl Fn(X) -> Y) -> Self::Of<Y> {
        Self::from_fn(
            #[inline(always)]
            |index| change(Self::nth(arguments, index)),
        )
    }
}

/// One argument, by itself.
#[derive(Clone, Copy, Debug)]
pub struct Unary;

impl Arity for Unary {
    const COUNT: usize = 1;

    type Of<X: Copy> = X;

    #[inline(always)]
    fn from_fn<X: Copy>(mut make: impl FnMut(usize) -> X) -> X {
        make(0)
    }

    #[inline(always)]
    fn nth<X: Copy>(argument: X, _: usize) -> X {
        argument
    }
}

/// Two arguments, in an array.
#[derive(Clone, Copy, Debug)]
pub struct Binary;

impl Arity for Binary {
    const COUNT: usize = 2;

    type Of<X: Copy> = [X; 2];

    #[inline(always)]
    fn from_fn<X: Copy>(mut make: impl FnMut(usize) -> X) -> [X; 2] {
        [make(0), make(1)]
    }

    #[inline(always)]
    fn nth<X: Copy>([first, second]: [X; 2], index: usize) -> X {
        if index == 0 { first } else { second }
    }
}
