//! Mistake: goes to and fro along the rows, which turns far too seldom.

fn main() {
    for line in std::io::stdin().lines().skip(1) {
        let n: usize = line.unwrap().trim().parse().unwrap();
        for row in 0..n {
            let step = |column| row * n + if row % 2 == 0 { column + 1 } else { n - column };
            println!("{}", (0..n).map(|c| step(c).to_string()).collect::<Vec<_>>().join(" "));
        }
    }
}
