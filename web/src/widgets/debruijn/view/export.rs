//! The contents of the Copy drawer. A long sequence is written out only when that is opened.

use std::rc::Rc;

use plainsight_core::debruijn::{Alphabet, Sequence};
use plainsight_words::{Text, t};
use yew::prelude::*;

use crate::{
    frame::{Button, Copyable, Press, Sender, View},
    parts::dom,
    widgets::debruijn::{reel::Reel, words},
};

/// Symbols to copy.
#[derive(Debug, PartialEq)]
pub struct Excerpt {
    pub label: Text,
    pub alphabet: Alphabet,
    pub symbols: Symbols,
}

#[derive(Debug, PartialEq)]
pub enum Symbols {
    /// What the reader has built.
    Built(Vec<u8>),
    /// Some or all of the method's sequence.
    Stretch { reel: Reel, from: u128, count: usize },
}

impl View for Excerpt {
    fn view(self: &Rc<Self>, _: &Sender) -> Html {
        let text = match &self.symbols {
            Symbols::Built(symbols) => self.alphabet.write(symbols),
            Symbols::Stretch { reel, from, count } => {
                self.alphabet.write(&reel.read(*from, *count))
            }
        };
        html! { <Copyable label={self.label.clone()} action={t!(copy_symbols)} {text} /> }
    }
}

/// The table of a bit scan, as C writes it.
#[derive(Debug, PartialEq, Eq)]
pub struct Initializer(pub String);

impl View for Initializer {
    fn view(self: &Rc<Self>, _: &Sender) -> Html {
        html! { <Copyable label={t!(the_table)} action={t!(copy_table)} text={self.0.clone()} /> }
    }
}

/// A button that saves the whole sequence as a file.
#[derive(Debug, PartialEq)]
pub struct Download {
    pub sequence: Sequence,
    pub alphabet: Alphabet,
}

impl View for Download {
    fn view(self: &Rc<Self>, _: &Sender) -> Html {
        let (sequence, alphabet) = (self.sequence, self.alphabet.clone());
        let download = Callback::from(move |()| {
            let name = format!("{}-{}-{}.txt", sequence.method(), sequence.k(), sequence.n());
            dom::download(&name, &(alphabet.write(&sequence.symbols().unwrap_or_default()) + "\n"));
        });
        html! { <p>{Button::new(t!(download), Press::Nothing).view_with(&download)}</p> }
    }
}
