//! One player's secret briefing, behind its cover.

use crate::app::browser::focus;
use crate::app::pages::{CharacterSheet, LinkPanel, Secret, link_to};
use crate::app::skirmish::{open_game, words};
use crate::app::state::cover::{self, Showing};
use crate::app::widgets::{Button, Heading, Look, When, qr_code};
use leptos::prelude::*;
use one_sitting::save::write_handout;
use one_sitting::skirmish::FigureId;
use one_sitting::skirmish::scenario::ScenarioDraft;
use one_sitting::tr;

#[component]
pub fn SecretBriefing(id: FigureId) -> impl IntoView {
    let game = open_game();
    // Not a draft: a reload must land on the cover.
    let is_open = RwSignal::new(false);
    let pass_on = Callback::new(move |()| {
        let next = game.state().players().map(|figure| figure.id).find(|other| other.0 > id.0);
        match next {
            None if !game.state().has_umpire() => cover::lift(),
            next => cover::raise(game.id(), next.map_or(Showing::HandBack, Showing::Briefing)),
        }
    });
    let cover = move || {
        let reader = game.state().find(id).map(words::with_player).unwrap_or_default();
        view! {
            <div class="cover">
                <Heading
                    kicker=tr!("Secret briefing")
                    title=tr!("For {reader} only", reader)
                    hint=tr!("Hold the tablet so that nobody else can see.")
                />
                <div class="row centred">
                    <Button look=Look::Primary on_tap=move || is_open.set(true)>{tr!("Show my briefing")}</Button>
                    <Button on_tap=pass_on>{tr!("Skip")}</Button>
                </div>
            </div>
        }
    };
    let opened = move || {
        let game = game.state();
        game.find(id)
            .map(|it| view! { <Opened handout=game.scenario().handout(&it.sheet) hits_lost=it.hits_lost() pass_on /> })
    };
    view! { <When is=is_open otherwise=cover>{opened()}</When> }
}

#[component]
fn Opened(handout: ScenarioDraft, hits_lost: u8, pass_on: Callback<()>) -> impl IntoView {
    focus::start_of_screen();
    let address = link_to(&write_handout(&handout, hits_lost));
    let for_the_phone = match qr_code(&address, tr!("QR code for your sheet")) {
        Some(code) => view! {
            {code}
            <p class="hint">{tr!("Scan this to keep your sheet on your phone. It holds only your own secret.")}</p>
        }
        .into_any(),
        None => view! {
            <p class="hint">{tr!("This briefing is too long for a QR code. Send yourself the link.")}</p>
            <LinkPanel address title=handout.title.clone() />
        }
        .into_any(),
    };
    view! {
        <div class="columns handout">
            <div class="stack">
                <h1 class="kicker">{tr!("Your briefing")}</h1>
                <CharacterSheet handout hits_lost secret=Secret::Shown />
            </div>
            <div class="stack">
                {for_the_phone}
                <Button look=Look::Primary on_tap=pass_on>{tr!("Hide it and pass on")}</Button>
            </div>
        </div>
    }
}
