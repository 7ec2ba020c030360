// CUDA's functions, in the twin of the loop in tests/kernels/src/rate.rs.

#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include <cuda/std/cmath>

template <class T> struct alignas(16) Vector {
    static constexpr int LANES = 16 / sizeof(T);
    T lanes[LANES];
};

// Reads the low bytes of `from` as another type.
template <class To, class From> __device__ To bits_as(From from) {
    To to;
    memcpy(&to, &from, sizeof to);
    return to;
}

// The half types add their bits, as ours must.
template <class T> __device__ T plus(T a, T b) {
    if constexpr (sizeof(T) == 2) {
        return bits_as<T>(bits_as<unsigned short>(a) + bits_as<unsigned short>(b));
    } else {
        return a + b;
    }
}

template <class T, class Function>
__device__ void repeat(const Vector<T> *input, Vector<T> *output, size_t len, T step,
                       unsigned rounds, Function function) {
    const size_t item = size_t{blockIdx.x} * blockDim.x + threadIdx.x;
    if (item >= len) return;
    Vector<T> inputs = input[item], sums = {};
    for (unsigned round = 0; round < rounds; ++round) {
        const Vector<T> now = inputs;
#pragma unroll
        for (int lane = 0; lane < Vector<T>::LANES; ++lane) {
            const T next = now.lanes[(lane + 1) % Vector<T>::LANES];
            sums.lanes[lane] = plus(sums.lanes[lane], function(now.lanes[lane], next));
            inputs.lanes[lane] = plus(now.lanes[lane], step);
        }
    }
    output[item] = sums;
}

// Evaluates FORMULA on an `x` and perhaps a `y` of type WORKING, and rounds the result to T.
#define KERNEL(NAME, T, WORKING, FORMULA)                                                          \
    extern "C" __global__ void NAME(const Vector<T> *input, Vector<T> *output, size_t len,         \
                                    size_t step, size_t rounds) {                                  \
        repeat(input, output, len, bits_as<T>(step), rounds,                                       \
               [](T a, T b) { [[maybe_unused]] const WORKING x = a, y = b; return T(FORMULA); });  \
    }

#define KERNELS(NAME, F16_WORKING, BF16_WORKING, FORMULA)                                          \
    KERNEL(NAME##_rate_f16, __half, F16_WORKING, FORMULA)                                          \
    KERNEL(NAME##_rate_bf16, __nv_bfloat16, BF16_WORKING, FORMULA)                                 \
    KERNEL(NAME##_rate_f32, float, float, FORMULA)                                                 \
    KERNEL(NAME##_rate_f64, double, double, FORMULA)

// A function that `cuda::std` has for all four types.
#define FROM_STD(NAME) KERNELS(NAME, __half, __nv_bfloat16, cuda::std::NAME(x))

// Any other, for which the half types go through `float`.
#define THROUGH_FLOAT(NAME, FORMULA) KERNELS(NAME, float, float, FORMULA)

template <class T> __device__ T sine_plus_cosine(T x) {
    T sine, cosine;
    sincos(x, &sine, &cosine);
    return sine + cosine;
}

// A constant of the working type.
#define OF_X(VALUE) decltype(x)(VALUE)

THROUGH_FLOAT(abs, fabs(x))
THROUGH_FLOAT(acos, acos(x))
THROUGH_FLOAT(acosh, acosh(x))
THROUGH_FLOAT(asin, asin(x))
THROUGH_FLOAT(asinh, asinh(x))
THROUGH_FLOAT(atan, atan(x))
THROUGH_FLOAT(atan2, atan2(x, y))
THROUGH_FLOAT(atanh, atanh(x))
THROUGH_FLOAT(cbrt, cbrt(x))
FROM_STD(ceil)
THROUGH_FLOAT(copysign, copysign(x, y))
FROM_STD(cos)
FROM_STD(cosh)
THROUGH_FLOAT(erf, erf(x))
THROUGH_FLOAT(erfc, erfc(x))
FROM_STD(exp)
THROUGH_FLOAT(exp10, exp10(x))
THROUGH_FLOAT(exp2, exp2(x))
THROUGH_FLOAT(expm1, expm1(x))
THROUGH_FLOAT(fdim, fdim(x, y))
FROM_STD(floor)
THROUGH_FLOAT(fmax, fmax(x, y))
THROUGH_FLOAT(fmin, fmin(x, y))
THROUGH_FLOAT(fmod, fmod(x, y))
THROUGH_FLOAT(gelu, x * OF_X(0.5) * (1 + erf(x * OF_X(M_SQRT1_2))))
THROUGH_FLOAT(gelu_tanh, x * OF_X(0.5) * (1 + tanh(OF_X(M_2_SQRTPI * M_SQRT1_2) *
                                                   (x + OF_X(0.044715) * x * x * x))))
THROUGH_FLOAT(hsigmoid, fmin(fmax(x + 3, OF_X(0)), OF_X(6)) / 6)
THROUGH_FLOAT(hypot, hypot(x, y))
THROUGH_FLOAT(lgamma, lgamma(x))
FROM_STD(log)
THROUGH_FLOAT(log10, log10(x))
THROUGH_FLOAT(log1p, log1p(x))
THROUGH_FLOAT(log2, log2(x))
THROUGH_FLOAT(logb, logb(x))
THROUGH_FLOAT(nearbyint, nearbyint(x))
THROUGH_FLOAT(nextafter, nextafter(x, y))
THROUGH_FLOAT(pow, pow(x, y))
THROUGH_FLOAT(remainder, remainder(x, y))
THROUGH_FLOAT(rint, rint(x))
FROM_STD(round)
THROUGH_FLOAT(rsqrt, rsqrt(x))
THROUGH_FLOAT(sigmoid, 1 / (1 + exp(-x)))
THROUGH_FLOAT(silu, x / (1 + exp(-x)))
FROM_STD(sin)
THROUGH_FLOAT(sincos, sine_plus_cosine(x))
FROM_STD(sinh)
THROUGH_FLOAT(softplus, log1p(exp(x)))
FROM_STD(sqrt)
FROM_STD(tan)
FROM_STD(tanh)
THROUGH_FLOAT(tgamma, tgamma(x))
FROM_STD(trunc)

// An approximate intrinsic, of which there is only the `float` form.
#define INTRINSIC(NAME, ...) KERNEL(NAME##_rate_f32, float, float, __##NAME(__VA_ARGS__))

INTRINSIC(sinf, x)
INTRINSIC(cosf, x)
INTRINSIC(tanf, x)
INTRINSIC(expf, x)
INTRINSIC(exp10f, x)
INTRINSIC(logf, x)
INTRINSIC(log2f, x)
INTRINSIC(log10f, x)
INTRINSIC(powf, x, x)
INTRINSIC(fdividef, x, x)
