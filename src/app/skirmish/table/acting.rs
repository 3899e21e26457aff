//! The figure that is acting, and a tab for each thing that it can do.

use super::aid::Aid;
use super::events::reminders;
use super::figure_state::FigureState;
use super::kit::Kit;
use super::melee::Melee;
use super::moves::Moves;
use super::selection::{Tab, selection};
use super::shot::Shoot;
use super::skill_test::Test;
use crate::app::skirmish::table::summary::Summary;
use crate::app::skirmish::{open_game, words};
use crate::app::state::route::Overlay;
use crate::app::widgets::*;
use leptos::prelude::*;
use one_sitting::skirmish::{Action, *};
use one_sitting::tr;

fn tab_name(tab: Tab) -> String {
    match tab {
        Tab::Shoot => tr!("Shoot"),
        Tab::Melee => tr!("Melee"),
        Tab::Test => tr!("Test"),
        Tab::Move => tr!("Move"),
        Tab::Aid => tr!("Aid"),
        Tab::Kit => tr!("Kit"),
        Tab::State => tr!("State"),
        Tab::Throw => tr!("Throw"),
    }
}

#[component]
pub(super) fn Acting(actor: FigureId) -> impl IntoView {
    let (game, selection) = (open_game(), selection());
    let open = Memo::new(move |_| selection.get().tab(&game.state()));
    let title = move || {
        let game = game.state();
        let (actors, targets) = (selection.get().actors(&game), selection.get().targets(&game));
        let who = match actors.len() {
            ..=1 if targets.is_empty() => game.find(actor).map(words::with_player).unwrap_or_default(),
            ..=2 => words::names(&game, &actors),
            count => {
                tr!("{name} and {n} other" | "{name} and {n} others" % count - 1, name = words::name(&game, actor))
            }
        };
        if targets.is_empty() { who } else { format!("{who} › {}", words::names(&game, &targets)) }
    };
    let tab = move |tab: Tab| {
        let choose = move || selection.update(|selection| selection.tab = Some(tab));
        view! { <Chip is_on=move || open.get() == tab on_tap=choose>{tab_name(tab)}</Chip> }
    };
    let body = move |tab| match tab {
        Tab::Shoot => view! { <Shoot actor /> }.into_any(),
        Tab::Melee => view! { <Melee actor /> }.into_any(),
        Tab::Test => view! { <Test actor /> }.into_any(),
        Tab::Move => view! { <Moves actor /> }.into_any(),
        Tab::Aid => view! { <Aid actor /> }.into_any(),
        Tab::Kit => view! { <Kit actor /> }.into_any(),
        Tab::Throw => {
            view! { <p class="waiting">{tr!("Tap the map where it is aimed, up to a run away.")}</p> }.into_any()
        }
        Tab::State => view! { <FigureState id=actor /> }.into_any(),
    };
    let throw = move || Action::Act(actor, Deed::Throw);
    let aim_or_throw = move || match game.state().is_on_screen() {
        true => selection.update(|selection| selection.tab = Some(Tab::Throw)),
        false => game.play(throw()),
    };
    // A token has no room for this, as a tile has.
    let state = move || {
        let game = game.state();
        let shown = selection.get().targets(&game).pop().unwrap_or(actor);
        let figure = game.find(shown).filter(|figure| game.is_on_screen() && figure.side != Side::Player)?;
        Some(words::facts([words::name(&game, shown), Summary::of(&game, figure).in_words()]))
    };
    view! {
        <div class="row">
            <h1>{title}</h1>
            <When is=move || game.state().find(actor).is_some_and(|figure| figure.is(Flag::Hidden))>
                <Button on_tap=move || game.play(Action::Set(actor, Setting::Flag(Flag::Hidden, false)))>
                    {tr!("Reveal")}
                </Button>
            </When>
            <WholeBatch />
            <Button look=Look::Quiet on_tap=move || Overlay::Sheet(actor.0).open()>{tr!("Sheet")}</Button>
            <Button look=Look::Quiet on_tap=move || selection.clear()>{tr!("Cancel")}</Button>
        </div>
        <p class="hint">{state}</p>
        <div class="row tabs">
            {each(Tab::ALL, tab)}
            <Button
                name=tr!("Throw a grenade")
                disabled=move || !game.allows(&throw())
                on_tap=aim_or_throw
            >
                {tr!("Throw")}
            </Button>
        </div>
        <Switch on=move || open.get() children=body />
        <Each of=move || game.with_log(reminders) let:words>
            <details class="fold">
                <summary>{tr!("This turn's directions")}</summary>
                <p class="reminder">{words}</p>
            </details>
        </Each>
    }
}

#[component]
fn WholeBatch() -> impl IntoView {
    let (game, selection) = (open_game(), selection());
    let is_on = move || !selection.get().companions.is_empty();
    let flip = move || {
        selection
            .update(|it| if it.companions.is_empty() { it.take_in_batch(&game.state()) } else { it.companions.clear() })
    };
    view! {
        <When is=move || !selection.get().rest_of_batch(&game.state()).is_empty()>
            <Chip is_on on_tap=flip>{tr!("Whole batch")}</Chip>
        </When>
    }
}
