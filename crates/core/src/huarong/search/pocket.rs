//! Breadth-first search for boards like 4×5, whose positions fit in one word with a bit per spot.
//!
//! A layer is handled in three passes (which positions can move, which moves, which results are new), each free of
//! unpredictable branches: an item is always written, and a counter says whether it stays.

use super::move_table::{Landing, MOST_SPOTS, MoveTable};
use crate::huarong::{Huarong, Metric};
use crate::{Answer, Outcome, Position, Progress, Proof, Search};
use std::hint::select_unpredictable;

/// Positions expanded at a time. Their moves stay in the first-level cache.
const CHUNK: usize = 256;
const FIRST_SLOTS: usize = 1 << 13;
/// Index slots per position that can still be met. So sparse an index almost never collides.
const SPARSENESS: usize = 8;

#[derive(Clone, Copy, Default)]
struct Node {
    position: u64,
    /// Its mirror image, or itself on a board that is not symmetric.
    image: u64,
    /// The pieces that moved to get here, by any route. In the `move` metric, moving them again finds nothing new.
    spent: u64,
    parent: u32,
    holes: u32,
}

/// A spot as it appears in each of a node's words.
#[derive(Clone, Copy, Default)]
struct Mark {
    position: u64,
    image: u64,
}

pub(super) struct Pocket {
    puzzle: Huarong,
    from: Position,
    table: MoveTable,
    marks: [Mark; MOST_SPOTS],
    goal: u64,
    /// Node 0 is a dummy, so that an index slot of 0 is empty.
    nodes: Vec<Node>,
    /// Node numbers by hash. Those below `oldest` count as empty, so it is never cleared.
    slots: Vec<u32>,
    oldest: usize,
    /// The next node to expand, and the bounds of its layer.
    next: usize,
    layer: std::ops::Range<usize>,
    depth: usize,
    loose: Vec<(u64, u32)>,
    moves: Vec<(u32, Landing)>,
    budget: usize,
}

/// The same for a position and its mirror image.
#[inline]
fn home(position: u64, image: u64, slots: usize) -> usize {
    (position.min(image).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40) as usize & (slots - 1)
}

impl Pocket {
    pub fn new(puzzle: &Huarong, from: &Position, budget: usize) -> Option<Self> {
        let mut table = MoveTable::new(puzzle)?;
        let mirrors = puzzle.spots.mirrors(puzzle.board());
        let mut marks = [Mark::default(); MOST_SPOTS];
        for (spot, mark) in marks.iter_mut().enumerate().take(puzzle.spots.all.len()) {
            *mark = Mark { position: 1 << spot, image: 1 << mirrors.as_ref().map_or(spot, |all| all[spot] as usize) };
        }
        let mut start = Node::default();
        for mark in puzzle.spots_of(from).into_iter().map(|spot| marks[spot as usize]) {
            (start.position, start.image) = (start.position | mark.position, start.image | mark.image);
        }
        start.holes = table.holes_around(start.position).into();
        let mut slots = vec![0; FIRST_SLOTS];
        slots[home(start.position, start.image, FIRST_SLOTS)] = 1;
        let mut nodes = Vec::with_capacity((budget / size_of::<Node>() / 2).min(1 << 14));
        nodes.extend([Node::default(), start]);
        let goal = puzzle.spots.kinds.iter().filter_map(|kind| kind.goal).fold(0, |goal, spot| goal | 1 << spot);
        let (puzzle, from, loose, moves) = (puzzle.clone(), from.clone(), Vec::new(), Vec::new());
        Some(Self {
            puzzle,
            from,
            table,
            marks,
            goal,
            nodes,
            slots,
            oldest: 1,
            next: 1,
            layer: 1..2,
            depth: 0,
            loose,
            moves,
            budget,
        })
    }

    fn step(&mut self) -> Result<usize, Outcome> {
        if self.next == self.layer.end {
            // With spent pieces left alone, no move leads back to an earlier layer.
            self.oldest = if self.puzzle.metric() == Metric::Move { self.layer.end } else { self.layer.start };
            self.layer = self.layer.end..self.nodes.len();
            self.depth += 1;
            if self.layer.is_empty() {
                return Err(Outcome::Unsolvable(Proof::Exhausted.with(&[])));
            }
        }
        let chunk = self.next..self.layer.end.min(self.next + CHUNK);
        self.next = chunk.end;
        let loose = self.find_loose(chunk).map_err(|winner| self.solution(winner))?;
        let moves = self.list_moves(loose);
        if !self.make_room(moves) {
            return Err(Outcome::Limit { at_least: self.depth.max(1) });
        }
        self.store(moves);
        Ok(moves / 8)
    }

    /// Lists the nodes with pieces that can move, or finds one that wins.
    fn find_loose(&mut self, chunk: std::ops::Range<usize>) -> Result<usize, usize> {
        self.loose.resize(self.loose.len().max(chunk.len() + 1), (0, 0));
        let mut count = 0;
        for (number, node) in chunk.clone().zip(&self.nodes[chunk]) {
            if node.position & self.goal == self.goal {
                return Err(number);
            }
            if self.table.arrangements[node.holes as usize].loose == 0 {
                self.table.fill(node.holes as usize, self.puzzle.metric());
            }
            let pieces = node.position & !node.spent & self.table.arrangements[node.holes as usize].loose;
            self.loose[count] = (pieces, number as u32);
            count += usize::from(pieces != 0);
        }
        Ok(count)
    }

