//! A register as source code.

use super::{Feedback, Layout, ShiftRegister, Wiring, algebra::mask};

impl ShiftRegister {
    /// C99 for this register: the state `LFSR_START`, and a function `lfsr_step` that takes one step
    /// and returns the output bit. Past 64 cells it needs the `unsigned __int128` of GCC and Clang.
    ///
    /// ```
    /// # use plainsight_core::lfsr::{Layout, Polynomial, ShiftRegister, Wiring};
    /// let wiring = Wiring::xor(Polynomial::from_mask(0xB400)?, Layout::GaloisRight);
    /// assert!(ShiftRegister::new(wiring, 0xACE1)?.to_c().contains("if (out) s ^= 0xB400u;"));
    /// # Ok::<(), plainsight_core::Error>(())
    /// ```
    pub fn to_c(self) -> String {
        let (wiring, width) = (self.wiring(), self.wiring().width());
        let (size, top) = (width.next_power_of_two().max(8), width - 1);
        let word = if size > 64 { "unsigned __int128".into() } else { format!("uint{size}_t") };
        let number = |value: u128| match size {
            ..=64 => format!("0x{}u", hex(value, width)),
            _ => format!("(({word})0x{:X}u << 64 | 0x{:016X}u)", value >> 64, value as u64),
        };
        let bit = |at| if at == 0 { "s".into() } else { format!("(s >> {at})") };

        let mut lines =
            vec![format!("{word} s = *state;"), format!("int out = {} & 1;", bit(exit(wiring)))];
        if wiring.layout.is_fibonacci() {
            let inversion = (wiring.feedback == Feedback::Xnor).then(|| "1".into());
            let terms = wiring.tapped_cells().map(|cell| bit(cell - 1)).chain(inversion);
            lines.push(format!("{word} in = ({}) & 1;", Vec::from_iter(terms).join(" ^ ")));
        }
        lines.push(match wiring.layout {
            Layout::Fibonacci => "s = (s << 1) | in;".into(),
            Layout::FibonacciRight => format!("s = (s >> 1) | (in << {top});"),
            Layout::Galois => "s <<= 1;".into(),
            Layout::GaloisRight => "s >>= 1;".into(),
        });
        if !wiring.layout.is_rightward() && width < size {
            lines.push(format!("s &= {};", number(mask(width))));
        }
        if !wiring.layout.is_fibonacci() {
            lines.push(format!("if (out) s ^= {};", number(wiring.constant())));
        }
        let (title, start, body) = (title(wiring), number(self.state()), lines.join("\n    "));
        format!(
            "\
// {title}
#include <stdint.h>

#define LFSR_START {start}

int lfsr_step({word} *state) {{
    {body}
    *state = s;
    return out;
}}
"
        )
    }

    /// A Verilog-2001 module, `lfsr`. At each rising edge of `clk` it takes a step, or goes to this
    /// state if `reset` is high. `out` is the bit that the next step shifts out.
    ///
    /// ```
    /// # use plainsight_core::lfsr::{Feedback, Layout, ShiftRegister, Wiring};
    /// let wiring = Wiring::new("4,3".parse()?, Layout::Fibonacci, Feedback::Xnor)?;
    /// assert!(ShiftRegister::new(wiring, 0)?.to_verilog().contains("~(state[3] ^ state[2])"));
    /// # Ok::<(), plainsight_core::Error>(())
    /// ```
    pub fn to_verilog(self) -> String {
        let (wiring, width) = (self.wiring(), self.wiring().width());
        let (top, number) = (width - 1, |value| format!("{width}'h{}", hex(value, width)));
        let terms = wiring.tapped_cells().map(|cell| format!("state[{}]", cell - 1));
        let sum = Vec::from_iter(terms).join(" ^ ");
        let feedback = match wiring.feedback {
            _ if !wiring.layout.is_fibonacci() => String::new(),
            Feedback::Xor => format!("    wire feedback = {sum};\n"),
            Feedback::Xnor => format!("    wire feedback = ~({sum});\n"),
        };
        let flips = format!("(out ? {} : {})", number(wiring.constant()), number(0));
        let next = match wiring.layout {
            Layout::Galois => format!("(state << 1) ^ {flips}"),
            Layout::GaloisRight => format!("(state >> 1) ^ {flips}"),
            _ if width == 1 => "feedback".into(),
            Layout::Fibonacci => format!("{{state[{}:0], feedback}}", top - 1),
            Layout::FibonacciRight => format!("{{feedback, state[{top}:1]}}"),
        };
        let (title, start, exit) = (title(wiring), number(self.state()), exit(wiring));
        format!(
            "\
// {title}
module lfsr (
    input wire clk,
    input wire reset,
    output reg [{top}:0] state,
    output wire out
);
{feedback}    assign out = state[{exit}];

    always @(posedge clk)
        if (reset) state <= {start};
        else state <= {next};
endmodule
"
        )
    }
}

fn title(Wiring { polynomial, layout, feedback }: Wiring) -> String {
    format!("{polynomial}, {layout}, {feedback}")
}

/// The number of the bit that is shifted out.
fn exit(wiring: Wiring) -> u32 {
    if wiring.layout.is_rightward() { 0 } else { wiring.width() - 1 }
}

fn hex(value: u128, width: u32) -> String {
    format!("{value:00$X}", width.div_ceil(4) as usize)
}
