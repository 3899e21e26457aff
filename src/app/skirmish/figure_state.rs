//! Setting anything about a figure by the umpire's say-so.

use super::{Session, words};
use crate::app::widgets::*;
use leptos::prelude::*;
use one_sitting::skirmish::{Action, Figure, Flag, Posture, Setting};

pub fn flag_chip(session: Session, figure: &Figure, flag: Flag, label: String) -> AnyView {
    let is_on = figure.is(flag);
    let action = Action::Set(figure.id, Setting::Flag(flag, !is_on));
    view! { <Chip label=label is_on=is_on on_tap=move || session.play(action.clone()) /> }.into_any()
}

pub fn postures(session: Session, figure: &Figure) -> AnyView {
    let id = figure.id;
    let chip = |posture: Posture| {
        let label = words::modifier(one_sitting::skirmish::Modifier::Posture(posture));
        view! { <Chip label=label is_on={figure.posture == posture} on_tap=move || session.play(Action::Set(id, Setting::Posture(posture))) /> }.into_any()
    };
    view! { <div class="row" role="group" aria-label=format!("{}'s posture", figure.name())>{each(Posture::ALL, chip)}</div> }.into_any()
}

pub fn controls(session: Session, figure: &Figure) -> AnyView {
    use Flag::*;
    let id = figure.id;
    let flags = |flags: &[Flag]| each(flags, |&flag| flag_chip(session, figure, flag, words::flag(flag).into()));
    let set_hits = Callback::new(move |hits: i32| session.play_at_once(Action::Set(id, Setting::HitsLeft(hits as u8))));
    let extra = Action::Set(id, Setting::ExtraMove);
    view! {
        <div class="row">
            <Stepper label="Hits" value=figure.hits_left().into() range=0..=figure.sheet.hits().into() on_change=set_hits />
            {flags(&[Bleeding, Down, Dead])}
        </div>
        {postures(session, figure)}
        <div class="row">{flags(&[UnderFire, Evading, Tired, Ran, Strenuous])}</div>
        <div class="row">{flags(&[Stoppage, Unloaded, Hidden, Removed])}</div>
        <div class="row">
            {flags(&[Acted])}
            <Button label="Grant an extra move" disabled=!session.allows(&extra) on_tap=move || session.play(extra.clone()) />
        </div>
    }
    .into_any()
}
