//! The numbers that the lessons write out are the ones that core works out.

mod basics;
mod cards;
mod chessboard;
mod de_bruijn;
mod deck;
mod hamming;
mod modules;
mod nes;
mod panopticon;
mod pitfall;
mod track;
mod warden;
mod why;

use std::{fs, path::Path};

/// A lesson's words, without their tags, emphasis or line breaks.
struct Lesson(String);

impl Lesson {
    fn read(name: &str) -> Self {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../web/lessons");
        Self(plain(&fs::read_to_string(folder.join(format!("{name}.md"))).unwrap()))
    }

    #[track_caller]
    fn says(&self, words: impl AsRef<str>) {
        let words = words.as_ref();
        assert!(self.0.contains(&plain(words)), "the lesson should say\n{words}");
    }
}

fn joined(items: impl IntoIterator<Item = impl ToString>, gap: &str) -> String {
    Vec::from_iter(items.into_iter().map(|it| it.to_string())).join(gap)
}

/// “3, 5, 6 or 7”, with this word before the last item.
fn listed<T: ToString>(items: impl IntoIterator<Item = T>, word: &str) -> String {
    let mut items = Vec::from_iter(items.into_iter().map(|it| it.to_string()));
    let last = items.pop().unwrap();
    format!("{} {word} {last}", items.join(", "))
}

fn plain(markdown: &str) -> String {
    let mut text = markdown.replace(['*', '`'], "").replace("\n> ", "\n");
    for tag in ["<plainsight-", "</plainsight-", "<span", "</span"] {
        while let Some(start) = text.find(tag) {
            let length = text[start..].find('>').expect("a tag should be closed");
            text.replace_range(start..=start + length, "");
        }
    }
    Vec::from_iter(text.split_whitespace()).join(" ")
}
