//! With AVX-512: eight words at once, whose leading zeros one instruction squeezes out.

#![allow(unsafe_code, reason = "vector instructions that only some processors have")]

#[allow(clippy::wildcard_imports, reason = "the names are the instructions'")]
use std::arch::x86_64::*;

use super::SHORT;

const LANES: usize = 8;

/// How many vectors are made before any is stored.
const PIECES: usize = 16;

/// The numbers below this fit two words, and a float divides them exactly.
const LONG: u64 = 1_000_000_000_000_000;

/// As [`super::write`], unless the processor or the numbers don't suit.
#[inline]
pub fn write(numbers: &[u64], greatest: u64, separator: u8, text: &mut [u8]) -> Option<usize> {
    let suits = numbers.len() >= LANES
        && greatest < LONG
        && is_x86_feature_detected!("avx512vbmi2")
        && is_x86_feature_detected!("avx512dq");
    // SAFETY: the processor has both features, which imply the others that the function uses.
    suits.then(|| unsafe { write_vectors(numbers, greatest < SHORT, separator, text) })
}

#[target_feature(enable = "avx512vbmi2,avx512dq,popcnt")]
fn write_vectors(numbers: &[u64], all_short: bool, separator: u8, text: &mut [u8]) -> usize {
    let ending = splat(u64::from(separator ^ b'0') << 56);
    let last_words = |low| _mm512_or_si512(eight_digits(_mm512_mul_epu32(low, splat(10))), ending);
    let mut pieces = [(_mm512_setzero_si512(), 0); PIECES];
    let mut length = 0;
    let per_piece = if all_short { LANES } else { LANES / 2 };
    for numbers in numbers.chunks(PIECES * per_piece) {
        if all_short {
            for (piece, numbers) in pieces.iter_mut().zip(numbers.chunks(LANES)) {
                let wanted = u64::MAX >> (64 - 8 * numbers.len());
                *piece = squeeze(last_words(load(numbers)), 0x0101_0101_0101_0101, wanted);
            }
        } else {
            for (pair, numbers) in pieces.as_chunks_mut().0.iter_mut().zip(numbers.chunks(LANES)) {
                let (high, low) = split_long(load(numbers));
                let (high, low) = (eight_digits(high), last_words(low));
                let wanted = u128::MAX >> (128 - 16 * numbers.len());
                let half = |order, wanted| {
                    squeeze(
                        _mm512_permutex2var_epi64(high, order, low),
                        0x0001_0001_0001_0001,
                        wanted,
                    )
                };
                *pair = [
                    half(_mm512_setr_epi64(0, 8, 1, 9, 2, 10, 3, 11), wanted as u64),
                    half(_mm512_setr_epi64(4, 12, 5, 13, 6, 14, 7, 15), (wanted >> 64) as u64),
                ];
            }
        }
        for &(piece, piece_length) in &pieces[..numbers.len().div_ceil(per_piece)] {
            let room = &mut text[length..length + 64];
            // SAFETY: `room` is as long as the vector.
            unsafe { _mm512_storeu_epi8(room.as_mut_ptr().cast(), piece) };
            length += piece_length as usize;
        }
    }
    length
}

/// From one to eight numbers, and zeros after them.
#[target_feature(enable = "avx512f")]
fn load(numbers: &[u64]) -> __m512i {
    // SAFETY: the mask keeps the load within `numbers`.
    unsafe {
        _mm512_maskz_loadu_epi64(((1_u32 << numbers.len()) - 1) as u8, numbers.as_ptr().cast())
    }
}

/// The text of the `wanted` bytes and its length. Numbers begin at the bytes `starts`.
#[target_feature(enable = "avx512vbmi2,popcnt")]
fn squeeze(digits: __m512i, starts: u64, wanted: u64) -> (__m512i, u32) {
    let nonzero = _mm512_test_epi8_mask(digits, digits);
    // Negating a number's bits sets those from its first digit on.
    let kept = (nonzero | starts.wrapping_sub(nonzero).wrapping_sub(1)) & wanted;
    let characters = _mm512_xor_si512(digits, _mm512_set1_epi8(b'0' as i8));
    (_mm512_maskz_compress_epi8(kept, characters), kept.count_ones())
}

#[target_feature(enable = "avx512f")]
fn splat(word: u64) -> __m512i {
    _mm512_set1_epi64(word as i64)
}

/// The quotients and remainders by [`SHORT`].
#[target_feature(enable = "avx512dq")]
fn split_long(numbers: __m512i) -> (__m512i, __m512i) {
    // Adding a half keeps the rounding error away from whole quotients.
    let (reciprocal, half) =
        (_mm512_set1_pd(1.0 / SHORT as f64), _mm512_set1_pd(0.5 / SHORT as f64));
    let high = _mm512_cvttpd_epu64(_mm512_fmadd_pd(_mm512_cvtepu64_pd(numbers), reciprocal, half));
    (high, _mm512_sub_epi64(numbers, _mm512_mul_epu32(high, splat(SHORT))))
}

/// Each number's digits as bytes from 0 to 9: halved into fours, into twos, and into ones.
/// Each division is a multiplication by a power of two over the divisor, rounded up.
#[target_feature(enable = "avx512bw")]
fn eight_digits(numbers: __m512i) -> __m512i {
    let shorts = |value: i16| _mm512_set1_epi16(value);
    let high = _mm512_srli_epi64::<40>(_mm512_mul_epu32(numbers, splat((1 << 40) / 10_000 + 1)));
    let low = _mm512_sub_epi64(numbers, _mm512_mul_epu32(high, splat(10_000)));
    let fours = _mm512_or_si512(high, _mm512_slli_epi64::<32>(low));

    let high = _mm512_srli_epi16::<3>(_mm512_mulhi_epu16(fours, shorts(5243)));
    let low = _mm512_sub_epi16(fours, _mm512_mullo_epi16(high, shorts(100)));
    let twos = _mm512_or_si512(high, _mm512_slli_epi32::<16>(low));

    let high = _mm512_mulhi_epu16(twos, shorts(6554));
    let low = _mm512_sub_epi16(twos, _mm512_mullo_epi16(high, shorts(10)));
    _mm512_or_si512(high, _mm512_slli_epi16::<8>(low))
}
