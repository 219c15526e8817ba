//! The project's commands. Each does the set-up that it needs.

mod generate;
mod package;
mod remap;
mod setup;

use std::{
    path::{Path, PathBuf},
    process::ExitCode,
};

use anyhow::{Context, Result, ensure};
use clap::Parser;
use xshell::{Shell, cmd};

/// The bundles in `web/src/bin` that are not one widget's.
const SHARED_BUNDLES: [&str; 4] = ["all", "film", "stego", "teach"];

/// How the name of a chapter's bundle starts, and that of each file that is made for it.
const CHAPTER: &str = "chapter-";

/// The commit that the benchmarks compare with.
const FIRST_RELEASE: &str = "f4b00a7";

/// The Rust tests that take several seconds each. `check` skips them, and `test` runs them.
const SLOW_TESTS: &[&str] = &[
    "compiled_c_agrees_with_core",
    "every_convention_agrees_with_wires_from_6_to_8_cells",
    "simulated_verilog_agrees_with_core",
    "algebra_agrees_with_stepping_for_every_polynomial_up_to_10_bits",
    "every_board_of_up_to_16_squares_can_name_every_square",
    "every_small_board_of_dice_can_name_every_square",
    "every_small_torus_has_every_window_once",
    "no_options_make_a_widget_panic",
    "pitfall::every_word_is_from_a_catalogue",
    "the_stored_polynomials_are_the_least_primitive_ones",
];

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build the site, serve it on loopback, and rebuild it on change
    Serve {
        /// The port to serve on
        #[arg(long, default_value_t = 8080)]
        port: u16,
        /// Build only this widget's bundle, which is quicker
        #[arg(long, value_name = "WIDGET")]
        only: Option<String>,
    },
    /// Rewrite the generated files, such as those that come from web/widgets.txt
    Generate,
    /// Check the translations, and write the English for a translator to copy
    Translate,
    /// Run the quick checks: generated files, format, lints, types and Rust tests
    Check,
    /// Run the quick checks, then test the release build, the packages and the pages in three browsers
    Test,
    /// Make the release build, in dist/
    Build,
    /// Make the npm tarball and a zip of the site, in target/package/
    Package,
    /// Measure download sizes and speeds, beside those of other libraries
    Bench {
        /// Run only these sections, such as `sizes` or `clicks`
        sections: Vec<String>,
        /// Build the first release too, and give the times of actions as ratios to it
        #[arg(long)]
        compare: bool,
    },
    /// Keep this machine's paths out of the wasm. Trunk runs this before each build
    #[command(hide = true)]
    Remap,
}

fn main() -> ExitCode {
    // The cause is in what the failed command printed, so a backtrace would only bury it.
    let outcome = run(Task::parse()).inspect_err(|error| eprintln!("error: {error:#}"));
    if outcome.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn run(task: Task) -> Result<()> {
    let sh = Shell::new()?;
    let checkout = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2);
    sh.change_dir(checkout.context("xtask must be in crates/ of the checkout")?);
    match task {
        Task::Serve { port, only } => serve(&sh, port, only.as_deref()),
        Task::Generate => generate::refresh(&sh),
        Task::Translate => {
            Ok(cmd!(sh, "cargo run --quiet --package plainsight-translations").run()?)
        }
        Task::Check => check(&sh),
        Task::Test => test(&sh),
        Task::Build => build(&sh),
        Task::Package => build(&sh).and_then(|()| package::pack(&sh)),
        Task::Bench { sections, compare } => bench(&sh, &sections, compare),
        Task::Remap => remap::write(&sh),
    }
}

fn serve(sh: &Shell, port: u16, only: Option<&str>) -> Result<()> {
    generate::refresh(sh)?;
    let mut page = "index.html";
    if let Some(widget) = only {
        let shell = with_one_bundle(&sh.read_file(page)?, widget)?;
        // Trunk finds what a page links to from the page's own folder.
        page = ".only.html";
        sh.write_file(page, shell)?;
    }
    setup::trunk(sh)?;
    println!("Once it is built, the site will be at http://127.0.0.1:{port}/");
    let port = port.to_string();
    sh.create_dir("target/serve")?;
    Ok(cmd!(sh, "trunk serve {page} --port {port} --dist target/serve").run()?)
}

/// The shell without the links that build other widgets.
fn with_one_bundle(shell: &str, widget: &str) -> Result<String> {
    fn bundle(line: &str) -> Option<&str> {
        line.split("data-bin=\"").nth(1)?.split('"').next()
    }

    let is_widget = |it: &&str| !SHARED_BUNDLES.contains(it) && !it.starts_with(CHAPTER);
    let known: Vec<_> = shell.lines().filter_map(bundle).filter(is_widget).collect();
    ensure!(known.contains(&widget), "`{widget}` is not one of: {}", known.join(", "));
    let is_wanted = |name| name == widget || (name != "all" && SHARED_BUNDLES.contains(&name));
    let kept = shell.lines().filter(|line| bundle(line).is_none_or(is_wanted));
    Ok(kept.collect::<Vec<_>>().join("\n"))
}

