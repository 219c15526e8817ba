//! `plainsight-offline.html`: every page, style and script in one file, which runs from `file://`.

use anyhow::Result;
use base64::prelude::*;
use html_escape::encode_double_quoted_attribute as escape;
use plainsight_words::t;

use crate::{
    Dist,
    bundler::Joined,
    deck,
    edition::Edition,
    pages::{Page, pages},
    shell::{Shell, without_lines},
    source, words,
};

/// The file is the home page with an empty `<main>`, into which a script puts one page at a time.
/// A page that the edition lacks comes from the `english`.
pub fn write(dist: &Dist, shell: Shell, edition: Edition, english: &[Page]) -> Result<()> {
    let (own, folder) = (pages(edition, false)?, edition.folder());
    let frame = &Shell { is_offline: true, editions: &[], ..shell }.pour(edition, &own[0], "");
    let template = |english: &Page| {
        let (page, edition) = match own.iter().find(|it| it.name == english.name) {
            Some(page) => (page, edition),
            None => (english, Edition::default()),
        };
        // The form that builds a figure needs the embed folder.
        let content = edition
            .relink(&page.content, false)
            .replace("<script type=\"module\" src=\"builder.js\"></script>", "")
            .replace(deck::SCRIPT, "");
        format!(
            "<template lang=\"{}\" data-path=\"/{}\" data-kind=\"{}\" data-title=\"{}\">{content}</template>\n",
            edition.code(),
            page.path,
            page.kind,
            escape(&page.title)
        )
    };
    let language = edition.0.map(|it| dist.read_text(&format!("embed/plainsight.{}.js", it.code)));
    let script = |code: &str| format!("<script>{code}</script>\n");
    let icon = format!(
        "data:image/svg+xml;base64,{}",
        BASE64_STANDARD.encode(source("web/site/assets/icon.svg")?)
    );
    let end = [
        english.iter().map(template).collect(),
        language.transpose()?.map(|it| script(&it)).unwrap_or_default(),
        script(&dist.read_text("embed/plainsight.all.js")?),
        script(&Joined::read("web/site/deck/index.js", edition)?.expression()),
        script(&Joined::read("web/site/offline.js", edition)?.expression()),
        format!(
            "<noscript><p>{}</p></noscript></body>",
            escape(&t!(book_needs_javascript).to_string())
        ),
    ];
    // A file that is passed from hand to hand has no address, for itself or for a preview picture.
    let page = without_lines(&without_lines(frame, "og:image"), "og:url")
        .replace("./assets/icon.svg", &icon)
        .replace(
            "<link rel=\"stylesheet\" href=\"./assets/site.css\">",
            &format!("<style>{}</style>", dist.read_text("assets/site.css")?),
        )
        .replace(
            "<script src=\"./assets/site.js\"></script>",
            &script(&dist.read_text(&format!("{folder}assets/site.js"))?),
        )
        .replace("</body>", &end.concat());
    dist.write(&format!("{folder}plainsight-offline.html"), page)
}
