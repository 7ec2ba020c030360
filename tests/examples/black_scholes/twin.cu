using Input = float4;
using Output = float2;
using Parameters = float;

__host__ __device__ Output body(size_t, Input option, const Parameters &rate) {
    const auto [spot, strike, years, volatility] = option;
    const float spread = volatility * sqrtf(years), growth = years * rate;
    const float centre = (logf(spot / strike) + growth) / spread;
    const float in_stock = erfcf((centre + 0.5f * spread) * -float(M_SQRT1_2));
    const float exercised = erfcf((centre - 0.5f * spread) * -float(M_SQRT1_2));
    const float discounted = strike * expf(-growth);
    const float call = (spot * in_stock - discounted * exercised) * 0.5f;
    return {call, call + (discounted - spot)};
}
