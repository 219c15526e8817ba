//! Finding or installing the tools. One that is on PATH in the right version is used as it is.
//! Others go into the user's cache folder, so that a fresh clone does not pay for them again.

mod browsers;
mod tool;

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use xshell::{Cmd, Shell, cmd};

pub use self::browsers::{chromium, firefox, webkit};
use self::tool::Tool;

const TRUNK: &str = "0.21.14";
/// As in `Trunk.toml`.
const BINARYEN: &str = "121";
const WASM: &str = "wasm32-unknown-unknown";
/// What Vite needs, as in `package.json`.
const NODE: &str = "Node 20.19, or 22.12 or later";

/// Trunk, and what it needs for any build. Its own downloads fail on a closed network.
pub fn trunk(sh: &Shell) -> Result<()> {
    let libraries = cmd!(sh, "rustc --print target-libdir --target {WASM}").read()?;
    if !sh.path_exists(libraries) {
        cmd!(sh, "rustup target add {WASM}").run().context("install Rust's wasm32 target")?;
    }

    let trunk = Tool::new(sh, "trunk", TRUNK)?;
    if trunk.is_missing() && !trunk.install_from_conda("trunk") {
        trunk.install_from_cargo(&["trunk", "--locked"])?;
    }

    // The tool and the library must be of exactly the same version.
    let id = cmd!(sh, "cargo pkgid wasm-bindgen").read()?;
    let version = id.rsplit('@').next().unwrap_or_default();
    let bindgen = Tool::new(sh, "wasm-bindgen", version)?;
    if bindgen.is_missing() {
        bindgen.install_from_cargo(&["wasm-bindgen-cli", "--bin", "wasm-bindgen"])?;
    }
    Ok(())
}

/// The optimiser, which only release builds use.
pub fn wasm_opt(sh: &Shell) -> Result<()> {
    let tool = Tool::new(sh, "wasm-opt", BINARYEN)?;
    ensure!(
        !tool.is_missing()
            || tool.install_from_conda("binaryen")
            || tool.install_from_npm("binaryen"),
        "install Binaryen {BINARYEN}, and put its wasm-opt on PATH"
    );
    Ok(())
}

pub fn linters(sh: &Shell) -> Result<()> {
    for (command, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        if output(cmd!(sh, "cargo {command} --version")).is_none() {
            cmd!(sh, "rustup component add {component}").run()?;
        }
    }
    Ok(())
}

pub fn npm(sh: &Shell) -> Result<Cmd<'_>> {
    let npm = find(sh, "npm").with_context(|| format!("install {NODE}, with npm"))?;
    Ok(sh.cmd(npm))
}

/// Takes a version as Node prints it.
fn check_node(version: &str) -> Result<()> {
    let numbers: Vec<u32> =
        version.trim_start_matches('v').split('.').map_while(|it| it.parse().ok()).collect();
    ensure!(
        matches!(numbers[..], [major, minor, _] if matches!((major, minor), (20, 19..) | (22, 12..) | (23.., _))),
        "the tests need {NODE}, but the one on PATH is {version}"
    );
    Ok(())
}

pub fn node_packages(sh: &Shell) -> Result<()> {
    const INSTALLED: &str = "node_modules/.installed-lock.json";
    let version = output(cmd!(sh, "node --version"));
    check_node(&version.with_context(|| format!("install {NODE}, with npm"))?)?;
    let lock = sh.read_file("package-lock.json")?;
    if sh.read_file(INSTALLED).ok().as_ref() != Some(&lock) {
        npm(sh)?.args(["ci", "--no-audit", "--no-fund"]).run()?;
        sh.write_file(INSTALLED, lock)?;
    }
    Ok(())
}

/// A program that only one check needs, in any version. Tells whether it is there, and puts it on PATH.
pub fn optional(sh: &Shell, name: &str) -> Result<bool> {
    let is_there = from_conda(sh, name)?;
    if !is_there {
        eprintln!("{name} is not on PATH, so the check that needs it will be skipped.");
    }
    Ok(is_there)
}

/// Installs a program that is missing, if micromamba is there. Tells whether it is now on PATH.
fn from_conda(sh: &Shell, name: &str) -> Result<bool> {
    let root = Tool::new(sh, name, "latest")?.root;
    let is_there = || find(sh, name).is_some();
    if !is_there() && find(sh, "micromamba").is_some() {
        let create = cmd!(
            sh,
            "micromamba create --quiet --yes --prefix {root} --channel conda-forge {name}"
        );
        create.run().unwrap_or_else(|error| eprintln!("{error}"));
    }
    Ok(is_there())
}

