//! The card of a shot or a blow, with the modifiers that the map has found. The rest are behind Adjust.

use super::choosing::{Adjust, Condition};
use crate::app::skirmish::open_game;
use crate::app::skirmish::table::acting::Who;
use crate::app::skirmish::table::roll::{Allowed, Needs, OneOff};
use crate::app::skirmish::table::selection::selection;
use crate::app::skirmish::words;
use crate::app::state::watched::watched;
use crate::app::widgets::{Button, Each, Look, Step, Switch, When};
use leptos::prelude::*;
use one_sitting::skirmish::{Activity, Alternative, FigureId, Modifier, Selection};
use one_sitting::tr;

#[component]
pub fn Attack(actor: FigureId) -> impl IntoView {
    let (game, selection) = (open_game(), selection());
    let action = watched(move || selection.get().attack(&game.state(), actor));
    let target = watched(move || selection.get().targets(&game.state()).first().copied());
    let switch_to = move |tab: Activity, label: String| {
        view! { <Button on_tap=move || selection.update(|it| it.tab = Some(tab))>{label}</Button> }.into_any()
    };
    let alternative = move |alternative| match alternative {
        Some(Alternative::Aim(aim)) => {
            view! { <Button on_tap=move || game.play(aim.clone())>{tr!("Aim")}</Button> }.into_any()
        }
        Some(Alternative::Strike) => switch_to(Activity::Melee, tr!("Melee")),
        Some(Alternative::Shoot) => switch_to(Activity::Shoot, tr!("Shoot")),
        None => ().into_any(),
    };
    let choose = move |target| {
        let label = tr!("Have {name} act", name = words::name(&game.state(), target));
        view! { <Button look=Look::Quiet on_tap=move || selection.try_set(Selection::of(target))>{label}</Button> }
    };
    let to_choose = move || target.get().filter(|_| game.state().has_umpire());
    let otherwise = move || view! { <Each of=to_choose children=choose /><Adjust /> };
    view! {
        <Who />
        <Each of=move || target.get() let:id><Condition id /></Each>
        <Allowed action otherwise let:choice>
            <Needs choice />
            <div class="row card-buttons">
                <When is=move || selection.get().can_burst(&game.state())>
                    <OneOff modifier=Modifier::Burst switch=|chosen| &mut chosen.burst />
                </When>
                <Switch on=move || selection.get().alternative(&game.state()) children=alternative />
                <Adjust />
                <Step on_tap=move || game.play(choice.get().action)>{tr!("Roll")}</Step>
            </div>
        </Allowed>

    }
}
