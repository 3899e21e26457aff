//! Bandaging, getting up again, and seeing to a gun.

use super::roll::{AnotherTry, QuickDeed, Roll};
use super::selection::selection;
use crate::app::skirmish::{open_game, words};
use crate::app::state::open_game::Playable;
use crate::app::widgets::{Each, When};
use leptos::prelude::*;
use one_sitting::skirmish::Action;
use one_sitting::skirmish::{Activity, Choice, Deed, Figure, FigureId, Flag, Game, Refusal, Side};
use one_sitting::tr;

#[component]
pub fn GunRemedies(actor: FigureId) -> impl IntoView {
    let game = open_game();
    let is_out_of_magazines = move || {
        game.state().find(actor).is_some_and(|figure| figure.is(Flag::Unloaded))
            && game.with_log(|log| log.check(&Action::Act { figure: actor, deed: Deed::Reload }))
                == Err(Refusal::NoMagazine)
    };
    view! {
        <QuickDeed actor deed=Deed::ClearStoppage label=tr!("Clear the stoppage") />
        <When is=move || game.allows(&Action::Act { figure: actor, deed: Deed::ClearStoppage })>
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
        let near =
            game.figures().map(|it| it.id).filter(|id| is_player(*id) == is_player(actor) || tapped.contains(id));
        let patient = |choice: Choice| match choice.action {
            Action::Act { deed: Deed::Bandage { patient }, .. } => {
                Some((patient, tr!("Bandage {name}", name = words::name(&game, patient))))
            }
            _ => None,
        };
        game.choices_for(actor, Activity::Aid, &near.collect::<Vec<_>>())
            .into_iter()
            .filter_map(patient)
            .collect::<Vec<_>>()
    };
    let bandage = move |(patient, label)| view! { <QuickDeed actor deed={Deed::Bandage { patient }} label /> };
    let on_their_feet = move || {
        let advice = tr!("Bandage a friend who is wounded, or reload. Each takes the move, and no roll. \
             To bandage an enemy, tap them.");
        view! {
            <p class="hint">{advice}</p>
            <div class="row">
                <Each of=patients children=bandage />
                <GunRemedies actor />
            </div>
        }
    };
    view! {
        <When is=move || game.allows(&Action::Act { figure: actor, deed: Deed::Recover }) otherwise=on_their_feet>
            <p>{tr!("Knocked down. Recovering takes the move, and only someone else can bandage them.")}</p>
            <Roll action=Action::Act { figure: actor, deed: Deed::Recover } />
        </When>
    }
}
