//! The tablet in the players' hands: the table as they may see it, and briefings behind covers.
//!
//! Which veil is drawn is a draft and not an address, so neither Back nor a reload lifts it.

use super::tiles::Face;
use super::{Session, handout, results, words};
use crate::app::browser::device;
use crate::app::widgets::*;
use crate::app::{notices, share};
use leptos::prelude::*;
use one_sitting::skirmish::{Figure, FigureId, Game, PlayersView, Side};

pub const DRAFT: &str = "veil";
const REPORTS_SHOWN: usize = 8;

fn draw(session: Session, veil: &str) {
    // The last thing said aloud or shown may have named a hidden figure.
    notices::hush();
    device::shield();
    session.drafts.choose(DRAFT, veil);
}

pub fn show_table(session: Session) {
    draw(session, "table");
}

pub fn cover(session: Session, figure: FigureId) {
    draw(session, &figure.0.to_string());
}

pub fn screen(session: Session) -> Option<AnyView> {
    let (veil, game) = (session.drafts.get(DRAFT), session.game());
    let content = match (veil.as_str(), game.players().find(|figure| figure.id.0.to_string() == veil)) {
        ("", _) => return None,
        ("table", _) => live(move || table(session)),
        (_, Some(figure)) => covered(session, &game, figure),
        _ => view! {
            <div class="cover">
                <Heading title="Hand the tablet back to the umpire" />
            </div>
        }
        .into_any(),
    };
    Some(
        view! {
            <main class="screen veiled" data-screen=format!("veil {veil}")>
                {content}
                {way_back(session)}
            </main>
        }
        .into_any(),
    )
}

/// Two taps in two places, so that nobody does it by accident.
fn way_back(session: Session) -> AnyView {
    let is_asking = RwSignal::new(false);
    live(move || {
        let choices = match is_asking.get() {
            false => {
                view! { <Button label="Back to the umpire's view" look="quiet" on_tap=move || is_asking.set(true) /> }
                    .into_any()
            }
            true => view! {
                <Button label="I am the umpire" on_tap=move || draw(session, "") />
                <Button label="Stay here, I am a player" on_tap=move || is_asking.set(false) />
            }
            .into_any(),
        };
        view! {
            <div class="actions">
                {paragraph(
                    "hint aside",
                    "Covers stop glances, not snooping: everything is still stored on this device.",
                )}{choices}
            </div>
        }
        .into_any()
    })
}

fn table(session: Session) -> AnyView {
    session.with_log(|log| {
        let (game, seen) = (log.state(), PlayersView::of(log, REPORTS_SHOWN));
        let side = |is_players: bool| {
            let figures = seen.figures.iter().filter(|figure| (figure.side == Side::Player) == is_players);
            view! { <div class="seen">{each(figures, |figure| Face::of(figure, "").still())}</div> }.into_any()
        };
        view! {
            <Heading kicker=game.scenario().title.clone() title=format!("Turn {}", game.turn()) />
            {side(true)}
            {side(false)}
            <ol class="log">{each(&seen.reports, |report| results::entry(game, report))}</ol>
        }
        .into_any()
    })
}

fn covered(session: Session, game: &Game, figure: &Figure) -> AnyView {
    // Not a draft: a reload must land on the cover.
    let is_open = RwSignal::new(false);
    let (reader, story) = (words::with_player(figure), handout::story(game, figure));
    let next = game.players().skip_while(|other| other.id != figure.id).nth(1).map(|next| next.id);
    let pass = move || match next {
        Some(next) => cover(session, next),
        None => draw(session, "done"),
    };
    let open = move || {
        device::shield();
        is_open.set(true);
    };
    live(move || match is_open.get() {
        false => view! {
            <div class="cover">
                <Heading
                    kicker="Secret briefing"
                    title=format!("For {reader} only")
                    hint="Hold the tablet so that nobody else can see."
                />
                <div class="row centred">
                    <Button label="Show my briefing" look="primary" on_tap=open />
                    <Button label="Skip" on_tap=pass />
                </div>
            </div>
        }
        .into_any(),
        true => view! {
            <div class="columns handout">
                <div class="stack">
                    <h1 class="kicker">"Your briefing"</h1>
                    <Chapters story=story.clone() />
                </div>
                <div class="stack">
                    {share::sheet_code(&story)}<Button label="Hide it and pass on" look="primary" on_tap=pass />
                </div>
            </div>
        }
        .into_any(),
    })
}
