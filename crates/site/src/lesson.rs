//! A page of Markdown, with `$` for mathematics and fenced blocks for figures.
//!
//! The heading is the page's title, and the first paragraph its summary. Beside `figure`, a `cover`
//! block is the chapter's picture in the gallery, and a `gallery` block is where that gallery goes.
//! `needs` names the terms and the chapters that the reader should know first. An `example` block is
//! HTML that is both listed and put in the page. `glossary` is the list of terms, `reference` the list
//! of elements, `worksheets` the form that makes those, and `include PATH` is another file of Markdown,
//! without its title. A link to `term:NAME` opens that term's definition in place.

use anyhow::{Context, Result, anyhow};
use math_core::{LatexToMathML, MathCoreConfig, MathDisplay};
use plainsight_translations::anchor;
use plainsight_words::t;
use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, Options, Parser, Tag, TagEnd, html};

use crate::{
    edition::{Edition, as_html},
    figure::Figure,
    glossary::{self, Term},
    reference, source, words,
};

#[derive(Default)]
pub struct Lesson {
    pub title: String,
    pub summary: String,
    /// The anchor and the words of each section's heading.
    pub sections: Vec<(String, String)>,
    pub cover: Option<Figure>,
    /// The widget of each of its figures.
    pub widgets: Vec<String>,
    /// The terms and the chapters that the reader should know first.
    pub needs: Vec<String>,
    /// The terms whose definitions it can open.
    pub terms: Vec<Term>,
    pub html: String,
}

/// What a lesson needs to know of the site around it.
#[derive(Clone, Copy, Default)]
pub struct Place<'a> {
    /// The way from the page to the top of its edition.
    pub root: &'a str,
    pub gallery: &'a str,
    /// Whether figures hold still pictures, which need files of their own.
    pub has_stills: bool,
    pub edition: Edition<'a>,
}

impl Lesson {
    pub fn read(markdown: &str, place: Place) -> Result<Self> {
        let options =
            Options::ENABLE_MATH | Options::ENABLE_TABLES | Options::ENABLE_HEADING_ATTRIBUTES;
        let events: Vec<_> = Parser::new_ext(markdown, options).collect();
        let mut lesson = Self::default();
        let mut output = Vec::new();
        let mut rest = &events[..];
        let mut is_in_term = false;
        while let [event, after @ ..] = rest {
            rest = after;
            output.push(match event {
                Event::InlineMath(latex) => math(latex, MathDisplay::Inline)?,
                Event::DisplayMath(latex) => math(latex, MathDisplay::Block)?,
                Event::Start(Tag::Heading { level, id, .. }) => {
                    lesson.heading(*level, id.as_deref(), words(after).0)
                }
                Event::Start(Tag::Paragraph) if lesson.summary.is_empty() => {
                    lesson.summary = words(after).0;
                    event.clone()
                }
                Event::Start(Tag::Link { dest_url, .. })
                    if let Some(key) = dest_url.strip_prefix("term:") =>
                {
                    let term = Term::find(key, place.edition)?;
                    let button = term.button();
                    lesson.add_terms([term]);
                    is_in_term = true;
                    Event::InlineHtml(button.into())
                }
                Event::End(TagEnd::Link) if std::mem::take(&mut is_in_term) => {
                    Event::InlineHtml("</button>".into())
                }
                Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) => {
                    let (block, after_block) = words(after);
                    let drawn = lesson.block(info, &block, place);
                    match drawn.with_context(|| format!("in the block\n{info}\n{block}"))? {
                        Some(html) => {
                            rest = after_block;
                            Event::Html(html.into())
                        }
                        None => event.clone(),
                    }
                }
                Event::Text(text) => Event::Text(keep_sums_whole(text).into()),
                _ => event.clone(),
            });
        }
        html::push_html(&mut lesson.html, output.into_iter());
        Ok(lesson)
    }

    fn add_terms(&mut self, terms: impl IntoIterator<Item = Term>) {
        for term in terms {
            if !self.terms.contains(&term) {
                self.terms.push(term);
            }
        }
    }

    /// A translated heading is given the `id` of its English.
    fn heading(&mut self, level: HeadingLevel, id: Option<&str>, words: String) -> Event<'static> {
        let anchor = id.map_or_else(|| anchor(&words), String::from);
        match level {
            HeadingLevel::H1 => self.title = words,
            HeadingLevel::H2 => self.sections.push((anchor.clone(), words)),
            _ => {}
        }
        Event::Start(Tag::Heading {
            level,
            id: Some(anchor.into()),
            classes: vec![],
            attrs: vec![],
        })
    }

    /// The HTML for a fenced block, unless it is ordinary code.
    fn block(&mut self, info: &str, block: &str, place: Place) -> Result<Option<String>> {
        Ok(Some(match info.split_once(' ').unwrap_or((info, "")) {
            ("figure", widget) => {
                let figure = Figure::read(widget, block)?;
                self.widgets.push(widget.into());
                let caption = Self::read(&figure.caption, place)?;
                self.add_terms(caption.terms);
                let caption = match caption.html {
                    caption if caption.is_empty() => caption,
                    caption => format!("<figcaption>{caption}</figcaption>"),
                };
                format!("<figure>{}{caption}</figure>\n", figure.element(place)?)
            }
            ("cover", widget) => {
                self.cover = Some(Figure::read(widget, block)?);
                String::new()
            }
            ("needs", _) => {
                self.needs = block.split_whitespace().map(String::from).collect();
                String::new()
            }
            ("glossary", _) => glossary::list(place.root, place.edition)?,
            ("example", _) => {
                let code = html_escape::encode_text(block);
                format!("<div class=\"example\">{block}</div>\n<pre><code>{code}</code></pre>\n")
            }
            ("worksheets", _) => {
                let why = as_html(&t!(worksheets_need_javascript));
                format!(
                    "<plainsight-extra query=\"\"><noscript>{why}</noscript></plainsight-extra>\n"
                )
            }
            ("reference", _) => Self::read(&reference::markdown(), place)?.html,
            ("include", path) => {
                let text = source(path)?.replace("\r\n", "\n").replace("\n## ", "\n### ");
                Self::read(text.split_once('\n').unwrap_or_default().1, place)?.html
            }
            ("gallery", _) => place.gallery.into(),
            _ => return Ok(None),
        }))
    }
}

