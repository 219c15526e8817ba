//! The two modes, and what a reader can do in them.

use plainsight_core::board::{Pattern, Square};
use plainsight_words::{Text, t};

use super::{
    correct::Delivery,
    hide::Secret,
    options::{DATA, ERRORS, MESSAGE, MODE, Mode},
    words,
};
use crate::frame::{OptionError, Options, Outcome, Scene, WidgetAction};

/// The state of `<plainsight-hamming>`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hamming {
    /// A block is sent, scratched and checked.
    Correct(Delivery),
    /// A message is hidden in a picture.
    Hide(Secret),
}

#[derive(Clone, Default)]
pub struct Ui {
    /// The mode that is not on show.
    other: Option<Hamming>,
    /// The pattern that the reader has laid on a block of the picture.
    pub pattern: Option<Pattern>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    SetMode(Mode),
    /// Each of these three has the text as it was typed.
    SetMessage(String),
    SetData(String),
    SetErrors(String),
    Tap(Square),
    Clear,
    Shuffle(u64),
    /// Lays a pattern on the block, or takes it off again.
    Lay(Pattern),
}

impl WidgetAction for Action {}

impl Ui {
    /// The other tab starts from the same attributes, if they suit it.
    pub fn new(attributes: &Options) -> Self {
        let other =
            if MODE.chosen(attributes) == Ok(Mode::Hide) { Mode::Correct } else { Mode::Hide };
        Self { other: Hamming::read(other, attributes, None).ok(), pattern: None }
    }
}

impl Hamming {
    pub(super) fn read(
        mode: Mode,
        options: &Options,
        seed: Option<u64>,
    ) -> Result<Self, OptionError> {
        Ok(match mode {
            Mode::Correct => Self::Correct(Delivery::read(options, seed)?),
            Mode::Hide => Self::Hide(Secret::read(options)?),
        })
    }

    pub(super) fn write(&self) -> Options {
        let mut options = Options::default();
        MODE.write(&mut options, &self.mode());
        // The default of `errors` depends on the message, so it comes first. The form that builds a
        // figure drops needless options from the last backwards.
        if let Self::Correct(delivery) = self {
            ERRORS.write_in(&mut options, &delivery.errors, &delivery.shape());
            DATA.write(&mut options, delivery.message.is_none().then_some(&delivery.sent));
        } else {
            options.set(ERRORS.spec.name, String::new());
            options.set(DATA.spec.name, String::new());
        }
        MESSAGE.write_in(&mut options, self.message(), &self.mode());
        options
    }

    pub(super) fn mode(&self) -> Mode {
        if matches!(self, Self::Hide(_)) { Mode::Hide } else { Mode::Correct }
    }

    pub(super) fn message(&self) -> Option<&String> {
        match self {
            Self::Correct(delivery) => delivery.message.as_ref(),
            Self::Hide(secret) => Some(&secret.message),
        }
    }

    pub(super) fn act(
        &mut self,
        ui: &mut Ui,
        action: Action,
        scene: Scene,
    ) -> Result<Outcome, Text> {
        match (action, &mut *self) {
            (Action::SetMode(mode), _) => {
                let next = match ui.other.take().filter(|it| it.mode() == mode) {
                    Some(kept) => kept,
                    None => Self::read(mode, &Options::default(), None).map_err(|it| it.message)?,
                };
                ui.other = Some(std::mem::replace(self, next));
                Ok(Outcome::at(0))
            }
            (action, Self::Correct(delivery)) => delivery.act(action, scene),
            (Action::SetMessage(text), Self::Hide(secret)) => {
                secret.message = MESSAGE.parse_in(&text, &Mode::Hide)?;
                Ok(Outcome::restart(t!(new_message)))
            }
            (Action::Lay(pattern), Self::Hide(_)) => {
                ui.pattern = (ui.pattern != Some(pattern)).then_some(pattern);
                Ok(Outcome::default())
            }
            (_, Self::Hide(_)) => Ok(Outcome::default()),
        }
    }
}
