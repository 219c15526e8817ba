//! Draws a circuit.

use plainsight_words::{Language, Text, t};
use yew::prelude::*;

use super::{
    picture::{Circuit, Shift},
    words,
};
use crate::parts::{
    aria_bool,
    cursor::{tabindex, use_cursor},
    geometry::dots,
    memo, path, sentence,
    target::Target,
};

/// The room at each end, for the wires that turn round there.
const MARGIN: i32 = 70;
const CELL_Y: i32 = 46;
const BUS_Y: i32 = 112;
const HEIGHT: i32 = 136;

#[derive(PartialEq, Properties)]
pub struct CircuitProps {
    pub circuit: Circuit,
    /// The kinds of name that its cells and its taps have.
    pub targets: [Target; 2],
    /// Called with a cell, where 1 is the lowest bit. Without it the circuit is a picture.
    pub flip: Option<Callback<u32>>,
    /// Called with the number that is written by a cell, to add or remove its tap.
    #[prop_or_default]
    pub tap: Option<Callback<u32>>,
    /// For each cell from 1, a class that colours it. If there are any, the cells' targets count from 0.
    #[prop_or_default]
    pub fields: &'static [&'static str],
    #[prop_or_else(Language::current)]
    pub language: Language,
}

/// Where things are.
#[derive(Clone, Copy)]
struct Plan<'a> {
    circuit: &'a Circuit,
    width: u32,
    /// The distance from one cell to the next.
    pitch: i32,
}

impl Plan<'_> {
    /// The middle of a cell. Cell 1 is on the right, so that the row reads as a binary number.
    fn x(self, cell: u32) -> i32 {
        MARGIN + (self.width as i32 - cell as i32) * self.pitch + self.pitch / 2
    }

    fn length(self) -> i32 {
        2 * MARGIN + self.width as i32 * self.pitch
    }

    /// The edge of the row where bits enter, the edge where they leave, and 1 if they go right or else −1.
    fn ends(self) -> (i32, i32, i32) {
        let (left, right) = (self.x(self.width) - 22, self.x(1) + 22);
        if self.circuit.is_rightward { (left, right, 1) } else { (right, left, -1) }
    }

    /// Where a tap's wire meets the bus: under its cell, or under the gap on its left.
    fn socket(self, cell: u32) -> i32 {
        self.x(cell) - if self.circuit.is_fibonacci { 0 } else { self.pitch / 2 }
    }

    /// Each wire from its source on, with the bit that it carries, in the order in which bits travel.
    fn wires(self) -> Vec<Vec<(String, bool)>> {
        let (circuit, taps) = (self.circuit, &self.circuit.taps);
        let (entry, exit, way) = self.ends();
        let home = format!("H{}V{CELL_Y}H{}", entry - 44 * way, entry - 8 * way);
        if circuit.is_fibonacci {
            let drop =
                |&tap| (format!("M{} {}V{BUS_Y}", self.x(tap), CELL_Y + 22), circuit.cell(tap));
            let legs = taps.iter().enumerate().map(|(index, &tap)| {
                let (end, bit) = match taps.get(index + 1) {
                    Some(&next) => (format!("H{}", self.x(next)), circuit.sums.get(index).copied()),
                    None => (home.clone(), circuit.feedback),
                };
                vec![(format!("M{} {BUS_Y}{end}", self.x(tap)), bit == Some(true))]
            });
            return [taps.iter().map(drop).collect()].into_iter().chain(legs).collect();
        }
        let bus = format!("M{} {CELL_Y}V{BUS_Y}{home}", exit + 20 * way);
        let bit = circuit.feedback == Some(true);
        let rise = |&tap| (format!("M{} {BUS_Y}V{CELL_Y}", self.socket(tap)), bit);
        vec![vec![(bus, bit)], taps[1..].iter().map(rise).collect()]
    }
}

