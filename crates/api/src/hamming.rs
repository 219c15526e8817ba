use plainsight_core::{
    board::Shape,
    hamming::{Block, Status},
};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::{argument::Argument, to_js};

#[wasm_bindgen(js_name = hammingEncode)]
pub fn encode(argument: &JsValue) -> Result<String, JsError> {
    let argument = Argument::new(argument, "data")?;
    Ok(argument.read_bit_list("data", Shape::MAX_SQUARES, Block::parse_data)?.to_string())
}

#[wasm_bindgen(js_name = hammingDecode)]
pub fn decode(argument: &JsValue) -> Result<JsValue, JsError> {
    #[derive(Serialize)]
    struct Decoded {
        data: Option<String>,
        status: &'static str,
        square: Option<usize>,
    }

    let argument = Argument::new(argument, "bits")?;
    let block: Block = argument.read_bit_list("bits", Shape::MAX_SQUARES, str::parse)?;
    let (status, square) = match block.status() {
        Status::Clean => ("clean", None),
        Status::Corrected(square) => ("corrected", Some(square.number())),
        _ => ("double", None),
    };
    let digits = |bits: Vec<bool>| bits.iter().map(|&it| if it { '1' } else { '0' }).collect();
    to_js(&Decoded { data: block.decode().map(digits), status, square })
}
