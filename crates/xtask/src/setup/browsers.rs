//! The three browser engines. Each is handed to the tests in environment variables.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use xshell::Shell;

use super::{Tool, find, install_from_debian, npm};

const GECKODRIVER: &str = "0.37.1";

/// A browser for Playwright: `CHROMIUM`, one on PATH, Debian's where we may install it, or else
/// Playwright's own download.
pub fn chromium(sh: &Shell) -> Result<()> {
    let locate = || locate(sh, "CHROMIUM", &["chromium", "google-chrome"]);
    if locate().is_none() {
        // The recommended packages bring more fonts, and the tests measure text.
        install_from_debian(sh, &["--no-install-recommends", "chromium"]);
    }
    match locate() {
        Some(browser) => sh.set_var("CHROMIUM", browser),
        None => {
            let download = npm(sh)?.args(["exec", "playwright", "install", "chromium"]).run();
            ensure!(download.is_ok(), "install Chromium, and put it on PATH or in $CHROMIUM");
        }
    }
    Ok(())
}

/// Firefox and its WebDriver server. An error says why its tests have to be skipped.
pub fn firefox(sh: &Shell) -> Result<()> {
    let locate = || locate(sh, "FIREFOX", &["firefox", "firefox-esr"]);
    if locate().is_none() {
        install_from_debian(sh, &["firefox-esr"]);
    }
    let browser = locate().context("put Firefox on PATH or in $FIREFOX")?;
    let driver = Tool::new(sh, "geckodriver", GECKODRIVER)?;
    if driver.is_missing() && !driver.install_from_conda("geckodriver") {
        driver.install_from_cargo(&["geckodriver"])?;
    }
    sh.set_var("FIREFOX", browser);
    sh.set_var("GECKODRIVER", find(sh, "geckodriver").context("put geckodriver on PATH")?);
    Ok(())
}

/// WebKitGTK's WebDriver server, and a display for its browser, which cannot run without one.
/// An error says why its tests have to be skipped.
pub fn webkit(sh: &Shell) -> Result<()> {
    let locate = || find(sh, "Xvfb").and(find(sh, "WebKitWebDriver"));
    if locate().is_none() {
        install_from_debian(sh, &["--no-install-recommends", "webkit2gtk-driver", "xvfb"]);
    }
    let driver = locate().context(
        "they need Linux, with WebKitWebDriver and Xvfb on PATH (Debian's webkit2gtk-driver and xvfb)",
    )?;
    sh.set_var("WEBKITDRIVER", driver);
    Ok(())
}

/// The program that a variable names, or else the first of these names that is on PATH.
fn locate(sh: &Shell, variable: &str, names: &[&str]) -> Option<PathBuf> {
    sh.var_os(variable).map(PathBuf::from).or_else(|| names.iter().find_map(|it| find(sh, it)))
}
