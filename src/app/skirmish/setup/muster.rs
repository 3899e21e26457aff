//! Who is in the game, before it begins.

use super::add_figures::{NewEnemiesForm, NewPlayerForm, Playing};
use super::ground::Ground;
use crate::app::skirmish::sheet::{SheetText, figure_text};
use crate::app::skirmish::{open_game, words};
use crate::app::state::route::Overlay;
use crate::app::widgets::*;
use leptos::prelude::*;
use one_sitting::skirmish::{Action, Figure, FigureId, Side};
use one_sitting::tr;

#[component]
pub fn Muster() -> impl IntoView {
    let game = open_game();
    let scenario = game.state().scenario().clone();
    let is_quick_start = scenario.figure_count() == 0;
    let hint = match scenario.scaling {
        scaling if !scaling.is_empty() => scaling,
        _ if is_quick_start => tr!("Name each player's character, then add the opposition."),
        _ => tr!("Switch off any figure that you do not need."),
    };
    let side = move |is_players: bool| {
        let game = game.state();
        let mut side: Vec<_> = game.figures().filter(|figure| (figure.side == Side::Player) == is_players).collect();
        side.sort_by_key(|figure| figure.base());
        side.iter().map(|figure| figure.id).collect::<Vec<_>>()
    };
    let onward = move || if game.state().has_briefing() { tr!("On to the briefing") } else { tr!("Start turn 1") };
    let add = || view! { <Button on_tap=|| Overlay::Add.open()>{tr!("Add figures")}</Button> };
    view! {
        <Heading kicker=scenario.title title=tr!("Who is on the table?") hint />
        <Ground />
        <div class="columns">
            <Section title=tr!("Players")>
                <Each of=move || side(true) let:id><Mustered id /></Each>
                {is_quick_start.then(NewPlayerForm)}
            </Section>
            <Section title=if game.state().figures().any(Figure::is_neutral) { tr!("Enemies and others") } else { tr!("Enemies") }>
                <div class="roster"><Each of=move || side(false) let:id><Playing id /></Each></div>
                {is_quick_start.then(NewEnemiesForm)}
            </Section>
        </div>
        <div class="actions">
            {(!is_quick_start).then(add)}
            <Step on_tap=move || game.play(Action::Next)>{onward}</Step>
        </div>
    }
}

#[component]
fn Mustered(id: FigureId) -> impl IntoView {
    let game = open_game();
    let name = move || words::name(&game.state(), id);
    view! {
        <div class="mustered">
            <div>
                <Playing id />
                <p class="hint">{move || game.state().find(id).map(|figure| words::term(&figure.sheet.role))}</p>
            </div>
            <Field
                label=move || tr!("Who plays {name}", name = name())
                placeholder=tr!("Played by")
                class="bare"
                text=figure_text(id, SheetText::Player)
            />
            <Button
                look=Look::Quiet
                name=move || tr!("{name}'s sheet", name = name())
                on_tap=move || Overlay::Sheet(id.0).open()
            >
                {tr!("Sheet")}
            </Button>
        </div>
    }
}
