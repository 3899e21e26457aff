//! Bandaging, getting up again, and seeing to a gun.

use super::roll::{AnotherTry, QuickDeed, Roll};
use super::selection::selection;
use crate::app::skirmish::{open_game, words};
use crate::app::state::open_game::Playable;
use crate::app::widgets::*;
use leptos::prelude::*;
use one_sitting::skirmish::{Action, *};
use one_sitting::tr;

#[component]
pub fn GunRemedies(actor: FigureId) -> impl IntoView {
    let game = open_game();
    let is_out_of_magazines = move || {
        game.state().find(actor).is_some_and(|figure| figure.is(Flag::Unloaded))
            && game.with_log(|log| log.check(&Action::Act(actor, Deed::Reload))) == Err(Refusal::NoMagazine)
    };
    view! {
        <QuickDeed actor deed=Deed::ClearStoppage label=tr!("Clear the stoppage") />
        <When is=move || game.allows(&Action::Act(actor, Deed::ClearStoppage))>
            <AnotherTry actor tried=|| Figure::STOPPAGE.to_owned() />
        </When>
        <p class="error">{move || is_out_of_magazines().then(|| Game::refusal(&Refusal::NoMagazine))}</p>
        <QuickDeed actor deed=Deed::Reload label=tr!("Reload") />
    }
}

#[component]
pub fn Aid(actor: FigureId) -> impl IntoView {
    let (game, selection) = (open_game(), selection());
    let patients = move || {
        let game = game.state();
        let is_player = |id: FigureId| game.find(id).is_some_and(|figure| figure.side == Side::Player);
        let tapped = selection.get().targets(&game);
        let is_near = |id: &FigureId| is_player(*id) == is_player(actor) || tapped.contains(id);
        let bleeding = game.figures().filter(|figure| figure.needs_bandage()).map(|figure| figure.id);
        bleeding
            .filter(is_near)
            .map(|id| (id, tr!("Bandage {name}", name = words::name(&game, id))))
            .collect::<Vec<_>>()
    };
    let on_their_feet = move || {
        let advice = tr!("Bandage a friend who is wounded, or reload. Each takes the move, and no roll. \
             To bandage an enemy, tap them.");
        view! {
            <p class="hint">{advice}</p>
            <div class="row">
                <Each of=patients let:patient><QuickDeed actor deed=Deed::Bandage(patient.0) label=patient.1 /></Each>
                <GunRemedies actor />
            </div>
        }
    };
    view! {
        <When is=move || game.allows(&Action::Act(actor, Deed::Recover)) otherwise=on_their_feet>
            <p>{tr!("Knocked down. Recovering takes the move, and only someone else can bandage them.")}</p>
            <Roll action=Action::Act(actor, Deed::Recover) />
        </When>
    }
}
