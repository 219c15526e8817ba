//! The scripts that a figure fetches for a language other than English.

use anyhow::Result;
use plainsight_translations::{Part, Translation};
use plainsight_web::registry;
use plainsight_words::t;
use serde_json::json;

use crate::{
    Dist,
    bundler::Joined,
    edition::Edition,
    pages,
    scripts::{classic, extras, fetched, resolved},
    words,
};

/// Writes a language's files into `embed/`, and gives the function that imports the first of them.
pub fn write(dist: &Dist, translation: &Translation) -> Result<String> {
    let (code, edition) = (&translation.code, Edition(Some(translation)));
    let table = |part| json!(translation.table(&[part]).messages);
    let frame = json!({
        "title": edition.for_pages().during(|| t!(frame_title).to_string()),
        "chapter": edition.for_pages().during(|| t!(frame_chapter).to_string()),
        "chapters": pages::chapters_of_widgets(edition)?,
    });
    let (mut files, mut inline) = (String::new(), String::new());
    for name in registry::widgets().iter().map(|it| it.name).chain(["teach"]) {
        let messages = table(Part::Bundle(name));
        let module = format!("export const messages={messages};");
        files += &format!("{name}:{},", fetched(dist, &format!("{code}-{name}"), &module)?);
        inline += &format!("{name}:async()=>({{messages:{messages}}}),");
    }
    let script = Joined::read("web/loader/language/index.js", edition)?;
    let filled = |script: String, bundles: &str, extras: &str| {
        script
            .replace("__MESSAGES__", &table(Part::Common).to_string())
            .replace("__BUNDLE_MESSAGES__", &format!("{{{bundles}}}"))
            .replace("__FRAME__", &frame.to_string())
            .replace("__EXTRAS__", extras)
    };

    // `plainsight.all.js` has the whole language in one classic script, which also runs from a file.
    let extras = extras(edition)?;
    let whole = filled(script.expression(), &inline, &resolved(&extras));
    let whole = format!("globalThis[Symbol.for('plainsight.{code}')]={whole};");
    dist.write(&format!("embed/plainsight.{code}.js"), classic(&whole)?)?;

    let extras = fetched(dist, &format!("{code}-extras"), &extras.module())?;
    fetched(dist, code, &filled(script.module(), &files, &extras))
}
