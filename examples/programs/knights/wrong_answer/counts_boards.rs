//! Mistake: counts the boards along the way, which are one more than the moves.

const GOAL: &[u8] = b"111110111100*110000100000";

fn solve(way: &mut Vec<usize>, board: &mut [u8], depth: usize) -> bool {
    let wrong = board.iter().zip(GOAL).filter(|&(ours, its)| *ours != b'*' && ours != its).count();
    if wrong == 0 || way.len() + wrong > depth {
        return wrong == 0;
    }
    let hole = way[way.len() - 1];
    for from in 0..25_usize {
        let is_jump = (from / 5).abs_diff(hole / 5) * (from % 5).abs_diff(hole % 5) == 2;
        if is_jump && way.iter().nth_back(1) != Some(&from) {
            board.swap(from, hole);
            way.push(from);
            if solve(way, board, depth) {
                return true;
            }
            way.pop();
            board.swap(from, hole);
        }
    }
    false
}

fn main() {
    let rows: Vec<String> = std::io::stdin().lines().skip(1).map(Result::unwrap).collect();
    for rows in rows.chunks(5) {
        let mut board = rows.concat().into_bytes();
        let mut way = vec![board.iter().position(|&square| square == b'*').unwrap()];
        let is_solved = (1..=16).any(|depth| solve(&mut way, &mut board, depth));
        println!("{}", if is_solved { way.len() as i32 } else { -1 });
    }
}
