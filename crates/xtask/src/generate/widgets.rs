//! Everything that follows from the list of widgets: their modules, their bundles and Trunk's links.

use anyhow::{Context, Result, bail, ensure};
use xshell::Shell;

use super::{NOTICE, Output, list, read};
use crate::CHAPTER;

const LIST: &str = "web/widgets.txt";
const FOLDERS: &str = "web/src/widgets";
const BUNDLES: &str = "web/src/bin";
const LESSONS: &str = "web/lessons";

/// The optimiser's flags. `crates/site` gives the same to the bundles that it splits.
const WASM_OPT: &str = include_str!("../../../../web/wasm-opt.txt");

/// A binary of the web crate.
struct Bundle<'a> {
    name: String,
    widgets: Vec<&'a str>,
    /// Whether part of it is fetched on first use. A chapter's figures would soon need it all.
    is_split: bool,
}

pub fn generate(sh: &Shell) -> Result<Vec<Output>> {
    let text = read(sh, LIST)?;
    let widgets = names(&text).context(LIST)?;
    let mut folders = list(sh, FOLDERS)?;
    folders.retain(|name| sh.path_exists(format!("{FOLDERS}/{name}/mod.rs")));
    for name in &widgets {
        ensure!(
            folders.iter().any(|folder| folder == name),
            "{LIST} names `{name}`, but there is no {FOLDERS}/{name}/mod.rs"
        );
    }

    let mut bundles = Vec::from_iter(widgets.iter().map(|name| of_widget(sh, name)));
    bundles.extend(chapters(sh, &widgets)?);
    let each = |line: fn(&Bundle) -> String| String::from_iter(bundles.iter().map(line));
    let mut outputs = vec![
        Output::file(format!("{FOLDERS}/mod.rs"), LIST, &modules(&widgets, &folders)),
        Output::block(sh, "index.html", &each(trunk_link))?,
        Output::block(sh, "web/Cargo.toml", &each(cargo_target))?,
    ];
    for bundle in &bundles {
        outputs.push(Output::file(format!("{BUNDLES}/{}.rs", bundle.name), LIST, &binary(bundle)));
    }
    // A widget that has left the list leaves its bundle behind.
    for file in list(sh, BUNDLES)? {
        let path = format!("{BUNDLES}/{file}");
        let is_generated = read(sh, &path).is_ok_and(|text| text.contains(NOTICE));
        if is_generated && outputs.iter().all(|output| output.path != path) {
            outputs.push(Output::removed(path));
        }
    }
    Ok(outputs)
}

fn of_widget<'a>(sh: &Shell, name: &'a str) -> Bundle<'a> {
    let source = read(sh, &format!("{FOLDERS}/{name}/widget.rs"));
    let is_split = source.is_ok_and(|it| it.contains("fn is_deferred"));
    Bundle { name: name.into(), widgets: vec![name], is_split }
}

/// A bundle for each lesson that has several kinds of figure, so that it downloads Yew and the frame once.
fn chapters<'a>(sh: &Shell, widgets: &[&'a str]) -> Result<Vec<Bundle<'a>>> {
    let mut chapters = Vec::new();
    for file in list(sh, LESSONS)? {
        let lesson = read(sh, &format!("{LESSONS}/{file}"))?;
        let mut held = widgets.to_vec();
        held.retain(|name| lesson.contains(&format!("```figure {name}\n")));
        if held.len() > 1 {
            let name = format!("{CHAPTER}{}", file.trim_end_matches(".md"));
            chapters.push(Bundle { name, widgets: held, is_split: false });
        }
    }
    Ok(chapters)
}

/// The names in the list, in order. The heights are only checked here; `crates/site` uses them.
fn names(list: &str) -> Result<Vec<&str>> {
    let mut names = Vec::new();
    for line in list.lines().map(str::trim).filter(|it| !it.is_empty() && !it.starts_with('#')) {
        let is_height = |word: &str| word.parse::<u32>().is_ok();
        let name = match line.split_whitespace().collect::<Vec<_>>()[..] {
            [name, narrow, wide] if is_height(narrow) && is_height(wide) => name,
            _ => bail!("`{line}` is not a name and two heights, such as `board 612 642`"),
        };
        ensure!(
            name.starts_with(|it: char| it.is_ascii_lowercase())
                && name.chars().all(|it| it.is_ascii_lowercase() || it.is_ascii_digit()),
            "`{name}` must be a lower-case letter, followed by any such letters and digits"
        );
        ensure!(!crate::SHARED_BUNDLES.contains(&name), "`{name}` is taken by another bundle");
        ensure!(!names.contains(&name), "`{name}` is listed twice");
        names.push(name);
    }
    Ok(names)
}

/// A widget's type within `widgets`, such as `board::Board`.
fn type_path(name: &str) -> String {
    format!("{name}::{}{}", name[..1].to_uppercase(), &name[1..])
}

