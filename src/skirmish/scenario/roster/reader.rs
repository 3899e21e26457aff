//! Figures from a spreadsheet. A problem in a cell never stops them being added: each says what will be done about it.

use super::cell::Cell;
use super::columns::{self, Column, MOST_COLUMNS};
use super::filling::{self, Filling};
use super::grid::{self, Grid};
use crate::problem::{Problem, quoted};
use crate::skirmish::figure::{Item, ItemKind};
use crate::skirmish::scenario::archetypes::Grade;
use crate::skirmish::scenario::contents::{Batch, LIST_LIMIT, MAX_FIGURES, ScenarioDraft};
use crate::skirmish::scenario::draft::{Part, unused_among};
use crate::skirmish::scenario::file::SIZE_LIMIT;
use crate::skirmish::scenario::problems::excess_of_figures;
use crate::{text, tr};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Roster {
    /// The heads, and then a row for each batch.
    cells: Vec<Vec<Cell>>,
    batches: Vec<Batch>,
    /// The whole table, and where in it each column of cells is. Blank columns have none.
    grid: Grid,
    places: Vec<usize>,
    /// How many figures the scenario has already.
    present: usize,
}

impl Roster {
    /// Whether a text is meant for one, even if it cannot be read.
    pub fn is_likely(source: &str) -> bool {
        grid::is_a_table(text::without_byte_order_mark(source))
    }

    /// Rows parted by tabs, semicolons or commas, under a row of heads. The scenario says which items are known.
    pub fn read(source: &str, scenario: &ScenarioDraft) -> Result<Roster, Problem> {
        let grid = whole_grid(source)?;
        let (columns, armoury) = (columns::read(&grid[0], &grid[1..]), scenario.armoury());
        let mut cells = vec![columns.iter().map(|(_, head, _)| head.clone()).collect()];
        let mut batches: Vec<Batch> = Vec::new();
        for row in &grid[1..] {
            let graded = columns.iter().find(|(.., column)| *column == Column::Grade);
            let grade = graded.and_then(|(at, ..)| filling::grade(row.get(*at)?)).unwrap_or(Grade::Average);
            let mut filling = Filling { batch: Batch::of_one(grade.sheet("", scenario)), armoury: &armoury };
            let cell = |(at, _, column): &(usize, Cell, Column)| {
                let (text, before) = (row.get(*at).cloned().unwrap_or_default(), filling.batch.sheet.clone());
                let mut problems = filling.fill(column, &text);
                if *column == Column::Name {
                    let taken = scenario.sheets().chain(batches.iter().map(|batch| &batch.sheet));
                    let name = &mut filling.batch.sheet.name;
                    let typed = std::mem::replace(name, unused_among(taken.map(|sheet| &*sheet.name), name));
                    let message = || tr!("{name} is taken, so a number will be put after it.", name = quoted(&typed));
                    problems.extend((*name != typed).then(message));
                }
                Cell { added: filling.added(column, &text, &before), text, problems }
            };
            let mut row: Vec<Cell> = columns.iter().map(cell).collect();
            // Hits follow from columns that may come later.
            for (cell, _) in row.iter_mut().zip(&columns).filter(|(_, column)| column.2 == Column::Hits) {
                cell.added = filling.batch.sheet.hits().to_string();
            }
            cells.push(row);
            batches.push(filling.batch);
        }
        let places = columns.iter().map(|column| column.0).collect();
        Ok(Roster { cells, batches, places, grid, present: scenario.figure_count() })
    }

    /// The heads, and then each row.
    pub fn cells(&self) -> &[Vec<Cell>] {
        &self.cells
    }

    pub fn figures(&self) -> impl ExactSizeIterator<Item = &Batch> {
        self.batches.iter()
    }

    pub fn figure_count(&self) -> usize {
        self.figures().map(|batch| usize::from(batch.count)).sum()
    }

    /// Why they cannot be added, if the scenario has no room for so many.
    pub fn excess(&self) -> Option<String> {
        excess_of_figures(self.present + self.figure_count())
    }

    /// The roster's text, with one of its [cells](Roster::cells) corrected.
    pub fn corrected(&self, row: usize, column: usize, typed: &str) -> String {
        let mut grid = self.grid.clone();
        if let Some((row, &place)) = grid.get_mut(row).zip(self.places.get(column)) {
            row.resize(row.len().max(place + 1), String::new());
            row[place] = typed.into();
        }
        grid::written(&grid)
    }

    /// As characters or as enemies. An item that the scenario lacks becomes gear.
    pub fn add_to(&self, scenario: &mut ScenarioDraft, part: Part) {
        let mut copies = Vec::new();
        for batch in self.figures() {
            for name in &batch.sheet.kit {
                if scenario.equipment.len() <= LIST_LIMIT && scenario.armoury().find(name).is_none() {
                    scenario.equipment.push(Item { name: name.clone(), kind: ItemKind::Gear, weight: 1, blow: 0 });
                }
            }
            // "First aid" and "First Aid" are one skill.
            let (mut batch, known) = (batch.clone(), scenario.skills());
            for (skill, score) in std::mem::take(&mut batch.sheet.skills) {
                let spelt = known.iter().find(|known| known.eq_ignore_ascii_case(&skill));
                batch.sheet.set_score(spelt.unwrap_or(&skill), score);
            }
            copies.extend((1..batch.count).filter(|_| part != Part::Enemies).map(|_| batch.clone()));
            scenario.add_figure(part, batch);
        }
        // Characters come one at a time. The copies are named last, so that every row keeps the name that it showed.
        copies.into_iter().take(MAX_FIGURES).for_each(|copy| scenario.add_figure(part, copy));
    }
}

/// With heads and at least one row, and within the limits.
fn whole_grid(source: &str) -> Result<Grid, Problem> {
    text::plain_text_only(source)?;
    if source.len() > SIZE_LIMIT {
        return Err(Problem::in_file(tr!("This is over 1 MB, the limit for a roster.")));
    }
    Err(Problem::in_file(match grid::from_the_heads(text::without_byte_order_mark(source)) {
        None => {
            tr!("A roster needs a column headed “Name”. Give it a row of heads: Name, Strength, Agility and so on.")
        }
        Some(grid) if grid.iter().any(|row| row.len() > MOST_COLUMNS) => {
            tr!("A roster may have {limit} columns at most.", limit = MOST_COLUMNS)
        }
        Some(grid) if grid.len() == 1 => tr!("This roster has no rows under the heads. Copy the figures' rows too."),
        Some(grid) if grid.len() > 1 + MAX_FIGURES => {
            tr!("A roster may have {limit} figures at most.", limit = MAX_FIGURES)
        }
        Some(grid) => return Ok(grid),
    }))
}
