//! What each of a roster's columns holds, going by its head.

use super::cell::{Cell, number};
use crate::problem::quoted;
use crate::skirmish::figure::{Characteristic, SheetText, skills};
use crate::{text, tr, translate};

/// More than a sheet has values for.
pub(crate) const MOST_COLUMNS: usize = 256;

/// In bytes. Any file that is opened is tried as a roster, so prose must be quick to rule out.
const LONGEST_HEAD: usize = 32;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Column {
    Name,
    /// Any other of a sheet's texts.
    Text(SheetText),
    Kit,
    /// Several in one cell, each with its value.
    Skills,
    Hits,
    Speed,
    Count,
    Hidden,
    /// A word or a number for every value that has no column.
    Grade,
    Characteristic(Characteristic),
    Skill(String),
    LeftOut,
}

/// A translation adds its own words to each list, and keeps the English.
fn heads() -> [(Column, &'static str); 14] {
    [
        (Column::Name, tr!(static "column heads" => "name,names,character,character name,figure,enemy,npc")),
        (Column::Text(SheetText::Player), tr!(static "column heads" => "player,player name,played by")),
        (Column::Text(SheetText::Role), tr!(static "column heads" => "role,job,occupation,profession,class")),
        (Column::Text(SheetText::Height), tr!(static "column heads" => "height")),
        (Column::Text(SheetText::Background), tr!(static "column heads" => "background,notes,description")),
        (
            Column::Text(SheetText::Secret),
            tr!(static "column heads" => "secret,secrets,secret aim,secret briefing,briefing,objective"),
        ),
        (Column::Kit, tr!(static "column heads" => "kit,equipment,gear,items,weapon,weapons,armour,armor,inventory")),
        (Column::Skills, tr!(static "column heads" => "skills,other skills,special skills")),
        (Column::Hits, tr!(static "column heads" => "hits,hp,hit points")),
        (Column::Speed, tr!(static "column heads" => "speed")),
        (Column::Count, tr!(static "column heads" => "count,how many,qty,quantity")),
        (Column::Grade, tr!(static "column heads" => "grade,quality,level")),
        (Column::Hidden, tr!(static "column heads" => "hidden")),
        (Column::LeftOut, tr!(static "column heads" => "#,no,nr,id,row,number,age,total,load")),
    ]
}

fn headed(head: &str) -> Option<Column> {
    // "Strength (2-12)" and "Str." are Strength.
    let head = text::folded_name(head.split('(').next()?.trim_end_matches([':', '.', ' ']));
    if !(1..=LONGEST_HEAD).contains(&head.len()) {
        return None;
    }
    let opens = |name: &str| head.len() >= 3 && text::folded_name(name).starts_with(&head);
    let is_short_for = |it: &Characteristic| opens(it.name()) || opens(&translate::term(it.name()));
    let heads = heads();
    let names = Characteristic::ALL.map(Characteristic::name);
    let words = || heads.iter().flat_map(|(_, heads)| heads.split(',')).chain(names);
    let is_near = |word: &&str| word.len().abs_diff(head.len()) <= 2 && text::is_mistyped(&head, word);
    let word = words().find(|word| text::folded_name(word) == head).or_else(|| words().find(is_near));
    let characteristic = Characteristic::ALL.into_iter().find(|it| is_short_for(it) || word == Some(it.name()));
    let other = heads.into_iter().find(|(_, heads)| heads.split(',').any(|it| Some(it) == word));
    characteristic.map(Column::Characteristic).or(other.map(|(column, _)| column))
}

/// Whether a row has the head for names, and how many heads that we know.
pub(crate) fn known(row: &[String]) -> (bool, usize) {
    let columns: Vec<Column> = row.iter().take(MOST_COLUMNS).filter_map(|head| headed(head)).collect();
    (columns.contains(&Column::Name), columns.len())
}

/// Each column that has anything in it: its place, its head, and what it holds. Any other column of numbers is a skill.
pub(crate) fn read(heads: &[String], rows: &[Vec<String>]) -> Vec<(usize, Cell, Column)> {
    let mut columns: Vec<(usize, Cell, Column)> = Vec::new();
    for at in 0..rows.iter().map(Vec::len).fold(heads.len(), usize::max) {
        let head = heads.get(at).cloned().unwrap_or_default();
        let mut cells = rows.iter().filter_map(|row| row.get(at)).filter(|cell| !cell.is_empty()).peekable();
        let is_blank = cells.peek().is_none();
        let is_skill = !head.is_empty() && cells.any(|cell| number(cell).is_some());
        let skill = || is_skill.then(|| Column::Skill(skills::spelt(translate::untranslated(&head)).into()));
        // "Secret goal" and "Main weapon" are known by one of their words.
        let by_a_word = || {
            head.split(' ').filter_map(headed).find(|it| {
                matches!(it, Column::Text(SheetText::Secret) | Column::Kit | Column::Text(SheetText::Background))
            })
        };
        let column = headed(&head).or_else(skill).or_else(by_a_word).unwrap_or(Column::LeftOut);
        let may_repeat =
            matches!(column, Column::Kit | Column::Skills | Column::Text(SheetText::Background) | Column::LeftOut);
        let (column, problem) = match column {
            _ if is_blank && column != Column::Name => continue,
            _ if !may_repeat && columns.iter().any(|other| other.2 == column) => (
                Column::LeftOut,
                Some(tr!("{head} comes twice, and this column will be left out.", head = quoted(&head))),
            ),
            Column::LeftOut if head.is_empty() => (column, Some(tr!("This column has no head, and will be left out."))),
            Column::LeftOut => {
                (column, Some(tr!("{head} is not on a sheet, and will be left out.", head = quoted(&head))))
            }
            _ => (column, None),
        };
        columns.push((at, Cell { added: head.clone(), text: head, problems: problem.into_iter().collect() }, column));
    }
    columns
}
