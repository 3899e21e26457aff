//! All that a table needs on paper. No page but the umpire's own holds two secrets.

use super::notes::{UmpiresNotes, UmpiresPages};
use crate::app::pages::{CharacterSheet, Secret, sheet_words};
use crate::app::skirmish::map::plan::Plan;
use crate::app::skirmish::map::tokens::umpires_plan;
use crate::app::skirmish::words;
use crate::app::widgets::{Card, Section, each, paragraphs, text};
use leptos::prelude::*;
use one_sitting::skirmish::Inches;
use one_sitting::skirmish::scenario::{Batch, ScenarioDraft};
use one_sitting::skirmish::{Flag, Gait, Game, Item};
use one_sitting::tr;

#[component]
fn OwnPage(title: String, children: Children) -> impl IntoView {
    view! { <Section title class="own-page" children /> }
}

/// From a game of the scenario that has not begun.
pub fn pack(game: &Game) -> AnyView {
    let scenario = ScenarioDraft::clone(game.scenario());
    let plan = game.map().map(|map| view! { <Plan map=map.without_secrets_or_starts() run=words::run(game) /> });
    let sheets = each(&scenario.characters, |sheet| {
        view! { <div class="own-page"><CharacterSheet handout=scenario.handout(sheet) secret=Secret::Folded /></div> }
    });
    let (cards, counters, ruler, roster, own_plan) =
        (cards(game), counters(game), ruler(game), roster(game), umpires_plan(game));
    let (title, read_aloud) = (scenario.title.clone(), paragraphs("", &scenario.read_aloud));
    let objective = paragraphs("outcome", &words::distances(&scenario.objective));
    view! {
        <div class="pack print-only">
            <Section title>{read_aloud}{objective}{plan}</Section>
            {sheets}
            <OwnPage title=tr!("Equipment, to cut out")>{cards}</OwnPage>
            <OwnPage title=tr!("Counters and a ruler, to cut out")>
                {ruler}{counters}
            </OwnPage>
            <UmpiresPages>{own_plan}{roster}<UmpiresNotes scenario /></UmpiresPages>
        </div>
    }
    .into_any()
}

/// One for each thing that a character carries. None tells who has it.
fn cards(game: &Game) -> AnyView {
    let carried = |item: &&Item| {
        game.scenario().characters.iter().flat_map(|sheet| &sheet.kit).filter(|name| **name == item.name).count()
    };
    let copies = game.armoury().items().iter().flat_map(|item| std::iter::repeat_n(item, carried(&item)));
    let card = |item: &Item| {
        let weight = tr!("Weighs {weight}.", weight = item.weight);
        view! {
            <Card
                label=words::term(&item.name)
                words=words::sentences([sheet_words::item(game.scenario(), item), weight])
            />
        }
    };
    view! { <div class="item-cards">{each(copies, card)}</div> }.into_any()
}

/// Enemies go by number alone, so that the page gives nobody away.
fn counters(game: &Game) -> AnyView {
    let players = each(game.players(), |figure| text("chit", figure.name()));
    let enemies = each(1..=game.enemies().len(), |number| text("chit foe", number));
    let states =
        [Flag::Bleeding, Flag::Down, Flag::UnderFire, Flag::Evading, Flag::Stoppage, Flag::Unloaded].map(words::flag);
    let markers = each(states.iter().flat_map(|state| [state; 4]), |state| text("chit", state.clone()));
    let tracks = each(game.counters().filter(|counter| counter.1.public), |(_, counter, _)| {
        let steps = each(0..=counter.most, |value| text("chit", counter.shown(value)));
        view! { <p class="label">{counter.name.to_owned()}</p><div class="chits">{steps}</div> }
    });
    view! { <div class="chits">{players}{enemies}{markers}</div>{tracks} }.into_any()
}

/// In real inches. One that is longer than the page goes on in a second strip.
fn ruler(game: &Game) -> AnyView {
    let [walk, run] = [Gait::Walk, Gait::Run].map(|gait| game.scenario().reach(gait));
    let inch = |inch: i32| {
        let gait = match Inches::from(inch) {
            length if length == run => tr!("Run"),
            length if length == walk => tr!("Walk"),
            _ => String::new(),
        };
        view! { <li>{words::facts([gait, words::short_length(inch.into())])}</li> }
    };
    view! { <ol class="ruler">{each(1..=run.into(), inch)}</ol> }.into_any()
}

fn roster(game: &Game) -> Vec<AnyView> {
    let scenario = game.scenario();
    let secrets = each(
        &scenario.characters,
        |sheet| view! { <p><b>{words::labelled(&sheet.name, "")}</b>{sheet.secret.clone()}</p> },
    );
    let batch = |Batch { count, sheet, .. }: &Batch| {
        let boxes = each(game.figures().filter(|figure| figure.sheet.name == sheet.name), |figure| {
            let base = figure.base().map(|base| base.to_string());
            view! { <div class="boxes"><b>{base}</b>{each(0..sheet.hits(), |_| view! { <i></i> })}</div> }
        });
        let values = sheet.scores().map(|(name, score)| format!("{}\u{a0}{}", words::term(name), score.get()));
        let kit = sheet.kit_counts().into_iter().map(|(name, count)| words::counted(&words::term(name), count));
        let lines = [
            words::facts(values),
            words::facts(kit.chain(sheet_words::traits(sheet))),
            sheet.background.clone(),
            sheet.secret.clone(),
        ];
        let card = view! { <Card label=words::counted(&sheet.name, (*count).into()) words=lines.join("\n\n") /> };
        view! { <div class="keep-together">{card}<div class="row">{boxes}</div></div> }
    };
    secrets.into_iter().chain(each(&scenario.enemies, batch)).collect()
}
