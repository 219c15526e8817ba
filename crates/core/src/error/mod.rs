//! Errors. Every message is written in `en.ftl`, from which `cause` and `message` are generated.
//!
//! A program should link only the messages that it can reach, because each widget is downloaded
//! on its own. So a message's English is written when its error is made, and nothing here matches
//! on a [`Cause`]: an error is cloned by sharing its cause, and its `PartialEq` and `Debug` use
//! only the English.

#[rustfmt::skip]
mod cause;
#[rustfmt::skip]
pub(crate) mod message;
mod wording;

use std::{fmt, sync::Arc};

pub use cause::Cause;
pub use wording::Value;
use wording::Wording;

/// Why some input was refused. Its [`Display`](fmt::Display) says in English what was wrong
/// and what was expected, and [`reason`](Self::reason) gives the same facts as data.
///
/// ```
/// use plainsight_core::board::Shape;
///
/// let error = Shape::new(6, 8).unwrap_err();
/// assert_eq!(error.field(), Some("rows"));
/// assert!(error.to_string().starts_with("6 is not a power of two"));
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    field: Option<&'static str>,
    message: Message,
}

/// A cause with its wording. The functions in [`message`] make them.
#[derive(Clone)]
pub(crate) struct Message(Arc<(Cause, Box<Wording>)>);

impl Message {
    #[cold]
    #[inline(never)]
    fn new(cause: Cause, wording: Box<Wording>) -> Self {
        Self(Arc::new((cause, wording)))
    }

    fn cause(&self) -> &Cause {
        &self.0.0
    }

    fn english(&self) -> &str {
        &self.0.1.english
    }
}

impl PartialEq for Message {
    fn eq(&self, other: &Self) -> bool {
        self.english() == other.english()
    }
}

impl Eq for Message {}

/// The broad cause of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input is misspelt, or describes something that cannot exist.
    Invalid,
    /// The input makes sense, but is past a limit.
    TooLarge,
}

impl Error {
    pub(crate) fn invalid(message: Message) -> Self {
        Self { kind: ErrorKind::Invalid, field: None, message }
    }

    pub(crate) fn too_large(message: Message) -> Self {
        Self { kind: ErrorKind::TooLarge, ..Self::invalid(message) }
    }

    pub(crate) fn in_field(self, field: &'static str) -> Self {
        Self { field: Some(field), ..self }
    }

    /// The broad cause.
    ///
    /// ```
    /// use plainsight_core::{ErrorKind, parse};
    ///
    /// assert_eq!(parse::whole("ten").unwrap_err().kind(), ErrorKind::Invalid);
    /// ```
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The exact cause, with the values that the message mentions. Use it to handle one particular
    /// mistake.
    ///
    /// It is not called `cause`, since that would hide [`std::error::Error::cause`].
    ///
    /// ```
    /// use plainsight_core::{Cause, board::Shape};
    ///
    /// let error = Shape::new(6, 8).unwrap_err();
    /// assert_eq!(error.reason(), &Cause::SideNotPowerOfTwo { side: 6 });
    /// ```
    pub fn reason(&self) -> &Cause {
        self.message.cause()
    }

    /// The id of its message in the crate's `en.ftl`, under which a translation can be filed.
    ///
    /// ```
    /// use plainsight_core::board::Shape;
    ///
    /// assert_eq!(Shape::new(6, 8).unwrap_err().id(), "side-not-power-of-two");
    /// ```
    pub fn id(&self) -> &'static str {
        self.message.0.1.id
    }

    /// The values of that message's variables, in the order in which it first mentions them.
    ///
    /// ```
    /// use plainsight_core::{Value, board::Shape};
    ///
    /// assert_eq!(Shape::new(6, 8).unwrap_err().values(), [Value::Written("6".into())]);
    /// ```
    pub fn values(&self) -> &[Value] {
        &self.message.0.1.values
    }

    /// Which input is at fault, where the call took several.
    ///
    /// ```
    /// use plainsight_core::board::Shape;
    ///
    /// assert_eq!(Shape::new(8, 3).unwrap_err().field(), Some("cols"));
    /// ```
    pub fn field(&self) -> Option<&'static str> {
        self.field
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.message.english())
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Error")
            .field("kind", &self.kind)
            .field("field", &self.field)
            .field("message", &self.message.english())
            .finish()
    }
}

impl std::error::Error for Error {}
