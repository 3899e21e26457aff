//! The after-action report, and the way on for the survivors.

use crate::app::browser::entropy;
use crate::app::pages::{StoryButtons, StoryLink};
use crate::app::skirmish::open_game;
use crate::app::skirmish::setup::library;
use crate::app::state::route::Route;
use crate::app::state::{content, maps, settings};
use crate::app::widgets::{ActionPicker, Button, Chapters, Heading, When};
use leptos::prelude::*;
use one_sitting::save::Kind;
use one_sitting::skirmish::scenario::ScenarioDraft;
use one_sitting::skirmish::views;
use one_sitting::story::Story;
use one_sitting::tr;

#[component]
pub fn AfterActionReport() -> impl IntoView {
    let game = open_game();
    let story = Memo::new(move |_| game.with_log(|log| views::after_action_report(log, settings::units())));
    let Story { title, subtitle, .. } = story.get();
    view! {
        <div class="masthead"><Heading kicker=tr!("After-action report") title hint=subtitle /></div>
        <div class="row centred controls"><StoryButtons story /></div>
        <StoryLink story key=game.key("sharing") />
        <When is=move || game.state().survivors().next().is_some()><CarryOn /></When>
        <div class="book"><Chapters story /></div>
    }
}

#[component]
fn CarryOn() -> impl IntoView {
    let game = open_game();
    content::fetch_soon(content::Shelf::of(Kind::Scenario));
    let genre = game.state().scenario().genre;
    let scenarios = Memo::new(move |_| {
        let playable = library::readable().filter(|scenario| scenario.problems().is_empty());
        playable.chain([ScenarioDraft::blank(&tr!("A quick game"), genre)]).collect::<Vec<_>>()
    });
    let titles = move || scenarios.read().iter().map(|scenario| scenario.title.clone()).collect::<Vec<_>>();
    let carry = move |at: usize| library::start(game.state().carry_survivors_into(scenarios.get().swap_remove(at)));
    let battle = move || {
        maps::battle_keys()[0].store(&game.state().next_battle(entropy::seed()));
        Route::Battle.go();
    };
    view! {
        <div class="row centred controls">
            <Button on_tap=battle>{tr!("On to another battle")}</Button>
            <ActionPicker
                label=tr!("Carry the survivors into another scenario")
                verb=tr!("Start it")
                options=titles
                on_pick=Callback::new(carry)
            />
        </div>
        <p class="hint credits controls">
            {tr!("That starts a new game. Each survivor takes over one character's place and secret aim.")}
        </p>
    }
}
