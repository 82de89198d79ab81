//! On a small, tight board, where a piece can go depends only on where the few holes are. This asks the move
//! generator once for each arrangement of holes that a search meets, and keeps the answers for that search.

use crate::huarong::spots::{NOWHERE, Walker};
use crate::huarong::{Huarong, Metric};

const MOST_CELLS: usize = 32;
const MOST_HOLES: usize = 3;
/// A spot's number is its bit in a one-word position. Number 0 is `NOWHERE`.
pub(super) const MOST_SPOTS: usize = 64;

/// Where a piece ends, and the arrangement of holes that it leaves.
#[derive(Clone, Copy, Default)]
#[repr(align(4))]
pub(super) struct Landing {
    pub from: u8,
    pub to: u8,
    pub holes: u16,
}

/// What can be done with one arrangement of holes.
#[derive(Clone, Copy)]
pub(super) struct Arrangement {
    /// The spots from which a piece could move. Bit 0 is set once this has been worked out.
    pub loose: u64,
    /// The holes, once any move has led here.
    cells: u32,
    /// Where its landings begin.
    pub base: u32,
    /// For each loose spot: how far after `base` its landings begin, and how many there are.
    pub spans: [(u8, u8); MOST_SPOTS],
}

pub(super) struct MoveTable {
    puzzle: Huarong,
    walker: Walker,
    footprints: [u32; MOST_SPOTS],
    /// By cell: the spots that cover it, then for each direction the spots whose first step would enter it.
    blocked_by: [[u64; 5]; MOST_CELLS],
    /// For each direction, the spots that have a neighbour there.
    open: [u64; 4],
    all_cells: u32,
    /// `choose[k][n]` is n choose k + 1, which ranks a set of holes.
    choose: [[u16; MOST_CELLS]; MOST_HOLES],
    pub arrangements: Vec<Arrangement>,
    /// Always ends with spare entries, so that two can be read where there is one.
    pub landings: Vec<Landing>,
}

impl MoveTable {
    /// A table for the puzzle, if it is small and tight enough.
    pub fn new(puzzle: &Huarong) -> Option<Self> {
        let (board, spots) = (puzzle.board(), &puzzle.spots);
        if board.ground.len() > MOST_CELLS || spots.all.len() > MOST_SPOTS {
            return None;
        }
        let (mut footprints, mut blocked_by, mut open) = ([u32::MAX; MOST_SPOTS], [[0; 5]; MOST_CELLS], [0; 4]);
        let numbers = 1..spots.all.len();
        for spot in numbers.clone() {
            footprints[spot] = spots.covered(board, spot as u32).fold(0, |cells, cell| cells | 1 << cell);
        }
        for spot in numbers.clone() {
            bits(footprints[spot].into()).for_each(|cell| blocked_by[cell][4] |= 1 << spot);
            for (direction, &next) in spots.all[spot].next.iter().enumerate().filter(|(_, next)| **next != NOWHERE) {
                open[direction] |= 1 << spot;
                let entered = footprints[next as usize] & !footprints[spot];
                bits(entered.into()).for_each(|cell| blocked_by[cell][direction] |= 1 << spot);
            }
        }
        let all_cells = footprints[numbers].iter().fold(0, |all, cells| all | cells);
        let holes =
            all_cells.count_ones() as usize - board.pieces.iter().map(|piece| piece.shape.cells.len()).sum::<usize>();
        if !(1..=MOST_HOLES).contains(&holes) {
            return None;
        }
        let mut choose = [[0; MOST_CELLS]; MOST_HOLES];
        for n in 1..MOST_CELLS {
            for k in 0..MOST_HOLES {
                choose[k][n] = choose[k][n - 1] + if k == 0 { 1 } else { choose[k - 1][n - 1] };
            }
        }
        let last = board.ground.len() - 1;
        let count = usize::from(choose[holes - 1][last] + if holes == 1 { 1 } else { choose[holes - 2][last] });
        let arrangements = vec![Arrangement { loose: 0, cells: 0, base: 0, spans: [(0, 0); MOST_SPOTS] }; count];
        let mut landings = Vec::with_capacity(16 * count);
        landings.push(Landing::default());
        let (puzzle, walker) = (puzzle.clone(), Walker::new(spots));
        Some(Self { puzzle, walker, footprints, blocked_by, open, all_cells, choose, arrangements, landings })
    }

    /// The number of the arrangement of holes around the pieces of a position.
    pub fn holes_around(&mut self, position: u64) -> u16 {
        let cells = bits(position).fold(self.all_cells, |holes, spot| holes & !self.footprints[spot]);
        let number = rank(&self.choose, cells);
        self.arrangements[usize::from(number)].cells = cells;
        number
    }

    /// Works out an arrangement that a search has just met.
    #[inline(never)]
    pub fn fill(&mut self, number: usize, metric: Metric) {
        let holes = self.arrangements[number].cells;
        let mut can_step = self.open;
        for cell in bits((self.all_cells & !holes).into()) {
            (0..4).for_each(|direction| can_step[direction] &= !self.blocked_by[cell % MOST_CELLS][direction]);
        }
        let over_holes = bits(holes.into()).fold(0, |spots, cell| spots | self.blocked_by[cell][4]);
        let loose = can_step.iter().fold(0, |all, spots| all | spots) & !over_holes;

        self.landings.pop();
        let base = self.landings.len();
        for from in bits(loose) {
            let (footprints, begin) = (&self.footprints, self.landings.len());
            let room = holes | footprints[from];
            let is_free = |spot: u32| (footprints[spot as usize % MOST_SPOTS] & !room == 0) & (spot != NOWHERE);
            for &to in self.walker.reach(&self.puzzle.spots, from as u32, metric, is_free) {
                let cells = room ^ footprints[to as usize % MOST_SPOTS];
                let holes = rank(&self.choose, cells);
                self.arrangements[usize::from(holes)].cells = cells;
                self.landings.push(Landing { from: from as u8, to: to as u8, holes });
            }
            self.arrangements[number].spans[from] = ((begin - base) as u8, (self.landings.len() - begin) as u8);
        }
        self.landings.push(Landing::default());
        (self.arrangements[number].loose, self.arrangements[number].base) = (loose | 1, base as u32);
    }

    pub fn memory(&self) -> usize {
        self.arrangements.len() * size_of::<Arrangement>() + self.landings.capacity() * size_of::<Landing>()
    }
}

fn rank(choose: &[[u16; MOST_CELLS]; MOST_HOLES], cells: u32) -> u16 {
    bits(cells.into()).zip(choose).map(|(cell, row)| row[cell % MOST_CELLS]).sum()
}

/// The numbers of a word's set bits, lowest first.
fn bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        lowest
    })
}
