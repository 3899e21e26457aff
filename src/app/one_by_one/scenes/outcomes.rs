//! A resolution table with no words: only which faces kill whom. The words are a tap away.

use super::rows::Rows;
use crate::app::one_by_one::view;
use crate::app::one_by_one::{open_game, words};
use crate::app::pages::OverlayDialog;
use crate::app::state::route::Overlay;
use crate::app::widgets::{each, text};
use leptos::prelude::*;
use one_sitting::dice::{Die, Roll};
use one_sitting::one_by_one::Outcome;
use one_sitting::one_by_one::{Scene, SceneKind, Seat};
use one_sitting::tr;

fn outcome_words([lead, supporting]: [Seat; 2], outcome: Option<Outcome>) -> String {
    let [lead, supporting] = [lead, supporting].map(words::character);
    match outcome {
        Some(Outcome::LeadDies) => tr!("{character} dies", character = lead),
        Some(Outcome::SurvivalRoll) => tr!("Survival roll"),
        Some(Outcome::SupportingDies) => tr!("{character} dies", character = supporting),
        None => tr!("A complication, and nobody dies. Higher is kinder to {lead}.", lead),
    }
}

#[component]
pub fn Outcomes(scene: Scene, #[prop(optional)] lit: Option<Roll>) -> impl IntoView {
    let (game, pair) = (open_game().state(), [scene.lead, scene.supporting]);
    let outcome = |roll: &Roll| (scene.kind == SceneKind::Continuing).then(|| *roll.row(&game.script().outcomes()));
    let faces: Vec<Roll> = Die::D8.rolls().collect();
    let run = |run: &[Roll]| {
        let is_lit = |roll: &Roll| lit.is_some_and(|lit| lit.face() == roll.face());
        let outcome = outcome(&run[0]);
        let class = match outcome {
            Some(Outcome::LeadDies) => "harm",
            Some(Outcome::SurvivalRoll) | None => "risk",
            Some(Outcome::SupportingDies) => "other",
        };
        let numbers = each(run, |roll| view! { <b class:lit=is_lit(roll)>{roll.face()}</b> });
        view! {
            <li class=class class:lit=run.iter().any(is_lit) style:flex-grow=run.len().to_string()>
                <span class="faces">{numbers}</span>
                {text("outcome", move || outcome_words(pair, outcome))}
            </li>
        }
    };
    view! { <ol class="outcomes">{each(faces.chunk_by(|one, other| outcome(one) == outcome(other)), run)}</ol> }
}

#[component]
pub fn WholeTableDialog(scene: Scene) -> impl IntoView {
    let (game, Scene { kind, lead, supporting, .. }) = (open_game(), scene.clone());
    let rows = move || {
        let game = game.state();
        game.rows(kind.table(), Some(&game.names(lead, supporting, None)))
    };
    let dice = move || game.state().player(lead).hand.sizes();
    view! {
        <OverlayDialog overlay=Overlay::Tables title=tr!("How this scene can end")>
            <Outcomes scene=scene.clone() />
            <Rows title=tr!("Each row, and the dice that reach it") rows dice />
        </OverlayDialog>
    }
}
