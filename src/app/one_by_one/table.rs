//! What is always at hand in a game: the bar, the seats, and the screen for the phase between them.

use super::parts::windows;
use super::*;
use crate::app::real_dice;
use crate::app::route::{Overlay, Route};
use crate::app::session::Worded;
use crate::app::widgets::*;
use leptos::prelude::*;
use one_sitting::one_by_one::{Game, Limit, Order, Phase, SceneKind};

pub fn table(session: Session) -> AnyView {
    session.redraw_when_uncovered();
    let page = view! {
        <header class="bar">
            <Link to=Route::Home label="Home" look="quiet back" />
            {live_by(move || session.with_log(|log| living(log.state())), move || windows(&session.game()))}
            {history(session)}
            <div class="row tools">
                <Button label="Story" name="Story so far".into() look="quiet" on_tap=|| Overlay::Story.open() />
                <Button label="Rules" look="quiet" on_tap=|| Overlay::Rules.open() />
                <Button label="Pause" look="pause" on_tap=|| Overlay::Pause.open() />
            </div>
        </header>
        {live(move || screen(session))}
        {seat_tiles::all(session)}
    };
    let overlay = Callback::new(move |overlay| match overlay {
        Overlay::Rules => Some(rules()),
        Overlay::Story => Some(story_so_far(&session.game())),
        Overlay::Pause => Some(pause(&session.game())),
        Overlay::Options => Some(table_options::dialog(session)),
        Overlay::Sheet(number) => session.game().seats().nth(number.into()).map(|seat| sheet::dialog(session, seat)),
        _ => None,
    });
    view! { <Layers page=page.into_any() overlay=overlay look="game" /> }.into_any()
}

fn screen(session: Session) -> AnyView {
    let game = session.game();
    let prompt = real_dice::prompt(session);
    let name = if prompt.is_some() { "dice".into() } else { game.screen() };
    let content = prompt.unwrap_or_else(|| match game.phase() {
        Phase::Limits => limits::screen(session, &game),
        Phase::FirstLap(seat) => laps::first(session, &game, *seat),
        Phase::SecondLap(seat) => laps::second(session, &game, *seat),
        Phase::RollOff(_) | Phase::Cast => cast::screen(session, &game),
        Phase::Crisis => scene::crisis(session, &game),
        Phase::Framing(lead) => frame::screen(session, &game, *lead),
        Phase::Scene(scene) => scene::screen(session, &game, scene),
        Phase::Resolution(scene) => roll::choice(session, &game, scene),
        Phase::HandBack(scene, roll) => roll::hand_back(session, &game, scene, *roll),
        Phase::SurvivalRoll(scene, roll) => roll::survival(session, &game, scene, *roll),
        Phase::Aftermath(played) => aftermath::screen(session, &game, played),
        Phase::Climax(survivor) => climax::screen(session, &game, *survivor),
        Phase::Credits(survivor, ending) => credits::screen(session, &game, game.finale(*survivor, *ending)),
    });
    let is_flashback = game.scene().is_some_and(|scene| scene.kind == SceneKind::Flashback);
    let class = format!(
        "screen at-{}{}",
        name.split(' ').next().unwrap_or_default(),
        if is_flashback { " flashback" } else { "" }
    );
    view! {
        <main class=class data-screen=name tabindex="0">
            {content}
        </main>
    }
    .into_any()
}

fn living(game: &Game) -> String {
    game.seats().map(|seat| if game.is_alive(seat) { 'o' } else { 'x' }).collect()
}

pub fn rules() -> AnyView {
    view! { <Dialog title="The rules of One by One" content=view! { <RuleBook markdown=RULES /> }.into_any() /> }
        .into_any()
}

fn story_so_far(game: &Game) -> AnyView {
    let content = view! {
        {windows(game)}
        <Chapters story=game.story(Order::AsPlayed) />
    };
    view! { <Dialog title="Story so far" content=content.into_any() /> }.into_any()
}

/// A safety tool. It is no action: nothing records who paused, or that anyone did.
fn pause(game: &Game) -> AnyView {
    let agreed = |limit: Limit| {
        let topics: Vec<&str> = game.limits().iter().filter(|set| set.1 == limit).map(|set| set.0.as_str()).collect();
        view! { <Card label=words::limit(limit) words=topics.join(", ") /> }.into_any()
    };
    let content = view! {
        {paragraph("aloud", "Someone wants a moment. Nobody has to say who, or why.")}
        {paragraph("", "Take a break, skip ahead, or change what just happened. Carry on when everyone is ready.")}
        {each([Limit::LeaveOut, Limit::OffScreen], agreed)}
    };
    view! { <Dialog title="Paused" look="paused" close="Carry on" content=content.into_any() /> }.into_any()
}
