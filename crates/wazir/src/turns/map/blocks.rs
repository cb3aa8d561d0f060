//! Biconnected components, or *blocks*, by Hopcroft and Tarjan's depth-first search.
//!
//! A tour that leaves a block cannot come back to it, so it runs through a chain of blocks.

use super::field::{Field, SIDES};

/// A largest set of sites that no single site cuts apart.
pub struct Block {
    /// Its site that is nearest to the root of the search.
    pub top: usize,
    pub others: Vec<usize>,
}

impl Block {
    pub fn sites(&self) -> impl Iterator<Item = usize> + Clone {
        self.others.iter().copied().chain([self.top])
    }
}

/// The blocks that can be reached from `roots`, each after all that hang from it.
pub fn blocks(field: &Field, mut roots: impl Iterator<Item = usize>) -> Vec<Block> {
    let mut depth = vec![0; field.degree.len()];
    let mut low = depth.clone();
    let (mut path, mut pending, mut blocks) = (vec![], vec![], vec![]);
    loop {
        let Some((site, sides)) = path.last_mut() else {
            let Some(root) = roots.find(|&root| depth[root] == 0) else { return blocks };
            (depth[root], low[root]) = (1, 1);
            path.push((root, SIDES.iter()));
            continue;
        };
        let site = *site;
        if let Some(&side) = sides.next() {
            let next = field.beside(site, side);
            if depth[next] > 0 {
                low[site] = low[site].min(depth[next]);
            } else if field.degree[next] > 0 {
                (depth[next], low[next]) = (depth[site] + 1, depth[site] + 1);
                path.push((next, SIDES.iter()));
                pending.push(next);
            }
            continue;
        }
        path.pop();
        let Some(&(top, _)) = path.last() else { continue };
        low[top] = u32::min(low[top], low[site]);
        if low[site] >= depth[top] {
            let first = pending.iter().rposition(|&it| it == site).expect("it is in no block yet");
            blocks.push(Block { top, others: pending.split_off(first) });
        }
    }
}

/// For each site, the first site of the connected part that it is in.
pub fn parts(field: &Field) -> Vec<usize> {
    let mut part = vec![0; field.degree.len()];
    for first in field.sites() {
        let mut pending = vec![first];
        while let Some(site) = pending.pop() {
            if part[site] == 0 {
                part[site] = first;
                pending.extend(field.neighbours(site).map(|(_, next)| next));
            }
        }
    }
    part
}

/// The largest sets of sites that a tour could keep to: the connected parts with all marks, or for a
/// closed tour the blocks.
pub fn regions(field: &Field) -> Vec<Vec<usize>> {
    let mut regions: Vec<Vec<usize>> = if field.is_closed {
        blocks(field, field.sites()).iter().map(|block| block.sites().collect()).collect()
    } else {
        let (part, mut sites) = (parts(field), field.sites().collect::<Vec<_>>());
        sites.sort_by_cached_key(|&site| part[site]);
        sites.chunk_by(|&one, &other| part[one] == part[other]).map(Vec::from).collect()
    };
    regions.retain(|sites| field.marks.iter().all(|mark| sites.contains(mark)));
    regions
}

/// The sites of a long chain of blocks in `region`, between the ends of an open tour.
pub fn chain(field: &Field, region: &[usize]) -> Vec<usize> {
    let sites = longest_chain(field, *field.marks.first().unwrap_or(&region[0]));
    // As for the diameter of a tree, the far end of one longest chain starts the next.
    if field.marks.is_empty() { longest_chain(field, sites[sites.len() - 1]) } else { sites }
}

fn longest_chain(field: &Field, root: usize) -> Vec<usize> {
    let blocks = blocks(field, [root].into_iter());
    let end = field.marks.get(1).copied();
    // For each site: the length of the best chain from it, its first block, and that block's exit.
    let mut best = vec![(0, None); field.degree.len()];
    if let Some(end) = end {
        best[end].0 = best.len();
    }
    for block in blocks.iter().filter(|block| Some(block.top) != end) {
        let exit = *block.others.iter().max_by_key(|&&site| best[site].0).expect("it has a link");
        let length = block.others.len() + best[exit].0;
        if length > best[block.top].0 {
            best[block.top] = (length, Some((block, exit)));
        }
    }
    let (mut sites, mut site) = (vec![root], root);
    while let Some((block, exit)) = best[site].1 {
        sites.extend(&block.others);
        site = exit;
    }
    sites
}
