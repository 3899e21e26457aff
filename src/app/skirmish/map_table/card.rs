//! The one card that lies on the map: what it shows, and where.

use super::attack::Attack;
use super::choosing::Choosing;
use super::going::Going;
use super::menu::{Aside, AsideCard, Opened};
use super::news::{News, NewsCard};
use crate::app::pages::DicePrompt;
use crate::app::skirmish::map::board::Board;
use crate::app::skirmish::map::clearing::Clearing;
use crate::app::skirmish::table::acting::{Acting, Who, form};
use crate::app::skirmish::table::blast::Blast;
use crate::app::skirmish::table::selection::selection;
use crate::app::skirmish::table::tiles::Chosen;
use crate::app::skirmish::tablet::tablet;
use crate::app::skirmish::{open_game, words};
use crate::app::state::watched::watched;
use crate::app::widgets::Switch;
use leptos::prelude::*;
use one_sitting::skirmish::views::pointed_at;
use one_sitting::skirmish::{Activity, FigureId, Grenade, Intent, Point};
use one_sitting::tr;

/// In pixels, for a card that holds a whole form.
const TALL: f64 = 560.0;
const ROUND: [[f64; 2]; 4] = [[1.0, 1.0], [1.0, -1.0], [-1.0, 1.0], [-1.0, -1.0]];

#[derive(Clone, Copy, PartialEq)]
enum Showing {
    Nothing,
    Dice,
    Aside(Opened),
    Blast(Grenade),
    News,
    Placing,
    Going,
    Attack(FigureId),
    Choosing(FigureId),
    Form(FigureId, Activity),
    /// With a tab for every form.
    Adjusting(FigureId),
}

#[component]
pub fn Card(board: Board, chosen: ReadSignal<Chosen>, aside: Aside, news: News) -> impl IntoView {
    let (game, selection, tablet) = (open_game(), selection(), tablet());
    let showing = watched(move || match (aside.get(), game.state().grenade(), selection.get().intent(&game.state())) {
        (Some(opened), ..) => Showing::Aside(opened),
        _ if game.is_rolling() => Showing::Dice,
        (_, Some(grenade), _) if !tablet.is_moving() => Showing::Blast(grenade),
        (.., Intent::Nothing) if news.is_any() => Showing::News,
        (.., Intent::Nothing) => Showing::Nothing,
        (.., Intent::Placing(_)) => Showing::Placing,
        (.., Intent::Going) => Showing::Going,
        (.., Intent::Attack(actor)) => Showing::Attack(actor),
        (.., Intent::Choosing(actor)) => Showing::Choosing(actor),
        (.., Intent::Form(actor, tab)) if tab == Activity::Throw || !selection.get().is_unfolded => {
            Showing::Form(actor, tab)
        }
        (.., Intent::Form(actor, _)) => Showing::Adjusting(actor),
    });
    let is_tall = move || {
        matches!(
            showing.get(),
            Showing::Adjusting(_) | Showing::Dice | Showing::Form(_, Activity::Test | Activity::Idea)
        )
    };
    let clearing = watched(move || {
        let (viewport, Chosen { actors, targets }) = (board.surface.viewport.get(), chosen.get());
        let spots = |is_wanted: &dyn Fn(&FigureId) -> bool| -> Vec<_> {
            board
                .places
                .read()
                .iter()
                .filter(|place| is_wanted(&place.id))
                .map(|place| viewport.spot(place.at))
                .collect()
        };
        let ground: Option<Point> = selection.get().spot.or(game.state().thrown().map(|throw| throw.landing));
        let mut seen = [spots(&|id| actors.first() == Some(id)), spots(&|id| targets.contains(id))].concat();
        seen.extend(pointed_at(&game.state()).into_iter().take(1).chain(ground).map(|at| viewport.spot(at)));
        // The ground round the actor is where the next tap is likeliest.
        let mut others = spots(&|_| true);
        let far = words::run(&game.state()).get() * viewport.scale() * 0.7;
        others.extend(
            seen.first().into_iter().flat_map(|[x, y]| ROUND.map(|[right, down]| [x + right * far, y + down * far])),
        );
        match showing.get() {
            Showing::Aside(_) => Clearing::find(viewport.window, &[], &[], None),
            Showing::News if news.is_long() => Clearing::find(viewport.window, &seen, &others, Some(TALL * 0.7)),
            _ => Clearing::find(viewport.window, &seen, &others, is_tall().then_some(TALL)),
        }
    });
    let draw = move |showing| match showing {
        Showing::Nothing => ().into_any(),
        Showing::Dice => view! { <DicePrompt game /> }.into_any(),
        Showing::Aside(opened) => view! { <AsideCard aside opened board news /> }.into_any(),
        Showing::Blast(grenade) => view! { <Blast grenade /> }.into_any(),
        Showing::News => view! { <NewsCard news /> }.into_any(),
        Showing::Placing => view! { <p>{tr!("Tap where it goes.")}</p> }.into_any(),
        Showing::Going => Going().into_any(),
        Showing::Attack(actor) => view! { <Attack actor /> }.into_any(),
        Showing::Choosing(actor) => view! { <Choosing actor /> }.into_any(),
        Showing::Form(actor, tab) => view! { <Who />{form(actor, tab)} }.into_any(),
        Showing::Adjusting(actor) => view! { <Acting actor /> }.into_any(),
    };
    let (is_dragging, pixels) = (watched(move || board.is_dragging()), move |axis: usize| {
        move || format!("{}px", clearing.get().size[axis] as i32)
    });
    view! {
        <div
            class="panel map-card"
            class:at-right=move || clearing.get().is_right
            class:at-foot=move || clearing.get().is_low
            class:steady=move || matches!(showing.get(), Showing::Adjusting(_))
            class:lifted=is_dragging
            hidden=move || showing.get() == Showing::Nothing
            style:--width=pixels(0)
            style:--room=pixels(1)
        >
            <Switch on=move || showing.get() children=draw />
        </div>
    }
}
