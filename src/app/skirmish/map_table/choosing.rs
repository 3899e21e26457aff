//! The card behind More: what else a figure can do now, and the way to the umpire's say-so.

use crate::app::pages::opens;
use crate::app::skirmish::table::acting::{Reveal, Who, WholeBatch};
use crate::app::skirmish::table::roll::offer_button;
use crate::app::skirmish::table::selection::selection;
use crate::app::skirmish::{open_game, view, words};
use crate::app::state::route::Overlay;
use crate::app::widgets::{Button, Look, Switch, When, each};
use leptos::prelude::*;
use one_sitting::skirmish::{Activity, Characteristic, FigureId, Piece};
use one_sitting::tr;

#[component]
pub fn Choosing(actor: FigureId) -> impl IntoView {
    let (game, selection) = (open_game(), selection());
    let begin = move |tab| move || selection.update(|it| (it.tab, it.is_unfolded) = (Some(tab), false));
    let has_umpire = game.state().has_umpire();
    let have_an_idea = move || {
        selection.update(|it| it.skill = Characteristic::Intelligence.name().into());
        begin(Activity::Idea)();
    };
    let place = move || selection.update(|it| it.placing = Some(Piece::Figure(actor)));
    view! {
        <div class="row"><Who /><WholeBatch /></div>
        <Condition id=actor />
        <div class="row">
            <Reveal actor />
            <Switch on=move || selection.get().offers(&game.state()) let:offers>{each(offers, offer_button)}</Switch>
            <When is=move || selection.get().can_throw(&game.state())>
                <Button on_tap=begin(Activity::Throw)>{tr!("Throw a grenade")}</Button>
            </When>
            <When is=move || selection.get().can_pass_kit(&game.state())>
                <Button on_tap=begin(Activity::Kit)>{tr!("Kit")}</Button>
            </When>
            <When is=move || game.state().find(actor).is_some_and(|it| it.is_in_play())>
                {match has_umpire {
                    true => view! { <Button on_tap=begin(Activity::Test)>{tr!("Test")}</Button> }.into_any(),
                    false => view! { <Button on_tap=have_an_idea>{tr!("Try something else")}</Button> }.into_any(),
                }}
            </When>
        </div>
        <When is=has_umpire>
            <div class="row card-buttons">
                {opens(Overlay::Sheet(actor.0), tr!("Sheet"))}
                <Button look=Look::Quiet on_tap=place>{tr!("Just place")}</Button>
                <Adjust />
            </div>
        </When>
    }
}

/// What a tile would say, for which a token has no room.
#[component]
pub fn Condition(id: FigureId) -> impl IntoView {
    let figure = view::figure(id);
    view! { <p class="hint">{move || words::labelled(&figure.read().known_as, &figure.read().view.in_words())}</p> }
}

#[component]
pub fn Adjust() -> impl IntoView {
    let selection = selection();
    let unfold = move || selection.update(|it| (it.tab, it.is_unfolded) = (it.tab.or(Some(Activity::State)), true));
    open_game().state().has_umpire().then(|| view! { <Button look=Look::Quiet on_tap=unfold>{tr!("Adjust")}</Button> })
}
