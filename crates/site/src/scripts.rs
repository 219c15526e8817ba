//! The folders `embed/` and `api/`, each of which works when copied alone, and the site's scripts.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    io::Write,
};

use anyhow::Result;
use base64::prelude::*;
use flate2::{Compression, write::GzEncoder};
use html_escape::encode_text;
use plainsight_web::registry;
use plainsight_words::{Text, t};
use serde_json::{Map, Value, json};

use crate::{Dist, bundler::Joined, manifest, minify, pages, source, words};

pub fn embed(dist: &Dist) -> Result<()> {
    let (mut options, mut bundles) = (Map::new(), Vec::new());
    for widget in registry::widgets() {
        let name = widget.name;
        // `serve --only` leaves the other bundles out, and their stills stand in for them.
        if dist.has(&format!("{name}.js")) {
            options
                .insert(name.into(), widget.options.iter().map(|spec| json!(spec.name)).collect());
            bundles.push(name);
        } else {
            eprintln!("No bundle for `{name}` was built. If that is a surprise, see index.html.");
        }
    }
    bundles.extend(["film", "stego", "teach"]);
    let options = Value::from(options).to_string();
    let files = |name| {
        let stem = bundle(
            dist,
            name,
            "embed",
            &format!("export const styles={};", styles(|it| it == name)),
        )?;
        Ok(format!(
            "{name}:[()=>import('./{stem}.js'),()=>new URL('./{stem}.wasm',import.meta.url)],"
        ))
    };
    let bundles = bundles.into_iter().map(files).collect::<Result<String>>()?;

    let extras = Joined::read("web/loader/extras/index.js")?;
    let kit = Joined::read("web/loader/kit/index.js")?;
    let fetched = |name: &str, module: String| -> Result<String> {
        let file = format!("{name}-{}.js", fingerprint(&module));
        dist.write(&format!("embed/{file}"), minify::module(&module)?)?;
        Ok(format!("()=>import('./{file}')"))
    };
    let loader = Joined::read("web/loader/plainsight.js")?
        .module()
        .replace("__OPTIONS__", &options)
        .replace("__BUNDLES__", &format!("{{{bundles}}}"))
        .replace("__EXTRAS__", &fetched("extras", with_pages(&extras.module()))?)
        .replace("__KIT__", &fetched("kit", kit.module())?);
    dist.write("embed/plainsight.js", minify::module(&loader)?)?;
    if dist.has("all.js") {
        let script =
            all_in_one(dist, &options, &with_pages(&extras.expression()), &kit.expression())?;
        dist.write("embed/plainsight.all.js", script)?;
    }

    frame(dist, &options)
}

fn with_pages(script: &str) -> String {
    script.replace("__PAGES__", &json!(pages::folders()).to_string())
}

/// `frame.html`, and the files that only it needs.
fn frame(dist: &Dist, options: &str) -> Result<()> {
    let script = Joined::read("web/loader/frame.js")?
        .module()
        .replace("__OPTIONS__", options)
        .replace("__CHAPTERS__", &format!("({})", json!(pages::chapters_of_widgets()?)))
        .replace("__SITE__", &json!(pages::address()).to_string());
    dist.write("embed/frame.js", minify::module(&script)?)?;
    let html = |text: Text| encode_text(&text.to_string()).into_owned();
    let slots = [
        ("title", &*html(t!(frame_title))),
        ("noscript", &html(t!(frame_needs_javascript))),
        ("waiting", &html(t!(frame_waiting))),
        ("reload", &html(t!(frame_reload))),
        ("chapter", &html(t!(frame_chapter))),
    ];
    dist.write("embed/frame.html", pages::fill(&source("web/loader/frame.html")?, &slots))?;
    dist.write("embed/frame.css", source("web/loader/frame.css")?)?;
    dist.write("embed/icon.svg", source("web/site/assets/icon.svg")?)
}

