use plainsight_core::{debruijn::Cyclic, parse};
use wasm_bindgen::prelude::*;

use crate::argument::{Argument, Blame};

#[wasm_bindgen]
pub fn cyclic(argument: &JsValue) -> Result<String, JsError> {
    let argument = Argument::new(argument, "length, and optionally n and alphabet")?;
    pattern(&argument)?.text(argument.read("length", parse::whole)?).or_blame("length")
}

#[wasm_bindgen(js_name = cyclicFind)]
pub fn find(argument: &JsValue) -> Result<u128, JsError> {
    let argument = Argument::new(argument, "value, and optionally n, alphabet and endian")?;
    let pattern = pattern(&argument)?;
    let endian = argument.read_optional("endian", str::parse)?.unwrap_or_default();
    // The digits of a number are never taken for letters, or for hex.
    let is_text = argument.required("value")?.is_string();
    let value = argument.read("value", |text| {
        if is_text {
            pattern.read(text, endian)
        } else {
            pattern.read_number(&text.parse()?, endian)
        }
    })?;
    pattern.find(&value).or_blame("value")
}

fn pattern(argument: &Argument) -> Result<Cyclic, JsError> {
    let alphabet = match argument.read_optional("alphabet", str::parse)? {
        Some(alphabet) => alphabet,
        None => "a-z".parse().or_blame("alphabet")?,
    };
    Cyclic::new(alphabet, argument.read_optional("n", parse::whole)?.unwrap_or(4)).or_blame("n")
}