/// A C compiler and Icarus Verilog, which run the code that core writes for a register.
pub fn compilers(sh: &Shell) -> Result<()> {
    for (program, package) in [("cc", "gcc"), ("iverilog", "iverilog")] {
        if find(sh, program).is_none() {
            install_from_debian(sh, &[package]);
        }
    }
    ensure!(find(sh, "cc").is_some(), "install GCC or Clang, and put it on PATH as cc");
    ensure!(from_conda(sh, "iverilog")?, "install Icarus Verilog, and put iverilog on PATH");
    Ok(())
}

/// A font with Chinese characters, without which the tests of layout would measure empty boxes.
pub fn chinese_font(sh: &Shell) {
    if output(cmd!(sh, "fc-list :lang=zh")).is_some_and(|fonts| fonts.is_empty()) {
        install_from_debian(sh, &["fonts-noto-cjk"]);
    }
}

/// pwntools, galois and SciPy, in a virtual environment, for the benchmarks.
pub fn python_peers(sh: &Shell) -> Result<()> {
    const PWNTOOLS: &str = "4.15.0";
    const GALOIS: &str = "0.4.13";
    const SCIPY: &str = "1.17.1";
    let root = Tool::new(sh, "pwntools-galois", &format!("{PWNTOOLS}-{GALOIS}"))?.root;
    let python = root.join(if cfg!(windows) { "Scripts/python" } else { "bin/python" });
    if output(cmd!(sh, "{python} -c 'import pwnlib, galois, scipy'")).is_none() {
        cmd!(sh, "python3 -m venv {root}").run().context("install Python 3, with venv")?;
        cmd!(
            sh,
            "{python} -m pip install --quiet pwntools=={PWNTOOLS} galois=={GALOIS} scipy=={SCIPY}"
        )
        .run()?;
    }
    sh.set_var("PEER_PYTHON", python);
    Ok(())
}

/// JSXGraph and CindyJS, for the benchmarks.
pub fn script_peers(sh: &Shell) -> Result<()> {
    const JSXGRAPH: &str = "1.14.4";
    const CINDYJS: &str = "0.0.1";
    let root = Tool::new(sh, "jsxgraph-cindyjs", &format!("{JSXGRAPH}-{CINDYJS}"))?.root;
    let modules = root.join("node_modules");
    if !sh.path_exists(modules.join(".package-lock.json")) {
        npm(sh)?
            .args(["install", "--ignore-scripts", "--no-audit", "--no-fund", "--prefix"])
            .arg(&root)
            .args([format!("jsxgraph@{JSXGRAPH}"), format!("cindyjs@{CINDYJS}")])
            .run()?;
    }
    sh.set_var("PEER_MODULES", modules);
    Ok(())
}

/// Does nothing unless we are root on a system with apt.
fn install_from_debian(sh: &Shell, packages: &[&str]) {
    let is_root = output(cmd!(sh, "id -u")).is_some_and(|id| id == "0");
    if is_root && find(sh, "apt-get").is_some() {
        // A new machine may still be installing its own updates.
        let install =
            cmd!(sh, "apt-get install --yes -qq -o DPkg::Lock::Timeout=600 {packages...}")
                .env("DEBIAN_FRONTEND", "noninteractive");
        // The lists that are there may do, so a failure to refresh them does not stop the install.
        for command in [cmd!(sh, "apt-get update -qq"), install] {
            command.run().unwrap_or_else(|error| eprintln!("{error}"));
        }
    }
}

/// A program on the shell's PATH. On Windows this also finds scripts such as `npm.cmd`, which
/// cannot be run by their bare names.
fn find(sh: &Shell, name: &str) -> Option<PathBuf> {
    which::which_in(name, sh.var_os("PATH"), sh.current_dir()).ok()
}

/// What a command prints, if it exists and succeeds.
fn output(command: Cmd) -> Option<String> {
    command.quiet().ignore_stderr().read().ok()
}

#[cfg(test)]
mod tests {
    use super::check_node;

    #[test]
    fn a_node_that_is_too_old_is_named() {
        for version in ["v20.19.0", "v22.12.0", "v24.0.1"] {
            assert!(check_node(version).is_ok(), "{version}");
        }
        for version in ["v18.20.8", "v20.18.3", "v21.7.3", "v22.11.0"] {
            let error = check_node(version).unwrap_err().to_string();
            assert!(error.contains("Node 20.19") && error.ends_with(version), "{error}");
        }
    }
}
