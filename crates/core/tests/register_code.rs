//! The C and the Verilog that core writes, compiled and run. `cargo xtask test` installs the tools.

use std::{fs, path::Path, process::Command};

use plainsight_core::lfsr::{Feedback, Layout, Polynomial, ShiftRegister, Wiring};

const FOLDER: &str = env!("CARGO_TARGET_TMPDIR");
const STEPS: usize = 300;

/// Every layout and feedback, with odd and even numbers of taps, on each side of every word size.
fn registers() -> Vec<ShiftRegister> {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut registers = Vec::new();
    for width in [1, 2, 3, 7, 8, 9, 15, 16, 17, 31, 32, 33, 63, 64, 65, 127, 128] {
        let taps = rng.u128(..) >> (128 - width);
        for taps in [taps, taps ^ 1] {
            let polynomial = Polynomial::from_mask(taps | 1 << (width - 1)).unwrap();
            for &layout in Layout::ALL {
                let wirings =
                    Feedback::ALL.iter().flat_map(|&it| Wiring::new(polynomial, layout, it));
                registers.extend(wirings.map(|it| ShiftRegister::wrapping(it, rng.u128(..) | 1)));
            }
        }
    }
    registers
}

/// What a program prints. It must succeed without a warning.
fn run(program: &str, arguments: &str) -> String {
    let output =
        Command::new(program).args(arguments.split_whitespace()).current_dir(FOLDER).output();
    let output = output.unwrap_or_else(|error| panic!("{program} could not be run: {error}"));
    let errors = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success() && errors.is_empty(), "{program}: {errors}");
    String::from_utf8(output.stdout).unwrap()
}

/// Each line is a state in hex and its output bit, for each register in turn.
fn compare(printed: &str) {
    let mut lines = printed.lines();
    for register in registers().into_iter().flat_map(|it| it.walk().take(STEPS)) {
        let expected = format!("{:032x} {}", register.state(), u8::from(register.output()));
        assert_eq!(lines.next(), Some(expected.as_str()), "{register:?}");
    }
}

#[test]
#[ignore = "needs a C compiler"]
fn compiled_c_agrees_with_core() {
    let (mut source, mut main) = (String::from("#include <stdio.h>\n"), String::new());
    for (number, register) in registers().into_iter().enumerate() {
        let code = register.to_c();
        let word = code.split_once("lfsr_step(").unwrap().1.split_once(" *").unwrap().0;
        source += &code
            .replace("lfsr_step", &format!("step{number}"))
            .replace("LFSR_START", &format!("START{number}"));
        main += &format!(
            r#"{{
                {word} state = START{number};
                for (int i = 0; i < {STEPS}; i++) {{
                    unsigned __int128 wide = state;
                    printf("%016llx%016llx ", (unsigned long long)(wide >> 64), (unsigned long long)wide);
                    printf("%d\n", step{number}(&state));
                }}
            }}"#
        );
    }
    fs::write(Path::new(FOLDER).join("lfsr.c"), format!("{source}int main(void) {{ {main} }}\n"))
        .unwrap();
    run("cc", "-std=c99 -Wall -Wextra -o lfsr-c lfsr.c");
    compare(&run(&format!("{FOLDER}/lfsr-c"), ""));
}

#[test]
#[ignore = "needs Icarus Verilog"]
fn simulated_verilog_agrees_with_core() {
    let (mut source, mut parts, mut runs) = (String::new(), String::new(), String::new());
    for (i, register) in registers().into_iter().enumerate() {
        source += &register.to_verilog().replace("module lfsr", &format!("module lfsr{i}"));
        let top = register.wiring().width() - 1;
        parts += &format!(
            "reg clk{i} = 0; wire [{top}:0] state{i}; wire out{i};
            lfsr{i} part{i} (.clk(clk{i}), .reset(reset), .state(state{i}), .out(out{i}));\n"
        );
        let tick = format!("#1 clk{i} = 1; #1 clk{i} = 0;");
        runs += &format!(
            "reset = 1; {tick} reset = 0;
            repeat ({STEPS}) begin wide = state{i}; $display(\"%h %b\", wide, out{i}); {tick} end\n"
        );
    }
    source += &format!(
        "module bench; reg reset; reg [127:0] wide;\n{parts}initial begin {runs} end endmodule\n"
    );
    fs::write(Path::new(FOLDER).join("lfsr.v"), source).unwrap();
    run("iverilog", "-g2001 -Wall -o lfsr.vvp lfsr.v");
    compare(&run("vvp", "lfsr.vvp"));
}
