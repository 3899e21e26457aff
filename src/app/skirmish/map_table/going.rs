//! The card of a move or a throw, after a first tap on the ground.

use crate::app::skirmish::table::roll::Allowed;
use crate::app::skirmish::table::selection::selection;
use crate::app::skirmish::{open_game, words};
use crate::app::state::settings;
use crate::app::widgets::{Button, Each, Look, Step, Switch};
use leptos::prelude::*;
use one_sitting::skirmish::views::Outlook;
use one_sitting::skirmish::{Action, Choice, Piece, Selection};
use one_sitting::tr;

#[component]
pub fn Going() -> impl IntoView {
    let (game, selection) = (open_game(), selection());
    let words = move |choice: Memo<Choice>| {
        move || Outlook::of(&game.state(), &choice.read().action, settings::units()).map(|it| it.words).ok()
    };
    let card = move |action: Action| {
        let instead = StoredValue::new(action.clone());
        let instead = move || view! { <Instead of=instead.get_value() /> };
        view! {
            <Allowed action otherwise=instead let:choice>
                <h1>{words(choice)}</h1>
                <div class="row card-buttons">
                    {instead}
                    <Step on_tap=move || game.play(choice.get().action)>
                        {move || words::offer(&game.state(), &choice.read().action)}
                    </Step>
                </div>
            </Allowed>
        }
    };
    view! { <Switch on=move || selection.get().going(&game.state()) let:action>{action.map(card)}</Switch> }
}

/// What else the umpire may have meant: to put the figure there at no cost, or to move the thing that was tapped.
#[component]
fn Instead(of: Action) -> impl IntoView {
    let (game, selection) = (open_game(), selection());
    let (Action::MoveTo { figure, to, .. }, true) = (of, game.state().has_umpire()) else { return None };
    let place = move || game.play(Action::Place { piece: Piece::Figure(figure), at: to });
    let tapped = move || {
        game.state().loose_features().filter(|it| it.1.holds(to)).last().map(|(at, it)| (at, words::moving(it)))
    };
    let pick_up = move |(index, label): (u16, String)| {
        let pick_up =
            move || selection.try_set(Selection { placing: Some(Piece::Feature(index)), ..Selection::default() });
        view! { <Button look=Look::Quiet on_tap=pick_up>{label}</Button> }
    };
    Some(view! {
        <Each of=tapped children=pick_up />
        <Button look=Look::Quiet on_tap=place>{tr!("Just place")}</Button>
    })
}
