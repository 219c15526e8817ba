//! What is handed to other people: the npm package, the zip of the site, and core as a crate.

use std::{fs::File, io::Write, path::PathBuf};

use anyhow::Result;
use walkdir::WalkDir;
use xshell::{Shell, cmd};
use zip::{ZipWriter, write::SimpleFileOptions};

use crate::{CHAPTER, setup};

const OUT: &str = "target/package";

/// Each file under a folder of the repository: its path from that folder, and its whole path.
fn files(sh: &Shell, folder: &str) -> Result<Vec<(String, PathBuf)>> {
    let root = sh.current_dir().join(folder);
    let mut files = Vec::new();
    for entry in WalkDir::new(&root).sort_by_file_name() {
        let path = entry?.into_path();
        if path.is_file() {
            files.push((path.strip_prefix(&root)?.to_string_lossy().replace('\\', "/"), path));
        }
    }
    Ok(files)
}

/// Packs `dist/`, which must have been built.
pub fn pack(sh: &Shell) -> Result<()> {
    let out = sh.create_dir(OUT)?;
    let staging = sh.create_temp_dir()?;
    let mut zip = ZipWriter::new(File::create(out.join("plainsight-site.zip"))?);
    for (name, path) in files(sh, "dist")? {
        let bytes = sh.read_binary_file(path)?;
        zip.start_file(format!("plainsight/{name}"), SimpleFileOptions::default())?;
        zip.write_all(&bytes)?;
        let is_for_a_chapter = name.starts_with(&format!("embed/{CHAPTER}"));
        if (name.starts_with("embed/") && !is_for_a_chapter) || name.starts_with("api/") {
            sh.write_file(staging.path().join(name), bytes)?;
        }
    }
    zip.finish()?;

    for file in ["web/loader/package.json", "web/loader/README.md", "LICENSE-MIT", "LICENSE-APACHE"]
    {
        sh.copy_file(file, staging.path())?;
    }
    setup::npm(sh)?
        .args(["pack", "--silent", "--pack-destination"])
        .arg(out)
        .arg(staging.path())
        .run()?;
    println!("The tarball and the zip are in {OUT}/");
    Ok(())
}

/// Checks that core can be published, and that a program elsewhere can take the last commit of it.
pub fn check_core(sh: &Shell) -> Result<()> {
    cmd!(sh, "cargo package --package plainsight-core --locked --allow-dirty").run()?;
    if !sh.path_exists(".git") {
        return Ok(());
    }
    // On Windows, `canonicalize` would add a prefix that an address cannot hold.
    let address = format!("file://{}", sh.current_dir().display());
    let outside = sh.create_temp_dir()?;
    let commit = cmd!(sh, "git rev-parse HEAD").read()?;
    let _inside = sh.push_dir(outside.path());
    cmd!(sh, "cargo init --quiet --name user --vcs none").run()?;
    cmd!(sh, "cargo add --quiet plainsight-core --git {address} --rev {commit}").run()?;
    sh.write_file(
        "src/main.rs",
        r#"fn main() { assert_eq!(plainsight_core::parse::whole("$C4"), Ok(196)); }"#,
    )?;
    Ok(cmd!(sh, "cargo run --quiet").run()?)
}
