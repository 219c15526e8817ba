//! Every figure takes its gaps from the frame's scale. `web/e2e/layout.spec.js` checks the type.

use plainsight_web::registry;

/// A hairline is not a gap, and a length beyond the scale is room that is kept for something.
const GAPS: std::ops::Range<u32> = 2..30;

fn stylesheets() -> impl Iterator<Item = (&'static str, &'static str)> {
    let own = registry::widgets().into_iter().map(|widget| (widget.name, widget.css));
    own.chain([("the frame", registry::FRAME_CSS)])
}

#[test]
fn no_gap_is_given_in_pixels() {
    let mut found = Vec::new();
    for (name, css) in stylesheets() {
        for line in css.lines().map(str::trim) {
            let Some((property, value)) = line.split_once(": ") else { continue };
            let is_gap = ["gap", "padding", "margin"].iter().any(|it| property.contains(it));
            let words = value.split([' ', ';', '-']);
            let mut pixels = words.filter_map(|it| it.strip_suffix("px")?.parse().ok());
            if is_gap && !property.starts_with("--") && pixels.any(|it| GAPS.contains(&it)) {
                found.push(format!("{name}: {line}"));
            }
        }
    }
    assert_eq!(found, [""; 0]);
}

/// With such a rule, Chromium restyles all that is inside any element whose `:has()` it checks again.
#[test]
fn no_rule_with_has_ends_in_a_universal_selector() {
    for (name, css) in stylesheets() {
        let is_costly = |line: &&str| {
            line.contains(":has(") && line.trim_end_matches([' ', '{', ',']).ends_with('*')
        };
        assert_eq!(css.lines().find(is_costly), None, "{name}");
    }
}