/// The scripts of the site's own pages.
pub fn site(dist: &Dist) -> Result<()> {
    let script = Joined::read("web/site/site.js")?.expression();
    dist.write("assets/site.js", minify::module(&script)?)?;
    dist.write(
        "lesson/deck.js",
        minify::module(&Joined::read("web/site/deck/index.js")?.module())?,
    )?;
    let declarations = manifest::declarations(&registry::widgets()).to_string();
    let builder = Joined::read("web/site/builder/index.js")?.module();
    let builder = builder.replace("__DECLARATIONS__", &declarations);
    dist.write("embedding/builder.js", minify::module(&builder)?)
}

/// Takes the script that wasm-bindgen made for a bundle. Yew finds its listeners by properties that it
/// sets on nodes, and a host page that is written in Yew would take ours for its own.
fn glue(dist: &Dist, name: &str) -> Result<String> {
    Ok(dist.take_text(&format!("{name}.js"))?.replace(".__yew_", ".__plainsight_"))
}

/// A classic script, which a page may hold inline.
fn all_in_one(dist: &Dist, options: &str, extras: &str, kit: &str) -> Result<String> {
    let mut zipped = GzEncoder::new(Vec::new(), Compression::best());
    zipped.write_all(&dist.take("all_bg.wasm")?)?;
    let script = Joined::read("web/loader/all.js")?
        .expression()
        .replace("__OPTIONS__", options)
        .replace("__EXTRAS__", &format!("(extras=>async()=>extras)({extras})"))
        .replace("__KIT__", &format!("(kit=>async()=>kit)({kit})"))
        .replace(
            "__ALL__",
            &format!(
                "(()=>{{{};return Object.assign(wasm_bindgen,{{styles:{}}})}})()",
                glue(dist, "all")?,
                styles(|_| true)
            ),
        );
    let script = minify::module(&script)?
        .replace("__ALL_WASM__", &format!("'{}'", BASE64_STANDARD.encode(zipped.finish()?)));
    // Inline, these would end the script or hide its end, and the page may not be in UTF-8.
    let script = script
        .replace("<script", "\\x3cscript")
        .replace("</script", "\\x3c/script")
        .replace("<!--", "\\x3c!--");
    let escaped = |unit: u16| {
        if unit < 128 { char::from(unit as u8).to_string() } else { format!("\\u{unit:04x}") }
    };
    Ok(script.encode_utf16().map(escaped).collect())
}

/// The stylesheets of some widgets, by name.
fn styles(is_wanted: impl Fn(&str) -> bool) -> Value {
    let wanted = registry::widgets().into_iter().filter(|widget| is_wanted(widget.name));
    wanted.map(|widget| (widget.name, minify::css(&widget.css))).collect()
}

fn fingerprint(contents: &impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    contents.hash(&mut hasher);
    format!("{:08x}", hasher.finish() as u32)
}

/// Moves one of Trunk's bundles into a folder, under a name that its contents give, so that a cached
/// script can never meet a newer wasm. `more` is added to the script. Returns that name.
fn bundle(dist: &Dist, name: &str, folder: &str, more: &str) -> Result<String> {
    let wasm_file = format!("{name}_bg.wasm");
    let (script, wasm) = (glue(dist, name)? + more, dist.take(&wasm_file)?);
    let stem = format!("{name}-{}", fingerprint(&(&script, &wasm)));

    // The script is always handed its wasm, but bundlers look for the file that it names.
    let script = script.replace(&wasm_file, &format!("{stem}.wasm"));
    dist.write(&format!("{folder}/{stem}.js"), minify::module(&script)?)?;
    dist.write(&format!("{folder}/{stem}.wasm"), wasm)?;
    Ok(stem)
}

pub fn api(dist: &Dist) -> Result<()> {
    let stem = bundle(dist, "plainsight-api", "api", "")?;
    // Whoever gives `init` its wasm needs a name that stays.
    dist.write("api/plainsight.wasm", dist.read(&format!("api/{stem}.wasm"))?)?;
    let entry = source("crates/api/js/plainsight.js")?.replace("./core.", &format!("./{stem}."));
    dist.write("api/plainsight.js", entry)?;
    for file in ["plainsight.d.ts", "package.json"] {
        dist.write(&format!("api/{file}"), source(&format!("crates/api/js/{file}"))?)?;
    }
    Ok(())
}
