use yew::prelude::*;

/// A line drawing on a grid of 24.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    First,
    Back,
    Play,
    Pause,
    Next,
    Last,
    Undo,
    Reset,
    Share,
    Eye,
    Star,
    Shuffle,
    Clear,
    Paste,
    Pencil,
    Leap,
    Ladder,
    Minus,
    People,
    Screen,
    Code,
    Picture,
}

impl Icon {
    pub fn view(self) -> Html {
        let d = match self {
            Self::First => "M6 6v12M18 6l-7 6 7 6",
            Self::Back => "M15 6l-7 6 7 6",
            Self::Play => "M8 5v14l11-7z",
            Self::Pause => "M9 6v12M15 6v12",
            Self::Next => "M9 6l7 6-7 6",
            Self::Last => "M18 6v12M6 6l7 6-7 6",
            Self::Undo => "M8 5l-4 4 4 4M4 9h10a5 5 0 0 1 0 10h-5",
            Self::Reset => "M4 4v5h5M4.5 9a8 8 0 1 1 .3 6.6",
            Self::Share => "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
            Self::Eye => "M2 12q10-13 20 0-10 13-20 0zM12 10a2 2 0 1 0 .1 0z",
            Self::Star => "M12 3l2.7 6 6.3.7-4.7 4.4 1.3 6.4-5.6-3.3-5.6 3.3 1.3-6.4L3 9.7l6.3-.7z",
            Self::Shuffle => "M3 7h4l8 10h6M3 17h4l8-10h6M18 4l3 3-3 3M18 14l3 3-3 3",
            Self::Clear => "M12 4a8 8 0 1 0 .1 0zM8 12h8",
            Self::Paste => "M8 5H5v16h14V5h-3M8 3h8v4H8zM9 12h6M9 16h6",
            Self::Pencil => "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
            Self::Leap => "M3 18Q10-2 20 16M21 10l-1 6-6-1",
            Self::Ladder => "M8 3v18M16 3v18M8 7h8M8 12h8M8 17h8",
            Self::People => {
                "M8 5a3 3 0 1 0 .1 0zM2 20q0-6 6-6t6 6M16 6a3 3 0 0 1 0 6M17 15q5 0 5 5"
            }
            Self::Screen => "M3 5h18v12H3zM12 17v4M8 21h8",
            Self::Code => "M8 7l-5 5 5 5M16 7l5 5-5 5",
            Self::Picture => "M3 5h18v14H3zM3 16l5-5 5 5 3-3 5 5M16 9h.1",
            Self::Minus => "M5 12h14",
        };
        html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">{super::path("", d)}</svg> }
    }
}
