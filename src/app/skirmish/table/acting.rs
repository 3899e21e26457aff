//! The figure that is acting, and a tab for each thing that it can do.

use super::aid::Aid;
use super::figure_state::{FigureState, flag_switch};
use super::kit::Kit;
use super::melee::Melee;
use super::moves::Moves;
use super::selection::selection;
use super::shot::Shoot;
use super::skill_test::Test;
use super::throw::Throw;
use crate::app::skirmish::{open_game, view, words};
use crate::app::state::route::Overlay;
use crate::app::widgets::{Button, Chip, Each, Look, Switch, When, each};
use leptos::prelude::*;
use one_sitting::skirmish::Action;
use one_sitting::skirmish::Activity;
use one_sitting::skirmish::Refusal;
use one_sitting::skirmish::views::UmpiresFigure;
use one_sitting::skirmish::{Deed, FigureId, Flag, Side};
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
    let tab = move |tab: Activity| {
        let choose = move || selection.update(|selection| selection.tab = Some(tab));
        view! { <Chip is_on=move || open.get() == tab on_tap=choose>{tab_name(tab)}</Chip> }
    };
    let body = move |tab| match tab {
        Activity::Shoot => view! { <Shoot actor /> }.into_any(),
        Activity::Melee => view! { <Melee actor /> }.into_any(),
        Activity::Test => view! { <Test actor /> }.into_any(),
        Activity::Move => view! { <Moves actor /> }.into_any(),
        Activity::Aid => view! { <Aid actor /> }.into_any(),
        Activity::Kit => view! { <Kit actor /> }.into_any(),
        Activity::Throw => view! { <Throw actor /> }.into_any(),
        Activity::State => view! { <FigureState id=actor /> }.into_any(),
    };
    let throw =
        move || Action::Act { figure: actor, deed: Deed::Throw { item: selection.get().grenade(&game.state()) } };
    let aim_or_throw = move || match game.state().is_on_screen() || selection.get().grenade(&game.state()).is_none() {
        true => selection.update(|selection| selection.tab = Some(Activity::Throw)),
        false => game.play(throw()),
    };
    let can_throw = move || matches!(game.with_log(|log| log.check(&throw())), Ok(()) | Err(Refusal::WhichGrenade));
    // A token has no room for this, as a tile has.
    let state = move || {
        let game = game.state();
        let shown = selection.get().targets(&game).pop().unwrap_or(actor);
        let figure = game.find(shown).filter(|figure| game.is_on_screen() && figure.side != Side::Player)?;
        Some(words::facts([words::name(&game, shown), UmpiresFigure::of(&game, figure).view.in_words()]))
    };
    let (is_hidden, reveal) = flag_switch(actor, Flag::Hidden);
    view! {
        <div class="row">
            <h1>{title}</h1>
            <When is=is_hidden><Button on_tap=reveal>{tr!("Reveal")}</Button></When>
            <WholeBatch />
            <Button look=Look::Quiet on_tap=move || Overlay::Sheet(actor.0).open()>{tr!("Sheet")}</Button>
            <Button look=Look::Quiet on_tap=move || selection.clear()>{tr!("Cancel")}</Button>
        </div>
        <p class="hint">{state}</p>
        <div class="row tabs">
            {each(Activity::TABS, tab)}
            <Button
                name=tr!("Throw a grenade")
                disabled=move || !can_throw()
                on_tap=aim_or_throw
            >
                {tr!("Throw")}
            </Button>
        </div>
        <Switch on=move || open.get() children=body />
        <Each of=|| view::turn().get().reminders let:words>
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
