//! A figure in a lesson: the element that a blogger would write, holding a still picture of itself.
//!
//! ````markdown
//! ```figure board
//! mode: decode
//! step: 3
//! note: 0-3|square:c5|A label, written as in a link: its steps, its target and its words.
//!
//! A caption, which may be left out.
//! ```
//! ````
//!
//! A figure that asks for an answer, or is for practice, is a problem, and the reader's progress is
//! stored under its name. That is made from the options that set the problem, so the figure may be
//! moved, reworded or shown differently. If those options must be respelt, a line `problem: NAME`
//! keeps the old name.

use anyhow::{Context, Result, anyhow, bail};
use html_escape::encode_double_quoted_attribute as escape;
use plainsight_web::{frame::Options, registry};
use plainsight_words::t;
use yew::{LocalServerRenderer, prelude::*};

use crate::{lesson::Place, words};

/// The options that change how a problem is shown, and not what it is.
const PRESENTATION: [&str; 8] =
    ["answer", "autoplay", "bare", "controls", "loading", "mark", "show", "theme"];

/// Where the site keeps the styles that every still starts with.
pub const FRAME_STYLESHEET: &str = "assets/frame.css";

pub struct Figure {
    widget: registry::Entry,
    options: Options,
    /// Its options, and any `id`, `follows` or problem's name, as HTML.
    attributes: String,
    /// Its `<plainsight-note>` children.
    notes: String,
    /// In Markdown.
    pub caption: String,
}

impl Figure {
    pub fn read(name: &str, block: &str) -> Result<Self> {
        let widget = registry::widgets().into_iter().find(|widget| widget.name == name);
        let widget = widget.with_context(|| format!("there is no widget `{name}`"))?;
        let without_options = block.strip_prefix('\n').map(|caption| ("", caption));
        let (lines, caption) = without_options.or(block.split_once("\n\n")).unwrap_or((block, ""));
        let mut options = Options::default();
        let (mut attributes, mut notes) = (String::new(), String::new());
        let mut problem = None;
        for line in lines.lines() {
            let (key, value) =
                line.split_once(": ").with_context(|| format!("no colon in `{line}`"))?;
            if key == "note" {
                notes += &note(value)?;
                continue;
            }
            if key == "problem" {
                problem = Some(value.into());
                continue;
            }
            match widget.options.iter().find(|spec| spec.name == key) {
                Some(spec) => options.set(spec.name, value.into()),
                None if ["id", "follows"].contains(&key) => {}
                None => bail!("`{name}` has no option `{key}`"),
            }
            attributes += &format!(" {key}=\"{}\"", escape(value));
        }
        if let Some(problem) = problem.or_else(|| problem_name(name, &options)) {
            attributes += &format!(" data-problem=\"{}\"", escape(&problem));
        }
        Ok(Self { widget, options, attributes, notes, caption: caption.into() })
    }

    pub fn element(&self, place: Place) -> Result<String> {
        let (name, attributes, notes) = (self.widget.name, &self.attributes, &self.notes);
        let fallback = match (place.has_stills, place.edition.0) {
            (true, _) => self.still(place)?,
            (false, None) => self.widget.summary.into(),
            // The summary is in English alone, and the loader has words of its own for an empty element.
            (false, Some(_)) => String::new(),
        };
        Ok(format!("<plainsight-{name}{attributes}>{fallback}{notes}</plainsight-{name}>"))
    }

