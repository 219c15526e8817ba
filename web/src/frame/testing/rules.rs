//! Rules that every widget must keep.

use std::{collections::BTreeSet, fs, path::Path, sync::LazyLock};

use plainsight_words::pseudo;
use serde_json::Value;

use super::{
    Reader, Sample, options,
    wander::{combinations, wander},
};
use crate::frame::{Command, Move, Options, Remark, definition::Definition};

static RELEASED_LINKS: LazyLock<Vec<Value>> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../../../released/links.json")).unwrap()
});

/// The words of every English catalogue.
static VOCABULARY: LazyLock<BTreeSet<String>> = LazyLock::new(|| {
    fn read(folder: &Path) -> String {
        let file = |path: std::path::PathBuf| match path.is_dir() {
            true => read(&path),
            false if path.ends_with("en.ftl") => fs::read_to_string(path).unwrap(),
            false => String::new(),
        };
        fs::read_dir(folder).unwrap().map(|entry| file(entry.unwrap().path())).collect()
    }
    let all = read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src")).to_lowercase();
    all.split(|c: char| !c.is_alphabetic())
        .filter(|it| it.chars().count() > 1)
        .map(Into::into)
        .collect()
});

pub fn released_links_open_as_they_did<W: Sample>() {
    let links: Vec<_> = RELEASED_LINKS.iter().filter(|link| link["widget"] == W::NAME).collect();
    for link in links {
        let query = link["query"].as_str().unwrap();
        let known = |name: &str| Definition::of::<W>().spec(name).expect("a released option").name;
        let pairs = form_urlencoded::parse(query.as_bytes());
        let reader = Reader::<W>::with(&pairs.map(|(name, value)| (known(&name), value)).collect());
        assert_eq!(reader.option("step"), link["step"], "{query}");
        // A later result may have more fields.
        let result = serde_json::to_value(reader.result()).unwrap();
        for (field, released) in link["result"].as_object().unwrap() {
            assert_eq!(result.get(field), Some(released), "{field} of {query}");
        }
    }
}

/// The reader checks `open(save(state)) == state` after each command. This adds the links.
pub fn every_state_reopens<W: Sample>() {
    let mut states = BTreeSet::new();
    wander::<W>(40, |reader| {
        let linked = Reader::<W>::with(&reader.link());
        assert_eq!(linked.options(), reader.options(), "from the link {:?}", reader.link());
        assert_eq!(linked.state(), reader.state());
        assert!(Reader::<W>::with(&reader.exercise()).is_open(), "{:?}", reader.exercise());
        states.insert(reader.options().query(W::NAME));
    });
    assert!(states.len() > 40, "only {} views were reached", states.len());
}

pub fn each_bad_option_is_named_and_can_be_mended<W: Sample>() {
    let mut reader = Reader::<W>::of("");
    reader.send(Command::Go(Move::Next));
    let before = reader.options();
    for spec in Definition::of::<W>().schema() {
        for bad in ["¿¿nonsense??", "\"><img src=x onerror=\"alert(1)\">", &"9".repeat(100_001)] {
            let mut reader = reader.clone();
            reader.set_attribute(spec.name, Some(bad));
            if W::FREE_TEXT.contains(&spec.name)
                && reader.option(spec.name) == bad
                && reader.is_open()
            {
                assert!(bad.len() < 100 && !reader.html().contains("<img"), "{bad}");
                continue;
            }
            let error = reader.error();
            let message = error.strip_prefix(&format!("{}: ", spec.name)).expect(&error);
            assert!((20..=300).contains(&message.chars().count()), "{error}");
            assert!(!reader.html().contains("<img"), "{error}");
            reader.set_attribute(spec.name, None);
            assert!(spec.name == "step" || reader.options() == before, "after {error}");
        }
    }
}

pub fn following_the_instruction_is_judged_right<W: Sample>() {
    let mut guesses = 0;
    for (choices, problem) in combinations::<W>().iter().zip(W::PROBLEMS.iter().cycle()) {
        for answer in ["answer=shown", "answer=hidden", "answer=ask"] {
            let given = options(problem).merged(choices).merged(&options(answer));
            let reader = Reader::<W>::with(&given);
            if reader.is_open() {
                guesses += usize::from(answer_the_question(reader.clone(), &given));
                obey(reader, &given);
            }
        }
    }
    assert!(guesses > 0, "no question was asked");
}

