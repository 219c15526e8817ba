//! A lesson as a deck of slides. `web/site/deck` shows them one at a time.
//!
//! Each heading of the first or second level starts a slide, and “### Notes” starts its notes for the
//! teacher. A quotation is an answer, which waits for a click. A slide may have one `figure` block.
//!
//! ````markdown
//! ```slide
//! id: its address, which stays when its title changes
//! minutes: 4
//! short: its minutes on the short route, which otherwise leaves it out
//! problem: the query that its QR code opens, if that is not its figure
//! ```
//!
//! ```clicks
//! coins=HT&step=1 | The figure's options and sentence at first, in place of its own steps.
//! coins=HH&step=1 | The same after one click. Each line names every option that any of them changes.
//! ```
//! ````

use anyhow::{Context, Result, bail, ensure};
use html_escape::{encode_double_quoted_attribute as escape, encode_text};

use crate::{
    lesson::{Lesson, Place},
    minify, source,
};

/// The script that runs the deck, as its page names it.
pub const SCRIPT: &str = "<script type=\"module\" src=\"deck.js\"></script>";

/// The whole deck, with the title and the summary of its first slide.
pub fn read(markdown: &str, place: Place) -> Result<Lesson> {
    let mut slides = markdown.split("\n## ");
    let first = slides.next().unwrap_or_default();
    let mut html = slide(first, " id=\"start\"", place)?;
    for text in slides {
        let title = text.lines().next().unwrap_or_default();
        let (text, settings) = take_block(&format!("## {text}"), "slide");
        let read = || slide(&text, &attributes(&settings)?, place);
        html += &read().with_context(|| format!("in the slide “{title}”"))?;
    }
    let styles = minify::css(&source("web/site/deck/deck.css")?);
    let html = format!("<style>{styles}</style><plainsight-deck>{html}</plainsight-deck>{SCRIPT}");
    Ok(Lesson { html, ..Lesson::read(first, place)? })
}

fn slide(markdown: &str, attributes: &str, place: Place) -> Result<String> {
    let (markdown, clicks) = take_block(markdown, "clicks");
    let (shown, notes) = markdown.split_once("\n### Notes\n").context("it has no notes")?;
    let (shown, notes) = (Lesson::read(shown, place)?.html, Lesson::read(notes, place)?.html);
    // The slide has the address, so its heading needs none.
    let (start, rest) = shown.split_once(" id=\"").context("it has no heading")?;
    let (heading, body) =
        rest.split_once('"').and_then(|it| it.1.split_once('\n')).context("it is empty")?;
    let clicks = clicks.lines().map(click).collect::<Result<String>>()?;
    Ok(format!(
        "<section class=\"slide\"{attributes}>{start}{heading}<div class=\"shown\">{body}</div>\
         <ol class=\"clicks\">{clicks}</ol><div class=\"advice\">{notes}</div></section>\n"
    ))
}

fn click(line: &str) -> Result<String> {
    let (options, sentence) =
        line.split_once('|').with_context(|| format!("`{line}` should be OPTIONS | SENTENCE"))?;
    Ok(format!("<li data-set=\"{}\">{}</li>", escape(options.trim()), encode_text(sentence.trim())))
}

fn attributes(settings: &str) -> Result<String> {
    ensure!(settings.starts_with("id: "), "its `slide` block must start with an `id`");
    let attribute = |line: &str| match line.split_once(": ") {
        Some(("id", id)) => Ok(format!(" id=\"{}\"", escape(id))),
        Some((key @ ("minutes" | "short"), value)) => {
            Ok(format!(" data-{key}=\"{}\"", value.parse::<u8>().context(line.to_owned())?))
        }
        Some(("problem", query)) => Ok(format!(" data-problem=\"{}\"", escape(query))),
        _ => bail!("a slide has no setting `{line}`"),
    };
    settings.lines().map(attribute).collect()
}

/// The text without its fenced block of this kind, and the contents of that block.
fn take_block(text: &str, kind: &str) -> (String, String) {
    let parts = text
        .split_once(&format!("```{kind}\n"))
        .and_then(|(before, rest)| Some((before, rest.split_once("```\n")?)));
    match parts {
        Some((before, (block, after))) => ([before, after].concat(), block.into()),
        None => (text.into(), String::new()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn deck(slide: &str) -> Result<Lesson> {
        read(
            &format!("# Coins\n\nA lesson.\n\n### Notes\n\nBring coins.\n\n## Try\n\n{slide}"),
            Place::default(),
        )
    }

    #[test]
    fn a_slide_has_its_address_its_clicks_and_its_notes() {
        let slide = "```slide\nid: first\nminutes: 2\n```\n\n```clicks\nstep=1&mark= | A < B\n```\n\n\
                     > Yes.\n\n### Notes\n\nAsk.\n";
        let Lesson { title, summary, html, .. } = deck(slide).unwrap();
        assert_eq!([title, summary], ["Coins", "A lesson."]);
        for part in [
            "<section class=\"slide\" id=\"first\" data-minutes=\"2\"><h2>Try</h2>",
            "<li data-set=\"step=1&amp;mark=\">A &lt; B</li>",
            "<div class=\"advice\"><p>Ask.</p>",
        ] {
            assert!(html.contains(part), "{html}");
        }
    }

    #[test]
    fn a_mistake_in_a_slide_stops_the_build() {
        for (slide, cause) in [
            ("### Notes\n", "must start with an `id`"),
            ("```slide\nid: a\nminutes: few\n```\n\n### Notes\n", "minutes: few"),
            ("```slide\nid: a\nhours: 1\n```\n\n### Notes\n", "no setting `hours: 1`"),
            ("```slide\nid: a\n```\n", "no notes"),
        ] {
            let error = format!("{:#}", deck(slide).err().unwrap());
            assert!(error.contains("“Try”") && error.contains(cause), "{error}");
        }
    }
}
