//! Disjoint sets, as a union-find forest.

pub struct Forest {
    parent: Vec<u32>,
    size: Vec<u32>,
}

impl Forest {
    /// Each number below `count` is a set of its own.
    pub fn new(count: usize) -> Self {
        Self { parent: (0..count as u32).collect(), size: vec![1; count] }
    }

    /// The member that stands for the set of `member`.
    pub fn find(&mut self, mut member: usize) -> usize {
        while self.parent[member] as usize != member {
            self.parent[member] = self.parent[self.parent[member] as usize];
            member = self.parent[member] as usize;
        }
        member
    }

    pub fn size(&mut self, member: usize) -> u32 {
        let root = self.find(member);
        self.size[root]
    }

    pub fn unite(&mut self, one: usize, other: usize) {
        let (one, other) = (self.find(one), self.find(other));
        if one != other {
            let (root, child) =
                if self.size[one] < self.size[other] { (other, one) } else { (one, other) };
            self.parent[child] = root as u32;
            self.size[root] += self.size[child];
        }
    }
}