fn answer_the_question<W: Sample>(mut reader: Reader<W>, given: &Options) -> bool {
    let is_asking = reader.scene().is_asking();
    if is_asking {
        let answer = reader.state().answers(reader.scene()).remove(0);
        let remark = reader.guess(&answer);
        let is_right = matches!(reader.session.remark, Some(Remark::Right(_)));
        assert!(
            is_right && !reader.scene().is_concealed(),
            "{answer} gets {remark:?} in {given:?}"
        );
    }
    is_asking
}

fn obey<W: Sample>(mut reader: Reader<W>, given: &Options) {
    for _ in 0..40 {
        let Some(command): Option<Command> = reader.state().obey(reader.ui(), reader.scene())
        else {
            return;
        };
        let before = reader.moment().clone();
        let context = format!("{command:?} after {:?} in {given:?}", before.narration);
        assert!(!reader.send(command).has_slipped(), "{context} gets {:?}", reader.remark());
        let is_answered = *reader.moment() != before || !reader.remark().is_empty();
        assert!(is_answered, "{context} does nothing");
    }
}

/// In the pseudo-language every letter from a catalogue has an accent, so plain English stands out.
pub fn every_word_is_from_a_catalogue<W: Sample>() {
    pseudo::during(|| {
        wander::<W>(8, |reader| {
            let found = plain_english(&reader.html(), W::UNTRANSLATED);
            assert!(found.is_empty(), "{found:?} in {:?}", reader.options());
        });
    });
}

/// The pieces of text, and of attributes that are seen or heard, that have an English word in them.
pub fn plain_english<'a>(html: &'a str, allowed: &[&str]) -> Vec<String> {
    const SPOKEN: [&str; 6] = [
        "aria-label",
        "aria-description",
        "aria-valuetext",
        "aria-roledescription",
        "title",
        "placeholder",
    ];
    // Each piece is some text and the tag after it. Source code is the same in every language.
    let opens_code =
        |piece: &str| piece.ends_with("<code translate=\"no\"") || piece.contains(" wrap=\"off\"");
    let pieces = [""].into_iter().chain(html.split('>')).zip(html.split('>'));
    let text = pieces.filter(|it| !opens_code(it.0)).filter_map(|it| it.1.split('<').next());
    let attributes = SPOKEN.iter().flat_map(|name| attribute_values(html, name));
    // Letters of one case may be a square, a hexadecimal number or a word of a sequence.
    let is_english = |word: &str| {
        let is_data = word.chars().all(|c| c.is_ascii_hexdigit() || c.is_ascii_uppercase());
        let is_known = VOCABULARY.contains(&word.to_lowercase());
        let is_wordlike = word.len() > 3 && word.chars().all(|c| c.is_ascii_alphabetic());
        !is_data && (is_known || is_wordlike) && !allowed.contains(&word)
    };
    let has_english = |piece: &String| piece.split(|c: char| !c.is_alphanumeric()).any(is_english);
    let unescaped = |piece: &'a str| {
        ["&amp;", "&quot;", "&lt;", "&gt;"]
            .iter()
            .fold(piece.into(), |it: String, by| it.replace(by, " "))
    };
    text.chain(attributes).map(unescaped).filter(has_english).collect()
}

fn attribute_values<'a>(html: &'a str, name: &str) -> Vec<&'a str> {
    html.split(&format!(" {name}=\"")).skip(1).filter_map(|rest| rest.split('"').next()).collect()
}

/// Every name that is drawn is of a declared kind, and every declared kind is drawn somewhere.
pub fn things_have_declared_names<W: Sample>() {
    let mut drawn = BTreeSet::new();
    wander::<W>(3, |reader| {
        for name in attribute_values(&reader.html(), "data-target") {
            let (kind, which) = name.split_once(':').unwrap_or((name, ""));
            assert!(!which.is_empty() && !name.contains(' '), "{name:?} is not kind:which");
            drawn.insert(kind.to_owned());
        }
    });
    assert_eq!(drawn, W::TARGETS.iter().map(|target| target.kind.to_owned()).collect());
}
