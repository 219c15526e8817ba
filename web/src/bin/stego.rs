//! The bundle that hides a message in a PNG file.

use plainsight_stego as _;

fn main() {}
