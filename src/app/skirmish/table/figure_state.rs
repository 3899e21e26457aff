//! Setting anything about a figure by the umpire's say-so.

use super::selection::selection;
use crate::app::skirmish::{open_game, words};
use crate::app::state::draft::Draft;
use crate::app::state::watched::watched;
use crate::app::widgets::{Button, Chip, Each, Enter, Field, Group, Stepper, Toggle, each};
use leptos::prelude::*;
use one_sitting::skirmish::{Action, FigureId, Flag, Modifier, Posture, Setting};
use one_sitting::text::NAME_LIMIT;
use one_sitting::tr;

/// Whether a figure has a flag, and the tap that changes it.
pub fn flag_switch(id: FigureId, flag: Flag) -> (Signal<bool>, Callback<()>) {
    let game = open_game();
    let is_on = Signal::from(watched(move || game.state().find(id).is_some_and(|figure| figure.is(flag))));
    (
        is_on,
        Callback::new(move |()| {
            game.play(Action::Set { figure: id, setting: Setting::Flag { flag, is_on: !is_on.get() } })
        }),
    )
}

#[component]
pub fn FlagChip(id: FigureId, flag: Flag, label: String) -> impl IntoView {
    let (is_on, on_tap) = flag_switch(id, flag);
    view! { <Chip is_on on_tap>{label}</Chip> }
}

/// For something that the rules leave to the umpire.
#[component]
pub fn FlagToggle(id: FigureId, flag: Flag, label: String) -> impl IntoView {
    let (is_on, on_tap) = flag_switch(id, flag);
    view! { <Toggle is_on on_tap>{label}</Toggle> }
}

#[component]
pub fn Postures(id: FigureId) -> impl IntoView {
    let game = open_game();
    each(Posture::ALL, |posture| {
        let is_on = move || game.state().find(id).is_some_and(|figure| figure.posture == posture);
        let take = move || game.play(Action::Set { figure: id, setting: Setting::Posture(posture) });
        view! { <Chip is_on on_tap=take>{words::modifier(Modifier::Posture(posture))}</Chip> }
    })
}

#[component]
pub fn FigureState(id: FigureId) -> impl IntoView {
    use Flag::{Acted, Bleeding, Crossing, Dead, Down, Evading, Hidden, Ran, Removed};
    use Flag::{Stoppage, Strenuous, Tired, UnderFire, Unloaded};
    let game = open_game();
    let flags = move |flags: &[Flag]| each(flags, |&flag| view! { <FlagChip id flag label=words::flag(flag) /> });
    let hits = move || game.state().find(id).map_or((0, 0), |figure| (figure.hits_left(), figure.sheet.hits()));
    let set = move |setting| Action::Set { figure: id, setting };
    let extra = move || set(Setting::ExtraMove);
    view! {
        <Group label=tr!("Wounds")>
            <Stepper
                label=tr!("Hits")
                value=move || i32::from(hits().0)
                range=move || 0..=i32::from(hits().1)
                on_change=Callback::new(move |hits: i32| game.play(set(Setting::HitsLeft(hits as u8))))
            />
            {flags(&[Bleeding, Down, Dead])}
        </Group>
        <Harm />
        <Tags id />
        <Group label=tr!("Posture")><Postures id /></Group>
        <Group label=tr!("Condition")>
            {flags(&[UnderFire, Evading, Crossing, Tired, Ran, Strenuous, Stoppage, Unloaded])}
        </Group>
        <Group label=tr!("On the table")>
            {flags(&[Hidden, Removed, Acted])}
            <Button disabled=move || !game.allows(&extra()) on_tap=move || game.play(extra())>
                {tr!("Grant an extra move")}
            </Button>
            <p class="hint">{tr!("Extra moves are for high Agility, now and then.")}</p>
        </Group>
    }
}

#[component]
fn Harm() -> impl IntoView {
    let (game, selection) = (open_game(), selection());
    let button = move |dice: u8| {
        let harm = move || Action::Harm { figures: selection.get().actors(&game.state()), dice };
        view! {
            <Button disabled=move || !game.allows(&harm()) on_tap=move || game.play(harm())>
                {tr!("{n} die" | "{n} dice" % dice)}
            </Button>
        }
    };
    view! { <Group label=tr!("Harm with no attacker: a fall, a fire") class="inline">{each(1..=3, button)}</Group> }
}

#[component]
fn Tags(id: FigureId) -> impl IntoView {
    let game = open_game();
    let typed = Draft::<String>::open(game.key("tag").at(id));
    let chip = move |tag: String| {
        let tag = Signal::stored(tag);
        let is_on = move || game.state().find(id).is_some_and(|figure| figure.tags.contains(&tag.read()));
        let flip = move || game.play(Action::Tag { figure: id, tag: tag.get(), is_on: !is_on() });
        view! { <Chip is_on on_tap=flip>{tag}</Chip> }
    };
    let add = move |tag: String| {
        if tag.trim().is_empty() { Ok(()) } else { game.try_play(Action::Tag { figure: id, tag, is_on: true }) }
    };
    view! {
        <Group label=tr!("Tags") class="tags">
            <Each of=move || game.state().known_tags() children=chip />
            <Field
                label=tr!("A new tag")
                class="bare"
                placeholder=tr!("A new tag")
                text=typed.text(NAME_LIMIT, |typed| typed)
                enter=Enter::does(add).with_button(tr!("Add"))
            />
        </Group>
    }
}
