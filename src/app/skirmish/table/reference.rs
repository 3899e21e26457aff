//! The rules, and the book's tables as the engine holds them, with the lines of the last roll lit.

use crate::app::pages::OverlayDialog;
use crate::app::skirmish::{open_game, words};
use crate::app::state::route::Overlay;
use crate::app::state::settings;
use crate::app::widgets::{RuleBook, Section, Toggle, each, text};
use leptos::prelude::*;
use one_sitting::skirmish::Action;
use one_sitting::skirmish::{Deed, Game, Item, Location, Modifier, Purpose, Working};
use one_sitting::tr;

const RULES: &str = include_str!("../../../../docs/rules-single-scenario.md");

#[component]
pub fn RulesDialog() -> impl IntoView {
    view! {
        <OverlayDialog overlay=Overlay::Rules title=tr!("The Single Scenario rules")>
            <RuleBook markdown=RULES shown=words::distances />
        </OverlayDialog>
    }
}

#[component]
pub fn TablesDialog() -> impl IntoView {
    view! { <OverlayDialog overlay=Overlay::Tables title=tr!("Tables")><Tables /></OverlayDialog> }
}

struct Row {
    name: String,
    value: String,
    is_lit: bool,
}

#[component]
fn Lookup(title: String, rows: Vec<Row>) -> impl IntoView {
    let row = |Row { name, value, is_lit }| {
        let mark = is_lit.then(|| text("unseen", tr!("used")));
        view! { <li class:used=is_lit>{text("", name)}{mark}{text("value", value)}</li> }
    };
    view! { <Section title class="lookup"><ol>{each(rows, row)}</ol></Section> }
}

#[component]
fn Tables() -> impl IntoView {
    let last = open_game().with_log(|log| log.events().rev().find(|report| !report.working.is_empty()).cloned());
    let (mut used, mut locations) = (Vec::new(), Vec::new());
    for line in last.iter().flat_map(|report| &report.working) {
        match line {
            Working::Rolled { check, .. } if check.subject.purpose != Purpose::Knockdown => {
                used.extend(&check.modifiers);
            }
            Working::Hit { location, .. } => locations.push(*location),
            _ => {}
        }
    }
    let (game, action) = (open_game().state(), last.map(|report| report.action));
    let last_action = action.clone();
    let in_chosen_units =
        move || view! { <Lookup title=tr!("Range") rows=ranges(&open_game().state(), last_action.as_ref()) /> };
    let advice = tr!("Roll two dice at or under the value. Modifiers add to the dice, so plus is bad. \
         The lines that the last roll used are lit.");
    view! {
        <div class="row spread">
            <p class="hint">{advice}</p>
            <Toggle is_on=settings::uses_centimetres on_tap=settings::toggle_centimetres>{tr!("Centimetres")}</Toggle>
        </div>
        <div class="lookups">
            <Lookup
                title=tr!("Firing")
                rows=modifiers(&[&Modifier::FIRING[..], &[Modifier::Crossing]].concat(), &used)
            />
            <Lookup title=tr!("Hit location, on a d6") rows=hit_locations(&locations) />
            <Lookup title=tr!("Other rolls") rows=modifiers(&Modifier::OTHER, &used) />
            {in_chosen_units}
            <Lookup title=tr!("Melee") rows=blows(&game, action.as_ref()) />
            <Lookup title=tr!("Equipment: weight, against Strength") rows=weights(&game) />
        </div>
    }
}

fn modifiers(listed: &[Modifier], used: &[Modifier]) -> Vec<Row> {
    let row = |&modifier: &Modifier| {
        let is_use = |used: &Modifier| {
            *used == modifier || matches!((used, modifier), (Modifier::Wounds(_), Modifier::Wounds(_)))
        };
        let name = match modifier {
            Modifier::Wounds(_) => tr!("Each Hit that the firer has lost"),
            Modifier::Crossing => tr!("Running across the line of fire, for one shot"),
            Modifier::Strenuous => tr!("Bleeding, after running, melee or lifting"),
            _ => words::modifier_name(modifier),
        };
        Row { name, value: words::signed(modifier.amount()), is_lit: used.iter().any(is_use) }
    };
    listed.iter().map(row).collect()
}

fn hit_locations(hit: &[Location]) -> Vec<Row> {
    let faces: Vec<(u8, Location)> = (1..).zip(Location::TABLE).collect();
    let row = |run: &[(u8, Location)]| {
        let ((first, location), (last, _)) = (run[0], run[run.len() - 1]);
        let place = match location {
            Location::Leg => tr!("Leg"),
            Location::Arm => tr!("Arm"),
            Location::Body => tr!("Body"),
            Location::Head => tr!("Head"),
        };
        let name = match location.armour() {
            Some(armour) => {
                tr!("{place}, stopped by {armour}", place, armour = words::uncapitalised(&words::item_kind(&armour)))
            }
            None => place,
        };
        let value = if first == last { first.to_string() } else { tr!("{first} or {last}", first, last) };
        Row { name, value, is_lit: hit.contains(&location) }
    };
    faces.chunk_by(|one, other| one.1 == other.1).map(row).collect()
}

fn ranges(game: &Game, last: Option<&Action>) -> Vec<Row> {
    let fired = match last {
        Some(Action::Act { figure: firer, deed: Deed::Shoot(_) }) => {
            game.gun_in_hand(game.figure(*firer)).map(|(item, _)| item)
        }
        _ => None,
    };
    let row = |item: &Item| {
        let gun = item.gun()?;
        let [close, long] = [gun.close, gun.long].map(|amount| words::signed(amount.into()));
        let value = tr!("{close} within {reach}, then {long}", close, reach = words::runs(game, gun.close_runs), long);
        let name = if gun.automatic {
            tr!("{gun}, automatic", gun = words::term(&item.name))
        } else {
            words::term(&item.name)
        };
        Some(Row { name, value, is_lit: fired == Some(item) })
    };
    game.armoury().items().iter().filter_map(row).collect()
}

fn blows(game: &Game, last: Option<&Action>) -> Vec<Row> {
    let used = match last {
        Some(Action::Act { deed: Deed::Strike { weapon, .. }, .. }) => Some(weapon.as_ref()),
        _ => None,
    };
    let row = |weapon: Option<&Item>| Row {
        name: weapon.map_or_else(|| tr!("Unarmed"), |item| words::term(&item.name)),
        value: words::signed(weapon.map_or(0, |item| item.blow.into())),
        is_lit: used == Some(weapon.map(|item| &item.name)),
    };
    [None].into_iter().chain(game.armoury().items().iter().filter(|item| item.blow != 0).map(Some)).map(row).collect()
}

fn weights(game: &Game) -> Vec<Row> {
    let row = |item: &Item| Row { name: words::term(&item.name), value: item.weight.to_string(), is_lit: false };
    game.armoury().items().iter().map(row).collect()
}
