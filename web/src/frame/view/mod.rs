//! Draws a session: the widget's moment, and everything around it.

mod button;
mod controls;
mod copyable;

mod drawer;
mod field;
mod frame;
mod keys;
mod sheet;
mod stepper;
mod tools;

#[cfg(test)]
pub use controls::row;
pub use copyable::Copyable;

pub use frame::{Frame, FrameProps, still};

/// The styles of every widget, which come before its own.
pub const STYLE: &str = concat!(
    include_str!("style.css"),
    include_str!("controls.css"),
    include_str!("wait.css"),
    include_str!("../../parts/style.css")
);
