//! Figures from a spreadsheet. A problem never stops them being added: each says what will be done about it.

use super::cell::Cell;
use super::columns::{Column, MOST_COLUMNS};
use super::filling::Filling;
use super::{columns, filling};
use crate::problem::{Problem, quoted};
use crate::skirmish::figure::{Item, ItemKind};
use crate::skirmish::scenario::archetypes::Grade;
use crate::skirmish::scenario::contents::{Batch, LIST_LIMIT, MAX_FIGURES, ScenarioDraft};
use crate::skirmish::scenario::draft::Part;
use crate::skirmish::scenario::file::SIZE_LIMIT;
use crate::{text, tr};

/// A title and notes may stand above the heads.
const MOST_ROWS_ABOVE: usize = 20;

type Grid = Vec<Vec<String>>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Roster {
    heads: Vec<Cell>,
    rows: Vec<(Vec<Cell>, Batch)>,
    has_scores: bool,
}

impl Roster {
    /// Rows parted by tabs, semicolons or commas, under a row of heads. The scenario says which items are known.
    pub fn read(source: &str, scenario: &ScenarioDraft) -> Result<Roster, Problem> {
        text::plain_text_only(source.as_bytes())?;
        if source.len() > SIZE_LIMIT {
            return Err(Problem::in_file(tr!("This is over 1 MB, the limit for a roster.")));
        }
        let grid = best_grid(text::without_byte_order_mark(source))?;
        let (heads, rows) = grid
            .split_first()
            .filter(|(_, rows)| !rows.is_empty())
            .ok_or_else(|| Problem::in_file(tr!("There are no rows under the heads. Copy the figures' rows too.")))?;
        if rows.len() > MAX_FIGURES {
            return Err(Problem::in_file(tr!("A scenario holds {limit} figures at most.", limit = MAX_FIGURES)));
        }
        let columns = columns::read(heads, rows);
        let mut roster = Roster {
            heads: columns.iter().map(|(_, head, _)| head.clone()).collect(),
            rows: Vec::new(),
            has_scores: columns.iter().any(|(.., column)| matches!(column, Column::Characteristic(_))),
        };
        let armoury = scenario.armoury();
        for row in rows {
            let graded = columns.iter().find(|(.., column)| *column == Column::Grade);
            let grade = graded.and_then(|(at, ..)| filling::grade(row.get(*at)?)).unwrap_or(Grade::Average);
            let mut filling = Filling { batch: Batch::of_one(grade.sheet("", scenario)), armoury: &armoury };
            let mut cell = |(at, _, column): &(usize, Cell, Column)| {
                let text = row.get(*at).cloned().unwrap_or_default();
                let mut problems = filling.fill(column, &text);
                problems.extend(roster.clash(scenario, &text).filter(|_| *column == Column::Name));
                Cell { text, problems }
            };
            let cells = columns.iter().map(&mut cell).collect();
            roster.rows.push((cells, filling.batch));
        }
        Ok(roster)
    }

    fn clash(&self, scenario: &ScenarioDraft, name: &str) -> Option<String> {
        let mut taken = scenario.characters.iter().chain(self.figures().map(|batch| &batch.sheet));
        let is_taken = taken.any(|sheet| text::same_name(&sheet.name, name));
        is_taken.then(|| tr!("{name} is taken, so a number will be put after it.", name = quoted(name)))
    }

    pub fn heads(&self) -> &[Cell] {
        &self.heads
    }

    pub fn rows(&self) -> impl Iterator<Item = &[Cell]> {
        self.rows.iter().map(|(cells, _)| &cells[..])
    }

    pub fn figures(&self) -> impl ExactSizeIterator<Item = &Batch> {
        self.rows.iter().map(|(_, batch)| batch)
    }

    /// Whether it has a column for a characteristic, which no other kind of file would.
    pub(crate) fn has_scores(&self) -> bool {
        self.has_scores
    }

    /// As characters or as enemies. An item that the scenario lacks becomes gear.
    pub fn add_to(&self, scenario: &mut ScenarioDraft, part: Part) {
        for batch in self.figures() {
            for name in &batch.sheet.kit {
                if scenario.equipment.len() <= LIST_LIMIT && scenario.armoury().find(name).is_none() {
                    scenario.equipment.push(Item { name: name.clone(), kind: ItemKind::Gear, weight: 1, blow: 0 });
                }
            }
            // "First aid" and "First Aid" are one skill.
            let (mut batch, known) = (batch.clone(), scenario.skills());
            for (skill, score) in std::mem::take(&mut batch.sheet.skills) {
                batch
                    .sheet
                    .set_score(known.iter().find(|known| known.eq_ignore_ascii_case(&skill)).unwrap_or(&skill), score);
            }
            scenario.add_figure(part, batch);
        }
    }
}

/// From the heads down, parted in whichever way gives the most heads that we know. Figures may be columns, too.
fn best_grid(source: &str) -> Result<Grid, Problem> {
    let grids = [b',', b';', b'\t'].into_iter().map(|parting| grid(source, parting));
    let grids = grids.flat_map(|grid| [turned(&grid), grid]).filter_map(|mut grid| {
        let known = grid.iter().take(MOST_ROWS_ABOVE).map(|row| columns::known(row));
        let (at, known) = known.enumerate().rev().max_by_key(|&(_, known)| known).filter(|&(_, known)| known > 0)?;
        let mut grid = grid.split_off(at);
        // A long sheet repeats its heads on each page.
        let heads = grid[0].clone();
        grid.retain(|row| *row != heads);
        Some((known, [vec![heads], grid].concat()))
    });
    let (_, grid) = grids.max_by_key(|(known, _)| *known).ok_or_else(|| {
        Problem::in_file(tr!(
            "No column is headed “Name”. Copy the row of heads too: Name, Strength, Agility and so on."
        ))
    })?;
    match grid.iter().any(|row| row.len() > MOST_COLUMNS) {
        true => Err(Problem::in_file(tr!("A roster may have {limit} columns at most.", limit = MOST_COLUMNS))),
        false => Ok(grid),
    }
}

/// Without blank rows, or blank cells at a row's end. It stops once it has too many rows to be a roster.
fn grid(source: &str, parting: u8) -> Grid {
    let mut reader =
        csv::ReaderBuilder::new().delimiter(parting).has_headers(false).flexible(true).from_reader(source.as_bytes());
    let row = |record: csv::StringRecord| {
        let mut row: Vec<String> =
            record.iter().map(|cell| text::composed(&cell.trim().replace("\r\n", "\n"))).collect();
        row.truncate(row.iter().rposition(|cell| !cell.is_empty())? + 1);
        Some(row)
    };
    reader.records().flatten().filter_map(row).take(2 * (MAX_FIGURES + MOST_ROWS_ABOVE)).collect()
}

fn turned(grid: &Grid) -> Grid {
    let width = grid.iter().map(Vec::len).max().unwrap_or(0).min(MOST_COLUMNS);
    let column = |at: usize| grid.iter().map(|row| row.get(at).cloned().unwrap_or_default()).collect::<Vec<_>>();
    (0..width).map(column).filter(|column| column.iter().any(|cell| !cell.is_empty())).collect()
}