    /// Takes one piece from each listed node per round, and keeps the node listed while it has more.
    fn list_moves(&mut self, mut count: usize) -> usize {
        let (table, mut total) = (&self.table, 0);
        while count > 0 {
            self.moves.resize(self.moves.len().max(total + 2 * count), Default::default());
            let mut kept = 0;
            for index in 0..count {
                let (pieces, number) = self.loose[index];
                let rest = pieces & (pieces - 1);
                self.loose[kept] = (rest, number);
                kept += usize::from(rest != 0);
                let arrangement = &table.arrangements[self.nodes[number as usize].holes as usize];
                let (offset, landings) = arrangement.spans[pieces.trailing_zeros() as usize % MOST_SPOTS];
                let (first, landings) = (arrangement.base as usize + usize::from(offset), usize::from(landings));
                let (pair, out) = (&table.landings[first..first + 2], &mut self.moves[total..total + 2]);
                (out[0], out[1]) = ((number, pair[0]), (number, pair[1]));
                if landings > 2 {
                    self.moves.resize(self.moves.len().max(total + landings + 2 * count), Default::default());
                    (2..landings).for_each(|more| self.moves[total + more] = (number, table.landings[first + more]));
                }
                total += landings;
            }
            count = kept;
        }
        total
    }

    fn make_room(&mut self, extra: usize) -> bool {
        let wanted = ((self.nodes.len() - self.oldest + extra) * SPARSENESS).next_power_of_two();
        let is_full = self.nodes.len() + extra > self.nodes.capacity();
        let grown = (2 * self.nodes.capacity()).max(self.nodes.len() + extra);
        let new_slots = if wanted > self.slots.len() { wanted * 4 } else { 0 };
        if self.progress().memory + new_slots + if is_full { grown * size_of::<Node>() } else { 0 } > self.budget {
            return false;
        }
        if new_slots > 0 {
            self.slots = vec![0; wanted];
            for (number, node) in self.nodes.iter().enumerate().skip(self.oldest) {
                place(&mut self.slots, home(node.position, node.image, wanted), number as u32, self.oldest);
            }
        }
        true
    }

    /// Makes the listed moves, and keeps the positions that are new.
    fn store(&mut self, moves: usize) {
        let mut count = self.nodes.len();
        self.nodes.resize(count + moves, Node::default());
        let (nodes, slots, marks, oldest) = (&mut self.nodes[..], &mut self.slots[..], &self.marks, self.oldest);
        let spends = if self.puzzle.metric() == Metric::Move { u64::MAX } else { 0 };
        for &(parent, landing) in &self.moves[..moves] {
            let (from, to) =
                (marks[usize::from(landing.from) % MOST_SPOTS], marks[usize::from(landing.to) % MOST_SPOTS]);
            let before = &nodes[parent as usize];
            let (position, image) =
                (before.position ^ from.position ^ to.position, before.image ^ from.image ^ to.image);
            nodes[count] = Node { position, image, spent: 0, parent, holes: landing.holes.into() };
            let at = home(position, image, slots.len());
            let held = slots[at] as usize;
            let mut number = select_unpredictable(held < oldest, count, held);
            if nodes[number].position.min(nodes[number].image) == position.min(image) {
                slots[at] = number as u32;
            } else {
                number = collide(nodes, slots, at, count, oldest);
            }
            let node = &mut nodes[number];
            let as_is = select_unpredictable(node.position == position, to.position, 0);
            node.spent |= (as_is | select_unpredictable(node.position == image, to.image, 0)) & spends;
            count += usize::from(number == count);
        }
        self.nodes.truncate(count);
    }

    /// A node keeps the orientation in which it was first reached, so its ancestors are a real path.
    fn solution(&self, mut number: usize) -> Outcome {
        let mut hops = vec![(0, 0); self.depth];
        for hop in hops.iter_mut().rev() {
            let parent = self.nodes[number].parent as usize;
            let (before, after) = (self.nodes[parent].position, self.nodes[number].position);
            *hop = ((before & !after).trailing_zeros(), (after & !before).trailing_zeros());
            number = parent;
        }
        Outcome::Solved(self.puzzle.name_moves(&self.from, &hops))
    }
}

/// Finds the node numbered `new` further along a run of slots, or else adds it.
#[cold]
#[inline(never)]
fn collide(nodes: &[Node], slots: &mut [u32], home: usize, new: usize, oldest: usize) -> usize {
    let mut at = home;
    while slots[at] as usize >= oldest {
        if [nodes[new].position, nodes[new].image].contains(&nodes[slots[at] as usize].position) {
            return slots[at] as usize;
        }
        at = (at + 1) & (slots.len() - 1);
    }
    place(slots, home, new as u32, oldest);
    new
}

/// Each run of slots is kept newest first, so a node too old to count never hides a live one behind it.
fn place(slots: &mut [u32], mut at: usize, mut number: u32, oldest: usize) {
    while number as usize >= oldest {
        if slots[at] < number {
            number = std::mem::replace(&mut slots[at], number);
        }
        at = (at + 1) & (slots.len() - 1);
    }
}

impl Search for Pocket {
    fn advance(&mut self, work: usize) -> Option<Answer> {
        crate::search::spend(work, &mut || self.step())
            .map(|outcome| Answer { outcome, explored: self.nodes.len() - 1 })
    }

    fn progress(&self) -> Progress {
        let memory = self.nodes.capacity() * size_of::<Node>() + self.slots.len() * 4 + self.table.memory();
        Progress { depth: self.depth, positions: self.nodes.len() - 1, memory }
    }
}
