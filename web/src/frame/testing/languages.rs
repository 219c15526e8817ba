//! The rules of other languages. Each is tested with just the table that the widget's bundle is given.

use std::{cell::RefCell, rc::Rc};

use plainsight_translations::{Part, Table, Translation};
use plainsight_words::Language;

use super::{Reader, Sample, fields, wander::wander_in_pairs};

thread_local! {
    static TRANSLATIONS: Vec<Translation> = Translation::all().unwrap();
}

/// A widget's language, by its code.
pub fn language<W: Sample>(code: &str) -> Language {
    TRANSLATIONS.with(|all| all.iter().find(|it| it.code == code).unwrap().for_bundle(W::NAME))
}

/// The languages that are kept complete.
const COMPLETE: [&str; 4] = ["de", "es", "fr", "zh"];

/// A table that notes whether it was asked for a message that it lacks.
struct Watched(Table, Rc<RefCell<bool>>);

impl plainsight_words::Translation for Watched {
    fn message(&self, key: u32) -> Option<String> {
        let message = self.0.message(key);
        *self.1.borrow_mut() |= message.is_none();
        message
    }

    fn plural(&self, count: &str) -> String {
        self.0.plural(count)
    }
}

/// A command does the same whatever the language, and all that is then on show is translated.
pub fn every_language_gives_the_same_results<W: Sample>() {
    let has_lacked = Rc::new(RefCell::new(false));
    let watched = |it: &Translation| {
        Language::new(Watched(it.table(&[Part::Common, Part::Bundle(W::NAME)]), has_lacked.clone()))
    };
    let languages: Vec<_> = TRANSLATIONS
        .with(|all| all.iter().filter(|it| COMPLETE.contains(&&*it.code)).map(watched).collect());
    let mut turns = languages.iter().cycle();
    wander_in_pairs::<W>(6, |before, command, after| {
        let (language, mut reader) = (turns.next().unwrap(), before.clone());
        reader.session.set_language(language.clone());
        let html = language.during(|| reader.send(command.clone()).html());
        let result = |it: &Reader<W>| serde_json::to_string(&it.result()).unwrap();
        assert_eq!((reader.options(), result(&reader)), (after.options(), result(after)));
        assert!(!has_lacked.take(), "{} lacks a message in {html}", language.code());
    });
}

pub fn every_language_takes_back_what_it_prints<W: Sample>() {
    // These differ most from English: one in its numbers, and one in its letters.
    for code in ["de", "zh"] {
        language::<W>(code).during(|| {
            fields::a_value_can_be_typed_back::<W>();
            fields::an_answer_can_be_typed_as_it_is_printed::<W>();
        });
    }
}

#[cfg(test)]
mod tests {
    use plainsight_words::{Text, notation};

    use super::*;
    use crate::{
        frame::{Remark, words},
        widgets::{
            basics::Basics, board::Board, cube::Cube, dice::Dice, panopticon::Panopticon,
            torus::Torus, warden::Warden, wire::Wire,
        },
    };

    /// Types into the field that has this label in English, and gives one of the options that result.
    fn typed<W: Sample>(code: &str, label: &str, text: &str, option: &str) -> String {
        language::<W>(code).during(|| {
            let mut reader = Reader::<W>::of("");
            let field =
                reader.fields().into_iter().find(|it| it.label.english().starts_with(label));
            reader.send(field.expect(label).command(text.into()));
            assert!(!reader.has_slipped(), "{text}: {}", reader.remark());
            reader.option(option)
        })
    }

    /// How a guess is judged in a language, if it can be read.
    fn is_right<W: Sample>(code: &str, attributes: &str, guess: &str) -> Option<bool> {
        language::<W>(code).during(|| {
            let mut reader = Reader::<W>::of(&format!("{attributes}; answer=ask"));
            reader.guess(guess);
            match reader.session.remark {
                Some(Remark::Refusal(_)) => None,
                remark => Some(matches!(remark, Some(Remark::Right(_)))),
            }
        })
    }

    #[test]
    fn the_four_languages_are_complete() {
        for code in COMPLETE {
            let report = |all: &Vec<Translation>| {
                all.iter().find(|it| it.code == code).map(|it| it.report.to_string())
            };
            assert_eq!(TRANSLATIONS.with(report).as_deref(), Some(""));
        }
    }

