//! VSIDS (variable state independent decaying sum): decide next the variable that has been most
//! involved in recent conflicts.

/// How much of its activity a variable keeps from one conflict to the next.
const DECAY: f32 = 0.95;

const ABSENT: u32 = u32::MAX;

/// A binary heap of variables by activity, which can find a variable in itself.
pub struct Vsids {
    activity: Vec<f32>,
    heap: Vec<u32>,
    place: Vec<u32>,
    increment: f32,
}

impl Vsids {
    /// An empty heap with room for so many `variables`.
    pub fn new(variables: usize) -> Self {
        let (activity, place) = (vec![0.0; variables], vec![ABSENT; variables]);
        Self { activity, heap: Vec::new(), place, increment: 1.0 }
    }

    pub fn add_variable(&mut self) {
        self.activity.push(0.0);
        self.place.push(ABSENT);
        self.insert(self.place.len() - 1);
    }

    #[inline]
    pub fn insert(&mut self, variable: usize) {
        if self.place[variable] == ABSENT {
            self.heap.push(variable as u32);
            self.sift_up(self.heap.len() - 1);
        }
    }

    pub fn bump(&mut self, variable: usize) {
        self.activity[variable] += self.increment;
        if self.place[variable] != ABSENT {
            self.sift_up(self.place[variable] as usize);
        }
    }

    /// Makes all earlier bumps count for less.
    pub fn age(&mut self) {
        const CEILING: f32 = 1e20;
        self.increment /= DECAY;
        if self.increment > CEILING {
            // Flushing to zero avoids subnormal numbers, which are slow.
            let scaled = |activity: f32| if activity < 1e-10 { 0.0 } else { activity / CEILING };
            self.activity.iter_mut().for_each(|activity| *activity = scaled(*activity));
            self.increment /= CEILING;
        }
    }

    pub fn pop(&mut self) -> Option<usize> {
        let last = self.heap.pop()?;
        let top = self.heap.first().copied().unwrap_or(last);
        if top != last {
            self.sift_down(last);
        }
        self.place[top as usize] = ABSENT;
        Some(top as usize)
    }

    fn activity_at(&self, place: usize) -> f32 {
        self.activity[self.heap[place] as usize]
    }

    fn put(&mut self, place: usize, variable: u32) {
        self.heap[place] = variable;
        self.place[variable as usize] = place as u32;
    }

    fn sift_up(&mut self, mut place: usize) {
        let (variable, activity) = (self.heap[place], self.activity_at(place));
        while place > 0 && self.activity_at((place - 1) / 2) < activity {
            self.put(place, self.heap[(place - 1) / 2]);
            place = (place - 1) / 2;
        }
        self.put(place, variable);
    }

    /// Finds the place of `variable`, starting from the top, which is vacant.
    fn sift_down(&mut self, variable: u32) {
        let activity = self.activity[variable as usize];
        let mut place = 0;
        while 2 * place + 1 < self.heap.len() {
            let (left, right) = (2 * place + 1, (2 * place + 2).min(self.heap.len() - 1));
            let child = if self.activity_at(right) > self.activity_at(left) { right } else { left };
            if self.activity_at(child) <= activity {
                break;
            }
            self.put(place, self.heap[child]);
            place = child;
        }
        self.put(place, variable);
    }
}
