//! The one account of what is on show.

use plainsight_words::Text;

use super::{
    control::{Button, Control},
    drawing::{Drawing, View},
};

/// All that a widget shows, says and offers at one step, as plain data. Views are given nothing else,
/// so a fact that is left out of it cannot reach the picture, a label or a saved file.
///
/// The fields are in the order in which the frame lays them out.
#[derive(Clone, Debug, PartialEq)]
pub struct Moment {
    /// Tabs above the picture. They are left out of a `static` figure.
    pub bar: Vec<Control>,
    pub picture: Drawing,
    /// What the picture shows, in plain words.
    pub narration: Text,
    /// What the narration asks the reader to do. They are left out of a `static` figure.
    pub choices: Vec<Control>,
    /// The natural thing to do next, beside the stepper. It is left out of a `static` figure.
    pub offer: Option<Button>,
    /// The widget's own tools, beside Undo, Reset and Share. Only a `full` figure has them.
    pub tools: Vec<Control>,
    /// A part so tall that it goes under the controls, which would otherwise be far from the picture.
    pub appendix: Option<Drawing>,
    /// A class for all of these, by which a stylesheet makes the narration wait for the picture.
    pub timing: Option<&'static str>,
}

impl Moment {
    /// A picture and its sentence, with no controls.
    pub fn new(picture: impl View, narration: Text) -> Self {
        Self {
            bar: Vec::new(),
            picture: Drawing::new(picture),
            narration,
            choices: Vec::new(),
            offer: None,
            tools: Vec::new(),
            appendix: None,
            timing: None,
        }
    }
}
