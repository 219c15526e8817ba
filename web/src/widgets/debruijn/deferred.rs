//! The views whose code is fetched on first use, which are all but a walk beside its graph.

use super::{
    action::Ui,
    controls,
    narration::narrate,
    options::{Mode, Panel},
    picture::{Asides, Picture},
    state::Debruijn,
};
use crate::frame::{Moment, Scene};

pub fn is_deferred(state: &Debruijn, ui: &Ui, scene: Scene) -> bool {
    let asides = Asides::new(state, ui, scene);
    let has_text = asides.draws(Panel::Words) || asides.draws(Panel::Reason);
    state.mode != Mode::Walk || state.reel.own.is_some() || has_text
}

pub fn moment(state: &Debruijn, ui: &Ui, scene: Scene) -> Moment {
    let asides = Asides::new(state, ui, scene);
    let mut bar = controls::bar(state, &asides, scene);
    bar.extend(controls::bar_of_mode(state, scene));
    Moment {
        bar,
        choices: controls::choices(state),
        offer: controls::offer(state, scene),
        tools: controls::tools(state, scene),
        ..Moment::new(Picture::new(state, &asides, scene), narrate(state, scene))
    }
}
