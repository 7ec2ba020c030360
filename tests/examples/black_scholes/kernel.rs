// Compiled for the host and for the device, with `tier` standing for `math` or `math::fast`.

use core::f32::consts::FRAC_1_SQRT_2;

use math::{Strict, fma, sqrt};

/// Prices a European call and put.
#[inline(always)]
pub fn price(option: [f32; 4], rate: f32) -> [f32; 2] {
    let [spot, strike, years, volatility] = option.map(Strict::new);
    let (spread, growth) = (volatility * sqrt(years), years * rate);
    let centre = (tier::log(spot / strike) + growth) / spread;
    // The normal distribution function at d is erfc(-d / √2) / 2.
    let [d1, d2] = [0.5, -0.5].map(|side| fma(spread, side.into(), centre) * -FRAC_1_SQRT_2);
    let [in_stock, exercised] = tier::erfc([d1, d2]);
    let discounted = strike * tier::exp(-growth);
    let call = fma(spot, in_stock, -(discounted * exercised)) * 0.5;
    [call.get(), (call + (discounted - spot)).get()]
}

#[cfg(target_arch = "nvptx64")]
math_gpu::kernel! {
    unsafe fn program(options: *const math_gpu::kernel::Vector, prices: *mut [f32; 2], len: usize, rate: *const f32) {
        let item = math_gpu::kernel::Thread::current().item();
        if item < len {
            // SAFETY: both arrays have `len` elements, and no other thread has this item.
            unsafe { *prices.add(item) = price((*options.add(item)).unpack(), *rate) }
        }
    }
}
