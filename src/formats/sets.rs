//! Disjoint sets of numbers, which can be joined.

pub struct Sets {
    parents: Vec<usize>,
}

impl Sets {
    /// Each number below `count` starts in a set of its own.
    pub fn new(count: usize) -> Self {
        Self { parents: (0..count).collect() }
    }

    /// Adds the next number.
    pub fn push(&mut self) {
        self.parents.push(self.parents.len());
    }

    /// The least member of a number's set.
    pub fn root(&mut self, mut member: usize) -> usize {
        while self.parents[member] != member {
            self.parents[member] = self.parents[self.parents[member]];
            member = self.parents[member];
        }
        member
    }

    /// Tells whether the two were apart.
    pub fn join(&mut self, a: usize, b: usize) -> bool {
        let (a, b) = (self.root(a), self.root(b));
        self.parents[a.max(b)] = a.min(b);
        a != b
    }

    /// The set of each number. Sets count from 0, in the order of their least members.
    pub fn numbered(mut self) -> Vec<usize> {
        let (mut numbers, mut count) = (Vec::new(), 0);
        for member in 0..self.parents.len() {
            let root = self.root(member);
            numbers.push(if root == member { count } else { numbers[root] });
            count += usize::from(root == member);
        }
        numbers
    }
}
