//! With AVX2: four words at once, and a byte shuffle that closes the gaps in each pair.
//!
//! Writing the sizes 2 to 512 on one thread takes 1.5 times as long without it.

#![allow(unsafe_code, reason = "vector instructions that only some processors have")]

#[allow(clippy::wildcard_imports, reason = "the names are the instructions'")]
use std::arch::x86_64::*;

use super::{SHORT, ZEROS, last_characters};

const LANES: usize = 4;

/// How many groups of numbers go through each pass together.
const GROUPS: usize = 16;

/// Fewer groups do not pay for setting up the passes.
const LEAST_GROUPS: usize = 4;

/// The numbers below this fit two words, and a float divides them exactly.
const LONG: u64 = 1_000_000_000_000_000;

/// As [`super::write`], unless the processor or the numbers don't suit.
#[inline]
pub fn write(
    groups: &[[u64; LANES]],
    greatest: u64,
    separator: u8,
    text: &mut [u8],
) -> Option<usize> {
    let suits = groups.len() >= LEAST_GROUPS
        && greatest < LONG
        && is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("popcnt");
    // SAFETY: the processor has the features that the function enables.
    suits.then(|| unsafe { write_vectors(groups, greatest < SHORT, separator, text) })
}

/// Writes a few groups at a time, in passes. One long chain of dependent instructions for each
/// group would leave the processor waiting.
#[target_feature(enable = "avx2,popcnt")]
fn write_vectors(
    groups: &[[u64; LANES]],
    all_short: bool,
    separator: u8,
    text: &mut [u8],
) -> usize {
    let mut length = 0;
    let mut vectors = [[splat(0); 2]; GROUPS];
    let mut pieces = [[Piece { halves: splat(0), dropped: 0 }; 2]; GROUPS];
    let (characters, plain) = (splat(last_characters(separator)), splat(ZEROS));
    for groups in groups.chunks(GROUPS) {
        let count = if all_short { groups.len() } else { 2 * groups.len() };
        let numbers = groups.iter().map(|group| {
            let [first, second, third, fourth] = group.map(u64::cast_signed);
            _mm256_setr_epi64x(first, second, third, fourth)
        });
        if all_short {
            for (vector, numbers) in vectors.as_flattened_mut().iter_mut().zip(numbers) {
                *vector = eight_digits(numbers);
            }
            for (piece, &digits) in
                pieces.as_flattened_mut()[..count].iter_mut().zip(vectors.as_flattened())
            {
                let digits = _mm256_srli_epi64::<8>(digits);
                *piece = squeeze(_mm256_or_si256(digits, characters), leading_zeros(digits));
            }
        } else {
            for (pair, numbers) in vectors.iter_mut().zip(numbers) {
                // Unpacking will pair the first lane with the third.
                *pair = split_long(_mm256_permute4x64_epi64::<0b11_01_10_00>(numbers)).into();
            }
            for vector in &mut vectors.as_flattened_mut()[..count] {
                *vector = eight_digits(*vector);
            }
            for (pair, &[high, low]) in pieces[..groups.len()].iter_mut().zip(&vectors) {
                let (is_short, low) =
                    (_mm256_cmpeq_epi64(high, splat(0)), _mm256_srli_epi64::<8>(low));
                let zeros = (leading_zeros(high), _mm256_and_si256(leading_zeros(low), is_short));
                let (high, low) = (_mm256_or_si256(high, plain), _mm256_or_si256(low, characters));
                *pair = [
                    squeeze(
                        _mm256_unpacklo_epi64(high, low),
                        _mm256_unpacklo_epi64(zeros.0, zeros.1),
                    ),
                    squeeze(
                        _mm256_unpackhi_epi64(high, low),
                        _mm256_unpackhi_epi64(zeros.0, zeros.1),
                    ),
                ];
            }
        }
        for &piece in &pieces.as_flattened()[..count] {
            length += store(piece, &mut text[length..]);
        }
    }
    length
}

/// Two texts, one at the start of each half of a vector.
#[derive(Clone, Copy)]
struct Piece {
    halves: __m256i,
    /// A bit for each byte that was dropped to make them.
    dropped: u32,
}

