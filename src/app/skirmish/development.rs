//! Skill levels won and lost by good and poor play.

use super::figure_state::flag_switch;
use super::{Session, clipboard, words};
use crate::app::widgets::*;
use leptos::prelude::*;
use one_sitting::skirmish::{Action, *};

pub fn screen(session: Session, game: &Game) -> AnyView {
    let drafts = session.drafts;
    let chosen =
        game.players().find(|figure| drafts.number("developing") == Some(figure.id.0.into())).or(game.players().next());
    let chip = |figure: &Figure| {
        let (id, is_on) = (figure.id, chosen.is_some_and(|chosen| chosen.id == figure.id));
        view! { <Chip label=figure.name() is_on=is_on on_tap=move || drafts.choose_number("developing", id.0.into()) /> }.into_any()
    };
    let hint = format!(
        "Only if they will play again. Good play earns up to {MAX_GAIN} skill levels, and poor play costs up to {MAX_LOSS}."
    );
    let notes: Vec<String> = session.with_log(|log| {
        log.events()
            .filter_map(|report| if let Action::Note(note) = &report.action { Some(note.clone()) } else { None })
            .collect()
    });
    view! {
        <Heading kicker="Development" title="What did they learn?" hint=hint />
        <div class="row">{each(game.players(), chip)}</div>
        {maybe(chosen.map(|figure| skills(session, game, figure)))}
        <Card label="Your notes" words=notes.join("\n\n") />
        <div class="actions">{clipboard::next(session, "Write the report")}</div>
    }
    .into_any()
}

fn skills(session: Session, game: &Game, figure: &Figure) -> AnyView {
    let id = figure.id;
    let fate = when(figure.is_out(), || {
        view! {
            <div class="row">
                {text("", "Out at the end. You decide:")}{flag_switch(session, figure, Flag::Dead, "Dead")}
            </div>
        }
        .into_any()
    });
    let developed = game.developed_sheet(figure);
    let stepper = |((skill, before), (_, now)): (&(String, Score), &(String, Score))| {
        let (before, now, name) = (before.get(), now.get(), skill.clone());
        let action = move |value: i32| Action::Develop(id, name.clone(), (value - before) as i8);
        let [lowest, highest] =
            [now - 1, now + 1].map(|value| if session.allows(&action(value)) { value } else { now });
        let label = if now == before { skill.clone() } else { format!("{skill} {}", words::signed(now - before)) };
        view! {
            <Stepper
                label=label
                value=now
                range=lowest..=highest
                on_change=Callback::new(move |value| session.play_at_once(action(value)))
            />
        }
        .into_any()
    };
    let [gained, lost] = game.development_totals(id);
    let steppers = when(game.survivors().any(|survivor| survivor.id == id), || {
        let label = format!("{}: {gained} gained, {lost} lost", words::with_player(figure));
        view! { <Group label=label look="scores" content=each(figure.sheet.skills.iter().zip(&developed.skills), stepper) /> }.into_any()
    });
    view! {
        {fate}
        {steppers}
    }
    .into_any()
}
