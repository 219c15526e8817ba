//! The terms in `web/site/glossary.txt`, and the definitions that open in place in a lesson.

use anyhow::{Context, Result, bail};
use html_escape::encode_text as escape;
use plainsight_words::t;

use crate::{
    edition::{Edition, as_html},
    source, words,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Term {
    /// Its English name, as a lesson links to it.
    key: String,
    pub name: String,
    /// The section that teaches it, from the top of the site.
    pub section: String,
    definition: String,
}

/// Every term, in alphabetical order.
pub fn terms(edition: Edition) -> Result<Vec<Term>> {
    let text = source("web/site/glossary.txt")?;
    let lines = text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    let mut terms = lines.map(|line| Term::read(line, edition)).collect::<Result<Vec<_>>>()?;
    terms.sort_by_key(|term| term.name.to_lowercase());
    if let Some([term, _]) = terms.array_windows().find(|[a, b]| a.key == b.key) {
        bail!("the glossary defines `{}` twice", term.name);
    }
    Ok(terms)
}

/// The whole glossary, as a list of definitions.
pub fn list(root: &str, edition: Edition) -> Result<String> {
    let entry = |term: &Term| {
        format!("<div><dt>{}</dt><dd>{}</dd></div>", term.link(root), escape(&term.definition))
    };
    Ok(format!(
        "<dl class=\"glossary\">{}</dl>\n",
        String::from_iter(terms(edition)?.iter().map(entry))
    ))
}

impl Term {
    fn read(line: &str, edition: Edition) -> Result<Self> {
        let [name, section, definition] = Vec::from_iter(line.split(" | "))[..] else {
            bail!("the glossary's line `{line}` should have a name, a section and a definition");
        };
        let key = name.to_lowercase().replace(' ', "-");
        let own =
            edition.0.and_then(|it| it.passage("glossary", &format!("{name} | {definition}")));
        let own = own.and_then(|it| it.split_once('|')).map(|it| (it.0.trim(), it.1.trim()));
        let (name, definition) = own.unwrap_or((name, definition));
        Ok(Self { key, name: name.into(), section: section.into(), definition: definition.into() })
    }

    pub fn find(key: &str, edition: Edition) -> Result<Self> {
        let term = terms(edition)?.into_iter().find(|term| term.key == key);
        term.with_context(|| format!("the glossary has no term `{key}`"))
    }

    pub fn link(&self, root: &str) -> String {
        format!("<a href=\"{root}{}\">{}</a>", self.section, escape(&self.name))
    }

    /// The opening tag of a button that shows [`Self::popover`].
    pub fn button(&self) -> String {
        format!("<button type=\"button\" class=\"term\" popovertarget=\"term-{}\">", self.key)
    }

    /// The browser opens and closes this itself, so it needs no script.
    pub fn popover(&self, root: &str) -> String {
        let (key, name, definition) = (&self.key, escape(&self.name), escape(&self.definition));
        format!(
            "<p popover id=\"term-{key}\" class=\"definition\"><dfn>{name}</dfn> {definition} \
             <a href=\"{root}{}\">{}</a></p>\n",
            self.section,
            as_html(&t!(see_it_explained))
        )
    }
}
