//! Mistake: never steps up.

fn search(n: usize, counts: &mut [usize], route: &mut Vec<usize>, cell: usize) {
    let (column, row) = (cell % n, n + cell / n);
    if cell >= n * n || counts[column] == 0 || counts[row] == 0 || route.contains(&cell) {
        return;
    }
    counts[column] -= 1;
    counts[row] -= 1;
    route.push(cell);
    if cell + 1 == n * n && counts.iter().all(|&count| count == 0) {
        println!("{}", route.iter().map(usize::to_string).collect::<Vec<_>>().join(" "));
    }
    search(n, counts, route, cell + n);
    if column > 0 {
        search(n, counts, route, cell - 1);
    }
    if column + 1 < n {
        search(n, counts, route, cell + 1);
    }
    route.pop();
    counts[column] += 1;
    counts[row] += 1;
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers: Vec<usize> = text.split_whitespace().map(|it| it.parse().unwrap()).collect();
    search(numbers[0], &mut numbers[1..], &mut Vec::new(), 0);
}
