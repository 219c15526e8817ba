use plainsight_words::{Argument, Text, pseudo};

use crate::{Type, encode, parse, to_javascript, to_typescript};

const HEADS: &str = "
heads = { $count ->
    [0] No heads
   *[other] { $count } heads
    [one] { $odd ->
        [yes] One odd head
       *[no] One head
    }
} on { $square }.
";

fn heads(count: i32, odd: bool) -> String {
    let pattern = encode(&parse(HEADS).unwrap()[0].pattern).leak();
    Text::message(pattern, [Argument::from(count), odd.into(), "d6".into()]).to_string()
}

fn fault(source: &str) -> String {
    parse(source).unwrap_err().concat()
}

#[test]
fn a_count_chooses_its_plural() {
    assert_eq!(
        [0, 1, 2, -1024].map(|count| heads(count, false)),
        ["No heads on d6.", "One head on d6.", "2 heads on d6.", "−1,024 heads on d6."]
    );
    assert_eq!(heads(1, true), "One odd head on d6.");
}

#[test]
fn a_variable_has_the_type_of_its_use() {
    let types: Vec<_> =
        parse(HEADS).unwrap().remove(0).variables.into_iter().map(|it| it.1).collect();
    assert_eq!(types, [Type::Number, Type::Bool, Type::Any]);
}

#[test]
fn the_pseudo_language_accents_words_and_leaves_values() {
    assert_eq!(pseudo::during(|| heads(2, false)), "2 ĥéåðš öñ d6.");
}

#[test]
fn a_count_before_a_plural_must_select_or_say_why_not() {
    assert!(fault("left = { $n } squares are left.").contains("$n comes before “squares”"));
    assert!(parse("# $n is at least 2.\nleft = { $n } squares are left.").is_ok());
}

#[test]
fn faults_are_named() {
    assert_eq!(fault("a = A\na = B"), "`a` is defined twice");
    assert!(fault("a = A\nb = { $x").starts_with("line 2: "));
    assert!(fault("a = { NUMBER($x) }").contains("only variables"));
    assert!(fault("a = { $x } { $x ->\n [yes] y\n *[no] n\n}").contains("two different types"));
}

#[test]
fn a_message_becomes_a_typed_javascript_function() {
    let messages = parse(HEADS).unwrap();
    assert_eq!(
        to_typescript(&messages).lines().nth(1).unwrap(),
        "  heads(it: { count: number; odd: boolean; square: string | number }): string;"
    );
    assert_eq!(
        to_javascript(&messages, None, &str::to_uppercase).lines().nth(1).unwrap(),
        "  heads: (it) => `${String(it.count) === \"0\" ? `NO HEADS` : Math.abs(it.count) === 1 ? \
         `${it.odd ? `ONE ODD HEAD` : `ONE HEAD`}` : `${it.count.toLocaleString(\"en\")} HEADS`} ON \
         ${it.square.toLocaleString(\"en\")}.`,"
    );
}

#[test]
fn words_cannot_end_their_javascript_string() {
    let messages = parse(r#"odd-signs = `\ ${"{"}"#).unwrap();
    let module = to_javascript(&messages, None, &str::to_owned);
    assert!(module.contains(r"oddSigns: () => `\`\\ \${`,"), "{module}");
}
