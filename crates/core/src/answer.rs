//! What a search ends with, and the one shape in which JSON and JavaScript see it.

use crate::elevator::Passenger;
use crate::language::{Language, details, fill, phrases};
use crate::{InputError, Move};
use serde::Serialize;
use std::fmt::Display;

/// The end of a search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    /// What was proved.
    pub outcome: Outcome,
    /// How many positions the search stored.
    pub explored: usize,
}

/// What a search proved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// A shortest solution.
    Solved(Vec<Move>),
    /// There is no solution.
    Unsolvable(Reason),
    /// The memory budget ran out first.
    Limit {
        /// No solution is shorter than this.
        at_least: usize,
    },
}

phrases! {
    /// The ways to know that a puzzle has no solution.
    Proof {
        Exhausted => "Every position that can be reached was tried, and none wins.", "所有能走到的局面都试过了，没有一个能赢。", "所有能走到的局面都試過了，沒有一個能贏。";
        WalledOff => "“$0” could not reach its goal even on an empty board.", "即使棋盘上没有别的棋子，“$0”也到不了目标。", "即使棋盤上沒有別的棋子，「$0」也到不了目標。";
        Bezout => "Every ride changes a floor by a multiple of $0, and no target floor is a multiple of $0 away from elevator $1 on floor $2 (Bézout).", "每次升降的层数都是 $0 的倍数，而第 $1 部电梯（$2 层）与每个目标层的差都不是 $0 的倍数（裴蜀定理）。", "每次升降的層數都是 $0 的倍數，而第 $1 部電梯（$2 層）與每個目標層的差都不是 $0 的倍數（貝祖定理）。";
        Parity => "Every move changes the sum of the floors by a multiple of $0, so it never equals a sum that the elevators can make on target floors (parity).", "每一步都使楼层之和改变 $0 的倍数，所以它永远不等于各电梯都停在目标层时的和（奇偶性）。", "每一步都使樓層之和改變 $0 的倍數，所以它永遠不等於各電梯都停在目標層時的和（奇偶性）。";
        Stranded => "Every floor that elevator $0 can reach from floor $1 without leaving the building was tried, and none is a target.", "第 $0 部电梯从 $1 层出发、不出大楼能到的楼层都试过了，没有一个是目标层。", "第 $0 部電梯從 $1 層出發、不出大樓能到的樓層都試過了，沒有一個是目標層。";
    }
}

/// Why a puzzle has no solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    /// The kind of argument.
    pub proof: Proof,
    details: Vec<String>,
}

impl Proof {
    #[cold]
    pub(crate) fn with(self, values: &[&dyn Display]) -> Reason {
        Reason { proof: self, details: details(values) }
    }
}

impl Reason {
    /// The reason in plain words.
    pub fn message(&self, language: Language) -> String {
        fill(self.proof.template(language), &self.details)
    }
}

/// An answer or a refusal as programs read it. `status` decides which other fields are there.
#[derive(Clone, Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    /// `solved`, `unsolvable`, `limit` or `invalid`.
    pub status: &'static str,
    /// The number of moves in the solution.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub length: Option<usize>,
    /// A shortest solution.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves: Option<Vec<Move>>,
    /// What each elevator does in the solution.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub passengers: Vec<Passenger>,
    /// Why there is no solution.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    /// The proved lower bound.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at_least: Option<usize>,
    /// How many positions the search stored.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub explored: Option<usize>,
    /// What is wrong with the input.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<String>,
}

impl Report {
    pub(crate) fn new(answer: Answer, passengers: Vec<Passenger>, language: Language) -> Self {
        let mut report = Self { explored: Some(answer.explored), passengers, ..Self::default() };
        match answer.outcome {
            Outcome::Solved(moves) => {
                (report.status, report.length, report.moves) = ("solved", Some(moves.len()), Some(moves))
            }
            Outcome::Unsolvable(reason) => {
                (report.status, report.reason) = ("unsolvable", Some(reason.message(language)))
            }
            Outcome::Limit { at_least } => (report.status, report.at_least) = ("limit", Some(at_least)),
        }
        report
    }

    /// The report for bad input.
    pub fn invalid(error: &InputError, language: Language) -> Self {
        Self { status: "invalid", error: Some(error.message(language)), ..Self::default() }
    }
}
