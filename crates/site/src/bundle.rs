//! A bundle's files: its wasm, the script that wasm-bindgen made for it, and any part that is deferred.

use std::hash::{DefaultHasher, Hash, Hasher};

use anyhow::Result;
use regex::bytes::{Captures, Regex};

use crate::{Dist, minify, split::split};

pub struct Bundle {
    name: String,
    /// How the names of its files start.
    pub stem: String,
    is_split: bool,
}

impl Bundle {
    /// Moves one of Trunk's bundles into a folder, under a name that its contents give, so that a cached
    /// script can never meet a newer wasm. `more` is added to the script.
    pub fn write(dist: &Dist, name: &str, folder: &str, more: &str) -> Result<Self> {
        let rest = split(dist, name)?;
        let wasm_file = format!("{name}_bg.wasm");
        let (script, wasm) = (glue(dist, name)? + more, dist.take(&wasm_file)?);
        let (script, wasm) = with_numbered_imports(&script, &wasm)?;
        let stem = format!("{name}-{}", fingerprint(&(&script, &wasm, &rest)));

        // The script is always handed its wasm, but bundlers look for the file that it names.
        let script = script.replace(&wasm_file, &format!("{stem}.wasm"));
        dist.write(&format!("{folder}/{stem}.js"), minify::module(&script)?)?;
        dist.write(&format!("{folder}/{stem}.wasm"), wasm)?;
        if let Some(rest) = &rest {
            dist.write(&format!("{folder}/{stem}-rest.wasm"), rest)?;
        }
        Ok(Self { name: name.into(), stem, is_split: rest.is_some() })
    }

    /// Its entry in a loader. A bundler can follow files that are named in this way.
    pub fn entry(&self) -> String {
        let Self { name, stem, is_split } = self;
        let wasm = |suffix| format!("()=>new URL('./{stem}{suffix}.wasm',import.meta.url),");
        let rest = if *is_split { wasm("-rest") } else { String::new() };
        format!("'{name}':[()=>import('./{stem}.js'),{}{rest}],", wasm(""))
    }
}

/// Takes the script that wasm-bindgen made for a bundle. Yew finds its listeners by properties that it
/// sets on nodes, and a host page that is written in Yew would take ours for its own.
pub fn glue(dist: &Dist, name: &str) -> Result<String> {
    Ok(dist.take_text(&format!("{name}.js"))?.replace(".__yew_", ".__plainsight_"))
}

/// wasm-bindgen ends each import's name with a hash, which gzip cannot shorten. This puts a number of the
/// same length in its place, in both files.
fn with_numbered_imports(script: &str, wasm: &[u8]) -> Result<(String, Vec<u8>)> {
    let import = Regex::new(r"(?-u)(__wbg_\w+_)[0-9a-f]{16}")?;
    let names = Vec::from_iter(import.find_iter(wasm).map(|it| it.as_bytes()));
    let numbered = |found: &Captures| match names.iter().position(|it| *it == &found[0]) {
        Some(number) => [&found[1], format!("{number:016}").as_bytes()].concat(),
        None => found[0].to_vec(),
    };
    let script = String::from_utf8(import.replace_all(script.as_bytes(), numbered).into())?;
    Ok((script, import.replace_all(wasm, numbered).into()))
}

pub fn fingerprint(contents: &impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    contents.hash(&mut hasher);
    format!("{:08x}", hasher.finish() as u32)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn imports_of_one_name_stay_apart_and_agree_in_both_files() -> Result<()> {
        let wasm = b"\xff\x1a__wbg_new_bb74001155cb8ca8\0\x1a__wbg_new_e09da9dae6ee5935\0";
        let script = "{__wbg_new_e09da9dae6ee5935:a,__wbg_new_bb74001155cb8ca8:b,__wbg_ptr:c}";
        let (script, wasm) = with_numbered_imports(script, wasm)?;
        assert_eq!(wasm, b"\xff\x1a__wbg_new_0000000000000000\0\x1a__wbg_new_0000000000000001\0");
        assert_eq!(
            script,
            "{__wbg_new_0000000000000001:a,__wbg_new_0000000000000000:b,__wbg_ptr:c}"
        );
        Ok(())
    }
}
