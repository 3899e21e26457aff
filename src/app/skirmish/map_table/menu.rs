//! What the bar opens on the map: the counters, and the menu.

use super::news::News;
use crate::app::pages::RealDiceToggle;
use crate::app::skirmish::map::board::Board;
use crate::app::skirmish::map::surface::ZoomButtons;
use crate::app::skirmish::players::second_screen::SecondScreenLink;
use crate::app::skirmish::setup::briefing::PassRound;
use crate::app::skirmish::table::counters::Counters;
use crate::app::skirmish::table::play::{EndTurn, GameButtons};
use crate::app::skirmish::table::selection::selection;
use crate::app::skirmish::{open_game, view, words};
use crate::app::state::watched::watched;
use crate::app::widgets::{Button, Chip, Look, When, each};
use leptos::prelude::*;
use one_sitting::skirmish::Selection;
use one_sitting::skirmish::views::terms;
use one_sitting::tr;

#[derive(Clone, Copy, PartialEq)]
pub enum Opened {
    Counters,
    Menu,
}

#[derive(Clone, Copy)]
pub struct Aside(RwSignal<Option<Opened>>);

impl Aside {
    /// It closes as soon as the game goes on.
    pub fn open() -> Self {
        let (game, selection, turn, opened) = (open_game(), selection(), view::turn(), RwSignal::new(None));
        let moment = watched(move || (selection.get(), turn.read().number, game.is_rolling()));
        Effect::watch(move || moment.track(), move |_, _, _| opened.maybe_update(|it| it.take().is_some()), false);
        Aside(opened)
    }

    /// Reactive.
    pub fn get(self) -> Option<Opened> {
        self.0.get()
    }

    fn flip(self, which: Opened) {
        self.0.set(Some(which).filter(|_| self.get() != Some(which)));
    }
}

#[component]
pub fn CounterWords(aside: Aside) -> impl IntoView {
    let game = open_game();
    let all = watched(move || {
        words::distances(&words::facts(terms::standing_facts(&game.state(), game.state().has_umpire())))
    });
    let is_on = move || aside.get() == Some(Opened::Counters);
    view! {
        <When is=move || !all.read().is_empty()>
            <Chip class="counter-words" is_on on_tap=move || aside.flip(Opened::Counters)><span>{all}</span></Chip>
        </When>
    }
}

#[component]
pub fn MenuButton(aside: Aside) -> impl IntoView {
    let is_on = move || aside.get() == Some(Opened::Menu);
    view! { <Chip class="menu" is_on on_tap=move || aside.flip(Opened::Menu)>{tr!("Menu")}</Chip> }
}

#[component]
pub fn AsideCard(aside: Aside, opened: Opened, board: Board, news: News) -> impl IntoView {
    let (game, turn, selection) = (open_game(), view::turn(), selection());
    let has_umpire = game.state().has_umpire();
    if opened == Opened::Counters {
        let close = view! { <Button look=Look::Quiet on_tap=move || aside.flip(opened)>{tr!("Close")}</Button> };
        let facts = move || {
            each(terms::standing_facts(&game.state(), false), |fact| view! { <p>{words::distances(&fact)}</p> })
        };
        let objective = game.state().scenario().objective.clone();
        return view! {
            <When is=has_umpire otherwise=move || facts><p>{words::distances(&objective)}</p><Counters /></When>
            <div class="row card-buttons">{close}</div>
        }
        .into_any();
    }
    let upcoming = move || {
        let (turn, event) = turn.get().upcoming?;
        Some(tr!("Coming in turn {turn}: {event}", turn, event = words::distances(&event)))
    };
    let bring_back = move || {
        aside.flip(opened);
        selection.update(Selection::start_again);
        news.bring_back();
    };
    view! {
        <div class="menu-items">
            <GameButtons />
            <Button look=Look::Quiet on_tap=bring_back>{tr!("Last result")}</Button>
            {(!has_umpire).then(|| view! { <PassRound look=Look::Quiet /><SecondScreenLink game /> })}
            <When is={move || has_umpire && turn.read().calls_left > 0}><EndTurn look=Look::Quiet /></When>
        </div>
        <div class="row"><RealDiceToggle /><div class="row tools"><ZoomButtons surface=board.surface /></div></div>
        <p class="hint">{upcoming}</p>
    }
    .into_any()
}
