#![no_main]

// The input is the fields, in this order, with `&` between them.
const FIELDS: [&str; 7] = ["start", "floors", "target", "up", "down", "together", "level"];

libfuzzer_sys::fuzz_target!(|text: &str| {
    let field =
        |name: &str| FIELDS.iter().zip(text.split('&')).find(|(own, _)| **own == name).map(|(_, value)| value.into());
    let setup = chulu_core::Setup::from_fields(&|name| field(name).unwrap_or_default());
    chulu_fuzz::exercise(&chulu_core::Setup { game: "elevator".into(), ..setup });
});