fn build(sh: &Shell) -> Result<()> {
    generate::refresh(sh)?;
    setup::trunk(sh)?;
    setup::wasm_opt(sh)?;
    Ok(cmd!(sh, "trunk build --release").run()?)
}

/// The cheapest checks come first, so that a slip is reported soon.
fn check(sh: &Shell) -> Result<()> {
    generate::check(sh)?;
    setup::linters(sh)?;
    setup::node_packages(sh)?;
    cmd!(sh, "cargo fmt --all --check").run()?;
    setup::npm(sh)?.args(["run", "check"]).run()?;
    cmd!(sh, "cargo clippy --workspace --all-targets --locked -- --deny warnings").run()?;
    let skips = SLOW_TESTS.iter().flat_map(|name| ["--skip", name]);
    Ok(cmd!(sh, "cargo test --workspace --locked -- {skips...}").run()?)
}

fn test(sh: &Shell) -> Result<()> {
    check(sh)?;
    setup::compilers(sh)?;
    cmd!(sh, "cargo test --workspace --locked --tests -- --include-ignored {SLOW_TESTS...}")
        .run()?;
    package::check_core(sh)?;
    if setup::optional(sh, "actionlint")? {
        cmd!(sh, "actionlint .github/workflows/pages.yml").run()?;
    }

    prepare_browser(sh)?;
    setup::npm(sh)?.args(["run", "released"]).run()?;
    package::pack(sh)?;
    setup::chinese_font(sh);
    let engines = [("Firefox", setup::firefox(sh)), ("WebKit", setup::webkit(sh))];
    for host in ["hugo", "mdbook"] {
        setup::optional(sh, host)?;
    }
    let outcome = setup::npm(sh)?.arg("test").run();
    // This comes last, where it will be read.
    for (engine, ready) in engines {
        if let Err(reason) = ready {
            eprintln!("The tests in {engine} were skipped: {reason:#}.");
        }
    }
    Ok(outcome?)
}

fn bench(sh: &Shell, sections: &[String], compare: bool) -> Result<()> {
    setup::node_packages(sh)?;
    if compare {
        sh.set_var("RELEASED_DIST", build_first_release(sh)?);
    }
    prepare_browser(sh)?;
    setup::python_peers(sh)?;
    setup::script_peers(sh)?;
    Ok(cmd!(sh, "node web/bench/bench.js {sections...}").run()?)
}

/// Builds it once, with its own xtask, and gives its `dist/`. It is built outside the checkout, whose
/// workspace and settings Cargo would otherwise find.
fn build_first_release(sh: &Shell) -> Result<PathBuf> {
    let cache = dirs::cache_dir().context("there is no cache folder")?;
    let folder = sh.create_dir(cache.join(format!("plainsight/release-{FIRST_RELEASE}")))?;
    if !sh.path_exists(folder.join("dist/index.html")) {
        let archive = cmd!(sh, "git archive {FIRST_RELEASE}").output()?.stdout;
        let _inside = sh.push_dir(&folder);
        cmd!(sh, "tar --extract").stdin(archive).run()?;
        cmd!(sh, "cargo xtask build").run()?;
    }
    Ok(folder.join("dist"))
}

/// The release build, a browser to open it in, and the list of its widgets.
fn prepare_browser(sh: &Shell) -> Result<()> {
    build(sh)?;
    setup::chromium(sh)?;
    let registry = cmd!(sh, "cargo run --quiet --package plainsight-site -- registry").read()?;
    Ok(sh.write_file("target/registry.json", registry)?)
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::{Task, with_one_bundle};

    const SHELL: &str = "<title>\n<link data-bin=\"board\">\n<link data-bin=\"dice\">";

    #[test]
    fn the_released_commands_are_accepted() {
        for line in include_str!("../../../released/commands.txt").lines() {
            // The first word is `cargo`, and clap takes the second for the program's name.
            assert!(Task::try_parse_from(line.split(' ').skip(1)).is_ok(), "{line}");
        }
    }

    #[test]
    fn only_keeps_one_bundle() {
        assert_eq!(with_one_bundle(SHELL, "dice").unwrap(), "<title>\n<link data-bin=\"dice\">");
    }

    #[test]
    fn only_names_the_widgets_when_given_a_stranger() {
        let error = with_one_bundle(SHELL, "bored").unwrap_err();
        assert_eq!(error.to_string(), "`bored` is not one of: board, dice");
    }
}
