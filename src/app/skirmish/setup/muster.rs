//! Who is in the game, before it begins.

use super::add_figures::{NewEnemiesForm, NewPlayerForm, Playing};
use super::map_choice::MapChoice;
use super::outset::TableChoice;
use crate::app::skirmish::sheet::figure_text;
use crate::app::skirmish::{open_game, view, words};
use crate::app::state::route::Overlay;
use crate::app::widgets::{Button, Each, Field, Heading, Look, Section, Step};
use leptos::prelude::*;
use one_sitting::skirmish::{Action, Figure, FigureId, SheetText};
use one_sitting::tr;

#[component]
pub fn Muster() -> impl IntoView {
    let game = open_game();
    let scenario = game.state().scenario().clone();
    let is_quick_start = scenario.figure_count() == 0;
    let hint = match scenario.scaling.clone() {
        scaling if !scaling.is_empty() => scaling,
        _ if is_quick_start => tr!("Name each player's character, then add the opposition."),
        _ => tr!("Switch off any figure that you do not need."),
    };
    let listed = |are_players: bool| {
        view::part(move |table| {
            let mut figures: Vec<_> = table.figures.iter().map(|it| (it.view.base, it.view.id)).collect();
            figures.sort_by_key(|(base, _)| *base);
            figures.into_iter().filter(|it| it.0.is_none() == are_players).map(|it| it.1).collect::<Vec<_>>()
        })
    };
    let (players, others, has_briefing) = (listed(true), listed(false), view::part(|table| table.has_briefing));
    let has_neutrals = game.state().figures().any(Figure::is_neutral);
    let onward = move || if has_briefing.get() { tr!("On to the briefing") } else { tr!("Start turn 1") };
    let add = || view! { <Button on_tap=|| Overlay::Add.open()>{tr!("Add figures")}</Button> };
    view! {
        <Heading kicker=scenario.title.clone() title=tr!("Who is on the table?") hint />
        <MapChoice />
        {(!is_quick_start).then(TableChoice)}
        <div class="columns">
            <Section title=tr!("Players")>
                <Each of=move || players.get() let:id><Mustered id /></Each>
                {is_quick_start.then(NewPlayerForm)}
            </Section>
            <Section title=if has_neutrals { tr!("Enemies and others") } else { tr!("Enemies") }>
                <div class="roster"><Each of=move || others.get() let:id><Playing id /></Each></div>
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
    let (figure, name) = (view::figure(id), view::name(id));
    view! {
        <div class="mustered">
            <div>
                <Playing id />
                <p class="hint">{move || words::term(&figure.read().role)}</p>
            </div>
            <Field
                label=move || tr!("Who plays {name}", name = name.get())
                placeholder=tr!("Played by")
                class="bare"
                text=figure_text(id, SheetText::Player)
            />
            <Button
                look=Look::Quiet
                name=move || tr!("{name}'s sheet", name = name.get())
                on_tap=move || Overlay::Sheet(id.0).open()
            >
                {tr!("Sheet")}
            </Button>
        </div>
    }
}
