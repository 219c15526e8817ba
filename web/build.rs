//! Compiles the Fluent catalogues, and prepares the bundles that are to be split.

use std::{env, fs, io};

fn main() -> io::Result<()> {
    if env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|it| it == "wasm") && !cfg!(debug_assertions) {
        keep_relocations()?;
    }
    plainsight_catalogue::build()
}

/// The splitter learns what refers to what from the relocations, which the linker would leave out.
fn keep_relocations() -> io::Result<()> {
    println!("cargo::rerun-if-changed=src/bin");
    for entry in fs::read_dir("src/bin")? {
        let path = entry?.path();
        if fs::read_to_string(&path)?.contains("split_bundle!") {
            let name = path.file_stem().unwrap_or_default().display();
            println!("cargo::rustc-link-arg-bin={name}=--emit-relocs");
        }
    }
    Ok(())
}
