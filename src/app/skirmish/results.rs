//! What came of an action, with its working: the card for the last, and the log of all.

use super::figure_state::flag_switch;
use super::selection::{Selection, Tab};
use super::{Session, narration, words};
use crate::app::widgets::*;
use leptos::prelude::*;
use one_sitting::skirmish::{Action, *};

const LOG_PAGE: usize = 60;

fn faces(line: &Working) -> Vec<u8> {
    match line {
        Working::Rolled { faces, .. } | Working::Scatter(faces) => faces.into(),
        Working::Hit { damage, .. } => damage.clone(),
        _ => Vec::new(),
    }
}

fn sums(line: &Working) -> String {
    match line {
        Working::Rolled { check, faces: [one, other], .. } => {
            format!("Rolled {one} and {other}, needing {} or less: {}.", check.needs(), words::terms(check))
        }
        _ => String::new(),
    }
}

/// The newest result, already applied. What the umpire may say about it is beside each line.
pub fn latest(session: Session) -> AnyView {
    let game = session.game();
    let shows = |report: &&Report| {
        !matches!(report.action, Action::Set(..) | Action::Edit(..) | Action::Call(_) | Action::Note(_))
    };
    let report = session.with_log(|log| log.events().rev().take(20).find(shows).cloned());
    let Some(report) = report
        .filter(|report| matches!(report.action, Action::Act(..) | Action::Argue(..)) || !report.working.is_empty())
    else {
        return nothing();
    };
    let (drafts, is_ruling) = (session.drafts, session.drafts.is_on("overruling") && game.can_overrule());
    let line = |line: &Working| {
        let dice = each(faces(line), |face| view! { <Pips face=face /> }.into_any());
        let choices = if is_ruling { rulings(session, &game, line) } else { follow_ups(session, &game, &report, line) };
        view! {
            <div class="working">
                <div class="tray">{dice}</div>
                <div class="landed">
                    {paragraph("outcome", narration::outcome(&game, line))}{paragraph("hint", sums(line))}
                    <div class="row">{choices}</div>
                </div>
            </div>
        }
        .into_any()
    };
    view! {
        <div class="card report">
            <div class="row spread">
                <h2>{words::capitalised(&narration::headline(&game, &report))}</h2>
                {when(
                    game.can_overrule(),
                    || {
                        view! { <Chip label="Overrule" is_on=is_ruling on_tap=move || drafts.toggle("overruling") /> }
                            .into_any()
                    },
                )}
            </div>
            {each(&report.working, line)}
            {next_for_actor(session, &game, &report.action)}
        </div>
    }
    .into_any()
}

/// A figure may move and then fire, or fire and then move. One that acted unseen may now be seen.
fn next_for_actor(session: Session, game: &Game, action: &Action) -> AnyView {
    let &Action::Act(id, ref deed) = action else { return nothing() };
    let then = |label: &'static str, tab: Tab, is_snap: bool| {
        let go_on = move || {
            Selection::start(session, Some(id));
            session.drafts.note("snap", if is_snap { "on" } else { "" });
            tab.choose(session.drafts);
        };
        view! { <Button label=label on_tap=go_on /> }.into_any()
    };
    let figure = game.figure(id);
    let second_half = match deed {
        Deed::Move(gait) if gait.allows_snap_shot() && game.gun_in_hand(figure).is_some() => {
            then("Then a snap shot", Tab::Shoot, true)
        }
        Deed::Shoot(shot) if shot.snap => then("Then move", Tab::Move, false),
        _ => nothing(),
    };
    view! {
        <div class="row">
            {second_half}{when(figure.is(Flag::Hidden), || flag_switch(session, figure, Flag::Hidden, "Still hidden"))}
        </div>
    }
    .into_any()
}

fn rulings(session: Session, game: &Game, line: &Working) -> AnyView {
    let Working::Rolled { check, verdict, .. } = line else { return nothing() };
    let subject = check.subject;
    each(check.verdicts().iter().filter(|other| *other != verdict), |&other| {
        let label = format!("Rule: {} {}", words::name(game, subject.figure), words::verdict(subject.purpose, other));
        view! { <Button label=label on_tap=move || session.play(Action::Overrule(subject, other)) /> }.into_any()
    })
}

/// The things that the rules leave to the umpire: whether a target ducks, what a mishap is, and who is dead.
fn follow_ups(session: Session, game: &Game, report: &Report, line: &Working) -> AnyView {
    let chip = |figure: FigureId, flag: Flag, label: &str| flag_switch(session, game.figure(figure), flag, label);
    match *line {
        Working::Rolled { ref check, verdict: Verdict::NearMiss, .. } => {
            chip(check.subject.figure, Flag::Evading, "Ducks, and is harder to hit")
        }
        Working::Mishap(figure, _) if matches!(report.action, Action::Act(_, Deed::Shoot(_))) => {
            each([Flag::Stoppage, Flag::Unloaded], |flag| chip(figure, flag, words::flag(flag)))
        }
        Working::Mishap(..) => text("hint", "Say what goes wrong. The roll stands."),
        Working::Hit { figure, hits_left: 0, .. } | Working::BledOut(figure) => {
            chip(figure, Flag::Dead, "Dead, not just out")
        }
        _ => nothing(),
    }
}

pub fn entry(game: &Game, report: &Report) -> AnyView {
    let working: Vec<String> = report.working.iter().map(sums).filter(|sums| !sums.is_empty()).collect();
    let turn = if report.turn == 0 { "Set-up".into() } else { format!("Turn {}", report.turn) };
    view! {
        <li>
            {text("label", turn)}
            <div>{paragraph("", narration::sentence(game, report))}{paragraph("hint", working.join(" "))}</div>
        </li>
    }
    .into_any()
}

pub fn log(session: Session) -> AnyView {
    let drafts = session.drafts;
    let content = live(move || {
        let shown = LOG_PAGE * drafts.number("log pages").unwrap_or(1).max(1) as usize;
        let (entries, count) = session.with_log(|log| {
            (each(log.events().rev().take(shown), |report| entry(log.state(), report)), log.events().len())
        });
        let add = Callback::new(move |note: String| {
            if !note.trim().is_empty() {
                session.attempt(Action::Note(note), Vec::new(), false)?;
                drafts.choose("note", "");
            }
            Ok(())
        });
        let earlier = move || drafts.choose_number("log pages", (shown / LOG_PAGE + 1) as i32);
        view! {
            <Field
                label="Put something on the record: a ruling, or good or poor play"
                value=drafts.get("note")
                button="Add"
                on_input=drafts.keeping("note")
                on_enter=add
            />
            <ol class="log">{entries}</ol>
            {when(count > shown, || view! { <Button label="Show earlier" on_tap=earlier /> }.into_any())}
        }
        .into_any()
    });
    view! { <Dialog title="Log" content=content /> }.into_any()
}
