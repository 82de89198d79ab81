//! Breadth-first expansion, one small batch at a time. Searching, distances and the census all drive this.

use super::space::{Space, Successors};
use crate::huarong::Metric;
use crate::huarong::spots::NOWHERE;
use crate::key_set::{KeySet, hash};
use std::collections::VecDeque;
use std::ops::Range;

/// Successors gathered before any is looked up, so that their cache misses overlap.
const BATCH: usize = 128;

pub(in crate::huarong) enum Growth {
    /// This many successors were looked at.
    Grew(usize),
    /// Every position that can be reached is stored.
    Complete,
    OutOfMemory,
}

pub(in crate::huarong) struct Frontier {
    pub keys: KeySet,
    metric: Metric,
    /// Moves are reversible, so a search need only recognise its last three layers. A table needs them all.
    forgets: bool,
    /// The number of each layer's first key. The last layer is the one being filled.
    starts: Vec<usize>,
    /// For each key not yet expanded, the piece that has just moved. Moving it again can't help in the `move` metric.
    landed: VecDeque<u32>,
    successors: Successors,
    hashes: Vec<u32>,
}

impl Frontier {
    pub fn new(space: &Space, metric: Metric, forgets: bool) -> Self {
        let (landed, successors, hashes) = Default::default();
        Self { keys: KeySet::new(space.packing.words), metric, forgets, starts: vec![0], landed, successors, hashes }
    }

    /// Adds a position to grow from, and says whether it was new.
    pub fn seed(&mut self, key: &[u64]) -> bool {
        let is_new = self.keys.reserve(1, usize::MAX) && self.keys.insert(key);
        self.landed.extend(is_new.then_some(NOWHERE));
        is_new
    }

    /// The depth of the layer being filled.
    pub fn depth(&self) -> usize {
        self.starts.len() - 1
    }

    /// The numbers of a complete layer's keys.
    pub fn layer(&self, depth: usize) -> Range<usize> {
        self.starts[depth]..self.starts[depth + 1]
    }

    pub fn depth_of(&self, number: usize) -> usize {
        self.starts.partition_point(|&start| start <= number) - 1
    }

    pub fn memory(&self) -> usize {
        self.keys.memory() + self.side_memory()
    }

    fn side_memory(&self) -> usize {
        (self.landed.capacity() + self.hashes.capacity()) * 4 + self.successors.memory()
    }

    pub fn grow(&mut self, space: &mut Space, budget: usize) -> Growth {
        let mut next = self.keys.len() - self.landed.len();
        if self.landed.is_empty() {
            return Growth::Complete;
        }
        if next == self.starts[self.depth()] {
            self.starts.push(self.keys.len());
            if self.forgets {
                self.keys.forget_before(self.starts[self.depth().saturating_sub(2)]);
            }
        }
        self.successors.clear();
        let (first, end) = (next, self.starts[self.depth()].min(next + BATCH));
        while next < end && self.successors.hops.len() < BATCH {
            let landed = self.landed.pop_front().filter(|_| self.metric == Metric::Move);
            space.expand(self.keys.get(next), self.metric, landed.unwrap_or(NOWHERE), &mut self.successors);
            next += 1;
        }
        let found = self.successors.hops.len();
        // The queue doubles when it is full, and holds both blocks while it does.
        let doubling = if self.landed.len() + found > self.landed.capacity() { self.landed.capacity() * 8 } else { 0 };
        if !self.keys.reserve(found, budget.saturating_sub(self.side_memory() + doubling + space.memory())) {
            return Growth::OutOfMemory;
        }
        match space.packing.words {
            1 => self.store(1),
            2 => self.store(2),
            words => self.store(words),
        }
        // A long key costs about as much to handle as several short ones.
        Growth::Grew((found + next - first) * space.packing.words.div_ceil(2))
    }

    /// Inlined at each key length above, so that short keys get straight-line code.
    #[inline]
    fn store(&mut self, words: usize) {
        let keys = self.successors.keys.chunks_exact(words);
        self.hashes.clear();
        self.hashes.extend(keys.clone().map(hash));
        self.keys.prefetch(&self.hashes);
        for ((key, &hash), hop) in keys.zip(&self.hashes).zip(&self.successors.hops) {
            if self.keys.insert_hashed(key, hash) {
                self.landed.push_back(hop.landed);
            }
        }
    }
}
