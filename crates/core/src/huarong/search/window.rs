//! The last few layers of a pocket search: a ring of nodes, and an index over them that is never cleared.

use super::move_table::{Change, Hop, MoveTable};
use std::hint::select_unpredictable;
use std::mem::replace;

const FIRST_RING: usize = 1 << 11;
/// Index slots per place in the ring. So sparse an index seldom collides.
const SPARSENESS: usize = 8;

#[derive(Clone, Copy, Default)]
pub(super) struct Node {
    /// The lesser of a position and its mirror image.
    pub position: u64,
    /// The greater, or all ones on a board that is not symmetric.
    pub image: u64,
    /// The pieces that moved to get here, by any route, and the spots that they left. In the `move` metric, moving them
    /// again finds nothing new.
    pub spent: u64,
    /// The parent's number, and the move as it looks in this node's orientation.
    pub origin: (u32, Hop),
}

impl Node {
    /// The pieces that are worth moving, if these bits of `spent` count.
    #[inline(always)]
    pub fn movable(&self, may_spend: u64, table: &MoveTable) -> u64 {
        let mut spent = self.spent & may_spend;
        // A symmetric position is reached from both sides at once.
        if self.position == self.image {
            spent |= table.mirror_all(spent);
        }
        self.position & !spent
    }

    /// The node that a move leads to from this one, which has this number. The move comes beside its mirror image.
    #[inline(always)]
    pub fn after(&self, number: u32, both: &[Change; 2]) -> Self {
        let (position, image) = (self.position ^ both[0].bits, self.image ^ both[1].bits);
        let kept = &both[usize::from(image < position)];
        Self { position: position.min(image), image: position.max(image), spent: kept.bits, origin: (number, kept.hop) }
    }
}

pub(super) struct Window {
    /// By number, modulo its length.
    ring: Vec<Node>,
    /// Node numbers, by the hash of their positions. Those below `oldest` count as empty.
    numbers: Vec<u32>,
    pub oldest: usize,
    /// The next node's number. The first is 1, so that a slot of 0 is empty.
    pub count: usize,
}

#[inline]
fn home(position: u64, slots: usize) -> usize {
    // Swapping the bytes brings the product's best-mixed bits to where the mask keeps them.
    position.wrapping_mul(0x9e37_79b9_7f4a_7c15).swap_bytes() as usize & (slots - 1)
}

impl Window {
    pub fn new(start: Node) -> Self {
        let mut window = Self { ring: vec![start; 2], numbers: Vec::new(), oldest: 1, count: 2 };
        window.resize(FIRST_RING);
        window
    }

    pub fn memory(&self) -> usize {
        self.ring.len() * (size_of::<Node>() + SPARSENESS * size_of::<u32>())
    }

    /// The ring, and the mask that turns a number into a place in it.
    #[inline]
    pub fn ring(&self) -> (&[Node], usize) {
        // Said once here, this spares every masked index its bounds check.
        assert!(!self.ring.is_empty());
        (&self.ring, self.ring.len() - 1)
    }

    /// Makes room for `extra` nodes, unless that would take more than `budget` bytes at any moment.
    pub fn reserve(&mut self, extra: usize, budget: usize) -> bool {
        let wanted = (self.count - self.oldest + extra).next_power_of_two();
        let growth = if wanted > self.ring.len() { wanted / self.ring.len() } else { 0 };
        let fits = self.memory() * (1 + growth) <= budget;
        if fits && growth > 0 {
            self.resize(wanted);
        }
        fits
    }

    fn resize(&mut self, length: usize) {
        let old = replace(&mut self.ring, vec![Node::default(); length]);
        self.numbers = vec![0; length * SPARSENESS];
        for number in self.oldest..self.count {
            let node = old[number & (old.len() - 1)];
            self.ring[number & (length - 1)] = node;
            collide(&self.ring, &mut self.numbers, node.position, number as u32, self.oldest as u32);
        }
    }

    /// Adds the nodes whose positions are new, and merges every node's spent pieces into its position's.
    #[inline(never)]
    pub fn add(&mut self, nodes: &[Node]) {
        let (ring, numbers, oldest, mut count) =
            (&mut self.ring[..], &mut self.numbers[..], self.oldest as u32, self.count as u32);
        assert!(!ring.is_empty() && !numbers.is_empty());
        let mask = ring.len() - 1;
        for node in nodes {
            let at = home(node.position, numbers.len());
            let is_empty = numbers[at] < oldest;
            ring[count as usize & mask] = *node;
            let number = select_unpredictable(is_empty, count, numbers[at]);
            let held = &mut ring[number as usize & mask];
            if held.position == node.position {
                held.spent |= node.spent;
                numbers[at] = number;
                count += u32::from(is_empty);
            } else {
                let number = collide(ring, numbers, node.position, count, oldest);
                ring[number as usize & mask].spent |= node.spent;
                count += u32::from(number == count);
            }
        }
        self.count = count as usize;
    }
}

/// Finds a position further along a run of slots, or else adds it as `new`. Returns its number.
#[cold]
#[inline(never)]
fn collide(ring: &[Node], numbers: &mut [u32], position: u64, new: u32, oldest: u32) -> u32 {
    let (mask, home) = (numbers.len() - 1, home(position, numbers.len()));
    let mut at = home;
    while numbers[at] >= oldest {
        if ring[numbers[at] as usize & (ring.len() - 1)].position == position {
            return numbers[at];
        }
        at = (at + 1) & mask;
    }
    // Each run is kept newest first, so a node too old to count never hides a live one behind it.
    let (mut at, mut carried) = (home, new);
    while carried >= oldest {
        (numbers[at], carried) = (numbers[at].max(carried), numbers[at].min(carried));
        at = (at + 1) & mask;
    }
    new
}
