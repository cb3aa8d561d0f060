//! Piecewise linear `log2` and `exp2`, read off a float's bits. Unlike those of the standard library
//! they are the same on every platform.

const ONE: f32 = (1 << 23) as f32;

#[inline]
pub fn log2(weight: f32) -> f32 {
    (weight.to_bits() as i32 - (127 << 23)) as f32 / ONE
}

/// The inverse of [`log2`], within the range of normal floats.
#[inline]
pub fn exp2(power: f32) -> f32 {
    f32::from_bits(((power.clamp(-126.0, 126.0) * ONE) as i32 + (127 << 23)) as u32)
}
