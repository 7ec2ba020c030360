#include <cuda_bf16.h>

constexpr size_t ROW = 512;

struct alignas(16) Input {
    __nv_bfloat16 lanes[8];
};
using Output = Input;
using Parameters = Input[ROW];

__host__ __device__ Output body(size_t item, Input values, const Parameters &biases) {
    const Input bias = biases[item % ROW];
    for (int lane = 0; lane < 8; ++lane) {
        const float x = __nv_bfloat16(float(values.lanes[lane]) + float(bias.lanes[lane]));
        values.lanes[lane] = 0.5f * x * (1 + erff(x * float(M_SQRT1_2)));
    }
    return values;
}
