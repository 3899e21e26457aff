//! How long the table has.

use crate::app::browser::clock;
use crate::app::browser::device;
use crate::app::one_by_one::beats::next_beat;
use crate::app::one_by_one::open_game;
use crate::app::state::settings;
use crate::app::widgets::{Chip, Heading, Toggle, each};
use leptos::prelude::*;
use one_sitting::one_by_one::Action;
use one_sitting::tr;

#[component]
pub fn Pace() -> impl IntoView {
    let hint = tr!("Between scenes the tablet will say quietly how you are doing. There is never an alarm.");
    view! {
        <div class="stage">
            <Heading title=tr!("How long have you got?") hint />
            <div class="row centred lengths"><Lengths shortest=60 then=Callback::from(next_beat()) /></div>
            <SoundToggle />
        </div>
    }
}

/// The time that is left, counted from the tap.
#[component]
pub fn Lengths(shortest: u16, #[prop(optional)] then: Option<Callback<()>>) -> impl IntoView {
    let game = open_game();
    let lengths = [
        (Some(30), tr!("Half an hour")),
        (Some(60), tr!("An hour")),
        (Some(90), tr!("An hour and a half")),
        (Some(120), tr!("Two hours")),
        (Some(180), tr!("Three hours")),
        (None, tr!("No hurry")),
    ];
    let chosen = move || game.state().pace(clock::now()).map(|pace| pace.minutes());
    each(lengths.into_iter().filter(|length| length.0.is_none_or(|minutes| minutes >= shortest)), |(minutes, label)| {
        let choose = move || {
            if minutes.or(chosen()).is_some() {
                game.play(Action::SetPace { minutes, now: clock::now() });
            }
            if let Some(then) = then {
                then.run(());
            }
        };
        view! { <Chip is_on=move || chosen() == minutes && then.is_none() on_tap=choose>{label}</Chip> }
    })
}

#[component]
pub fn SoundToggle() -> impl IntoView {
    view! {
        <Toggle is_on=settings::has_sound on_tap=settings::toggle_sound>
            {tr!("Sound: a low hum, dice and deaths")}
        </Toggle>
        {device::is_ipad().then(|| view! { <p class="hint">{tr!("Silent Mode mutes it.")}</p> })}
    }
}
