//! Worksheets, props and QR codes, as HTML and SVG. [`sheet_styles`] gives their styles.
//!
//! A sheet is plain HTML with real tables and labelled fields, so that it reads aloud as well as it
//! prints. The same seed gives the same problems in every release.

mod bits;
mod board;
mod cards;
mod dice;
mod problem;
mod props;
mod qr;
mod registers;
mod set;
mod sheet;
#[cfg(test)]
mod tests;

mod words {
    plainsight_words::catalogue!(".");
}

use maud::Markup;
use plainsight_core::parse;
use plainsight_words::{FetchedTranslation, Language, Text, t};
use wasm_bindgen::prelude::*;

use crate::set::Set;

/// Writes all later pages in the language of a translation, or in English.
#[wasm_bindgen(js_name = setLanguage)]
pub fn set_language(translation: Option<FetchedTranslation>) {
    translation.map(Language::new).unwrap_or_default().enter();
}

/// A QR code as an SVG picture, or nothing if the text is too long for one.
#[wasm_bindgen]
pub fn qr(text: &str) -> Option<String> {
    qr::code(text).map(Markup::into_string)
}

/// One sheet, its key with the working, and its answers alone. `size` is for the boards, as in `4x4`.
/// `folder` is the address of the embed folder, without which there are no links or QR codes.
#[wasm_bindgen]
#[expect(clippy::needless_pass_by_value, reason = "wasm-bindgen cannot lend an optional string")]
pub fn worksheet(
    topic: &str,
    size: &str,
    level: &str,
    seed: &str,
    number: u32,
    folder: Option<String>,
) -> Result<Vec<String>, JsError> {
    let pages = || {
        let seed = parse::whole(seed).map_err(|error| t!(bad_seed, error))?;
        let set = Set::new(topic, size, level, seed)?;
        Ok(sheet::write(&set, number, folder.as_deref()).into())
    };
    for_script(pages())
}

/// The pages of one kind of prop, for a board of this size and the usual patterns.
#[wasm_bindgen]
pub fn props(kind: &str, size: &str) -> Result<Vec<String>, JsError> {
    for_script(props::usual(kind, size))
}

/// The pocket cards, the board and the overlays of a reader's own rule, from the board's options.
/// `rows` and `cols` may be blank.
#[wasm_bindgen(js_name = ruleProps)]
pub fn rule_props(rule: &str, rows: &str, cols: &str) -> Result<Vec<String>, JsError> {
    for_script(props::invented(rule, rows, cols))
}

/// The styles of all these pages.
#[wasm_bindgen(js_name = sheetStyles)]
pub fn sheet_styles() -> String {
    concat!(
        include_str!("../../../web/site/sheets.css"),
        include_str!("../../../web/site/sheet-levels.css"),
        include_str!("../../../web/site/sheet-keys.css"),
        include_str!("../../../web/site/props.css"),
    )
    .into()
}

fn for_script(pages: Result<Vec<Markup>, Text>) -> Result<Vec<String>, JsError> {
    let pages = pages.map_err(|why| JsError::new(&why.to_string()))?;
    Ok(pages.into_iter().map(Markup::into_string).collect())
}
