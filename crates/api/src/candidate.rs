use js_sys::Object;
use plainsight_core::{
    debruijn::{BitScan, Candidate, Ending, Scan},
    parse,
};
use wasm_bindgen::prelude::*;

use crate::{
    argument::{Argument, Blame, blame},
    record, to_js,
};

#[wasm_bindgen(js_name = deBruijnCheck)]
pub fn check(argument: &JsValue) -> Result<Object, JsError> {
    let argument = Argument::new(argument, "sequence, and optionally n and alphabet")?;
    let value = argument.required("sequence")?;
    if !value.is_string() && !value.is_object() {
        return Err(blame("sequence", "Give a string or an array: a number has no leading zeros."));
    }
    let alphabet = argument.read_optional("alphabet", str::parse)?;
    let n = argument.read_optional("n", parse::whole)?;
    let read = |text: &str| Ok(Candidate::parse(text, alphabet, n));
    let found =
        argument.read_list("sequence", Candidate::MAX_LENGTH, read)?.or_blame("sequence")?;
    let word = |symbols: &[u8]| JsValue::from(found.alphabet().write(symbols));
    let repeat = found.repeat().map(|it| {
        record([
            ("window", word(&it.window)),
            ("first", it.first.into()),
            ("second", it.second.into()),
        ])
    });
    Ok(record([
        ("valid", found.is_de_bruijn().into()),
        ("k", found.k().into()),
        ("n", found.n().into()),
        ("wraparound", (found.ending() == Ending::Wraparound).into()),
        ("repeat", repeat.map_or(JsValue::NULL, Into::into)),
        ("missing", found.missing().map_or(JsValue::NULL, |it| word(&it))),
    ]))
}

#[wasm_bindgen(js_name = bitScanTable)]
pub fn bit_scan_table(argument: &JsValue) -> Result<JsValue, JsError> {
    let argument = Argument::new(argument, "constant, and optionally scan")?;
    let constant: BitScan = argument.read("constant", str::parse)?;
    let scan = argument.read_optional("scan", str::parse)?.unwrap_or(Scan::Lowest);
    to_js(&constant.table(scan).or_blame("constant")?)
}
