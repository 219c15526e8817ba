//! Rules of any patterns, against a brute force that knows only their text.

use plainsight_core::board::{
    Board, Shape, Sides,
    rule::{Draft, Rule, Step},
};

/// The squares that agree with every count, by the words of the puzzle.
fn fitting(rule: &str, coins: &[bool]) -> Vec<usize> {
    let agrees = |square: usize, pattern: &str| {
        let marks: Vec<_> =
            pattern.chars().filter(|it| "Xo".contains(*it)).map(|it| it == 'X').collect();
        let heads = marks.iter().zip(coins).filter(|(x, head)| **x && **head).count();
        marks[square] == (heads % 2 == usize::from(!pattern.starts_with('~')))
    };
    (0..coins.len()).filter(|&square| rule.split(' ').all(|it| agrees(square, it))).collect()
}

fn bits(value: usize, size: usize) -> Vec<bool> {
    (0..size).map(|at| value >> at & 1 == 1).collect()
}

fn spell(bits: &[bool], yes: char, no: char) -> String {
    bits.iter().map(|&it| if it { yes } else { no }).collect()
}

fn flips_that_name(rule: &str, coins: &[bool], magic: usize) -> Vec<usize> {
    let works = |&flip: &usize| {
        let mut after = coins.to_vec();
        after[flip] ^= true;
        fitting(rule, &after) == [magic]
    };
    (0..coins.len()).filter(works).collect()
}

fn check(text: &str, rule: &Rule, coins: &[bool]) {
    let board = Board::parse(&spell(coins, 'H', 'T'), Sides::any().of(rule.shape())).unwrap();
    assert_eq!(fitting(text, coins), [rule.named(&board).number()], "{text}");
    let steps = Step::all(&board, rule.patterns());
    assert_eq!(steps.last().unwrap().left.single(), Some(rule.named(&board)));
    for step in &steps {
        let pairing = step.pattern.pair_off(&board);
        assert_eq!(2 * pairing.pairs.len() + usize::from(pairing.spare.is_some()), step.heads);
        assert_eq!(step.left.size(), step.ruled_out.size());
    }
    for magic in rule.shape().squares() {
        assert_eq!(
            flips_that_name(text, coins, magic.number()),
            [rule.flip(&board, magic).number()]
        );
    }
}

#[test]
fn a_rule_on_four_squares_is_accepted_exactly_if_it_always_works() {
    let pattern =
        |it: usize| format!("{}{}", if it < 16 { "" } else { "~" }, spell(&bits(it, 4), 'X', 'o'));
    let pairs = (0..32 * 32).map(|it| format!("{} {}", pattern(it / 32), pattern(it % 32)));
    let mut accepted = 0;
    for text in (0..32).map(pattern).chain(pairs) {
        let works = (0..64).all(|it| !flips_that_name(&text, &bits(it / 4, 4), it % 4).is_empty());
        let rule = Rule::parse(&text, Sides::any());
        assert_eq!(rule.is_ok(), works, "{text}");
        if let Ok(rule) = rule {
            (0..16).for_each(|coins| check(&text, &rule, &bits(coins, 4)));
            accepted += 1;
        }
    }
    assert_eq!(accepted, 24 * 4);
}

#[test]
fn any_shuffle_of_the_signatures_works_and_is_written_as_it_is_read() {
    for seed in 0..24 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let count = rng.usize(3..=6);
        let mut signatures = Vec::from_iter(0..1_usize << count);
        rng.shuffle(&mut signatures);
        let patterns: Vec<_> = (0..count)
            .map(|bit| {
                let marks = Vec::from_iter(signatures.iter().map(|it| it >> bit & 1 == 1));
                format!("{}{}", if rng.bool() { "~" } else { "" }, spell(&marks, 'X', 'o'))
            })
            .collect();
        let text = patterns.join(" ");
        let rule = Rule::parse(&text, Sides::any()).unwrap();
        check(&text, &rule, &Vec::from_iter(signatures.iter().map(|_| rng.bool())));
        assert_eq!(Rule::parse(&rule.to_string(), Sides::any()), Ok(rule));
    }
}

#[test]
fn the_usual_rule_agrees_with_the_board() {
    for (rows, cols) in [(1, 2), (2, 1), (1, 8), (4, 2), (8, 8)] {
        let shape = Shape::new(rows, cols).unwrap();
        let (rule, board) = (Rule::usual(shape), Board::seeded(shape, rows + cols));
        assert_eq!(rule.named(&board), board.named());
        assert!(Rule::parse(&rule.to_string(), Sides::any().of(shape)).unwrap().is_usual());
        for (any, usual) in rule.patterns().iter().zip(shape.patterns()) {
            assert_eq!(any.x().axis(), Some(usual.axis()));
            assert_eq!(any.pair_off(&board), board.pair_off(usual));
        }
    }
}

