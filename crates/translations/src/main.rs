//! `cargo xtask translate`: writes the folder that a translator copies, and checks every translation.

use std::fs;

use anyhow::{Result, ensure};
use plainsight_translations::{English, Translation, repository};

const TEMPLATE: &str = "target/translations/en";

fn main() -> Result<()> {
    let template = repository().join(TEMPLATE);
    if template.exists() {
        fs::remove_dir_all(&template)?;
    }
    English::get()?.write_template(&template)?;
    println!("The English, with its stamps, is in {TEMPLATE}");

    let all = Translation::all()?;
    for Translation { code, report, .. } in &all {
        let (gaps, faults) = (report.gaps.len(), report.faults.len());
        println!("{report}{code}: {gaps} missing or out of date, {faults} at fault");
    }
    ensure!(all.iter().all(|it| it.report.faults.is_empty()), "a translation has faults");
    Ok(())
}
