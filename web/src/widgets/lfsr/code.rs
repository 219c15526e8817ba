//! The register as source code to take away.

use std::rc::Rc;

use plainsight_core::lfsr::ShiftRegister;
use plainsight_words::t;
use yew::prelude::*;

use super::words;
use crate::{
    frame::{Copyable, Sender, View},
    parts::recent::Recent,
};

thread_local! {
    static WRITTEN: Recent<ShiftRegister, Code> = const { Recent::new() };
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Code {
    c: AttrValue,
    verilog: AttrValue,
}

impl Code {
    pub fn of(start: ShiftRegister) -> Self {
        let write = || Self { c: start.to_c().into(), verilog: start.to_verilog().into() };
        WRITTEN.with(|it| it.find(&start).unwrap_or_else(|| it.keep(start, write())))
    }
}

impl View for Code {
    fn view(self: &Rc<Self>, _: &Sender) -> Html {
        html! {
            <>
                <Copyable label={t!(c_function)} action={t!(copy_c)} text={&self.c} is_code=true />
                <Copyable label={t!(verilog_module)} action={t!(copy_verilog)} text={&self.verilog} is_code=true />
            </>
        }
    }
}
