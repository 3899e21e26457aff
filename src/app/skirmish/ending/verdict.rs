//! Won or lost, and the secret aims laid open.

use crate::app::skirmish::table::result::LatestResult;
use crate::app::skirmish::{open_game, words};
use crate::app::state::watched::watched;
use crate::app::widgets::{Heading, Step, Toggle, each, text};
use leptos::prelude::*;
use one_sitting::skirmish::Action;
use one_sitting::skirmish::views::{AimView, VerdictView, aim_words};
use one_sitting::tr;

#[component]
pub fn Verdict() -> impl IntoView {
    let game = open_game();
    let VerdictView { title, words: told, aims } = VerdictView::of(&game.state())?;
    let aim = move |AimView { figure, name, secret, is_open, .. }| {
        let is_met = watched(move || game.state().outcome().is_some_and(|it| it.aims_met.contains(&figure)));
        let vote = move || game.play(Action::Vote { figure, is_met: !is_met.get() });
        let score = match is_open {
            true => {
                view! { <Toggle is_on=is_met on_tap=vote>{tr!("The table says that it was met")}</Toggle> }.into_any()
            }
            false => text("outcome", aim_words(is_met.get())),
        };
        let secret = words::distances(&secret);
        view! { <div class="card aim"><h2>{name}</h2><p>{secret}</p><div class="row">{score}</div></div> }
    };
    Some(view! {
        <div class="masthead"><Heading kicker=game.state().scenario().title.clone() title /></div>
        <p class="story">{words::distances(&told)}</p>
        {game.state().has_umpire().then(|| view! { <LatestResult /> })}
        <div class="cards">{each(aims, aim)}</div>
        <div class="actions">
            <Step on_tap=move || game.play(Action::Next)>{tr!("On to the closing arguments")}</Step>
        </div>
    })
}
