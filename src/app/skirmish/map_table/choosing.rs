//! The card behind More: what else a figure can do now, and the way to the umpire's say-so.

use crate::app::pages::opens;
use crate::app::skirmish::table::acting::{Reveal, Who, WholeBatch};
use crate::app::skirmish::table::roll::offer_button;
use crate::app::skirmish::table::selection::selection;
use crate::app::skirmish::{open_game, view};
use crate::app::state::route::Overlay;
use crate::app::widgets::{Button, Look, Switch, When, each};
use leptos::prelude::*;
use one_sitting::skirmish::{Activity, FigureId, Piece};
use one_sitting::tr;

#[component]
pub fn Choosing(actor: FigureId) -> impl IntoView {
    let (game, selection) = (open_game(), selection());
    let begin = move |tab| move || selection.update(|it| (it.tab, it.is_unfolded) = (Some(tab), false));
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
                <Button on_tap=begin(Activity::Test)>{tr!("Test")}</Button>
            </When>
        </div>
        <div class="row card-buttons">
            {opens(Overlay::Sheet(actor.0), tr!("Sheet"))}
            <Button look=Look::Quiet on_tap=place>{tr!("Just place")}</Button>
            <Adjust />
        </div>
    }
}

/// What a tile would say, for which a token has no room.
#[component]
pub fn Condition(id: FigureId) -> impl IntoView {
    let figure = view::figure(id);
    view! { <p class="hint">{move || figure.read().view.in_words()}</p> }
}

#[component]
pub fn Adjust() -> impl IntoView {
    let selection = selection();
    let unfold = move || selection.update(|it| (it.tab, it.is_unfolded) = (it.tab.or(Some(Activity::State)), true));
    view! { <Button look=Look::Quiet on_tap=unfold>{tr!("Adjust")}</Button> }
}
