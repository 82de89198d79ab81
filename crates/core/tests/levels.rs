//! The built-in levels, the generator and the census.

mod support;

use chulu_core::huarong::census::{Census, PieceSet};
use chulu_core::huarong::{Huarong, Metric};
use chulu_core::{Language, Puzzle, Setup, generate, levels};
use support::{checked, optimum};

/// What a search may take on the page's own thread, in `www/engine/search.ts`.
const PAGE_MEMORY: usize = 12 << 20;

#[test]
fn every_listed_optimum_is_found_without_a_worker() {
    for level in levels::huarong() {
        for metric in Metric::ALL {
            let puzzle = Huarong::parse(level.id, "", metric).unwrap();
            assert_eq!(
                checked(&puzzle, puzzle.search(&puzzle.start(), PAGE_MEMORY)),
                level.optimum(metric),
                "{} {metric:?}",
                level.id
            );
        }
    }
    for level in levels::elevator() {
        let rules = level.setup().puzzle().unwrap().rules();
        assert_eq!(
            checked(&*rules, rules.search(&rules.start(), PAGE_MEMORY)),
            level.optimum(Metric::Move),
            "{}",
            level.id
        );
    }
}

#[test]
fn every_name_and_id_finds_its_own_level() {
    for level in [levels::huarong(), levels::elevator()].concat() {
        let names =
            [Language::English, Language::Simplified, Language::Traditional].map(|language| level.name(language));
        for name in names.into_iter().chain([level.id]) {
            let puzzle = Setup { game: level.setup().game, level: name.into(), ..Setup::default() }.puzzle().unwrap();
            assert_eq!(puzzle.level(name).map(|found| found.id), Some(level.id), "{name}");
            if level.setup().game == "huarong" {
                assert_eq!(Huarong::parse(name, "", Metric::Move).unwrap().setup(), puzzle.setup(), "{name}");
            }
        }
    }
}

#[test]
fn the_ladder_climbs_from_3_to_40() {
    let all = levels::huarong();
    let group = |name: &str| {
        Vec::from_iter(all.iter().filter(|level| level.group() == name).map(|level| level.optimum(Metric::Move)))
    };
    let ladder = group("ladder");
    assert!(ladder.is_sorted());
    assert_eq!((ladder.len(), ladder[0], ladder[19]), (20, Some(3), Some(40)));
    assert_eq!((group("traditional").len(), group("western").len()), (40, 6));
}

#[test]
fn generated_puzzles_take_exactly_what_was_asked() {
    let length = |setup: Setup| optimum(&*setup.puzzle().unwrap().rules());
    for moves in [1, 2, 17, 60, 121, generate::LONGEST_HUARONG] {
        assert_eq!(length(generate::huarong(moves, moves as u64).unwrap()), Some(moves));
    }
    for moves in 1..=generate::LONGEST_ELEVATOR {
        assert_eq!(length(generate::elevator(moves, 5).unwrap()), Some(moves));
    }
    assert!(generate::huarong(139, 0).is_err() && generate::elevator(0, 0).is_err());
}

#[test]
fn a_seed_always_gives_the_same_puzzle() {
    assert_eq!(generate::huarong(30, 1).unwrap().board, "BC.D/B.ED/FGHI/AAHI/AAJJ");
    assert_eq!(generate::elevator(9, 1).unwrap().start, "2,8,24,28,33");
    assert_ne!(generate::huarong(30, 2).unwrap(), generate::huarong(30, 1).unwrap());
}

#[test]
fn the_census_of_standard_layouts() {
    let mut census = Census::default();
    PieceSet::all().into_iter().filter(|set| set.is_standard()).for_each(|set| census.add(Census::of(set)));
    assert_eq!((census.layouts, census.standard, census.piece_sets), (363_480, 363_480, 6));
    assert_eq!(census.hardest.each_ref().map(|hardest| hardest.length), [138, 150, 179]);
    assert_eq!(census.hardest[0].layouts.len(), 6);
    assert!(census.hardest[0].layouts.contains("4FEA13400"));
}
