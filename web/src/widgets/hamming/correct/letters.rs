//! A block's data as a reader sees it: as text if it was given as text, and otherwise as bits.

use super::Delivery;
use crate::widgets::hamming::picture::Letter;

impl Delivery {
    /// Some data, with each letter marked that is not as it was sent.
    pub fn letters(&self, data: &[bool]) -> Vec<Letter> {
        let Some(message) = &self.message else {
            let bit =
                |(&bit, sent)| Letter { text: if bit { '1' } else { '0' }, is_marked: bit != sent };
            return data.iter().zip(self.sent.data()).map(bit).collect();
        };
        let byte = |bits: &[bool; 8]| bits.iter().fold(0, |byte, &bit| byte << 1 | u8::from(bit));
        let mut bytes: Vec<_> = data.as_chunks().0.iter().map(byte).collect();
        // The 0s that fill the block are not shown unless they are scratched.
        while bytes.len() > message.len() && bytes.pop_if(|last| *last == 0).is_some() {}

        let (mut letters, mut start) = (Vec::new(), 0);
        for chunk in bytes.utf8_chunks() {
            let valid = chunk.valid().chars().map(|it| (it, it.len_utf8()));
            for (letter, length) in valid.chain(chunk.invalid().iter().map(|_| ('\0', 1))) {
                let place = start..start + length;
                letters.push(Letter {
                    text: if letter.is_control() { char::REPLACEMENT_CHARACTER } else { letter },
                    is_marked: letter.is_control()
                        || bytes.get(place.clone()) != message.as_bytes().get(place),
                });
                start += length;
            }
        }
        letters
    }
}

pub fn text_of(letters: &[Letter]) -> String {
    letters.iter().map(|letter| letter.text).collect()
}
