//! `plainsight-offline.html`: every page, style and script in one file, which runs from `file://`.

use anyhow::Result;
use base64::prelude::*;
use html_escape::encode_double_quoted_attribute as escape;
use plainsight_words::t;

use crate::{
    Dist,
    bundler::Joined,
    deck,
    pages::{Page, without_lines},
    source, words,
};

/// `frame` is the home page with an empty `<main>`, into which a script puts one page at a time.
pub fn write(dist: &Dist, frame: &str, pages: &[Page]) -> Result<()> {
    let template = |page: &Page| {
        // The form that builds a figure needs the embed folder.
        let content = page
            .content
            .replace("<script type=\"module\" src=\"builder.js\"></script>", "")
            .replace(deck::SCRIPT, "");
        format!(
            "<template data-path=\"/{}\" data-kind=\"{}\" data-title=\"{}\">{content}</template>\n",
            page.path,
            page.kind,
            escape(&page.title)
        )
    };
    let script = |code: &str| format!("<script>{code}</script>\n");
    let icon = format!(
        "data:image/svg+xml;base64,{}",
        BASE64_STANDARD.encode(source("web/site/assets/icon.svg")?)
    );
    let end = [
        pages.iter().map(template).collect(),
        script(&dist.read_text("embed/plainsight.all.js")?),
        script(&Joined::read("web/site/deck/index.js")?.expression()),
        script(&Joined::read("web/site/offline.js")?.expression()),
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
            &script(&dist.read_text("assets/site.js")?),
        )
        .replace("<script type=\"module\" src=\"./embed/plainsight.js\"></script>", "")
        .replace("</body>", &end.concat());
    dist.write("plainsight-offline.html", page)
}
