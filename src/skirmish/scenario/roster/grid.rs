//! A spreadsheet's text as rows of cells.

use super::columns::{self, MOST_COLUMNS};
use crate::skirmish::scenario::contents::MAX_FIGURES;
use crate::text;

/// A title and notes may stand above the heads.
const MOST_ROWS_ABOVE: usize = 20;
const TOTALS: [&str; 5] = ["total", "totals", "sum", "summe", "gesamt"];
const PARTINGS: [u8; 3] = [b',', b';', b'\t'];
/// Stands for a quotation mark that is part of its cell, while the cells are parted. Unicode keeps it for such uses.
const PLAIN_MARK: &str = "\u{fdd0}";

pub(super) type Grid = Vec<Vec<String>>;

/// From the heads down, parted in whichever way gives the most heads that we know. Figures may be columns, too.
/// `None` if no row has a head for names.
pub(super) fn from_the_heads(source: &str) -> Option<Grid> {
    let grids = PARTINGS.into_iter().map(|parting| parted(source, parting));
    let grids = grids.flat_map(|grid| [turned(&grid), grid]).filter_map(|mut grid| {
        let known = grid.iter().take(MOST_ROWS_ABOVE).map(|row| columns::known(row));
        let (at, known) = known.enumerate().rev().max_by_key(|&(_, known)| known).filter(|(_, known)| known.0)?;
        let mut grid = grid.split_off(at);
        // A long sheet repeats its heads on each page.
        let heads = grid[0].clone();
        grid.retain(|row| *row != heads);
        // A chat app fences what is pasted, and a spreadsheet may sum its columns.
        grid.pop_if(|row| row[0].starts_with("```"));
        grid.pop_if(|row| TOTALS.contains(&&*text::folded_name(row[0].trim_end_matches(':'))));
        Some((known, [vec![heads], grid].concat()))
    });
    Some(grids.max_by_key(|(known, _)| *known)?.1)
}

/// Whether it opens as a table does: with heads that we know, or with rows that all have as many short cells.
pub(super) fn is_a_table(source: &str) -> bool {
    let top = &source[..source.floor_char_boundary(16 * 1024)];
    PARTINGS.into_iter().map(|parting| parted(top, parting)).any(|grid| {
        let rows = &grid[..grid.len().min(MOST_ROWS_ABOVE)];
        let is_like_the_first = |row: &Vec<String>| row.len() > 1 && row.len() == rows[0].len();
        let has_heads = || rows[0].iter().all(|head| head.split(' ').count() <= 3);
        let is_only_names = rows.first().is_some_and(|heads| heads.len() == 1 && columns::known(heads).0);
        rows.iter().any(|row| columns::known(row).1 > 1)
            || is_only_names
            || rows.len() > 1 && rows.iter().all(is_like_the_first) && has_heads()
    })
}

/// Without blank rows, or blank cells at a row's end. It stops once it has too many rows to be a roster.
fn parted(source: &str, parting: u8) -> Grid {
    let source = with_plain_marks(source, parting.into());
    let mut reader =
        csv::ReaderBuilder::new().delimiter(parting).has_headers(false).flexible(true).from_reader(source.as_bytes());
    let row = |record: csv::StringRecord| {
        let cell = |cell: &str| text::composed(&cell.trim().replace("\r\n", "\n").replace(PLAIN_MARK, "\""));
        let mut row: Vec<String> = record.iter().map(cell).collect();
        row.truncate(row.iter().rposition(|cell| !cell.is_empty())? + 1);
        Some(row)
    };
    reader.records().flatten().filter_map(row).take(2 * (MAX_FIGURES + MOST_ROWS_ABOVE)).collect()
}

/// A mark that opens a cell quotes it only if its partner ends that cell. Otherwise it would swallow the rows below.
fn with_plain_marks(source: &str, parting: char) -> String {
    let (mut plain, mut rest) = (String::with_capacity(source.len()), source);
    while let Some((before, after)) = rest.split_once('"') {
        plain += before;
        let opens_a_cell = plain.is_empty() || plain.ends_with([parting, '\n', '\r']);
        let length = if opens_a_cell { quoted_length(after, parting) } else { None };
        plain += length.map_or(PLAIN_MARK, |length| &rest[before.len()..][..=length]);
        rest = &after[length.unwrap_or(0)..];
    }
    plain + rest
}

/// Up to and with the closing mark. A spreadsheet's cell holds no tab.
fn quoted_length(text: &str, parting: char) -> Option<usize> {
    let mut end = text.find('"')? + 1;
    while text[end..].starts_with('"') {
        end += 2 + text[end + 1..].find('"')?;
    }
    let ends_the_cell =
        text[end..].trim_start_matches(' ').chars().next().is_none_or(|it| [parting, '\n', '\r'].contains(&it));
    (ends_the_cell && !(parting == '\t' && text[..end].contains('\t'))).then_some(end)
}

fn turned(grid: &Grid) -> Grid {
    let width = grid.iter().map(Vec::len).max().unwrap_or(0).min(MOST_COLUMNS);
    let column = |at: usize| grid.iter().map(|row| row.get(at).cloned().unwrap_or_default()).collect::<Vec<_>>();
    (0..width).map(column).filter(|column| column.iter().any(|cell| !cell.is_empty())).collect()
}

/// As text that reads back the same.
pub(super) fn written(grid: &Grid) -> String {
    let mut writer = csv::WriterBuilder::new().delimiter(b'\t').flexible(true).from_writer(Vec::new());
    grid.iter().for_each(|row| _ = writer.write_record(row.iter().map(|cell| cell.replace('\t', " "))));
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into()
}