    #[test]
    fn coins_are_read_in_the_languages_own_letters_and_words() {
        let coins = |code, text| typed::<Board>(code, "Your coins", text, "coins").replace('/', "");
        for (code, text) in [
            ("de", "kz\nKK"),
            ("de", "Meine Münzen\nKopf;Zahl\nKOPF;kopf"),
            ("de", "HT\nHH"),
            ("fr", "F P\nF F"),
            ("fr", "True False\nTrue True"),
            ("es", "cara,cruz\ncara,cara"),
            ("zh", "正反\n正正"),
            ("zh", "正面，反面\n正面，正面"),
        ] {
            assert_eq!(coins(code, text), "HTHH", "{text}");
        }
        assert_eq!(typed::<Basics>("fr", "Coins", "FPPF", "coins"), "HTTH");
        assert_eq!(typed::<Warden>("zh", "Or a row", "正反反", "row"), "HTT");
    }

    #[test]
    fn a_decimal_comma_is_read_where_it_is_written_and_saved_as_a_point() {
        assert_eq!(typed::<Wire>("de", "Your own message", "1,250", "message"), "1.250");
        assert_eq!(typed::<Wire>("fr", "Your own message", "-2,5e3", "message"), "-2.5e3");
        let noise = |text| typed::<Wire>("es", "Points", text, "noise");
        assert_eq!(noise("0:0, 0,5:1,25; 2:0"), "0:0, 0.5:1.25; 2:0");
        assert_eq!(noise("0:0,1:2,3:0"), "0:0,1:2,3:0");
        assert_eq!(language::<Wire>("zh").during(|| notation::read_decimal("1,250")), "1,250");
    }

    #[test]
    fn answers_are_read_in_the_languages_own_words() {
        assert_eq!(is_right::<Cube>("es", "squares=3", "No."), Some(true));
        assert_eq!(is_right::<Cube>("de", "squares=3", "Ja!"), Some(false));
        assert_eq!(is_right::<Cube>("zh", "squares=3", "不能"), Some(true));
        assert_eq!(is_right::<Cube>("fr", "squares=3", "peut-être"), None);
        for (code, odd) in [("de", "Ungerade"), ("fr", "impair"), ("zh", "奇数"), ("es", "odd")] {
            assert_eq!(is_right::<Basics>(code, "coins=HTT", odd), Some(true), "{odd}");
        }
        for (code, place) in
            [("de", "Spalte 2, Zeile 1"), ("es", "fila 1 columna 2"), ("zh", "第1行第2列")]
        {
            assert_eq!(is_right::<Torus>(code, "row=1; col=2", place), Some(true), "{place}");
            assert!(is_right::<Dice>(code, "seed=1", place).is_some(), "{place}");
        }
        let problem = "view=small; task=encode; answer=ask";
        let reader = Reader::<Panopticon>::of(problem);
        let english = &reader.state().answers(reader.scene())[0];
        let german = english.replace('H', "K").replace('T', "Z");
        assert_ne!(*english, german);
        assert_eq!(is_right::<Panopticon>("de", problem, &german), Some(true));
    }

    #[test]
    fn numbers_plurals_and_errors_are_written_as_the_language_writes_them() {
        let error =
            Text::from("1".repeat(2000).parse::<plainsight_core::module::Real>().unwrap_err());
        let written = |code, text: &Text| language::<Wire>(code).during(|| text.to_string());
        assert!(
            written("de", &error).contains("1\u{202f}000 Ziffern"),
            "{}",
            written("de", &error)
        );
        let step = plainsight_words::t!(words::step_of, step = 1000, last = 20_000);
        assert_eq!(written("fr", &step), "1\u{202f}000 sur 20\u{202f}000");

        let table = |code| {
            TRANSLATIONS.with(|all| all.iter().find(|it| it.code == code).unwrap().table(&[]))
        };
        let plurals = |code| {
            ["0", "1", "2"].map(|count| plainsight_words::Translation::plural(&table(code), count))
        };
        assert_eq!(plurals("fr"), ["one", "one", "other"]);
        assert_eq!(plurals("de"), ["other", "one", "other"]);
        assert_eq!(plurals("zh"), ["other"; 3]);
    }
}
