//! The figure that is acting, and a tab for each thing that it can do.

use super::aid::Aid;
use super::figure_state::{FigureState, flag_switch};
use super::idea::Idea;
use super::kit::Kit;
use super::melee::Melee;
use super::moves::Moves;
use super::selection::selection;
use super::shot::Shoot;
use super::skill_test::Test;
use super::throw::Throw;
use crate::app::pages::opens;
use crate::app::skirmish::{open_game, words};
use crate::app::state::route::Overlay;
use crate::app::widgets::{Button, Chip, Look, Switch, When, each};
use leptos::prelude::*;
use one_sitting::skirmish::views::present_order;
use one_sitting::skirmish::{Action, Activity, Deed, FigureId, Flag};
use one_sitting::tr;

fn tab_name(tab: Activity) -> String {
    match tab {
        Activity::Shoot => tr!("Shoot"),
        Activity::Melee => tr!("Melee"),
        Activity::Test => tr!("Test"),
        Activity::Move => tr!("Move"),
        Activity::Aid => tr!("Aid"),
        Activity::Kit => tr!("Kit"),
        Activity::State => tr!("State"),
        Activity::Throw => tr!("Throw"),
        Activity::Idea => tr!("Try something else"),
    }
}

#[component]
pub fn Acting(actor: FigureId) -> impl IntoView {
    let (game, selection) = (open_game(), selection());
    let open = Memo::new(move |_| selection.get().tab(&game.state()));
    let tab = move |tab: Activity| {
        let choose = move || selection.update(|selection| selection.tab = Some(tab));
        view! { <Chip is_on=move || open.get() == tab on_tap=choose>{tab_name(tab)}</Chip> }
    };
    let throw = move || match selection.get().grenade(&game.state()).filter(|_| !game.state().is_on_screen()) {
        None => selection.update(|selection| selection.tab = Some(Activity::Throw)),
        item => game.play(Action::Act { figure: actor, deed: Deed::Throw { item } }),
    };
    view! {
        <div class="row">
            <Who />
            <Reveal actor />
            <WholeBatch />
            {opens(Overlay::Sheet(actor.0), tr!("Sheet"))}
            <When is=move || !game.state().is_on_screen()>
                <Button look=Look::Quiet on_tap=move || selection.clear()>{tr!("Cancel")}</Button>
            </When>
        </div>
        <p class="hint">{move || present_order(&game.state(), actor)}</p>
        <div class="row tabs">
            {each(Activity::TABS, tab)}
            <Button name=tr!("Throw a grenade") disabled=move || !selection.get().can_throw(&game.state()) on_tap=throw>
                {tr!("Throw")}
            </Button>
        </div>
        <Switch on=move || open.get() let:tab>{form(actor, tab)}</Switch>
    }
}

pub fn form(actor: FigureId, tab: Activity) -> AnyView {
    match tab {
        Activity::Shoot => view! { <Shoot actor /> }.into_any(),
        Activity::Melee => view! { <Melee actor /> }.into_any(),
        Activity::Test => view! { <Test actor /> }.into_any(),
        Activity::Move => view! { <Moves actor /> }.into_any(),
        Activity::Aid => view! { <Aid actor /> }.into_any(),
        Activity::Kit => view! { <Kit actor /> }.into_any(),
        Activity::Throw => view! { <Throw actor /> }.into_any(),
        Activity::State => view! { <FigureState id=actor /> }.into_any(),
        Activity::Idea => view! { <Idea actor /> }.into_any(),
    }
}

/// Who is acting, and on whom.
#[component]
pub fn Who() -> impl IntoView {
    let (game, selection) = (open_game(), selection());
    let title = move || {
        let (game, selection) = (game.state(), selection.get());
        words::who_at_whom(&game, &selection.actors(&game), &selection.targets(&game))
    };
    view! { <h1>{title}</h1> }
}

#[component]
pub fn Reveal(actor: FigureId) -> impl IntoView {
    let (is_hidden, reveal) = flag_switch(actor, Flag::Hidden);
    view! { <When is=is_hidden><Button on_tap=reveal>{tr!("Reveal")}</Button></When> }
}

#[component]
pub fn WholeBatch() -> impl IntoView {
    let (game, selection) = (open_game(), selection());
    let is_on = move || selection.get().is_several(&game.state());
    let flip = move || selection.update(|it| it.flip_batch(&game.state()));
    view! {
        <When is=move || !selection.get().rest_of_batch(&game.state()).is_empty()>
            <Chip is_on on_tap=flip>{tr!("Whole batch")}</Chip>
        </When>
    }
}
