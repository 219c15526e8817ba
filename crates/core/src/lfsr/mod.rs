//! Linear feedback shift registers, of 1 to 128 cells.
//!
//! A register's state is a number whose bit 0 is cell 1. Its [`Polynomial`] is 1 plus x^t for each
//! tap t, and the highest tap is its width. Tools disagree on what a step then does, so each
//! [`Register`] carries its [`Form`]. Zero stays zero, and every step can be undone.
//!
//! ```
//! use plainsight_core::lfsr::{Form, Register};
//!
//! let register = Register::new("x^8+x^6+x^5+x^4+1".parse()?, Form::Fibonacci, 0xC4)?;
//! assert_eq!(register.step().state(), 0x89);
//! assert_eq!(register.period(), 255);
//! assert_eq!(register.jump(&"-1".parse()?).state(), 0xE2);
//! # Ok::<(), plainsight_core::Error>(())
//! ```
//!
//! A [`ShiftRegister`] also takes the conventions that other people's code and tables use. It can be
//! respelt for another tool or written out as C or Verilog, and [`States::identify`] and
//! [`Bits::identify`] find one from a sample.

mod algebra;
mod code;
mod identify;
mod orbit;
mod polynomial;
mod primes;
mod read;
mod reading;
mod recover;
mod register;
mod shift_register;
mod spelling;
mod states;
mod wiring;

pub use identify::{Fit, Identification, Verdict};
pub use polynomial::{Factor, Polynomial};
pub use reading::{Convention, Reading};
pub use recover::{Bits, Recurrence};
pub use register::{Form, Register};
pub use shift_register::ShiftRegister;
pub use spelling::{GaloisLfsr, MaxLenSeq, Obstacle};
pub use states::States;
pub use wiring::{Feedback, Layout, Wiring};
