//! Setting anything about a figure by the umpire's say-so.

use super::{Session, words};
use crate::app::widgets::*;
use leptos::prelude::*;
use one_sitting::skirmish::{Action, Figure, Flag, Posture, Setting};

pub fn flag_chip(session: Session, figure: &Figure, flag: Flag, label: String) -> AnyView {
    flag_button(session, figure, flag, label, "")
}

/// For something that the rules leave to the umpire.
pub fn flag_switch(session: Session, figure: &Figure, flag: Flag, label: &str) -> AnyView {
    flag_button(session, figure, flag, label.into(), "switch")
}

fn flag_button(session: Session, figure: &Figure, flag: Flag, label: String, look: &'static str) -> AnyView {
    let is_on = figure.is(flag);
    let action = Action::Set(figure.id, Setting::Flag(flag, !is_on));
    view! { <Chip label=label look=look is_on=is_on on_tap=move || session.play(action.clone()) /> }.into_any()
}

pub fn postures(session: Session, figure: &Figure) -> AnyView {
    let id = figure.id;
    let chip = |posture: Posture| {
        let label = words::modifier(one_sitting::skirmish::Modifier::Posture(posture));
        view! {
            <Chip
                label=label
                is_on={figure.posture == posture}
                on_tap=move || session.play(Action::Set(id, Setting::Posture(posture)))
            />
        }
        .into_any()
    };
    each(Posture::ALL, chip)
}

pub fn controls(session: Session, figure: &Figure) -> AnyView {
    use Flag::*;
    let id = figure.id;
    let flags = |flags: &[Flag]| each(flags, |&flag| flag_chip(session, figure, flag, words::flag(flag).into()));
    let set_hits = Callback::new(move |hits: i32| session.play_at_once(Action::Set(id, Setting::HitsLeft(hits as u8))));
    let extra = Action::Set(id, Setting::ExtraMove);
    let wounds = view! {
        <Stepper label="Hits" value=figure.hits_left().into() range=0..=figure.sheet.hits().into() on_change=set_hits />
        {flags(&[Bleeding, Down, Dead])}
    };
    let presence = view! {
        {flags(&[Hidden, Removed, Acted])}
        <Button
            label="Grant an extra move"
            disabled=!session.allows(&extra)
            on_tap=move || session.play(extra.clone())
        />
    };
    view! {
        <Group label="Wounds" content=wounds.into_any() />
        <Group label="Posture" content=postures(session, figure) />
        <Group label="Condition" content=flags(&[UnderFire, Evading, Tired, Ran, Strenuous, Stoppage, Unloaded]) />
        <Group label="On the table" content=presence.into_any() />
    }
    .into_any()
}
