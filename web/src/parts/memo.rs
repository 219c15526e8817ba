use std::{any::Any, rc::Rc};

use plainsight_words::Language;
use yew::prelude::*;

/// Draws `data` with `view`, and again only when the data or the language has changed. Every use shares one
/// component, where a component each would add a kilobyte or two to the bundle.
pub fn memo<T: PartialEq + 'static>(data: T, view: fn(&T) -> Html) -> Html {
    html! { <Memo subject={Rc::new((data, view)) as Rc<dyn Subject>} /> }
}

trait Subject: Any {
    fn view(&self) -> Html;
    fn is_same(&self, other: &dyn Any) -> bool;
}

impl<T: PartialEq + 'static> Subject for (T, fn(&T) -> Html) {
    fn view(&self) -> Html {
        self.1(&self.0)
    }

    fn is_same(&self, other: &dyn Any) -> bool {
        let is_same = |other: &Self| std::ptr::fn_addr_eq(self.1, other.1) && self.0 == other.0;
        other.downcast_ref().is_some_and(is_same)
    }
}

#[derive(Properties)]
struct MemoProps {
    subject: Rc<dyn Subject>,
    #[prop_or_else(Language::current)]
    language: Language,
}

impl PartialEq for MemoProps {
    fn eq(&self, other: &Self) -> bool {
        self.language == other.language && self.subject.is_same(&*other.subject)
    }
}

#[component]
fn Memo(props: &MemoProps) -> Html {
    props.language.enter();
    props.subject.view()
}