#[test]
fn other_spellings_give_the_same_rule() {
    let clean = Rule::parse("~XoXo XXoo", Sides::any());
    for text in ["~xOxO, xxOO", "~ Xo / Xo\r\nXX/oo ", "['~1010', '1100']", "~XoXo;XX/oo"] {
        assert_eq!(Rule::parse(text, Sides::any()), clean, "{text}");
    }
    let shape = |text, sides| Rule::parse(text, sides).unwrap().shape().to_string();
    assert_eq!(shape("X/o", Sides::any()), "2×1");
    assert_eq!(shape("XoXo XXoo", Sides::any().rows(1)), "1×4");
}

#[test]
fn a_refusal_names_its_cause() {
    for (text, cause) in [
        (" ", "no patterns"),
        ("XoHo XXoo", "“H” is not X or o"),
        ("X o", "length of pattern 1 is 1"),
        ("~", "length of pattern 1 is 0"),
        ("XoXo XXo", "length of pattern 2 is 3"),
        ("Xo/Xo X/Xoo", "In pattern 2, the slashes"),
        ("Xo oX", "too many patterns"),
        ("XXoo", "too few patterns to tell a2 from b2"),
        ("XXoo ooXX", "marks a2 and b2 alike"),
        (&"X".repeat(2048), "limit on squares"),
        (&"Xo ".repeat(99), "too many patterns"),
    ] {
        let error = Rule::parse(text, Sides::any().at_most(1024)).unwrap_err();
        assert!(error.to_string().contains(cause), "{text}: {error}");
        assert_eq!(error.field(), Some("rule"));
    }
}

/// Holds a draft to a search of every board, magic square and flip, and tells whether it works.
fn check_draft(text: &str, size: usize) -> bool {
    let named: Vec<_> = (0..1 << size).map(|coins| fitting(text, &bits(coins, size))).collect();
    let can_name = |coins: usize, magic| (0..size).any(|flip| named[coins ^ 1 << flip] == [magic]);
    let works = (0..1 << size).all(|coins| (0..size).all(|magic| can_name(coins, magic)));

    let draft = Draft::parse(text, Sides::any()).unwrap();
    assert_eq!(draft.rule(), Rule::parse(text, Sides::any()).ok(), "{text}");
    assert_eq!(draft.rule().is_some(), works, "{text}");
    assert_eq!(Draft::parse(&draft.to_string(), Sides::any()), Ok(draft));
    for (coins, named) in named.iter().enumerate() {
        let board = Board::parse(&spell(&bits(coins, size), 'H', 'T'), Sides::any()).unwrap();
        let fits = draft.with_signature(draft.picked(&board));
        assert_eq!(&Vec::from_iter(fits.squares().map(|it| it.number())), named, "{text}");

        let defeat = draft.beaten_by(&board, draft.shape().seeded_square(coins as u64));
        assert_eq!(defeat.is_none(), works, "{text}");
        if let Some((laid, magic)) = defeat {
            let laid = laid.heads().map(|it| 1 << it.number()).sum();
            assert!(!can_name(laid, magic.number()), "{text}");
        }
    }
    works
}

#[test]
fn the_jailer_beats_every_draft_on_two_or_four_squares_that_can_be_beaten() {
    let patterns = |size: usize| {
        let marks = (0..1 << size).map(|it| spell(&bits(it, size), 'X', 'o'));
        Vec::from_iter(marks.flat_map(|it| [format!("~{it}"), it]))
    };
    assert_eq!(patterns(2).iter().filter(|it| check_draft(it, 2)).count(), 2 * 2);
    let four = patterns(4);
    assert!(!four.iter().any(|it| check_draft(it, 4)));
    let pairs = four.iter().flat_map(|first| four.iter().map(move |it| format!("{first} {it}")));
    assert_eq!(pairs.filter(|it| check_draft(it, 4)).count(), 24 * 4);
}

#[test]
fn the_jailer_beats_seeded_drafts_on_eight_squares_that_can_be_beaten() {
    let works = |&seed: &u64| {
        let mut rng = fastrand::Rng::with_seed(seed);
        // Few random rules work, so each starts from one that does, and has some squares repainted.
        let mut signatures = Vec::from_iter(0..8);
        rng.shuffle(&mut signatures);
        for _ in 0..[0, 1, 2, 12][seed as usize % 4] {
            signatures[rng.usize(..8)] = rng.usize(..8);
        }
        let patterns = [0, 1, 2].map(|bit| {
            let marks = Vec::from_iter(signatures.iter().map(|it| it >> bit & 1 == 1));
            format!("{}{}", if rng.bool() { "~" } else { "" }, spell(&marks, 'X', 'o'))
        });
        check_draft(&patterns.join(" "), 8)
    };
    assert!((30..60).contains(&(0..120).filter(works).count()));
}

#[test]
fn a_draft_is_refused_past_its_limit() {
    assert!(Draft::blank(Shape::CHESS).is_some());
    assert_eq!(Draft::blank(Shape::new(8, 16).unwrap()), None);
    assert!(Draft::parse(&"Xo".repeat(64), Sides::any()).is_err());
}
