//! The card while nothing is being set up: an event that is due, the last roll, and any deed that is at hand.

use crate::app::skirmish::table::events::{Directions, DueEvent};
use crate::app::skirmish::table::result::{LatestResult, latest};
use crate::app::skirmish::table::roll::offer_button;
use crate::app::skirmish::table::selection::selection;
use crate::app::skirmish::{open_game, view, words};
use crate::app::state::draft::Draft;
use crate::app::state::settings;
use crate::app::state::watched::watched;
use crate::app::widgets::{Button, Each, Group, Look, Switch, When, each};
use leptos::prelude::*;
use one_sitting::skirmish::Choice;
use one_sitting::skirmish::views::since_the_last_move;
use one_sitting::tr;
use serde::{Deserialize, Serialize};

/// What the umpire has put away: a result by its place in the log, and directions by their words.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Closed {
    result: Option<usize>,
    directions: Vec<String>,
}

#[derive(Clone, Copy)]
pub struct News {
    closed: Draft<Closed>,
    due: ReadSignal<Vec<u8>>,
    /// These leave out what has been put away.
    result: ReadSignal<Option<usize>>,
    directions: ReadSignal<Vec<String>>,
    at_hand: ReadSignal<Vec<Choice>>,
}

impl News {
    pub fn open() -> Self {
        let (game, selection, turn) = (open_game(), selection(), view::turn());
        let closed = Draft::<Closed>::open(game.key("closed"));
        let rolled = watched(move || game.with_log(latest).filter(|it| !it.1.working.is_empty()).map(|it| it.0));
        let alone =
            watched(move || Some(selection.get().actors(&game.state())).filter(|all| all.len() == 1).map(|all| all[0]));
        News {
            closed,
            due: watched(move || turn.get().due_events),
            result: watched(move || rolled.get().filter(|&at| closed.get().result != Some(at))),
            directions: watched(move || {
                turn.get().reminders.into_iter().filter(|it| !closed.get().directions.contains(it)).collect()
            }),
            at_hand: watched(move || alone.get().map(|id| game.state().deeds_at_hand(id)).unwrap_or_default()),
        }
    }

    /// Reactive.
    pub fn is_any(self) -> bool {
        self.is_long() || self.result.get().is_some() || !self.at_hand.read().is_empty()
    }

    /// Reactive.
    pub fn is_long(self) -> bool {
        !self.due.read().is_empty() || !self.directions.read().is_empty()
    }

    pub fn put_result_away(self) {
        if let result @ Some(_) = self.result.get() {
            self.closed.update(|closed| closed.result = result);
        }
    }

    pub fn bring_back(self) {
        self.closed.clear();
    }
}

#[component]
pub fn NewsCard(news: News) -> impl IntoView {
    let News { closed, due, result, directions, at_hand } = news;
    let (game, selection, turn) = (open_game(), selection(), view::turn());
    let close = move || match result.get() {
        None => closed.update(|closed| closed.directions = turn.get().reminders),
        Some(_) => news.put_result_away(),
    };
    let earlier = watched(move || game.with_log(|log| since_the_last_move(log, settings::units())));
    let actor = move || words::names(&game.state(), &selection.get().actors(&game.state()));
    view! {
        <When is=move || result.get().is_some()>
            {move || each(earlier.get(), |told| view! { <p class="hint">{told}</p> })}
            <LatestResult />
        </When>
        <Each of=move || due.get() let:index><DueEvent index /></Each>
        <Directions of=directions />
        <When is=move || !at_hand.read().is_empty()>
            <Group label=actor class="at-hand">
                <Switch on=move || at_hand.get() let:offers>{each(offers, offer_button)}</Switch>
            </Group>
        </When>
        <When is=move || result.get().is_some() || !directions.read().is_empty()>
            <div class="row card-buttons"><Button look=Look::Quiet on_tap=close>{tr!("Close")}</Button></div>
        </When>
    }
}
