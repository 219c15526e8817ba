//! Every word of a sheet comes from the catalogue, with the right plural.

use plainsight_words::{pseudo, t};

use super::{LEVELS, SIZES, TOPICS, texts};
use crate::{
    props,
    set::Set,
    sheet,
    words::{self, Lines},
};

/// The attributes that are read aloud, or that the style sheet shows.
const SPOKEN: [&str; 5] = ["aria-label", "title", "alt", "placeholder", "data-mark"];

/// The words in some HTML's text and accessible names that have a letter with no accent.
fn plain_words(html: &str) -> Vec<&str> {
    let names = SPOKEN.iter().flat_map(|name| {
        let pieces: Vec<_> = html.split(&format!(" {name}=\"")).skip(1).collect();
        pieces.into_iter().filter_map(|piece| piece.split('"').next())
    });
    // A column, a square, its marks and an ace are written the same in every language.
    let is_notation = |word: &str| {
        matches!(word.as_bytes(), [b'a'..=b'h'] | [b'a'..=b'h', b'1'..=b'8'] | b"A")
            || word.chars().all(|it| "Xo".contains(it))
    };
    texts(html)
        .chain(names)
        .flat_map(|text| text.split(|c: char| !c.is_alphanumeric()))
        .filter(|word| word.contains(|c: char| c.is_ascii_alphabetic()) && !is_notation(word))
        .collect()
}

#[test]
fn plain_words_are_found_in_text_and_in_names() {
    let html = r#"<p class="x" aria-label="Seen, šééñ">Ĥéåðš c5 <b>left</b></p>"#;
    assert_eq!(plain_words(html), ["left", "Seen"]);
}

#[test]
fn every_sheet_key_and_prop_speaks_the_pseudo_language() {
    pseudo::during(|| {
        let mut pages = props::invented("~XooX XXoo", "", "").unwrap();
        for (seed, size) in (0..).zip(SIZES) {
            let folder = (seed == 0).then_some("https://example.org/embed/");
            for (topic, level) in TOPICS.into_iter().flat_map(|it| LEVELS.map(|level| (it, level)))
            {
                pages.extend(sheet::write(&Set::new(topic, size, level, seed).unwrap(), 1, folder));
            }
            for kind in ["boards", "coins", "overlays", "pocket"] {
                pages.extend(props::usual(kind, size).unwrap());
            }
        }
        let mut pages = Vec::from_iter(pages.into_iter().map(String::from));
        for [topic, size, level] in
            [["decode", "3x3", "core"], ["chess", "", "core"], ["dice", "", ""]]
        {
            pages.push(format!("<p>{}</p>", Set::new(topic, size, level, 1).err().unwrap()));
        }
        for page in pages {
            assert_eq!(plain_words(&page), [""; 0], "in {page}");
        }
    });
}

#[test]
fn counts_choose_their_plurals() {
    assert_eq!(
        [0, 1, 2].map(|ones| t!(shift_caption, ones, bit = ones % 2).to_string()),
        [
            "The taps have 0 ones, so 0 comes in:",
            "The taps have 1 one, so 1 comes in:",
            "The taps have 2 ones, so 0 comes in:",
        ]
    );
    let rows = |(count, names)| t!(x_is, lines = Lines::Rows, count, names).to_string();
    assert_eq!([(1, "1"), (2, "1 3")].map(rows), ["X is row 1.", "X is rows 1 3."]);
}
