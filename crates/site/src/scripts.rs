//! The folders `embed/` and `api/`, each of which works when copied alone, and the site's scripts.

use std::{collections::BTreeMap, io::Write};

use anyhow::Result;
use base64::prelude::*;
use flate2::{Compression, write::GzEncoder};
use plainsight_translations::Translation;
use plainsight_web::registry;
use plainsight_words::t;
use serde_json::{Value, json};

use crate::{
    Dist,
    bundle::{Bundle, fingerprint, glue},
    bundler::Joined,
    edition::{Edition, as_html},
    languages, manifest, minify,
    pages::{self, Page},
    shell::fill,
    source, words,
};

/// The files in `embed/` with which the site's pages start their figures.
#[derive(Default)]
pub struct Loaders {
    widgets: BTreeMap<&'static str, Bundle>,
    /// For each chapter that has a bundle of its own: its loader, and that bundle.
    chapters: BTreeMap<&'static str, (String, Bundle)>,
}

impl Loaders {
    /// A page's loader. That runs only when the whole page is in, so if a figure is on the first
    /// screens, its bundle is asked for at once.
    pub fn tags(&self, page: &Page, top: &str) -> String {
        let own = self.chapters.get(page.name);
        let loader = own.map_or("plainsight.js", |it| &it.0);
        let early = page.opening_widget.as_deref().and_then(|it| self.widgets.get(it));
        let preload = early.map(|bundle| {
            let stem = &own.map_or(bundle, |it| &it.1).stem;
            format!(
                "<link rel=\"preload\" href=\"{top}embed/{stem}.wasm\" as=\"fetch\" crossorigin fetchpriority=\"low\">"
            )
        });
        format!(
            "<script type=\"module\" src=\"{top}embed/{loader}\"></script>{}",
            preload.unwrap_or_default()
        )
    }
}

pub fn embed(dist: &Dist, translations: &[Translation]) -> Result<Loaders> {
    let english = Edition::default();
    let (mut loaders, mut tools) = (Loaders::default(), String::new());
    for name in registry::widgets().iter().map(|it| it.name) {
        // `serve --only` leaves the other bundles out, and their stills stand in for them.
        if dist.has(&format!("{name}.js")) {
            let bundle = Bundle::write(dist, name, "embed", &exported_styles(&|it| it == name))?;
            loaders.widgets.insert(name, bundle);
        } else {
            eprintln!("No bundle for `{name}` was built. If that is a surprise, see index.html.");
        }
    }
    for name in ["film", "stego", "teach"] {
        tools += &Bundle::write(dist, name, "embed", "")?.entry();
    }
    let language = |it: &Translation| Ok(format!("{}:{},", it.code, languages::write(dist, it)?));
    let languages = translations.iter().map(language).collect::<Result<String>>()?;

    let (extras, kit) = (extras(english)?, Joined::read("web/loader/kit/index.js", english)?);
    let template = Joined::read("web/loader/plainsight.js", english)?
        .module()
        .replace("__LANGUAGES__", &format!("{{{languages}}}"))
        .replace("__EXTRAS__", &fetched(dist, "extras", &extras.module())?)
        .replace("__KIT__", &fetched(dist, "kit", &kit.module())?);
    let loader = |options: &str, bundles: &str, shared: Value| {
        let script = template
            .replace("__OPTIONS__", options)
            .replace("__BUNDLES__", &format!("{{{bundles}{tools}}}"))
            .replace("__SHARED__", &format!("({shared})"));
        minify::module(&script)
    };
    let options = options_of(&|it| loaders.widgets.contains_key(it));
    let bundles = String::from_iter(loaders.widgets.values().map(Bundle::entry));
    dist.write("embed/plainsight.js", loader(&options, &bundles, json!({}))?)?;
    for chapter in pages::folders() {
        let name = format!("chapter-{chapter}");
        if dist.has(&format!("{name}.js")) {
            let held = pages::widgets_in(chapter)?;
            let is_held = &|widget: &str| held.iter().any(|it| it == widget);
            let bundle = Bundle::write(dist, &name, "embed", &exported_styles(is_held))?;
            let shared = held.iter().map(|it| (it, &*name)).collect();
            let script = loader(&options_of(is_held), &bundle.entry(), shared)?;
            let file = format!("{name}-loader-{}.js", fingerprint(&script));
            dist.write(&format!("embed/{file}"), script)?;
            loaders.chapters.insert(chapter, (file, bundle));
        }
    }
    if dist.has("all.js") {
        let codes = json!(Vec::from_iter(translations.iter().map(|it| &it.code)));
        let script = Joined::read("web/loader/all.js", english)?
            .expression()
            .replace("__OPTIONS__", &options)
            .replace("__CODES__", &codes.to_string())
            .replace("__EXTRAS__", &resolved(&extras))
            .replace("__KIT__", &resolved(&kit));
        dist.write("embed/plainsight.all.js", with_every_widget(dist, &script)?)?;
    }
    frame(dist, &options)?;
    Ok(loaders)
}

/// The names of some widgets' options, as JSON.
fn options_of(is_wanted: &dyn Fn(&str) -> bool) -> String {
    let names =
        |it: registry::Entry| (it.name, Value::from_iter(it.options.iter().map(|spec| spec.name)));
    Value::from_iter(registry::widgets().into_iter().filter(|it| is_wanted(it.name)).map(names))
        .to_string()
}

