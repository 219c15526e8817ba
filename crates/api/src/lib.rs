//! Core for JavaScript. Each function takes one object and returns plain data; `js/` holds the
//! module that users import, and its types.
//!
//! To add a function, write it here, declare it in `js/plainsight.d.ts`, and run
//! `cargo xtask generate`, which exports it from `js/plainsight.js`.

mod argument;
mod board;
mod candidate;
mod cards;
mod cyclic;
mod debruijn;
mod hamming;
mod lfsr;
mod module;
mod nes;
mod panopticon;
mod pitfall;
mod warden;

use js_sys::{Object, Reflect};
use serde::Serialize;
use wasm_bindgen::prelude::*;

fn to_js(value: &impl Serialize) -> Result<JsValue, JsError> {
    value
        .serialize(&serde_wasm_bindgen::Serializer::json_compatible())
        .map_err(|error| JsError::new(&error.to_string()))
}

/// An object whose fields are already JavaScript's, such as typed arrays.
fn record<const N: usize>(fields: [(&str, JsValue); N]) -> Object {
    let object = Object::new();
    for (name, value) in fields {
        // A new plain object takes any property.
        let _ = Reflect::set(&object, &name.into(), &value);
    }
    object
}
