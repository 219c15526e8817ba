//! What a topic must provide.

use maud::{Markup, html};
use plainsight_words::Text;

pub struct Topic {
    pub title: Text,
    /// How it is done, in a few sentences.
    pub rules: Text,
    /// How a support sheet's scaffolds are filled in.
    pub guidance: Text,
    /// What a stretch sheet adds to the rules.
    pub tip: Text,
    /// How to read the key's working: that of the exercises, and that of the puzzles.
    pub legend: Option<[Text; 2]>,
    /// The question that ends a stretch sheet, and a good answer to it.
    pub why: [Text; 2],
    pub support: Layout,
    pub core: Layout,
    pub stretch: Layout,
    /// Makes the exercise for a seed.
    pub exercise: Box<dyn Fn(u64) -> Exercise>,
    /// Makes a stretch sheet's puzzle from its place among the puzzles, which picks its kind, and a
    /// seed. Some seeds make none.
    pub puzzle: Box<dyn Fn(usize, u64) -> Option<Problem>>,
}

/// How many problems fill a page, and how many go across it.
#[derive(Clone, Copy)]
pub struct Layout {
    pub count: usize,
    pub across: usize,
}

pub struct Problem {
    pub picture: Markup,
    pub question: Text,
    /// The answer. An exercise's is spelt so that the widget accepts it.
    pub answer: Text,
    /// The way to the answer, for the key.
    pub working: Markup,
}

/// A problem that is solved by following the rules, and that a widget can check.
pub struct Exercise {
    pub problem: Problem,
    /// The widget and the options that open it.
    pub query: Vec<(&'static str, String)>,
    /// The working in pictures, for the worked example.
    pub drawn: Markup,
    /// The same steps with blanks to fill in, for a support sheet.
    pub scaffold: Markup,
    /// Whether its working shows both ways that a step can go, as a worked example should.
    pub is_good_example: bool,
}

/// Working that is a sentence for each step.
pub fn sentences(steps: impl IntoIterator<Item = Text>) -> Markup {
    html! { ol.working { @for step in steps { li { (step) } } } }
}

/// A short field in a scaffold, whose label is only read aloud.
pub fn gap(label: &Text) -> Markup {
    html! { span.gap { input type="text" autocomplete="off" aria-label=(label); } }
}

/// One of several unrelated seeds that a puzzle draws from its own.
pub fn draw(seed: u64, index: u64) -> u64 {
    seed.wrapping_add(index << 48)
}
