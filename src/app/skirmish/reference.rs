//! The rules, and the book's tables as the engine holds them, with the lines of the last roll lit.

use super::{RULES, Session, words};
use crate::app::widgets::*;
use leptos::prelude::*;
use one_sitting::skirmish::{Action, *};
use std::mem::discriminant;

pub fn rules() -> AnyView {
    view! { <Dialog title="The Single Scenario rules" content=view! { <RuleBook markdown=RULES /> }.into_any() /> }
        .into_any()
}

/// Rows of a name and a value, each lit or not.
fn table(title: &'static str, rows: Vec<(String, String, bool)>) -> AnyView {
    let row = |(name, value, is_lit): (String, String, bool)| {
        view! {
            <li class=if is_lit {
                "used"
            } else {
                ""
            }>{text("", name)}{when(is_lit, || text("unseen", "used"))}{text("value", value)}</li>
        }
        .into_any()
    };
    let content = view! { <ol>{each(rows, row)}</ol> }.into_any();
    view! { <Section title=title look="lookup" content=content /> }.into_any()
}

pub fn tables(session: Session) -> AnyView {
    let game = session.game();
    let last = session.with_log(|log| log.events().rev().find(|report| !report.working.is_empty()).cloned());
    let (mut used, mut locations) = (Vec::new(), Vec::new());
    for line in last.iter().flat_map(|report| &report.working) {
        match line {
            Working::Rolled { check, .. } if check.subject.purpose != Purpose::Knockdown => {
                used.extend(&check.modifiers)
            }
            Working::Hit { location, .. } => locations.push(*location),
            _ => {}
        }
    }
    let weapon = match last.map(|report| report.action) {
        Some(Action::Act(firer, Deed::Shoot(_))) => {
            (game.gun_in_hand(game.figure(firer)).map(|(item, _)| item.name.clone()), None)
        }
        Some(Action::Act(_, Deed::Strike(_, weapon, _))) => (None, Some(weapon.unwrap_or("Unarmed".into()))),
        _ => (None, None),
    };
    let content = view! {
        {paragraph(
            "hint",
            "Roll two dice at or under the value. Modifiers add to the dice, so plus is bad. The lines that the last roll used are lit.",
        )}
        <div class="lookups">
            {table("Firing", modifiers(&Modifier::FIRING, &used))}
            {table("Hit location, on a d6", hit_locations(&locations))}
            {table("Other rolls", modifiers(&Modifier::OTHER, &used))} {equipment_tables(&game, weapon.0, weapon.1)}
        </div>
    };
    view! { <Dialog title="Tables" content=content.into_any() /> }.into_any()
}

fn modifiers(listed: &[Modifier], used: &[Modifier]) -> Vec<(String, String, bool)> {
    let row = |&modifier: &Modifier| {
        let is_wounds = matches!(modifier, Modifier::Wounds(_));
        let is_lit =
            used.iter().any(|used| *used == modifier || is_wounds && discriminant(used) == discriminant(&modifier));
        let name = match modifier {
            Modifier::Wounds(_) => "Each Hit that the firer has lost",
            Modifier::Evading => "Evading, or running across",
            Modifier::Strenuous => "Bleeding, after running, melee or lifting",
            _ => words::modifier_name(modifier),
        };
        (name.into(), words::signed(modifier.amount()), is_lit)
    };
    listed.iter().map(row).collect()
}

fn hit_locations(hit: &[Location]) -> Vec<(String, String, bool)> {
    let mut face = 0;
    let row = |run: &[Location]| {
        let faces: Vec<String> = (face + 1..=face + run.len()).map(|face| face.to_string()).collect();
        face += run.len();
        let armour =
            run[0].armour().map_or(String::new(), |kind| format!(", stopped by {}", kind.name().to_ascii_lowercase()));
        (words::capitalised(words::location(run[0])) + &armour, faces.join(" or "), hit.contains(&run[0]))
    };
    Location::TABLE.chunk_by(|one, other| one == other).map(row).collect()
}

fn equipment_tables(game: &Game, fired: Option<String>, struck_with: Option<String>) -> AnyView {
    let (mut ranges, mut weights) = (Vec::new(), Vec::new());
    let mut melee = vec![("Unarmed".into(), "0".into(), struck_with.as_deref() == Some("Unarmed"))];
    for Item { name, kind, weight, blow } in game.armoury().items() {
        if let ItemKind::Gun(gun) = kind {
            let range = format!(
                "{} within {}, then {}",
                words::signed(gun.close.into()),
                words::runs(game, gun.close_runs),
                words::signed(gun.long.into())
            );
            ranges.push((
                format!("{name}{}", if gun.automatic { ", automatic" } else { "" }),
                range,
                fired.as_ref() == Some(name),
            ));
        }
        if *blow != 0 {
            melee.push((name.clone(), words::signed((*blow).into()), struck_with.as_ref() == Some(name)));
        }
        weights.push((name.clone(), weight.to_string(), false));
    }
    view! {
        {table("Range", ranges)}
        {table("Melee", melee)}
        {table("Equipment: weight, against Strength", weights)}
    }
    .into_any()
}
