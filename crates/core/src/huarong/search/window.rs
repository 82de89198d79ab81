//! The last few layers of a pocket search: a ring of nodes, and an index over them that is never cleared.

use super::move_table::Hop;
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
    /// The pieces that moved to get here, by any route. In the `move` metric, moving them again finds nothing new.
    pub spent: u64,
    /// The parent's number, and the move as it looks in this node's orientation.
    pub origin: (u32, Hop),
}

impl Node {
    /// The node that a move leads to from this one, which has this number. The move comes beside its mirror image.
    #[inline(always)]
    pub fn after(&self, number: u32, &[hop, mirrored]: &[Hop; 2]) -> Self {
        let position = self.position ^ Hop::bit(hop.from()) ^ Hop::bit(hop.to());
        let image = self.image ^ Hop::bit(mirrored.from()) ^ Hop::bit(mirrored.to());
        let kept = select_unpredictable(image < position, mirrored, hop);
        // A symmetric position is reached from both sides at once.
        let spent = Hop::bit(kept.to()) | Hop::bit(select_unpredictable(image == position, mirrored.to(), kept.to()));
        Self { position: position.min(image), image: position.max(image), spent, origin: (number, kept) }
    }
}

pub(super) struct Window {
    /// By number, modulo its length.
    ring: Vec<Node>,
    /// By hash: positions, and their node numbers. Those numbered below `oldest` count as empty.
    keys: Vec<u64>,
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
        let mut window = Self { ring: vec![start; 2], keys: Vec::new(), numbers: Vec::new(), oldest: 1, count: 2 };
        window.resize(FIRST_RING);
        window
    }

    pub fn memory(&self) -> usize {
        self.ring.len() * (size_of::<Node>() + SPARSENESS * 12)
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
        (self.keys, self.numbers) = (vec![0; length * SPARSENESS], vec![0; length * SPARSENESS]);
        for number in self.oldest..self.count {
            let node = old[number & (old.len() - 1)];
            self.ring[number & (length - 1)] = node;
            collide(&mut self.keys, &mut self.numbers, node.position, number as u32, self.oldest as u32);
        }
    }

    /// Adds the nodes whose positions are new, and merges every node's spent pieces into its position's.
    #[inline(never)]
    pub fn add(&mut self, nodes: &mut [Node]) {
        let (ring, keys, oldest, mut count) =
            (&mut self.ring[..], &mut self.keys[..], self.oldest as u32, self.count as u32);
        let numbers = &mut self.numbers[..keys.len()];
        assert!(!ring.is_empty() && !keys.is_empty());
        let mask = ring.len() - 1;
        for node in nodes.iter_mut() {
            let at = home(node.position, keys.len());
            let (held, is_empty) = (numbers[at], numbers[at] < oldest);
            ring[count as usize & mask] = *node;
            let mut number = select_unpredictable(is_empty, count, held);
            // "Empty or the same" as arithmetic: as logic, it compiles to two branches, and the first is a coin toss.
            if keys[at] ^ node.position <= ((i64::from(held) - i64::from(oldest)) >> 32) as u64 {
                (keys[at], numbers[at]) = (node.position, number);
                count += u32::from(is_empty);
            } else {
                number = collide(keys, numbers, node.position, count, oldest);
                count += u32::from(number == count);
            }
            node.origin.0 = number;
        }
        // A pass of its own: reading the ring in the loop above would make each step wait for the one before.
        for node in nodes {
            ring[node.origin.0 as usize & mask].spent |= node.spent;
        }
        self.count = count as usize;
    }
}

/// Finds a position further along a run of slots, or else adds it as `new`. Returns its number.
#[cold]
#[inline(never)]
fn collide(keys: &mut [u64], numbers: &mut [u32], position: u64, new: u32, oldest: u32) -> u32 {
    let (mask, home) = (keys.len() - 1, home(position, keys.len()));
    let mut at = home;
    while numbers[at] >= oldest {
        if keys[at] == position {
            return numbers[at];
        }
        at = (at + 1) & mask;
    }
    // Each run is kept newest first, so a node too old to count never hides a live one behind it.
    let (mut at, mut carried) = (home, (position, new));
    while carried.1 >= oldest {
        if numbers[at] < carried.1 {
            carried = (replace(&mut keys[at], carried.0), replace(&mut numbers[at], carried.1));
        }
        at = (at + 1) & mask;
    }
    new
}
