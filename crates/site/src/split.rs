//! Cuts a bundle in two, so that its deferred views are fetched on first use.
//!
//! The splitter must see the wasm before wasm-bindgen does, and Trunk has no hook at that point. So this
//! starts again from the compiler's output, and replaces the files that Trunk made of it.

use std::env;

use anyhow::{Context, Result, anyhow, bail};
use wasm_split_cli_support::{Options, transform};
use xshell::{Shell, cmd};

use crate::{Dist, source};

/// What `split_bundle!` leaves in a bundle's script.
const PLACEHOLDER: &str = "__wasm_split_placeholder__";

/// The splitter's own script would fetch the second file when the wasm asks for it. Our loader has done
/// that by then, with its retries and its messages, so this reports success at once.
const LOADED: &str =
    "{__wasm_split_load_rest:(done,data)=>wasm.__indirect_function_table.get(done)(data,true)}";

/// Splits a bundle if it asks for that, and gives its second file.
pub fn split(dist: &Dist, name: &str) -> Result<Option<Vec<u8>>> {
    let (script, wasm) = (format!("{name}.js"), format!("{name}_bg.wasm"));
    if !dist.read_text(&script)?.contains(PLACEHOLDER) {
        return Ok(None);
    }
    let sh = Shell::new()?;
    let folder = sh.create_temp_dir()?;
    sh.change_dir(folder.path());

    let program = env::current_exe()?;
    let target =
        program.ancestors().nth(2).context("this program is not in Cargo's target folder")?;
    let whole =
        sh.read_binary_file(target.join(format!("wasm32-unknown-unknown/release/{name}.wasm")))?;
    let main = folder.path().join(format!("{name}.wasm"));
    let mut options = Options::new(&whole);
    (options.output_dir, options.main_out_path) = (folder.path(), &main);
    let parts = transform(options).map_err(|error| anyhow!("splitting `{name}`: {error:#}"))?;
    let [rest] = &parts.split_modules[..] else {
        bail!("`{name}` should have one split point");
    };

    cmd!(sh, "wasm-bindgen {main} --out-dir . --target web --no-typescript --no-demangle --keep-lld-exports")
        .quiet()
        .run()?;
    let flags = source("web/wasm-opt.txt")?;
    for file in [wasm.as_ref(), rest.as_path()] {
        cmd!(sh, "wasm-opt {file} --output {file} -Oz")
            .args(flags.split_whitespace())
            .quiet()
            .run()?;
    }
    dist.write(&script, without_splitter_script(&sh.read_file(&script)?)?)?;
    dist.write(&wasm, sh.read_binary_file(&wasm)?)?;
    Ok(Some(sh.read_binary_file(rest)?))
}

fn without_splitter_script(glue: &str) -> Result<String> {
    let import = glue
        .lines()
        .find(|line| line.starts_with("import * as ") && line.contains("__wasm_split.js"));
    let import = import.context("the bundle does not import the splitter's script")?;
    let binding = import.split(' ').nth(3).unwrap_or_default();
    Ok(glue.replace(import, &format!("const {binding}={LOADED};")))
}
