//! The types of the scripts' catalogues, with which `tsc` refuses a wrong id or argument.

use anyhow::{Result, anyhow};
use xshell::Shell;

use super::{Output, read};

/// Each has an `en.ftl` that its scripts import. The site's build compiles the words themselves.
const FOLDERS: &[&str] = &[
    "web/loader",
    "web/loader/extras",
    "web/loader/extras/hiding",
    "web/loader/kit",
    "web/loader/language",
    "web/site",
    "web/site/builder",
    "web/site/deck",
];

pub fn generate(sh: &Shell) -> Result<Vec<Output>> {
    let declarations = |folder| {
        let source = format!("{folder}/en.ftl");
        let messages = plainsight_catalogue::parse(&read(sh, &source)?)
            .map_err(|faults| anyhow!("{source}: {}", faults.join("; ")))?;
        let types = plainsight_catalogue::to_typescript(&messages);
        // This is the name under which TypeScript looks for the types of `en.ftl`.
        Ok(Output::file(format!("{folder}/en.d.ftl.ts"), &source, &types))
    };
    FOLDERS.iter().map(declarations).collect()
}
