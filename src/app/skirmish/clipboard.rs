//! The umpire's side of a game: the bar, the screen for the phase, and what can be laid over it.

use super::*;
use crate::app::browser::device;
use crate::app::real_dice;
use crate::app::route::{Overlay, Route};
use crate::app::session::Worded;
use crate::app::widgets::*;
use leptos::prelude::*;
use one_sitting::skirmish::Phase;

pub fn clipboard(session: Session) -> AnyView {
    device::set_theme("field", &session.game().scenario().title);
    // Behind a veil none of the umpire's page exists, so nothing of it can be glimpsed or found.
    live_by(move || session.drafts.get(veil::DRAFT), move || veil::screen(session).unwrap_or_else(|| umpire(session)))
}

fn umpire(session: Session) -> AnyView {
    let page = live_by(
        move || session.with_log(|log| log.state().screen()),
        move || match session.game().phase() {
            Phase::Play => play::page(session),
            _ => view! {
                {bar(session, reference_buttons())}
                {live(move || screen(session))}
            }
            .into_any(),
        },
    );
    let overlay = Callback::new(move |overlay| match overlay {
        Overlay::Rules => Some(reference::rules()),
        Overlay::Tables => Some(reference::tables(session)),
        Overlay::Log => Some(results::log(session)),
        Overlay::Notes => Some(briefing::dialog(session)),
        Overlay::Add => Some(muster::dialog(session)),
        Overlay::Sheet(number) => {
            session.game().figures().nth(number.into()).map(|figure| sheet_form::dialog(session, figure))
        }
        _ => None,
    });
    session.redraw_when_uncovered();
    view! { <Layers page=page overlay=overlay look="game clipboard" /> }.into_any()
}

pub fn bar(session: Session, tools: AnyView) -> AnyView {
    view! {
        <header class="bar">
            <Link to=Route::Home label="Home" look="quiet back" />
            {history(session)}
            <div class="row tools">{tools}</div>
        </header>
    }
    .into_any()
}

pub fn reference_buttons() -> AnyView {
    each(
        [("Notes", Overlay::Notes), ("Log", Overlay::Log), ("Tables", Overlay::Tables), ("Rules", Overlay::Rules)],
        |(label, overlay)| view! { <Button label=label look="quiet" on_tap=move || overlay.open() /> }.into_any(),
    )
}

fn screen(session: Session) -> AnyView {
    let game = session.game();
    let content = real_dice::prompt(session).unwrap_or_else(|| match game.phase() {
        Phase::Muster => muster::screen(session, &game),
        Phase::Briefing => briefing::screen(session, &game),
        Phase::Play => nothing(),
        Phase::Arguments => arguments::screen(session, &game),
        Phase::Development => development::screen(session, &game),
        Phase::Report => after_action::screen(session, &game),
    });
    view! {
        <main class=format!("screen at-{}", game.screen()) data-screen=game.screen() tabindex="0">
            {content}
        </main>
    }
    .into_any()
}

pub fn next(session: Session, label: &'static str) -> AnyView {
    view! { <Button label=label look="primary" on_tap=move || session.play(one_sitting::skirmish::Action::Next) /> }
        .into_any()
}
