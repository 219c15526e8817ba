//! A translated page, which is a list of passages, each under the stamp of its English.
//!
//! The English page alone says which figures there are and in what order things come, so a
//! translation cannot drift from it.

use std::collections::{HashMap, HashSet};

use crate::{report::FileReport, stamp};

/// A run of a page's Markdown. Together they make up the whole of it.
#[derive(Debug, PartialEq)]
enum Run<'a> {
    /// The same in every language.
    Fixed(&'a str),
    /// A heading, a paragraph, a list, a table or a fenced block of words.
    Block(&'a str),
    /// The words of a figure's note, which have to stay on their line.
    Note(&'a str),
}

/// The anchor of an English heading.
pub fn anchor(heading: &str) -> String {
    let words = heading.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty());
    Vec::from_iter(words).join("-").to_lowercase()
}

fn runs(mut rest: &str) -> Vec<Run<'_>> {
    let mut runs = Vec::new();
    while !rest.is_empty() {
        let end = match rest.starts_with("```") {
            true => rest.find("\n```").map(|at| at + "\n```".len()),
            false => rest.find("\n\n"),
        };
        let (block, after) = rest.split_at(end.unwrap_or(rest.trim_end().len()));
        rest = after.trim_start();
        let kind = block.strip_prefix("```").and_then(|it| it.split_whitespace().next());
        match kind {
            Some("figure") => figure(block, &mut runs),
            Some("working" | "clicks") | None if has_words(block) => runs.push(Run::Block(block)),
            _ => runs.push(Run::Fixed(block)),
        }
        runs.push(Run::Fixed(&after[..after.len() - rest.len()]));
    }
    runs
}

/// The deck finds a slide's notes by their English heading.
fn has_words(block: &str) -> bool {
    let is_markup = block.starts_with("<div") || block.starts_with("</div");
    let body =
        block.strip_prefix("```").map_or(block, |it| it.split_once('\n').unwrap_or_default().1);
    !is_markup && block != "### Notes" && body.contains(char::is_alphabetic)
}

/// A figure's options are fixed, and its notes and caption are not.
fn figure<'a>(block: &'a str, runs: &mut Vec<Run<'a>>) {
    let (options, caption) = block.split_at(block.find("\n\n").unwrap_or(block.len()));
    for line in options.split_inclusive('\n') {
        let words = line.strip_prefix("note: ").and_then(|it| it.splitn(3, '|').nth(2));
        match words {
            Some(words) => runs.extend([
                Run::Fixed(&line[..line.len() - words.len()]),
                Run::Note(words.trim_end()),
                Run::Fixed(&words[words.trim_end().len()..]),
            ]),
            None => runs.push(Run::Fixed(line)),
        }
    }
    if let Some(words) = caption.strip_prefix("\n\n").and_then(|it| it.strip_suffix("\n```")) {
        runs.extend([Run::Fixed("\n\n"), Run::Block(words), Run::Fixed("\n```")]);
    }
}

/// Each different passage of an English page, with its stamp.
fn stamped(english: &str) -> Vec<(String, &str)> {
    let mut seen = HashSet::new();
    let passage = |run| match run {
        Run::Block(text) | Run::Note(text) => Some((stamp(text), text)),
        Run::Fixed(_) => None,
    };
    runs(english).into_iter().filter_map(passage).filter(|it| seen.insert(it.0.clone())).collect()
}

pub fn template(english: &str) -> String {
    let entry = |(stamp, text)| format!("<!-- {stamp} -->\n{text}\n");
    Vec::from_iter(stamped(english).into_iter().map(entry)).join("\n")
}

/// The passages that are fit to use, by their stamps.
pub fn read(source: &str, english: &str, report: &mut FileReport) -> HashMap<String, String> {
    let entries = source.split("<!-- en:").skip(1).filter_map(|it| it.split_once("-->"));
    let mut own =
        Vec::from_iter(entries.map(|(id, text)| (format!("en:{}", id.trim()), text.trim())));
    let mut fit = HashMap::new();
    for (stamp, english) in stamped(english) {
        let Some(at) = own.iter().position(|it| it.0 == stamp && !it.1.is_empty()) else {
            report.gap(&format!("<!-- {stamp} --> is missing: {}", opening(english)));
            continue;
        };
        let (_, text) = own.remove(at);
        let (theirs, ours) = (fixtures(english), fixtures(text));
        let stray =
            |a: &[&str], b: &[&str]| a.iter().find(|it| !b.contains(it)).map(|it| it.to_string());
        match (stray(&theirs, &ours), stray(&ours, &theirs)) {
            (Some(lost), _) => report.fault(&format!("<!-- {stamp} --> leaves out `{lost}`")),
            (_, Some(new)) => {
                report.fault(&format!("<!-- {stamp} --> has `{new}`, and the English does not"));
            }
            _ => drop(fit.insert(stamp, text.into())),
        }
    }
    for (stamp, text) in own {
        report.gap(&format!(
            "the English of <!-- {stamp} --> has changed or gone: {}",
            opening(text)
        ));
    }
    fit
}