    /// A declarative shadow root gives the picture the widget's own styles and none of the page's,
    /// so it needs no script, and nothing moves when the live figure takes its place.
    pub fn still(&self, place: Place) -> Result<String> {
        let (picture, description) = place.edition.for_widget(self.widget.name).during(|| {
            let still = (self.widget.still)(&self.options)
                .map_err(|error| anyhow!("{}: {}", error.option, error.message))?;
            anyhow::Ok((render(still.html), still.description))
        })?;
        let root = place.edition.top(place.root);
        Ok(format!(
            "<div role=\"img\" aria-label=\"{}\" data-waiting=\"{}\"><template shadowrootmode=\"open\">\
             <link rel=\"stylesheet\" href=\"{root}{FRAME_STYLESHEET}\">\
             <link rel=\"stylesheet\" href=\"{root}{}\"><div inert>{}</div></template></div>",
            escape(&description),
            escape(&t!(still_waiting).to_string()),
            stylesheet(&self.widget),
            without_hooks(&picture),
        ))
    }
}

/// Readers have these names in their browsers, so the way they are made must not change.
fn problem_name(widget: &str, options: &Options) -> Option<String> {
    let is_problem =
        options.get("answer") == Some("ask") || options.get("mode") == Some("practice");
    let setting = options.iter().filter(|(name, _)| !PRESENTATION.contains(name));
    let mut pairs = Vec::from_iter(setting.map(|(name, value)| format!("{name}={value}")));
    pairs.sort();
    is_problem.then(|| format!("{widget}?{}", pairs.join("&")))
}

/// Until the figure wakes its children are on show, so a note is hidden.
fn note(line: &str) -> Result<String> {
    let [step, at, text] =
        Vec::from_iter(line.splitn(3, '|').map(escape)).try_into().map_err(|_| {
            anyhow!(
                "the note `{line}` should be STEPS|TARGET|TEXT, where the first two may be empty"
            )
        })?;
    Ok(format!("<plainsight-note hidden step=\"{step}\" at=\"{at}\">{text}</plainsight-note>"))
}

pub fn render(html: Html) -> String {
    let renderer = LocalServerRenderer::<Picture>::with_props(PictureProps { html });
    futures::executor::block_on(renderer.hydratable(false).render())
}

/// Where the site keeps a widget's stylesheet.
pub fn stylesheet(widget: &registry::Entry) -> String {
    format!("assets/{}.css", widget.name)
}

#[derive(PartialEq, Properties)]
struct PictureProps {
    html: Html,
}

#[component]
fn Picture(props: &PictureProps) -> Html {
    props.html.clone()
}

/// Drops the attributes that only a live figure has a use for. They are half of a picture's bytes,
/// and a script that looks for a part should not find its lookalike.
fn without_hooks(html: &str) -> String {
    let hooks = [
        " part=\"",
        " data-square=\"",
        " data-target=\"",
        " tabindex=\"",
        " role=\"",
        " aria-label=\"",
        " aria-description=\"",
        " aria-hidden=\"",
        " aria-live=\"",
        " aria-atomic=\"",
        " aria-valuetext=\"",
        " title=\"",
    ];
    hooks.into_iter().fold(html.into(), |html: String, hook| {
        let mut pieces = html.split(hook);
        let first = pieces.next().unwrap_or_default();
        let rest = pieces.map(|piece| piece.split_once('"').map_or(piece, |(_, after)| after));
        [first].into_iter().chain(rest).collect()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn name(block: &str) -> Option<String> {
        let attributes = Figure::read("board", block).unwrap().attributes;
        Some(attributes.split_once("data-problem=")?.1.into())
    }

    #[test]
    fn a_problem_keeps_its_name_however_it_is_shown() {
        let first = name("seed: 21\nmode: decode\nanswer: ask");
        assert_eq!(first.as_deref(), Some(r#""board?mode=decode&amp;seed=21""#));
        for edited in [
            "id: a\nanswer: ask\nmode: decode\nshow: board\nseed: 21\nnote: ||Words.\n\nA caption.",
            "seed: 0x15\nmode: decode\nanswer: ask\nproblem: board?mode=decode&seed=21",
        ] {
            assert_eq!(name(edited), first);
        }
        assert_ne!(name("seed: 22\nmode: decode\nanswer: ask"), first);
        assert_eq!(name("seed: 21\nmode: decode"), None);
    }
}
