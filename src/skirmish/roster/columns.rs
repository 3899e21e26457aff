//! What each of a roster's columns holds, going by its head.

use super::Cell;
use super::cells::number;
use crate::problem::quoted;
use crate::skirmish::{Characteristic, skills};
use crate::{text, tr};

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Column {
    Name,
    Player,
    Role,
    Height,
    Background,
    Secret,
    Kit,
    /// Several in one cell, each with its value.
    Skills,
    Hits,
    Speed,
    Count,
    Hidden,
    Characteristic(Characteristic),
    Skill(String),
    LeftOut,
}

const HEADS: [(Column, &str); 13] = [
    (Column::Name, "name,names,character,character name,figure,enemy,npc"),
    (Column::Player, "player,player name,played by"),
    (Column::Role, "role,job,occupation,profession,class"),
    (Column::Height, "height"),
    (Column::Background, "background,notes,description"),
    (Column::Secret, "secret,secrets,secret aim,secret briefing,briefing,objective"),
    (Column::Kit, "kit,equipment,gear,items,weapon,weapons,armour,armor,inventory"),
    (Column::Skills, "skills,other skills,special skills"),
    (Column::Hits, "hits,hp,hit points"),
    (Column::Speed, "speed"),
    (Column::Count, "count,how many,qty,quantity"),
    (Column::Hidden, "hidden"),
    (Column::LeftOut, "#,no,nr,id,row,number,age,total,load"),
];

fn headed(head: &str) -> Option<Column> {
    // "Strength (2-12)" and "Str." are Strength.
    let head = text::folded_name(head.split('(').next()?.trim_end_matches([':', '.', ' ']));
    let is_short_for = |it: &Characteristic| head.len() >= 3 && it.name().to_ascii_lowercase().starts_with(&head);
    let names = Characteristic::ALL.map(Characteristic::name);
    let word = text::likely(&head, HEADS.iter().flat_map(|(_, heads)| heads.split(',')).chain(names));
    let characteristic = Characteristic::ALL.into_iter().find(|it| is_short_for(it) || word == Some(it.name()));
    let other = HEADS.into_iter().find(|(_, heads)| heads.split(',').any(|it| Some(it) == word));
    characteristic.map(Column::Characteristic).or(other.map(|(column, _)| column))
}

/// How many of a row's cells are heads that we know. 0 unless one is the name's.
pub(super) fn known(row: &[String]) -> usize {
    let columns: Vec<Column> = row.iter().take(super::MOST_COLUMNS).filter_map(|head| headed(head)).collect();
    if columns.contains(&Column::Name) { columns.len() } else { 0 }
}

/// Each column that has anything in it: its place, its head, and what it holds. Any other column of numbers is a skill.
pub(super) fn read(heads: &[String], rows: &[Vec<String>]) -> Vec<(usize, Cell, Column)> {
    let mut columns: Vec<(usize, Cell, Column)> = Vec::new();
    for at in 0..rows.iter().map(Vec::len).fold(heads.len(), usize::max) {
        let head = heads.get(at).cloned().unwrap_or_default();
        let mut cells = rows.iter().filter_map(|row| row.get(at)).filter(|cell| !cell.is_empty()).peekable();
        let is_blank = cells.peek().is_none();
        let is_skill = !head.is_empty() && cells.any(|cell| number(cell).is_some());
        let column =
            headed(&head).or(is_skill.then(|| Column::Skill(skills::spelt(&head).into()))).unwrap_or(Column::LeftOut);
        let may_repeat = matches!(column, Column::Kit | Column::Skills | Column::Background | Column::LeftOut);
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
        columns.push((at, Cell { text: head, problems: problem.into_iter().collect() }, column));
    }
    columns
}
