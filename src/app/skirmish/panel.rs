//! The middle of the table: the deed being set up, or else what has just happened.

use super::selection::{Selection, Tab};
use super::{Session, deeds, figure_state, results, words};
use crate::app::real_dice;
use crate::app::route::Overlay;
use crate::app::widgets::*;
use leptos::prelude::*;
use one_sitting::skirmish::scenario::TimedEvent;
use one_sitting::skirmish::{Action, *};

const FIRST_TURN: &str = "“Who's next?” picks a figure at random. Ask what they do, and set it up here. When all have had their move, end the turn.";

pub fn content(session: Session) -> AnyView {
    if let Some(prompt) = real_dice::prompt(session) {
        return prompt;
    }
    let game = session.game();
    let selection = Selection::of(session.drafts, &game);
    match (game.grenade(), selection.actor) {
        (Some(grenade), _) => blast(session, &game, grenade, selection.targets),
        (None, Some(actor)) => acting(session, &game, game.figure(actor), &selection),
        (None, None) => at_rest(session, &game),
    }
}

fn at_rest(session: Session, game: &Game) -> AnyView {
    view! {
        <div class="row spread">
            <h1>{format!("Turn {}", game.turn())}</h1>
            {paragraph("hint", "Tap who acts, then their target.")}
        </div>
        {when(
            game.turn() == 1 && game.figures().all(|figure| !figure.is(Flag::Acted)),
            || paragraph("waiting", FIRST_TURN),
        )}
        {each(game.due_events(), |(index, event)| due_event(session, game, index, event))}
        {results::latest(session)}
        {when(game.due_events().next().is_none(), || upcoming(game))}
    }
    .into_any()
}

fn upcoming(game: &Game) -> AnyView {
    let next = game
        .scenario()
        .events
        .iter()
        .filter(|event| u16::from(event.turn) > game.turn())
        .min_by_key(|event| event.turn);
    maybe(next.map(|event| paragraph("hint upcoming", format!("Coming in turn {}: {}", event.turn, event.text))))
}

fn due_event(session: Session, game: &Game, index: u8, event: &TimedEvent) -> AnyView {
    let label = match &game.revealed_by(event)[..] {
        [] => "Done".into(),
        few @ ([_] | [_, _]) => format!("Done, and reveal {}", words::names(game, few)),
        many => format!("Done, and reveal {} figures", many.len()),
    };
    view! {
        <div class="card event">
            {paragraph("kicker", format!("Turn {}: tell it in your own words", event.turn))}
            {paragraph("", &event.text)} <div class="row">
                <Button label=label on_tap=move || session.play(Action::PlayEvent(index)) />
            </div>
        </div>
    }
    .into_any()
}

fn acting(session: Session, game: &Game, actor: &Figure, selection: &Selection) -> AnyView {
    let (id, Selection { targets, tab, .. }) = (actor.id, selection);
    let title = match &targets[..] {
        [_, ..] if tab.takes_target() => format!("{} › {}", words::name(game, id), words::names(game, targets)),
        _ => words::with_player(actor),
    };
    let tab_chip = |each: Tab| {
        view! { <Chip label=each.name() is_on={each == *tab} on_tap=move || each.choose(session.drafts) /> }.into_any()
    };
    let throw = Action::Act(id, Deed::Throw);
    let body = match tab {
        Tab::Shoot => deeds::shoot(session, game, actor, targets),
        Tab::Melee => deeds::melee(session, game, actor, targets.first().copied()),
        Tab::Test => deeds::test(session, actor),
        Tab::Move => deeds::moves(session, game, actor),
        Tab::Aid => deeds::aid(session, game, actor, targets.first().copied()),
        Tab::State => figure_state::controls(session, actor),
    };
    view! {
        <div class="row">
            <h1>{title}</h1>
            <Button label="Sheet" look="quiet" on_tap=move || Overlay::Sheet(id.0.into()).open() />
            <Button label="Cancel" look="quiet" on_tap=move || Selection::start(session, None) />
        </div>
        <div class="row tabs">
            {each(Tab::ALL, tab_chip)}
            <Button
                label="Throw"
                name="Throw a grenade".into()
                disabled=!session.allows(&throw)
                on_tap=move || session.play(throw.clone())
            />
        </div>
        {body}
    }
    .into_any()
}

fn blast(session: Session, game: &Game, grenade: Grenade, caught: Vec<FigureId>) -> AnyView {
    let last = caught.last().map(|&id| {
        view! { <Group label=words::name(game, id) content=figure_state::postures(session, game.figure(id)) /> }
            .into_any()
    });
    let action = Action::Blast(caught);
    view! {
        <h1>{format!("{}'s grenade lands {}", words::name(game, grenade.thrower), words::scatter(grenade.inches))}</h1>
        {paragraph(
            "",
            format!(
                "Measure that from where it was aimed, up to {} away. You judge the blast: tap everyone that it catches, friends too.",
                words::runs(game, 1),
            ),
        )}
        {maybe(last)}
        {deeds::roll(session, action, "It catches nobody")}
    }
    .into_any()
}
