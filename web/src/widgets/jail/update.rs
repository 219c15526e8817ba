//! What a reader can do to the jail.

use plainsight_core::{Integer, module::Row, parse};
use plainsight_words::{Text, notation, t};

use super::{
    narration,
    options::{CELLS, TARGET},
    state::{Jail, Tool, Ui},
    words,
};
use crate::{
    frame::{Outcome, Remark, Scene, WidgetAction},
    parts::numbers::signed,
    widgets::relay::Phase,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// A tap on the cell that lies this far from the middle of the view.
    Tap(i32),
    /// A key that uses a tool on the cell in the middle of the view.
    Use(Tool),
    /// Moves the view by this many cells.
    Pan(i32),
    ToggleTool(Tool),
    /// Changes from prisoners to coins, or back.
    ToggleKind,
    Shuffle(u64),
    LookAt(String),
    SetCells(String),
    SetTarget(String),
}

impl WidgetAction for Action {}

impl Jail {
    pub(super) fn act(
        &mut self,
        ui: &mut Ui,
        action: Action,
        scene: Scene,
    ) -> Result<Outcome, Text> {
        let (row, centre, mut step) = (self.row(), self.centre(ui, scene), 0);
        match action {
            Action::Tap(offset) => {
                return match (self.beside(&centre, offset), ui.tool(scene)) {
                    (None, _) => Ok(Outcome::default()),
                    (Some(cell), Tool::Add) if scene.is_asking() => {
                        Ok(Outcome::guess(cell.to_string()))
                    }
                    (Some(cell), tool) => self.use_tool(ui, tool, &cell, scene),
                };
            }
            Action::Use(tool) => return self.use_tool(ui, tool, &centre, scene),
            Action::Pan(offset) => {
                let cell = self.beside(&centre, offset).unwrap_or(0.into());
                return Ok(self.look_at(ui, cell, scene));
            }
            Action::LookAt(text) => {
                let cell = TARGET.parse_in(&text, &row)?.value;
                return Ok(self.look_at(ui, cell.clone(), scene).read_as(signed(&cell)));
            }
            Action::ToggleTool(tool) => {
                ui.chosen_tool = if tool == ui.chosen_tool { Tool::Add } else { tool };
                return Ok(Outcome::default());
            }
            Action::ToggleKind => {
                let other = if row == Row::Coins { Row::Prisoners } else { Row::Coins };
                let kept = ui.other_kind.replace((self.clone(), scene.step));
                (*self, step) = kept.unwrap_or((Self::example(other, None)?, 0));
                ui.chosen_tool = Tool::Add;
            }
            Action::Shuffle(seed) => *self = Self::example(row, Some(seed))?,
            Action::SetCells(text) => {
                // A blank option would reopen as the example, so an empty jail is spelled out.
                let is_none = ["", "none"].contains(&parse::trim(&notation::read_words(&text)));
                let text = if is_none { "none" } else { &text };
                self.cells = CELLS.parse_in(text, &row)?;
            }
            Action::SetTarget(text) => self.target = TARGET.parse_in(&text, &row)?,
        }
        ui.panned = None;
        Ok(Outcome { step: Some(step), ..Outcome::restart(t!(new_scene)) })
    }

    fn look_at(&self, ui: &mut Ui, cell: Integer, scene: Scene) -> Outcome {
        let news = narration::cell(self, &self.on_show(self.plan().phase(scene)), &cell);
        ui.panned = Some((scene.step, cell));
        Remark::News(news).into()
    }

    fn use_tool(
        &mut self,
        ui: &mut Ui,
        tool: Tool,
        cell: &Integer,
        scene: Scene,
    ) -> Result<Outcome, Text> {
        let (row, phase) = (self.row(), self.plan().phase(scene));
        if tool == Tool::Add && phase == Phase::Aiming && *cell == self.answer() {
            return Ok(Outcome::at(self.plan().step(Phase::Moved)));
        }
        ui.panned = Some((0, self.centre(ui, scene)));
        // An edit changes what the reader sees, so the cells on show become the starting cells.
        let mut cells = self.on_show(phase);
        match tool {
            Tool::Add => cells.add(cell.clone(), &1.into())?,
            Tool::Remove => cells.remove(cell),
            Tool::Target => {
                self.target = TARGET.parse_in(&cell.to_string(), &row)?;
                ui.chosen_tool = Tool::Add;
            }
        }
        self.cells = CELLS.parse_in(&cells.to_string(), &row)?;
        Ok(Outcome { step: Some(0), ..Remark::News(narration::cell(self, &cells, cell)).into() })
    }
}
