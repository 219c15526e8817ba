//! What every widget gets: options, stepping, undo, controls, held-back answers, sharing and errors.
//!
//! A widget implements `Widget`, and nothing else here is generic. Each file depends only on those
//! above it in this list.
//!
//! | files | job |
//! |---|---|
//! | `words`, `choice`, `options`, `schema`, `marks`, `seal`, `settings`, `scene` | options and their types |
//! | `work`, `command`, `drawing`, `control`, `moment`, `outcome`, `values`, `widget` | what a widget is written with |
//! | `definition`, `deferred`, `figure`, `attributes`, `player`, `session`, `author`, `backlog` | a figure's life on a page |
//! | `view`, `runtime`, `handle` | drawing it, and driving it from the loader |

mod attributes;
mod author;
mod backlog;
mod choice;
mod command;
mod control;
pub(crate) mod deferred;
mod definition;
mod drawing;
mod figure;
mod handle;
mod marks;
mod moment;
mod options;
mod outcome;
mod player;
mod runtime;
mod scene;
mod schema;
mod seal;
mod session;
mod settings;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;
mod values;
mod view;
mod widget;
pub(crate) mod words;
mod work;

pub(crate) use author::fields;
pub(crate) use choice::{Choice, choice};
pub(crate) use command::{Command, Move, Press, Sender, WidgetAction};
pub(crate) use control::{Button, Control, Drawer, Field, OptionalControl, controls};
pub(crate) use definition::Definition;
pub(crate) use drawing::{Drawing, View};
pub use handle::Handle;
pub(crate) use moment::Moment;
pub use options::{OptionError, Options};
pub(crate) use outcome::{Outcome, Remark, Verdict};
pub(crate) use scene::Scene;
pub use schema::{Kind, Spec};
pub(crate) use schema::{Opt, Written, options};
pub(crate) use values::{Values, yes_or_no};
pub(crate) use view::{Copyable, STYLE, still};
pub(crate) use widget::Widget;
pub(crate) use words as common;
pub(crate) use work::{OpenError, Refusal, built};
