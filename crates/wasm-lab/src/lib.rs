//! The bindings of the "How it works" page, which alone loads them.

mod map;

use chulu_browser::now;
use chulu_browser::values::{self, Returned, to_js};
use chulu_core::{AnyPuzzle, Language};
use chulu_race::counting::Lesson;
use chulu_race::{Lane, Method};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Race {
    lanes: Vec<Lane>,
}

#[wasm_bindgen]
impl Race {
    /// Lines up methods by name, each with its own budget.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Setup")] setup: &JsValue,
        names: Vec<String>,
        milliseconds: f64,
        memory: usize,
    ) -> Result<Self, JsValue> {
        let puzzle = values::puzzle(setup, Language::English)?;
        let methods = names.iter().filter_map(|name| Method::named(&puzzle, name));
        Ok(Self { lanes: methods.map(|method| Lane::new(&puzzle, method, milliseconds, memory)).collect() })
    }

    /// Gives each method a turn of up to `slice` milliseconds.
    #[wasm_bindgen(unchecked_return_type = "Standing[]")]
    pub fn round(&mut self, slice: f64) -> Returned {
        self.lanes.iter_mut().for_each(|lane| lane.run(slice, &now));
        to_js(&Vec::from_iter(self.lanes.iter().map(|lane| &lane.standing)))
    }
}

/// The names of the methods that race unless the reader chooses others.
#[wasm_bindgen(js_name = classicMethods)]
pub fn classic_methods(
    #[wasm_bindgen(unchecked_param_type = "Setup")] setup: &JsValue,
) -> Result<Vec<String>, JsValue> {
    Ok(Method::classics(&values::puzzle(setup, Language::English)?).iter().map(Method::to_string).collect())
}

/// The counting method's steps, if the puzzle is a building.
#[wasm_bindgen(unchecked_return_type = "Lesson | undefined")]
pub fn lesson(#[wasm_bindgen(unchecked_param_type = "Setup")] setup: &JsValue, language: &str) -> Returned {
    let language = Language::from_tag(language);
    match values::puzzle(setup, language)? {
        AnyPuzzle::Elevator(building) => to_js(&Lesson::new(&building, language)),
        AnyPuzzle::Huarong(_) => Ok(JsValue::UNDEFINED),
    }
}
