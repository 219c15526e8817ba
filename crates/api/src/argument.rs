//! Reading a function's one argument. JavaScript's values are turned into text for core's parsers,
//! so that the API accepts just what attributes do.

use std::str::FromStr;

use js_sys::{Array, ArrayBuffer, BigInt, Number, Reflect};
use plainsight_core::{Error, debruijn::read_symbols, parse};
use wasm_bindgen::prelude::*;

pub const MISSING: &str = "It is missing.";

pub struct Argument<'a>(&'a JsValue);

/// An error that names its field.
pub fn blame(field: &str, cause: &(impl ToString + ?Sized)) -> JsError {
    JsError::new(&format!("{field}: {}", cause.to_string()))
}

pub trait Blame<T> {
    /// Blames the field that core's error names, or else this one.
    fn or_blame(self, field: &str) -> Result<T, JsError>;
}

impl<T> Blame<T> for Result<T, Error> {
    fn or_blame(self, field: &str) -> Result<T, JsError> {
        self.map_err(|error| blame(error.field().unwrap_or(field), &error))
    }
}

impl<'a> Argument<'a> {
    /// `fields` is for the error, should `value` not be an object.
    pub fn new(value: &'a JsValue, fields: &str) -> Result<Self, JsError> {
        if value.is_object() && !Array::is_array(value) {
            Ok(Self(value))
        } else {
            Err(JsError::new(&format!("Give one object, with the fields {fields}.")))
        }
    }

    pub fn optional(&self, field: &str) -> Result<Option<JsValue>, JsError> {
        let value = Reflect::get(self.0, &field.into());
        let value = value.map_err(|_| blame(field, "It could not be read."))?;
        Ok(Some(value).filter(|value| !value.is_null_or_undefined()))
    }

    pub fn required(&self, field: &str) -> Result<JsValue, JsError> {
        self.optional(field)?.ok_or_else(|| blame(field, MISSING))
    }

    /// A string, a number or a BigInt that may be left out, as `parser` reads it.
    pub fn read_optional<T>(
        &self,
        field: &str,
        parser: impl FnOnce(&str) -> Result<T, Error>,
    ) -> Result<Option<T>, JsError> {
        let read = |value| parser(&scalar(field, &value)?).map_err(|error| blame(field, &error));
        self.optional(field)?.map(read).transpose()
    }

    /// Likewise, for one that must be there.
    pub fn read<T>(
        &self,
        field: &str,
        parser: impl FnOnce(&str) -> Result<T, Error>,
    ) -> Result<T, JsError> {
        self.read_optional(field, parser)?.ok_or_else(|| blame(field, MISSING))
    }

    /// A state or a byte. Text may give it as bare binary digits, but a number means itself, so it
    /// is written with a plus sign if it could be taken for those.
    pub fn read_bits<T>(
        &self,
        field: &str,
        width: u32,
        parser: impl FnOnce(&str) -> Result<T, Error>,
    ) -> Result<Option<T>, JsError> {
        let is_text = self.optional(field)?.is_some_and(|value| value.is_string());
        self.read_optional(field, |text| match parse::binary(text, width) {
            Some(_) if !is_text => parser(&format!("+{text}")),
            _ => parser(text),
        })
    }

    /// Text, or an array that is read as a list. One item past `most` is enough to refuse it.
    pub fn read_list<T>(
        &self,
        field: &str,
        most: usize,
        parser: impl FnOnce(&str) -> Result<T, Error>,
    ) -> Result<T, JsError> {
        let Some(items) = items(&self.required(field)?) else { return self.read(field, parser) };
        let text = |item: JsValue| {
            item.as_bool().map_or_else(|| scalar(field, &item), |it| Ok(u8::from(it).to_string()))
        };
        let items = items.take(most + 1).map(text).collect::<Result<Vec<_>, _>>()?;
        parser(&format!("[{}]", items.join(", "))).map_err(|error| blame(field, &error))
    }

    /// Bits, as text or as an array. A number is refused, since it would have lost its leading zeros.
    pub fn read_bit_list<T>(
        &self,
        field: &str,
        most: usize,
        parser: impl FnOnce(&str) -> Result<T, Error>,
    ) -> Result<T, JsError> {
        let value = self.required(field)?;
        if value.as_f64().is_some() || value.is_bigint() {
            return Err(blame(field, "Give a string or an array: a number has no leading zeros."));
        }
        // In text 10 is two bits, but as an item it is a mistake.
        let is_several = |item: JsValue| item.as_f64().is_some_and(|it| it > 1.0);
        if items(&value).is_some_and(|it| it.take(most + 1).any(is_several)) {
            return Err(blame(field, "Each item must be one bit, 0 or 1."));
        }
        self.read_list(field, most, parser)
    }

    /// The items of an array or of its rows, each as `parser` reads it; or nothing, if the field is
    /// not an array. One item past `most` is enough to refuse it.
    pub fn read_items<T>(
        &self,
        field: &str,
        most: usize,
        parser: impl Fn(&str) -> Result<T, Error>,
    ) -> Result<Option<Vec<T>>, JsError> {
        let read = |item| parser(&scalar(field, &item)?).map_err(|error| blame(field, &error));
        let items = flattened(field, &self.required(field)?, most)?;
        items.map(|it| it.take(most + 1).map(read).collect()).transpose()
    }