/// Joins the two texts at the start of `text`, and gives their length.
#[target_feature(enable = "avx2,popcnt")]
fn store(Piece { halves, dropped }: Piece, text: &mut [u8]) -> usize {
    let room = text[..32].as_mut_ptr();
    let second = (dropped as u16).count_zeros() as usize;
    // SAFETY: both halves are 16 bytes long, and start at most 16 bytes into the room of 32.
    unsafe {
        _mm_storeu_si128(room.cast(), _mm256_castsi256_si128(halves));
        _mm_storeu_si128(room.add(second).cast(), _mm256_extracti128_si256::<1>(halves));
    }
    dropped.count_zeros() as usize
}

/// Drops the bytes that `zeros` marks at the start of each word.
#[target_feature(enable = "avx2")]
fn squeeze(words: __m256i, zeros: __m256i) -> Piece {
    let counts = _mm256_sad_epu8(_mm256_abs_epi8(zeros), splat(0));
    // The second word of a half moves up to the first, then both move up to the start.
    let bits = _mm256_unpackhi_epi64(splat(0), _mm256_slli_epi64::<3>(counts));
    let places =
        _mm256_broadcastsi128_si256(_mm_set_epi64x(0x0f0e_0d0c_0b0a_0908, 0x0706_0504_0302_0100));
    let sources = _mm256_add_epi8(places, _mm256_shuffle_epi8(counts, splat(0)));
    Piece {
        halves: _mm256_shuffle_epi8(_mm256_srlv_epi64(words, bits), sources),
        dropped: _mm256_movemask_epi8(zeros) as u32,
    }
}

/// Marks the bytes of each word before its first digit that is not 0.
#[target_feature(enable = "avx2")]
fn leading_zeros(digits: __m256i) -> __m256i {
    // Taking 1 away turns just those bytes negative.
    _mm256_cmpgt_epi8(splat(0), _mm256_add_epi64(digits, splat(u64::MAX)))
}

#[target_feature(enable = "avx2")]
fn splat(word: u64) -> __m256i {
    _mm256_set1_epi64x(word as i64)
}

/// The quotients and remainders by [`SHORT`].
#[target_feature(enable = "avx2")]
fn split_long(numbers: __m256i) -> (__m256i, __m256i) {
    // A float from 2⁵² on holds a whole number in its low bits, which converts both ways.
    const BIAS: f64 = (1_u64 << 52) as f64;
    let (bias, float) = (splat(BIAS.to_bits()), |value| _mm256_set1_pd(value));
    let exact = _mm256_sub_pd(_mm256_castsi256_pd(_mm256_or_si256(numbers, bias)), float(BIAS));
    // Centred like this, rounding to the nearest whole number rounds the quotient down.
    let centred = _mm256_sub_pd(exact, float((SHORT - 1) as f64 / 2.0));
    let quotient = _mm256_mul_pd(centred, float(1.0 / SHORT as f64));
    let rounded = _mm256_castpd_si256(_mm256_add_pd(quotient, float(1.5 * BIAS)));
    let high = _mm256_and_si256(rounded, splat(u32::MAX.into()));
    (high, _mm256_sub_epi64(numbers, _mm256_mul_epu32(high, splat(SHORT))))
}

/// Each number's digits as bytes from 0 to 9: halved into fours, into twos, and into ones.
/// Each division is a multiplication by a power of two over the divisor, rounded up.
#[target_feature(enable = "avx2")]
fn eight_digits(numbers: __m256i) -> __m256i {
    let shorts = |value: i16| _mm256_set1_epi16(value);
    let high = _mm256_srli_epi64::<40>(_mm256_mul_epu32(numbers, splat((1 << 40) / 10_000 + 1)));
    let low = _mm256_sub_epi64(numbers, _mm256_mul_epu32(high, splat(10_000)));
    let fours = _mm256_or_si256(high, _mm256_slli_epi64::<32>(low));

    let high = _mm256_srli_epi16::<3>(_mm256_mulhi_epu16(fours, shorts(5243)));
    let low = _mm256_sub_epi16(fours, _mm256_mullo_epi16(high, shorts(100)));
    let twos = _mm256_or_si256(high, _mm256_slli_epi32::<16>(low));

    let high = _mm256_mulhi_epu16(twos, shorts(6554));
    _mm256_sub_epi16(_mm256_slli_epi16::<8>(twos), _mm256_mullo_epi16(high, shorts((10 << 8) - 1)))
}