fn modules(widgets: &[&str], folders: &[String]) -> String {
    let declaration = |folder: &String| {
        let visibility = if widgets.contains(&folder.as_str()) { "pub " } else { "" };
        format!("{visibility}mod {folder};\n")
    };
    let declarations: String = folders.iter().map(declaration).collect();
    let types: String =
        widgets.iter().map(|name| format!("            {},\n", type_path(name))).collect();
    format!(
        "\
//! One folder for each widget. The private folders hold what several widgets share.

{declarations}
/// Calls a macro with every widget's type, in the order of the book. The paths start in this module.
macro_rules! for_each_widget {{
    ($callback:ident) => {{
        $callback! {{
{types}        }}
    }};
}}
pub(crate) use for_each_widget;
"
    )
}

fn binary(Bundle { name, widgets, is_split }: &Bundle) -> String {
    let about = match name.strip_prefix(CHAPTER) {
        Some(lesson) => format!("of the figures in `{LESSONS}/{lesson}.md`"),
        None => format!("behind `<plainsight-{name}>`"),
    };
    let types = Vec::from_iter(widgets.iter().map(|it| type_path(it))).join(", ");
    let kind = if *is_split { "split_bundle" } else { "bundle" };
    format!("//! The bundle {about}.\n\nplainsight_web::{kind}!({types});\n")
}

fn cargo_target(Bundle { name, .. }: &Bundle) -> String {
    format!("  {{ name = \"{name}\", test = false, bench = false }},\n")
}

/// Trunk allows one main program, so each bundle is declared as a worker, which is a plain module.
/// One that is to be split is optimised afterwards.
fn trunk_link(Bundle { name, is_split, .. }: &Bundle) -> String {
    let flags = Vec::from_iter(WASM_OPT.split_whitespace()).join(" ");
    let level =
        if *is_split { "\"0\"".into() } else { format!("\"z\" data-wasm-opt-params=\"{flags}\"") };
    format!(
        "    <link data-trunk rel=\"rust\" href=\"web\" data-bin=\"{name}\" data-type=\"worker\" \
         data-bindgen-target=\"web\" data-wasm-opt={level}>\n"
    )
}

#[cfg(test)]
mod tests {
    use super::{super::END, *};

    #[test]
    fn the_list_keeps_its_order_and_skips_comments() {
        assert_eq!(names("# A note.\n\nwire 1 2\n  board  3 4\n").unwrap(), ["wire", "board"]);
    }

    #[test]
    fn a_bad_line_is_explained() {
        for (list, why) in [
            ("board 612", "two heights"),
            ("board 612 tall", "two heights"),
            ("de-bruijn 1 2", "lower-case"),
            ("écran 1 2", "lower-case"),
            ("all 1 2", "taken"),
            ("dice 1 2\ndice 3 4", "twice"),
        ] {
            assert!(names(list).unwrap_err().to_string().contains(why), "{list}");
        }
    }

    #[test]
    fn a_widget_comes_and_goes_with_its_line() -> Result<()> {
        let sh = Shell::new()?;
        let root = sh.create_temp_dir()?;
        sh.change_dir(root.path());
        for path in ["index.html", "web/Cargo.toml"] {
            sh.write_file(path, format!("{NOTICE}\n{END}\n"))?;
        }
        for path in ["widgets/dice/mod.rs", "widgets/relay/mod.rs", "bin/all.rs", "bin/old.rs"] {
            let text = if path == "bin/old.rs" { NOTICE } else { "" };
            sh.write_file(format!("web/src/{path}"), text)?;
        }
        sh.write_file(LIST, "dice 1 2")?;
        sh.write_file("web/lessons/games.md", "```figure dice\n```\n```figure relay\n```")?;

        let outputs = generate(&sh)?;
        let contents = |path| outputs.iter().find(|it| it.path == path).map(|it| &it.contents);
        let holds = |path, text| contents(path).unwrap().as_ref().unwrap().contains(text);
        assert!(holds("web/src/widgets/mod.rs", "\npub mod dice;\nmod relay;\n"));
        assert!(holds("web/src/bin/dice.rs", "::bundle!(dice::Dice)"));
        assert!(holds("index.html", "data-bin=\"dice\""));
        assert!(holds("web/Cargo.toml", "name = \"dice\""));
        assert_eq!(contents("web/src/bin/old.rs"), Some(&None));
        assert_eq!(contents("web/src/bin/all.rs"), None);

        assert_eq!(contents("web/src/bin/chapter-games.rs"), None);

        sh.write_file(LIST, "dice 1 2\nrelay 1 2")?;
        sh.write_file("web/src/widgets/relay/widget.rs", "fn is_deferred() {}")?;
        let outputs = generate(&sh)?;
        for (binary, line) in [
            ("chapter-games", "::bundle!(dice::Dice, relay::Relay)"),
            ("relay", "::split_bundle!(relay::Relay)"),
        ] {
            let output = outputs.iter().find(|it| it.path == format!("{BUNDLES}/{binary}.rs"));
            assert!(output.unwrap().contents.as_ref().unwrap().contains(line));
        }

        sh.write_file(LIST, "die 1 2")?;
        assert!(generate(&sh).is_err_and(|error| error.to_string().contains("die/mod.rs")));
        Ok(())
    }
}