    /// An array of symbols, or text for the field `k`. A number is refused, since it would have
    /// lost its leading zeros.
    pub fn read_symbols(&self, field: &str, most: usize) -> Result<Vec<u8>, JsError> {
        if let Some(text) = self.required(field)?.as_string() {
            // A `k` that is out of range is left for core to refuse.
            let k = self.read("k", parse::whole)?;
            let k = if (1..=256).contains(&k) { k as usize } else { 256 };
            return read_symbols(k, &text).or_blame(field);
        }
        let symbols = self.read_items(field, most, parse::whole)?;
        let symbols =
            symbols.ok_or_else(|| blame(field, "Give a string, an array or a Uint8Array."))?;
        let too_large =
            |it| blame(field, &format!("Symbol {it} is outside the alphabet, and any other."));
        symbols.into_iter().map(|it| u8::try_from(it).map_err(|_| too_large(it))).collect()
    }

    /// An array of at most `most` pairs of numbers. `text` writes each number out.
    pub fn read_pairs<T: FromStr<Err = Error>>(
        &self,
        field: &str,
        most: usize,
        text: fn(&str, &JsValue) -> Result<String, JsError>,
    ) -> Result<impl Iterator<Item = Result<(T, T), JsError>>, JsError> {
        const HOW: &str = "Give an array of pairs, such as [[0, 1], [2, 3]].";
        let pairs = items(&self.required(field)?).ok_or_else(|| blame(field, HOW))?;
        if pairs.len() > most {
            let limit = parse::grouped(most as u64);
            return Err(blame(field, &format!("There are more pairs than the limit of {limit}.")));
        }
        let number =
            move |it| text(field, &it)?.parse().map_err(|error: Error| blame(field, &error));
        Ok(pairs.enumerate().map(move |(index, item)| {
            match items(&item).map(|mut it| [it.next(), it.next(), it.next()]) {
                Some([Some(first), Some(second), None]) => Ok((number(first)?, number(second)?)),
                _ => Err(blame(field, &format!("Item {} is not a pair. {HOW}", index + 1))),
            }
        }))
    }

    /// `true` or `false`, and false if left out.
    pub fn switch(&self, field: &str) -> Result<bool, JsError> {
        let value = self.optional(field)?.map_or(Some(false), |value| value.as_bool());
        value.ok_or_else(|| blame(field, "Give true or false."))
    }
}

/// The items of an array or a typed array.
pub fn items(value: &JsValue) -> Option<impl ExactSizeIterator<Item = JsValue> + use<>> {
    let is_list = Array::is_array(value) || ArrayBuffer::is_view(value);
    is_list.then(|| value.clone().unchecked_into::<Array>().into_iter())
}

/// The length that all the rows of an array have, if it is an array of rows. Only the rows that
/// hold the first `most` items are looked at.
pub fn row_length(field: &str, value: &JsValue, most: usize) -> Result<Option<usize>, JsError> {
    let lengths = items(value).into_iter().flatten().map(|row| items(&row).map(|it| it.len()));
    let mut lengths = lengths.enumerate();
    let Some((_, Some(first))) = lengths.next() else { return Ok(None) };
    match lengths.take(most / first.max(1)).find(|&(_, length)| length != Some(first)) {
        Some((index, length)) => {
            let (row, length) = (index + 1, length.unwrap_or(1));
            let why = format!(
                "Every row needs to be an array of the same length, but row 1 has {first} and row {row} has {length}."
            );
            Err(blame(field, &why))
        }
        None => Ok(Some(first)),
    }
}

/// The items of an array, or those of its rows.
fn flattened(
    field: &str,
    value: &JsValue,
    most: usize,
) -> Result<Option<impl Iterator<Item = JsValue> + use<>>, JsError> {
    let has_rows = row_length(field, value, most)?.is_some();
    let contents = move |item: JsValue| {
        let row = has_rows.then(|| items(&item)).flatten();
        row.is_none().then_some(item).into_iter().chain(row.into_iter().flatten())
    };
    Ok(items(value).map(|all| all.take(most + 1).flat_map(contents)))
}

/// A real number as text. A JavaScript number means its shortest decimal.
pub fn decimal(field: &str, value: &JsValue) -> Result<String, JsError> {
    match value.as_f64().and_then(|number| Number::from(number).to_string_with_radix(10).ok()) {
        Some(digits) => Ok(digits.into()),
        None => scalar(field, value),
    }
}

/// A string or an integer as text.
pub fn scalar(field: &str, value: &JsValue) -> Result<String, JsError> {
    if let Some(text) = value.as_string() {
        Ok(text)
    } else if let Some(big) = value.dyn_ref::<BigInt>() {
        // Writing a huge BigInt in decimal is slow, and one of 4,000 bits has over 1,000 digits.
        let digits = (BigInt::as_int_n(4000.0, big) == *big).then(|| big.to_string(10).ok());
        digits
            .flatten()
            .map(Into::into)
            .ok_or_else(|| blame(field, "It is past the limit of 1,000 digits."))
    } else if let Some(number) = value.as_f64().filter(|_| Number::is_safe_integer(value)) {
        Ok((number as i64).to_string())
    } else if value.as_f64().is_some() {
        Err(blame(
            field,
            "A number must be a safe integer. Give a larger one as a BigInt or a string.",
        ))
    } else {
        Err(blame(field, "Give a number, a BigInt or a string."))
    }
}
