//! A row of bits, as it is printed.

use maud::{Markup, html};
use plainsight_words::Text;

pub fn spell(bits: &[u8]) -> String {
    bits.iter().map(u8::to_string).collect()
}

/// Bits in boxes, of which some are marked. They are read aloud one by one.
pub fn cells(bits: &[u8], is_marked: impl Fn(usize) -> bool) -> Markup {
    let aloud: Vec<_> = bits.iter().map(u8::to_string).collect();
    html! {
        span.cells role="img" aria-label=(aloud.join(" ")) {
            @for (at, &bit) in bits.iter().enumerate() { span.one[bit == 1].tap[is_marked(at)] { (bit) } }
        }
    }
}

/// Boxes to write bits in. On screen, one field lies over them all.
pub fn empty_cells(count: usize, label: &Text, is_marked: impl Fn(usize) -> bool) -> Markup {
    html! {
        span.boxes {
            span.cells aria-hidden="true" { @for at in 0..count { span.tap[is_marked(at)] {} } }
            input type="text" autocomplete="off" inputmode="numeric" maxlength=(count) aria-label=(label);
        }
    }
}
