use js_sys::{Array, Object};
use plainsight_core::{
    Integer,
    lfsr::{Bits, Fit, GaloisLfsr, Layout, Polynomial, ShiftRegister, States, Verdict, Wiring},
};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::{
    argument::{Argument, Blame, MISSING, blame, items},
    record, to_js,
};

#[wasm_bindgen(js_name = lfsrStep)]
pub fn step(argument: &JsValue) -> Result<u128, JsError> {
    let argument = Argument::new(
        argument,
        "polynomial or mask, state and steps, and optionally form and feedback",
    )?;
    Ok(register(&argument, "state")?.jump(&argument.read("steps", str::parse)?).state())
}

#[wasm_bindgen(js_name = lfsrPeriod)]
pub fn period(argument: &JsValue) -> Result<u128, JsError> {
    let argument =
        Argument::new(argument, "polynomial or mask, and state, and optionally form and feedback")?;
    Ok(register(&argument, "state")?.period())
}

#[wasm_bindgen(js_name = lfsrIndex)]
pub fn index(argument: &JsValue) -> Result<JsValue, JsError> {
    let argument = Argument::new(
        argument,
        "polynomial or mask, from and to, and optionally form and feedback",
    )?;
    let steps = register(&argument, "from")?.steps_to(register(&argument, "to")?.state());
    let taps = if argument.optional("mask")?.is_some() { "mask" } else { "polynomial" };
    Ok(steps.or_blame(taps)?.map_or(JsValue::NULL, JsValue::from))
}

#[wasm_bindgen(js_name = lfsrRecover)]
pub fn recover(argument: &JsValue) -> Result<JsValue, JsError> {
    #[derive(Serialize)]
    struct Recovered<'a> {
        length: usize,
        taps: &'a [u32],
    }

    let argument = Argument::new(argument, "bits")?;
    let bits: Bits = argument.read_list("bits", Bits::MAX, str::parse)?;
    // In text 10 is two bits, but as an item it is a mistake.
    if items(&argument.required("bits")?).is_some_and(|it| it.len() != bits.as_slice().len()) {
        return Err(blame("bits", "Each item must be one bit, 0 or 1."));
    }
    let found = bits.recover();
    to_js(&Recovered { length: found.length(), taps: found.taps() })
}

#[wasm_bindgen(js_name = lfsrSpellings)]
pub fn spellings(argument: &JsValue) -> Result<Object, JsError> {
    #[derive(Serialize)]
    struct SciPy {
        nbits: u32,
        state: Vec<u8>,
        taps: Vec<u32>,
    }

    #[derive(Serialize)]
    struct Galois {
        degrees: Vec<u32>,
        state: Vec<u8>,
    }

    let argument =
        Argument::new(argument, "polynomial or mask, and state, and optionally form and feedback")?;
    let register = register(&argument, "state")?;
    let polynomial = register.polynomial();
    let forms = Layout::ALL.iter().filter_map(|&layout| register.in_layout(layout).ok());
    let scipy =
        register.scipy().map(|it| SciPy { nbits: it.nbits, state: it.state, taps: it.taps });
    let galois = |it: GaloisLfsr| Galois {
        degrees: it.feedback_poly.taps().chain([0]).collect(),
        state: it.state,
    };
    Ok(record([
        ("polynomial", polynomial.to_string().into()),
        ("taps", to_js(&Vec::from_iter(polynomial.taps()))?),
        ("reciprocal", polynomial.reciprocal().to_string().into()),
        ("mask", polynomial.mask().into()),
        (
            "stuck",
            Array::from_iter(register.wiring().stuck_states().into_iter().map(JsValue::from))
                .into(),
        ),
        ("forms", Array::from_iter(forms.map(described)).into()),
        ("scipy", to_js(&scipy.ok())?),
        ("flfsr", to_js(&register.flfsr().map(galois).ok())?),
        ("glfsr", to_js(&register.glfsr().map(galois).ok())?),
        ("c", register.to_c().into()),
        ("verilog", register.to_verilog().into()),
    ]))
}

#[wasm_bindgen(js_name = lfsrIdentify)]
pub fn identify(argument: &JsValue) -> Result<Object, JsError> {
    let argument = Argument::new(argument, "states or bits")?;
    let found = match (argument.optional("states")?, argument.optional("bits")?) {
        (Some(_), Some(_)) => return Err(blame("bits", "Give states or bits, but not both.")),
        (None, Some(_)) => {
            argument.read_bit_list("bits", Bits::MAX, str::parse::<Bits>)?.identify()
        }
        _ => states(&argument)?.identify(),
    };
    let verdict = match found.verdict {
        Verdict::Found => "found",
        Verdict::Unconfirmed => "unconfirmed",
        Verdict::TooFew => "too-few",
        _ => "none",
    };
    let fit = |it: &Fit| {
        record([("register", described(it.register).into()), ("settled", it.is_settled().into())])
    };
    Ok(record([
        ("verdict", verdict.into()),
        ("fits", Array::from_iter(found.fits.iter().map(fit)).into()),
    ]))
}

/// A number in an array means itself, whereas text may be in any base.
fn states(argument: &Argument) -> Result<States, JsError> {
    let has_text = items(&argument.required("states")?)
        .is_none_or(|mut it| it.next().is_some_and(|it| it.is_string()));
    if has_text {
        return argument.read_list("states", States::MAX, str::parse);
    }
    let numbers = argument.read_items("states", States::MAX, str::parse::<Integer>)?;
    let states: Option<Vec<_>> = numbers.iter().flatten().map(Integer::to_u128).collect();
    let states = states.ok_or_else(|| blame("states", "Each must be from 0 to 2^128 − 1."))?;
    States::new(states).or_blame("states")
}

/// A register as the other functions take it.
fn described(register: ShiftRegister) -> Object {
    let wiring = register.wiring();
    record([
        ("polynomial", wiring.polynomial().to_string().into()),
        ("form", wiring.layout().to_string().into()),
        ("feedback", wiring.feedback().to_string().into()),
        ("state", register.state().into()),
    ])
}

fn register(argument: &Argument, state: &str) -> Result<ShiftRegister, JsError> {
    let polynomial = match argument.read_optional("mask", Polynomial::parse_mask)? {
        Some(_) if argument.optional("polynomial")?.is_some() => {
            return Err(blame("mask", "Give polynomial or mask, but not both."));
        }
        Some(polynomial) => polynomial,
        None => argument.read_list("polynomial", Polynomial::MAX_WIDTH as usize + 1, str::parse)?,
    };
    let layout = argument.read_optional("form", str::parse)?.unwrap_or_default();
    let feedback = argument.read_optional("feedback", str::parse)?.unwrap_or_default();
    let wiring = Wiring::new(polynomial, layout, feedback).or_blame("feedback")?;
    let parse = |text: &str| ShiftRegister::parse(wiring, text);
    argument.read_bits(state, wiring.width(), parse)?.ok_or_else(|| blame(state, MISSING))
}
