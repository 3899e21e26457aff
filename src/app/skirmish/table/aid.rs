//! Bandaging, getting up again, and seeing to a gun.

use super::roll::{Allowed, AnotherTry, QuickDeed, Roll, offer_button};
use super::selection::selection;
use crate::app::skirmish::open_game;
use crate::app::state::open_game::Playable;
use crate::app::widgets::{Each, When};
use leptos::prelude::*;
use one_sitting::skirmish::Action;
use one_sitting::skirmish::{Deed, Figure, FigureId, Flag, Game, Refusal, Side};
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
        <QuickDeed actor deed=Deed::ClearStoppage />
        <When is=move || game.allows(&Action::Act { figure: actor, deed: Deed::ClearStoppage })>
            <AnotherTry actor tried=|| Figure::STOPPAGE.to_owned() />
        </When>
        <p class="error">{move || is_out_of_magazines().then(|| Game::refusal(&Refusal::NoMagazine))}</p>
        <QuickDeed actor deed=Deed::Reload />
    }
}

#[component]
pub fn Aid(actor: FigureId) -> impl IntoView {
    let (game, selection) = (open_game(), selection());
    let patients = move || {
        let game = game.state();
        let is_player = |id: FigureId| game.find(id).is_some_and(|figure| figure.side == Side::Player);
        let tapped = selection.get().targets(&game);
        let friends =
            game.figures().map(|it| it.id).filter(|id| is_player(*id) == is_player(actor) && !tapped.contains(id));
        friends.collect::<Vec<_>>()
    };
    let bandage = move |patient| view! { <QuickDeed actor deed={Deed::Bandage { patient }} /> };
    let tapped = move |patient| {
        let action = Action::Act { figure: actor, deed: Deed::Bandage { patient } };
        view! { <Allowed action let:choice><div class="row">{move || offer_button(choice.get())}</div></Allowed> }
    };
    let on_their_feet = move || {
        let advice = tr!("Bandage a friend who is wounded, or reload. Each takes the move, and no roll. \
             To bandage an enemy, tap them.");
        view! {
            <p class="hint">{advice}</p>
            <div class="row">
                <Each of=patients children=bandage />
                <GunRemedies actor />
            </div>
            <Each of=move || selection.get().targets(&game.state()) children=tapped />
        }
    };
    view! {
        <When is=move || game.allows(&Action::Act { figure: actor, deed: Deed::Recover }) otherwise=on_their_feet>
            <p>{tr!("Knocked down. Recovering takes the move, and only someone else can bandage them.")}</p>
            <Roll action=Action::Act { figure: actor, deed: Deed::Recover } />
        </When>
    }
}
