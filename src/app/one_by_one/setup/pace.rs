//! How long the table has.

use crate::app::browser::device;
use crate::app::state::settings;
use crate::app::widgets::{Chip, Toggle, each};
use leptos::prelude::*;
use one_sitting::tr;

/// In minutes. A game that begins with so little is a short one.
pub const SHORT_GAME: u16 = 30;

#[component]
pub fn Lengths(#[prop(into)] chosen: Signal<Option<u16>>, on_choose: Callback<Option<u16>>) -> impl IntoView {
    let lengths = [
        (Some(SHORT_GAME), tr!("Half an hour")),
        (Some(60), tr!("An hour")),
        (Some(90), tr!("An hour and a half")),
        (Some(120), tr!("Two hours")),
        (Some(180), tr!("Three hours")),
        (None, tr!("No hurry")),
    ];
    each(lengths, |(minutes, label)| {
        view! { <Chip is_on=move || chosen.get() == minutes on_tap=move || on_choose.run(minutes)>{label}</Chip> }
    })
}

#[component]
pub fn SoundToggle() -> impl IntoView {
    view! {
        <Toggle is_on=settings::has_sound on_tap=settings::toggle_sound>
            {tr!("Sound")}
        </Toggle>
        {device::is_ipad().then(|| view! { <p class="hint">{tr!("Silent Mode mutes it.")}</p> })}
    }
}
