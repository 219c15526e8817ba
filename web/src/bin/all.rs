//! The bundle behind `plainsight.all.js`, which holds every widget, the worksheets, and the code for GIF and PNG files.

use plainsight_film as _;
use plainsight_stego as _;
use plainsight_teach as _;
use plainsight_web::{frame::Handle, registry};
use wasm_bindgen::prelude::*;

/// Starts a widget from an object of attributes.
#[wasm_bindgen]
pub fn create(attributes: &JsValue, widget: &str) -> Option<Handle> {
    registry::create(widget, attributes)
}

fn main() {}