#[component]
pub fn CircuitView(props: &CircuitProps) -> Html {
    props.language.enter();
    let (circuit, width) = (&props.circuit, props.circuit.width);
    let plan = Plan { circuit, width, pitch: if circuit.is_fibonacci { 50 } else { 76 } };
    // The cells are controls 0 to n − 1, from the left, and the taps that can change follow them.
    let (flip, tap, is_mirrored) = (props.flip.clone(), props.tap.clone(), circuit.is_mirrored);
    let cursor =
        use_cursor(Callback::from(move |at: usize| match (at as u32).checked_sub(width) {
            None => flip.iter().for_each(|flip| flip.emit(width - at as u32)),
            Some(at) if is_mirrored => tap.iter().for_each(|tap| tap.emit(at + 1)),
            Some(at) => tap.iter().for_each(|tap| tap.emit(width.saturating_sub(at + 1))),
        }));
    let count = if props.tap.is_some() { 2 * width - 1 } else { width } as usize;
    let tab_stop = props.flip.as_ref().map(|_| cursor.at.filter(|&at| at < count).unwrap_or(0));

    // A short register shrinks to fit, and a long one scrolls.
    let length = plan.length();
    let (is_long, may_scroll) = (length > 1400, length > 540);
    let pixels = if is_long { length * 5 / 8 } else { length * 11 / 8 };
    let class = classes!("circuit", "scroller", is_long.then_some("long"));
    html! {
        <>
        <div ref={cursor.root} {class} tabindex={(may_scroll && tab_stop.is_none()).then_some("0")}
            onclick={cursor.onclick} onkeydown={cursor.onkeydown} onfocusin={cursor.onfocusin}>
            // The size of the font tells the stylesheet how long the drawing is.
            <svg viewBox={format!("0 0 {length} {HEIGHT}")} width={pixels.to_string()}
                font-size={(length / 10).to_string()} role="none">
                <g aria-hidden="true" translate="no">
                    {wiring(plan, props.tap.is_some(), props.targets[1])}
                    {memo(((1..=width).map(|it| plan.x(circuit.number(it))).collect(), props.fields, props.targets[0]), cells)}
                    {moving_parts(plan)}
                </g>
                {controls(plan, props, tab_stop)}
            </svg>
        </div>
        if is_long { <p class="beyond">{sentence(&t!(scroll_for_more, cells = width))}</p> }
        </>
    }
}

fn wiring(plan: Plan, has_sockets: bool, target: Target) -> Html {
    let Circuit { is_fibonacci, ref taps, state, output, feedback, .. } = *plan.circuit;
    let (entry, exit, way) = plan.ends();
    let arrow = |x: i32| format!("M{x} {CELL_Y}l{} -7v14z", -12 * way);
    let out = (format!("M{exit} {CELL_Y}h{}", 62 * way), output);
    let wires = Vec::from_iter(plan.wires().into_iter().flatten().chain([out]));
    let hot = String::from_iter(wires.iter().filter(|(_, bit)| *bit).map(|(d, _)| d.as_str()));
    let fed = feedback.map_or("?", |bit| if bit { "1" } else { "0" });
    let socket = |cell| {
        let (x, y) = (plan.socket(cell), if is_fibonacci { BUS_Y } else { CELL_Y });
        let (class, d) = match taps.contains(&cell) {
            // The first tap needs no gate and cannot be removed, so it is a soldered joint.
            true if cell == taps[0] => {
                ("arrow", is_fibonacci.then(|| format!("M{} {y}a6 6 0 1 0 0-1z", x - 6))?)
            }
            true => ("gate", format!("M{} {y}a12 12 0 1 0 0-1zh24m-12-12v24", x - 12)),
            false => ("socket", has_sockets.then(|| format!("M{} {BUS_Y}a8 8 0 1 0 0-1z", x - 8))?),
        };
        Some(html! { <path {class} {d} data-target={target.named(plan.circuit.number(cell))} /> })
    };
    html! {
        <>
            {path("wire", wires.iter().fold(format!("M{entry} {CELL_Y}H{exit}"), |all, (d, _)| all + d))}
            <g key={state.to_string()} class="signals">
                {path("wire hot", hot)}
                {caption(exit + 42 * way, 20, t!(bit_out, bit = u8::from(output)))}
                {caption(entry - 36 * way, 20, t!(bit_in, bit = fed))}
            </g>
            {path("arrow", arrow(entry) + &arrow(exit + 70 * way))}
            {for (1..=plan.width).filter_map(socket)}
            if plan.circuit.is_inverted { {inverter(plan)} }
        </>
    }
}

/// The little circle after the last gate, which is how a circuit diagram says “not”.
fn inverter(plan: Plan) -> Html {
    let (taps, way) = (&plan.circuit.taps, plan.ends().2);
    let x = plan.x(taps[taps.len() - 1]) - 18 * way;
    path("gate", format!("M{} {BUS_Y}a5 5 0 1 0 0-1z", x - 5))
}

fn caption(x: i32, y: i32, text: Text) -> Html {
    html! { <text class="tag" x={x.to_string()} y={y.to_string()}>{text}</text> }
}

fn cells((places, fields, target): &(Vec<i32>, &'static [&'static str], Target)) -> Html {
    let cell = |(cell, &x): (u32, &i32)| {
        let class = classes!("box", fields.get(cell as usize - 1).copied());
        let number = cell - u32::from(!fields.is_empty());
        html! {
            <>
                <rect {class} data-target={target.named(number)}
                    x={(x - 22).to_string()} y={(CELL_Y - 22).to_string()} width="44" height="44" rx="7" />
                {caption(x, 11, Text::verbatim(cell))}
            </>
        }
    };
    (1..).zip(places).map(cell).collect()
}

