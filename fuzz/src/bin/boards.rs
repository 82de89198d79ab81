#![no_main]

libfuzzer_sys::fuzz_target!(|board: &str| {
    for goal in ["", "A@0,0"] {
        chulu_fuzz::exercise(&chulu_core::Setup { board: board.into(), goal: goal.into(), ..Default::default() });
    }
});