/// The text up to the end of the heading, paragraph or code block, and the events after that end.
fn words<'a, 'b>(events: &'a [Event<'b>]) -> (String, &'a [Event<'b>]) {
    let mut words = String::new();
    for (index, event) in events.iter().enumerate() {
        match event {
            Event::Text(text) | Event::Code(text) => words += text,
            Event::SoftBreak => words += " ",
            Event::End(TagEnd::Heading(_) | TagEnd::Paragraph | TagEnd::CodeBlock) => {
                return (words, &events[index + 1..]);
            }
            _ => {}
        }
    }
    (words, &[])
}

/// Joins the parts of a sum with no-break spaces, so that a line can break only before its “=”.
fn keep_sums_whole(text: &str) -> String {
    let join =
        |text: String, sign| text.replace(&format!(" {sign} "), &format!("\u{a0}{sign}\u{a0}"));
    "+−×÷⊕".chars().fold(text.replace(" = ", " =\u{a0}"), join)
}

fn math(latex: &str, display: MathDisplay) -> Result<Event<'static>> {
    let converter =
        LatexToMathML::new(MathCoreConfig::default()).map_err(|error| anyhow!("{error:?}"))?;
    let converted = converter.convert_with_local_state(latex, display);
    Ok(Event::InlineHtml(
        converted.map_err(|error| anyhow!("in ${latex}$: {error:?}"))?.mathml.into(),
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(markdown: &str) -> Result<Lesson> {
        Lesson::read(markdown, Place { root: "../", has_stills: true, ..Place::default() })
    }

    #[test]
    fn a_lesson_has_a_title_a_summary_sections_and_mathematics() {
        let lesson = read("# Coins\n\nOne *flip*\nonly.\n\n## Try it, and fail\n\n$2^6$").unwrap();
        assert_eq!((&*lesson.title, &*lesson.summary), ("Coins", "One flip only."));
        assert_eq!(lesson.sections, [("try-it-and-fail".into(), "Try it, and fail".into())]);
        assert!(lesson.html.contains("<msup><mn>2</mn><mn>6</mn></msup>"), "{}", lesson.html);
    }

    #[test]
    fn a_figure_is_an_element_that_holds_its_own_picture() {
        let html = read("```figure board\ncoins: HT\nmagic: a1\n\nTwo *coins*.\n```").unwrap().html;
        assert!(
            html.starts_with(r#"<figure><plainsight-board coins="HT" magic="a1"><div role="img""#)
        );
        assert!(html.contains(r#"aria-label="The board names a1, the magic square.""#));
        assert!(html.contains("<svg") && !html.contains("part="));
        assert!(html.contains("<figcaption><p>Two <em>coins</em>.</p>"));
    }

    #[test]
    fn a_term_is_a_button_and_is_defined_once() {
        let lesson = read("[Odd](term:parity), [even](term:parity), [other](../why/).").unwrap();
        assert!(lesson.html.contains(r#"popovertarget="term-parity">even</button>, <a href"#));
        assert!(lesson.html.contains("other</a>"));
        assert_eq!(lesson.terms, [Term::find("parity", Edition::default()).unwrap()]);
    }

    #[test]
    fn a_mistake_in_a_lesson_stops_the_build() {
        for (markdown, cause) in [
            ("```figure bored\n```", "no widget `bored`"),
            ("```figure board\nmagik: a1\n```", "no option `magik`"),
            ("```figure board\nrows: 3\n```", "rows: 3 is not a power of two"),
            ("[odd](term:oddness)", "no term `oddness`"),
            ("$\\nonsense$", "in $\\nonsense$"),
        ] {
            let error = format!("{:#}", read(markdown).err().unwrap());
            assert!(error.contains(cause), "{error}");
        }
    }
}
