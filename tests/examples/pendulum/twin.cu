using Input = float2;
using Output = float2;
using Parameters = unsigned;

__host__ __device__ Output body(size_t, Input angles, const Parameters &count) {
    constexpr float GRAVITY = 9.81f, TIME_STEP = 1.0f / 4096;
    auto [upper, lower] = angles;
    float upper_rate = 0, lower_rate = 0;
    for (unsigned steps = count; steps > 0; --steps) {
        float sin, cos;
        sincosf(upper - lower, &sin, &cos);
        const float p = -lower_rate * lower_rate * sin - 2 * GRAVITY * sinf(upper);
        const float q = upper_rate * upper_rate * sin - GRAVITY * sinf(lower);
        const float share = TIME_STEP / (2 - cos * cos);
        upper_rate += (p - cos * q) * share;
        lower_rate += (2 * q - cos * p) * share;
        upper += upper_rate * TIME_STEP;
        lower += lower_rate * TIME_STEP;
    }
    return {upper, lower};
}
