//! The card while nothing is being set up: an event that is due, the last roll, and any deed that is at hand.

use crate::app::skirmish::table::events::{Directions, DueEvent};
use crate::app::skirmish::table::result::{LatestResult, latest};
use crate::app::skirmish::table::roll::offer_button;
use crate::app::skirmish::table::selection::selection;
use crate::app::skirmish::{open_game, view};
use crate::app::state::draft::Draft;
use crate::app::state::watched::watched;
use crate::app::widgets::{Button, Each, Look, Switch, When, each};
use leptos::prelude::*;
use one_sitting::skirmish::Choice;
use one_sitting::tr;
use serde::{Deserialize, Serialize};

/// What the umpire has put away: a result by its place in the log, and a turn's directions.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Closed {
    result: Option<usize>,
    directions: Option<u16>,
}

#[derive(Clone, Copy)]
pub struct News {
    closed: Draft<Closed>,
    due: ReadSignal<Vec<u8>>,
    /// Each is `None` if there is none, or it has been put away.
    result: ReadSignal<Option<usize>>,
    directions: ReadSignal<Option<u16>>,
    at_hand: ReadSignal<Vec<Choice>>,
}

impl News {
    pub fn open() -> Self {
        let (game, selection, turn) = (open_game(), selection(), view::turn());
        let closed = Draft::<Closed>::open(game.key("closed"));
        let rolled = watched(move || game.with_log(latest).filter(|it| !it.1.working.is_empty()).map(|it| it.0));
        let directions = move || Some(turn.read().number).filter(|_| !turn.read().reminders.is_empty());
        let alone =
            watched(move || Some(selection.get().actors(&game.state())).filter(|all| all.len() == 1).map(|all| all[0]));
        News {
            closed,
            due: watched(move || turn.get().due_events),
            result: watched(move || rolled.get().filter(|&at| closed.get().result != Some(at))),
            directions: watched(move || directions().filter(|&turn| closed.get().directions != Some(turn))),
            at_hand: watched(move || alone.get().map(|id| game.state().deeds_at_hand(id)).unwrap_or_default()),
        }
    }

    /// Reactive.
    pub fn is_any(self) -> bool {
        self.is_long() || self.result.get().is_some() || !self.at_hand.read().is_empty()
    }

    /// Reactive.
    pub fn is_long(self) -> bool {
        !self.due.read().is_empty() || self.directions.get().is_some()
    }

    pub fn bring_back(self) {
        self.closed.clear();
    }
}

#[component]
pub fn NewsCard(news: News) -> impl IntoView {
    let News { closed, due, result, directions, at_hand } = news;
    let close = move || match (result.get(), directions.get()) {
        (None, directions) => closed.update(|closed| closed.directions = directions),
        (result, _) => closed.update(|closed| closed.result = result),
    };
    view! {
        <When is=move || result.get().is_some()><LatestResult /></When>
        <Each of=move || due.get() let:index><DueEvent index /></Each>
        <When is=move || directions.get().is_some()><Directions /></When>
        <div class="row card-buttons">
            <When is=move || result.get().is_some() || directions.get().is_some()>
                <Button look=Look::Quiet on_tap=close>{tr!("Close")}</Button>
            </When>
            <Switch on=move || at_hand.get() let:offers>{each(offers, offer_button)}</Switch>
        </div>
    }
}