pub fn extras(edition: Edition<'_>) -> Result<Joined<'_>> {
    Joined::read("web/loader/extras/index.js", edition)
}

/// Writes a module into `embed/`, and gives the function that imports it from there.
pub fn fetched(dist: &Dist, name: &str, module: &str) -> Result<String> {
    let file = format!("{name}-{}.js", fingerprint(&module));
    dist.write(&format!("embed/{file}"), minify::module(module)?)?;
    Ok(format!("(()=>import('./{file}'))"))
}

/// The function that stands for [`fetched`] in a script that holds the module itself.
pub fn resolved(module: &Joined) -> String {
    format!("(it=>async()=>it)({})", module.expression())
}

/// `frame.html`, and the files that only it needs.
fn frame(dist: &Dist, options: &str) -> Result<()> {
    let script = Joined::read("web/loader/frame.js", Edition::default())?
        .module()
        .replace("__OPTIONS__", options)
        .replace(
            "__CHAPTERS__",
            &format!("({})", json!(pages::chapters_of_widgets(Edition::default())?)),
        )
        .replace("__SITE__", &json!(pages::address()).to_string());
    dist.write("embed/frame.js", minify::module(&script)?)?;
    let slots = [
        ("title", &*as_html(&t!(frame_title))),
        ("noscript", &as_html(&t!(frame_needs_javascript))),
        ("waiting", &as_html(&t!(frame_waiting))),
        ("reload", &as_html(&t!(frame_reload))),
        ("chapter", &as_html(&t!(frame_chapter))),
    ];
    dist.write("embed/frame.html", fill(&source("web/loader/frame.html")?, &slots))?;
    dist.write("embed/frame.css", source("web/loader/frame.css")?)?;
    dist.write("embed/icon.svg", source("web/site/assets/icon.svg")?)
}

/// The scripts of the site's own pages.
pub fn site(dist: &Dist, editions: &[Edition]) -> Result<()> {
    let declarations = manifest::declarations(&registry::widgets()).to_string();
    for &edition in editions {
        let read = |path| Joined::read(path, edition);
        let write =
            |path, script: String| dist.write(&(edition.folder() + path), minify::module(&script)?);
        write("assets/site.js", read("web/site/site.js")?.expression())?;
        if edition.has_page("lesson") {
            write("lesson/deck.js", read("web/site/deck/index.js")?.module())?;
        }
        if edition.has_page("embedding") {
            let builder = read("web/site/builder/index.js")?.module();
            write("embedding/builder.js", builder.replace("__DECLARATIONS__", &declarations))?;
        }
    }
    Ok(())
}

/// Fills the one-file script's own blanks with the bundle of every widget.
fn with_every_widget(dist: &Dist, script: &str) -> Result<String> {
    let mut zipped = GzEncoder::new(Vec::new(), Compression::best());
    zipped.write_all(&dist.take("all_bg.wasm")?)?;
    let (glue, styles) = (glue(dist, "all")?, styles(&|_| true));
    let bundle =
        format!("(()=>{{{glue};return Object.assign(wasm_bindgen,{{styles:{styles}}})}})()");
    let wasm = format!("'{}'", BASE64_STANDARD.encode(zipped.finish()?));
    Ok(classic(&script.replace("__ALL__", &bundle))?.replace("__ALL_WASM__", &wasm))
}

/// A classic script, which a page may hold inline.
pub fn classic(script: &str) -> Result<String> {
    // Inline, these would end the script or hide its end, and the page may not be in UTF-8.
    let script = minify::module(script)?
        .replace("<script", "\\x3cscript")
        .replace("</script", "\\x3c/script")
        .replace("<!--", "\\x3c!--");
    let escaped = |unit: u16| {
        if unit < 128 { char::from(unit as u8).to_string() } else { format!("\\u{unit:04x}") }
    };
    Ok(script.encode_utf16().map(escaped).collect())
}

/// An expression for the stylesheets of some widgets, by name. The frame's part is written once.
fn styles(is_wanted: &dyn Fn(&str) -> bool) -> String {
    let frame = minify::css(registry::FRAME_CSS);
    let sheet = |widget: registry::Entry| {
        let own = minify::css(widget.css);
        format!("{}:frame+{},", widget.name, json!(own))
    };
    let wanted = registry::widgets().into_iter().filter(|widget| is_wanted(widget.name));
    format!("(frame=>({{{}}}))({})", String::from_iter(wanted.map(sheet)), json!(frame))
}

fn exported_styles(is_wanted: &dyn Fn(&str) -> bool) -> String {
    format!("export const styles={};", styles(is_wanted))
}

pub fn api(dist: &Dist) -> Result<()> {
    let stem = Bundle::write(dist, "plainsight-api", "api", "")?.stem;
    // Whoever gives `init` its wasm needs a name that stays.
    dist.write("api/plainsight.wasm", dist.read(&format!("api/{stem}.wasm"))?)?;
    let entry = source("crates/api/js/plainsight.js")?.replace("./core.", &format!("./{stem}."));
    dist.write("api/plainsight.js", entry)?;
    for file in ["plainsight.d.ts", "package.json"] {
        dist.write(&format!("api/{file}"), source(&format!("crates/api/js/{file}"))?)?;
    }
    Ok(())
}
