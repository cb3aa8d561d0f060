//! Names the cut that a slow search lacks, by timing it on boards that tell the searches apart.

use std::time::Duration;

use wazir::knights::{Board, CONTEST_MAX_MOVES};

use super::dialect::Dialect;
use crate::{
    knights::boards::{Boards, recoloured},
    stress::{Advice, Prober, Slowness},
};

/// Iterative deepening solves a board this near at once, in any language.
const NEAR: usize = 6;

/// Two tests that cost IDA* about alike. If it may take back a move, the first costs far more,
/// since its board leaves more moves to spare. Both boards are beyond the contest's limit.
struct Contrast {
    /// Stands alone in its test.
    loose: &'static str,
    /// Stands ten times in its test.
    tight: &'static str,
    /// Between the ratios of the two searches, with room for a busy machine on both sides.
    threshold: u32,
}

/// The second is for a language that is too slow for the first.
const CONTRASTS: [Contrast; 2] = [
    // The positions searched stand as 1.9 to 1, and as 41 to 1 with moves taken back.
    Contrast {
        loose: "11110/01111/00111/0000*/10000",
        tight: "11011/10110/10101/0001*/01000",
        threshold: 9,
    },
    // As 2.6 to 1, and as 12.7 to 1.
    Contrast {
        loose: "01110/01110/10*11/00100/01100",
        tight: "10110/01101/00*00/11010/00111",
        threshold: 6,
    },
];

pub async fn find<D: Dialect>(slowness: Slowness, prober: &impl Prober) -> Option<Advice> {
    let limit = prober.time_limit();
    let cost = async |boards: &[Board]| prober.cost(D::input(boards), limit * 3).await;
    let start_up = cost(&[Board::GOAL]).await?;
    if start_up > limit / 2 {
        return None;
    }
    // Any estimate at all rules this board out before the first move.
    let hopeless = cost(&vec![recoloured(&Board::GOAL); slowness.cases]).await?;
    if hopeless > start_up + limit / 4 {
        return Some(Advice::NoEstimate);
    }
    if slowness.size <= NEAR {
        // A program that hangs whenever it reaches the goal has another fault.
        let far = *Boards::new(0, 0).by_estimate(D::LIMIT).last()?;
        let output = prober.output(D::input(&[far])).await?;
        return (D::moves(&output) == [D::LIMIT as i64]).then_some(Advice::NoDeepening);
    }
    let noise = start_up / 4 + Duration::from_millis(2);
    for contrast in CONTRASTS.iter().filter(|_| D::LIMIT == CONTEST_MAX_MOVES) {
        let board = |text: &str| text.parse::<Board>().expect("it is a board");
        let tight = cost(&[board(contrast.tight); 10]).await?.saturating_sub(start_up);
        let too_long = start_up + (tight + noise) * contrast.threshold;
        if too_long < limit * 3 {
            let loose = prober.cost(D::input(&[board(contrast.loose)]), too_long).await?;
            return (loose == too_long).then_some(Advice::TakesBack);
        }
    }
    None
}