fn opening(text: &str) -> String {
    let words = Vec::from_iter(text.split_whitespace()).join(" ");
    let mut letters = words.chars();
    let start = String::from_iter(letters.by_ref().take(60));
    format!("“{start}{}”", if letters.next().is_some() { "…" } else { "" })
}

/// What a translation has to keep: its kind of heading or fence, the addresses of links, HTML tags,
/// and the options of a slide's clicks.
fn fixtures(text: &str) -> Vec<&str> {
    let between = |start: &'static str, end: char| {
        text.match_indices(start)
            .filter_map(move |(at, _)| Some(&text[at..=at + text[at..].find(end)?]))
    };
    let is_tag = |it: &&str| it[1..].starts_with(|it: char| it.is_ascii_lowercase() || it == '/');
    let kind =
        text.split_whitespace().next().filter(|it| it.starts_with('#') || it.starts_with("```"));
    let clicks = text.lines().filter(|_| kind == Some("```clicks"));
    let options = clicks.filter_map(|line| Some(line.split_once('|')?.0.trim()));
    between("](", ')').chain(between("<", '>').filter(is_tag)).chain(kind).chain(options).collect()
}

pub fn translate(english: &str, own: &HashMap<String, String>) -> String {
    let write = |run| match run {
        Run::Fixed(text) => text.into(),
        Run::Note(text) => own.get(&stamp(text)).map_or(text, String::as_str).replace('\n', " "),
        Run::Block(text) => match own.get(&stamp(text)) {
            Some(own) if text.starts_with('#') => format!("{own} {{#{}}}", anchor(text)),
            Some(own) => own.clone(),
            None if text.starts_with(['#', '`']) => text.into(),
            // A screen reader changes its voice for this.
            None => format!("<div lang=\"en\">\n\n{text}\n\n</div>"),
        },
    };
    runs(english).into_iter().map(write).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Report;

    const ENGLISH: &str = "## Try it\n\nSee [why](../why/).\n\n```figure board\nstep: 1\nnote: 0||Count.\n\nTwo coins.\n```\n\n```needs\nparity\n```\n";

    fn german(english: &str, edit: fn(String) -> String) -> (String, Report) {
        let pairs = [
            ("Try it", "Probier es"),
            ("See", "Siehe"),
            ("Count", "Zähle"),
            ("Two coins", "Zwei Münzen"),
        ];
        let source = pairs.iter().fold(template(ENGLISH), |text, it| text.replace(it.0, it.1));
        let mut report = Report::default();
        let own = read(&edit(source), english, &mut report.about("a.md".into()));
        (translate(english, &own), report)
    }

    #[test]
    fn only_the_words_change_and_a_heading_keeps_its_anchor() {
        let (page, report) = german(ENGLISH, |it| it);
        let expected = "## Probier es {#try-it}\n\nSiehe [why](../why/).\n\n```figure board\nstep: 1\nnote: 0||Zähle.\n\nZwei Münzen.\n```\n\n```needs\nparity\n```\n";
        assert_eq!((&*page, &*report.to_string()), (expected, ""));
    }

    #[test]
    fn a_passage_whose_english_has_changed_is_named_and_shown_in_english() {
        let (page, Report { faults, gaps }) = german(&ENGLISH.replace("Two", "Three"), |it| it);
        assert!(
            page.contains("<div lang=\"en\">\n\nThree coins.\n\n</div>") && page.contains("Siehe")
        );
        assert!(faults.is_empty() && gaps.len() == 2, "{faults:?} {gaps:?}");
        assert!(gaps[0].ends_with("is missing: “Three coins.”"), "{gaps:?}");
        assert!(gaps[1].ends_with("has changed or gone: “Zwei Münzen.”"), "{gaps:?}");
    }

    #[test]
    fn rewrapping_the_english_changes_nothing() {
        assert_eq!(german(&ENGLISH.replace("See ", "See\n"), |it| it).1.to_string(), "");
    }

    #[test]
    fn a_changed_link_is_a_fault() {
        let (_, report) = german(ENGLISH, |it| it.replace("../why/", "../warum/"));
        assert!(report.faults[0].ends_with("leaves out `](../why/)`"), "{report}");
    }
}