/// The bits of a state, and perhaps one more that stands just outside the cells.
fn row(plan: Plan, state: u128, outside: Option<(u32, bool)>) -> Html {
    let bits = (1..=plan.width).map(|cell| (cell, state >> (cell - 1) & 1 == 1)).chain(outside);
    let places = |bit| bits.clone().filter(move |it| it.1 == bit).map(|it| plan.x(it.0));
    let digits = |bit: bool, class: &'static str| {
        let x: Vec<_> = places(bit).map(|x| x.to_string()).collect();
        let text = u8::from(bit).to_string().repeat(x.len());
        html! { <text {class} x={(!x.is_empty()).then(|| x.join(" "))} y={CELL_Y.to_string()}>{text}</text> }
    };
    html! { <>{path("discs", dots(places(true).map(|x| (x, CELL_Y))))}{digits(false, "bit")}{digits(true, "bit one")}</> }
}

/// The key makes them new elements for each state, which restarts their animations.
fn moving_parts(plan: Plan) -> Html {
    let Circuit { is_fibonacci, is_rightward, state, ref arrivals, .. } = *plan.circuit;
    let (total, (entry, _, way)) = (arrivals[0].len(), plan.ends());
    let arrival = |class: &'static str, shifts: &[Shift], goes_right: bool| {
        let gap = if goes_right { plan.width + 1 } else { 0 };
        let shift = |(index, it): (usize, &Shift)| {
            html! {
                <g class={format!("shift beat-{index}")}>
                    <g class="sliding">{row(plan, it.state, Some((gap, it.entering)))}</g>
                    if total > 1 { {caption(entry - 36 * way, 14, t!(shift_count, number = index + 1, total))} }
                </g>
            }
        };
        html! { <g class={classes!(class, goes_right.then_some("to-right"))}>{for shifts.iter().enumerate().map(shift)}</g> }
    };
    let legs = if total == 0 { Vec::new() } else { plan.wires() };
    let leg = |(index, wires): (usize, &Vec<(String, bool)>)| {
        let pulse = |(d, bit): &(String, bool)| {
            html! { <path class={if *bit { "pulse one" } else { "pulse" }} d={d.clone()} pathLength="100" /> }
        };
        // However many gates there are, the bits pass them in at most four beats.
        let beats = legs.len().min(4);
        let beat = (index * (beats - 1)).div_ceil(legs.len() - 1);
        html! { <g class={format!("beat-{beat} of-{beats}")}>{for wires.iter().map(pulse)}</g> }
    };
    let form = if is_fibonacci { "fibonacci" } else { "galois" };
    html! {
        <g key={state.to_string()} class={form}>
            {arrival("from-before", &arrivals[0], is_rightward)}
            {arrival("from-after", &arrivals[1], !is_rightward)}
            <g class="bits">{row(plan, state, None)}</g>
            {for legs.iter().enumerate().map(leg)}
        </g>
    }
}

fn controls(plan: Plan, props: &CircuitProps, tab_stop: Option<usize>) -> Html {
    let (circuit, width) = (plan.circuit, plan.width);
    let Some(tab_stop) = tab_stop else {
        let label = t!(holds, digits = format!("{:01$b}", circuit.state, width as usize));
        return html! { <g role="img" aria-label={label} /> };
    };
    let control = |at: u32, x: i32, y: i32, name: Text, is_on: bool| {
        html! {
            <rect class="hit" role="checkbox" aria-label={name} aria-checked={aria_bool(is_on)}
                data-at={at.to_string()} tabindex={tabindex(at as usize == tab_stop)}
                x={(x - 25).to_string()} y={(y - 26).to_string()} width="50" height="52" rx="9" />
        }
    };
    let cell = |cell: u32| {
        let number = circuit.number(cell);
        control(width - cell, plan.x(cell), CELL_Y, t!(cell, number), circuit.cell(cell))
    };
    let tap = |cell: u32| {
        let is_on = circuit.taps.contains(&cell);
        let at = 2 * width - cell - u32::from(!circuit.is_mirrored);
        control(at, plan.socket(cell), BUS_Y - 4, t!(tap, number = circuit.number(cell)), is_on)
    };
    html! {
        <g role="toolbar" aria-label={t!(register)}>
            {for (1..=width).rev().map(cell)}
            if props.tap.is_some() { {for (1..=width).rev().filter(|&it| circuit.number(it) < width).map(tap)} }
        </g>
    }
}
