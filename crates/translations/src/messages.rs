//! A translated catalogue, checked against its English.

use plainsight_catalogue::{Message, Piece, Type, encode, parse_translation};

use crate::report::FileReport;

const PLURAL_CATEGORIES: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

fn stamp(english: &Message) -> String {
    let names = Vec::from_iter(english.variables.iter().map(|(name, _)| name.as_str()));
    crate::stamp(&format!("{} {}", encode(&english.pattern), names.join(" ")))
}

/// The English source, with a stamp above each message.
pub fn template(source: &str, messages: &[Message]) -> String {
    let stamped = |line: &str| {
        let id = line.split_once('=').map(|(id, _)| id.trim_end());
        match messages.iter().find(|it| Some(it.id.as_str()) == id) {
            Some(message) => format!("# {}\n{line}", stamp(message)),
            None => line.into(),
        }
    };
    source.split_inclusive('\n').map(stamped).collect()
}

/// The messages that are fit to use, by id, with their variables numbered as in the English.
pub fn read<'a>(
    source: &str,
    english: &'a [Message],
    report: &mut FileReport,
) -> Vec<(&'a str, Vec<Piece>)> {
    let translated = match parse_translation(source) {
        Ok(translated) => translated,
        Err(faults) => {
            faults.iter().for_each(|fault| report.fault(fault));
            return Vec::new();
        }
    };
    for stray in translated.iter().filter(|it| english.iter().all(|known| known.id != it.id)) {
        report.gap(&format!("`{}` is not a message of the English, so it is not used", stray.id));
    }
    let mut fit = Vec::new();
    for english in english {
        let (id, stamp) = (english.id.as_str(), stamp(english));
        match translated.iter().find(|it| it.id == id) {
            None => report.gap(&format!("`{id}` is missing")),
            Some(own) if !own.comment.contains(&stamp) => report.gap(&format!(
                "the English of `{id}` has changed. Mend it, and put `# {stamp}` above it"
            )),
            Some(own) => match checked(own, english) {
                Ok(pattern) => fit.push((id, pattern)),
                Err(why) => report.fault(&format!("`{id}` {why}")),
            },
        }
    }
    fit
}

fn checked(own: &Message, english: &Message) -> Result<Vec<Piece>, String> {
    let pattern = renumbered(&own.pattern, own, english)?;
    let is_left_out = |(index, (name, _)): &(usize, &(String, Type))| {
        writes(&english.pattern, *index) && own.variables.iter().all(|it| it.0 != *name)
    };
    match english.variables.iter().enumerate().find(is_left_out) {
        Some((_, (name, _))) => Err(format!("leaves out ${name}")),
        None => Ok(pattern),
    }
}

fn writes(pieces: &[Piece], variable: usize) -> bool {
    pieces.iter().any(|piece| match piece {
        Piece::Words(_) => false,
        Piece::Variable(index) => *index == variable,
        Piece::Select(_, variants) => variants.iter().any(|(_, it)| writes(it, variable)),
    })
}

fn renumbered(pieces: &[Piece], own: &Message, english: &Message) -> Result<Vec<Piece>, String> {
    let number = |index: usize| {
        let name = &own.variables[index].0;
        let found = english.variables.iter().position(|(known, _)| known == name);
        found.ok_or_else(|| format!("uses ${name}, which the English does not have"))
    };
    let piece = |piece: &Piece| match piece {
        Piece::Words(_) => Ok(piece.clone()),
        Piece::Variable(index) => number(*index).map(Piece::Variable),
        Piece::Select(index, variants) => {
            let index = number(*index)?;
            let (name, kind) = &english.variables[index];
            let variant = |(key, pieces): &(String, Vec<Piece>)| {
                if !can_be(kind, key) {
                    return Err(format!("has a variant [{key}], which ${name} never chooses"));
                }
                Ok((key.clone(), renumbered(pieces, own, english)?))
            };
            Ok(Piece::Select(index, variants.iter().map(variant).collect::<Result<_, _>>()?))
        }
    };
    pieces.iter().map(piece).collect()
}

fn can_be(kind: &Type, key: &str) -> bool {
    match kind {
        Type::Any | Type::Number => PLURAL_CATEGORIES.contains(&key) || key.parse::<u64>().is_ok(),
        Type::Bool => ["yes", "no"].contains(&key),
        Type::Key(keys) => key == "other" || keys.iter().any(|it| it == key),
    }
}

#[cfg(test)]
mod tests {
    use plainsight_catalogue::parse;

    use super::*;
    use crate::Report;

    const ENGLISH: &str = "on = { $count } on { $square }\nstop = Stop\n";

    /// Reads the template with one edit made to it.
    fn read_edited(old: &str, new: &str, english: &str) -> (Vec<String>, Report) {
        let source = template(ENGLISH, &parse(ENGLISH).unwrap()).replace(old, new);
        let (english, mut report) = (parse(english).unwrap(), Report::default());
        let fit = read(&source, &english, &mut report.about("a.ftl".into()));
        (fit.iter().map(|(_, pattern)| encode(pattern)).collect(), report)
    }

    #[test]
    fn variables_may_change_places_and_choose_plurals_that_english_lacks() {
        let polish = "{ $square }: { $count ->\n [few] kilka\n *[many] wiele\n}";
        let (fit, report) = read_edited("{ $count } on { $square }", polish, ENGLISH);
        assert_eq!(fit, ["\x01b: \x02a\x03few\x04kilka\x03\x04wiele\x05", "Stop"]);
        assert_eq!(report.to_string(), "");
    }

    #[test]
    fn a_wrong_argument_is_named_and_its_message_left_out() {
        for (wrong, why) in [
            ("{ $sqare }", "`on` uses $sqare, which the English does not have"),
            ("there", "`on` leaves out $square"),
            (
                "{ $square ->\n [top] A\n *[other] B\n}",
                "`on` has a variant [top], which $square never chooses",
            ),
        ] {
            let (fit, report) = read_edited("{ $square }", wrong, ENGLISH);
            assert_eq!((fit, report.faults), (vec!["Stop".into()], vec![format!("a.ftl: {why}")]));
        }
    }

    #[test]
    fn a_missing_or_outdated_message_is_named_and_stops_nothing() {
        let newer = ENGLISH.replace("Stop", "Halt") + "go = Go\n";
        let (fit, Report { faults, gaps }) = read_edited(" on ", " auf ", &newer);
        assert_eq!((fit, faults), (vec!["\x01a auf \x01b".into()], vec![]));
        assert!(gaps[0].starts_with("a.ftl: the English of `stop` has changed"), "{gaps:?}");
        assert_eq!(gaps[1..], ["a.ftl: `go` is missing"]);
    }
}
