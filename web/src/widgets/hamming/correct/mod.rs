//! A block that is sent, scratched on the way, and checked.

mod guess;
mod letters;
mod moment;
mod state;

pub use guess::TWO;
pub use letters::text_of;
pub use state::Delivery;
