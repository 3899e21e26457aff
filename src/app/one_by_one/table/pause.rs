//! A safety tool. It is no action: nothing records who paused, or that anyone did.

use crate::app::one_by_one::parts::following;
use crate::app::one_by_one::words;
use crate::app::pages::OverlayDialog;
use crate::app::state::route::Overlay;
use crate::app::widgets::*;
use leptos::prelude::*;
use one_sitting::one_by_one::Limit;
use one_sitting::tr;

#[component]
pub fn PauseDialog() -> impl IntoView {
    let agreed = |limit: Limit| {
        let subjects = following(move |game| {
            let subjects = game.limits().iter().filter(|(_, set)| *set == limit);
            subjects.map(|(subject, _)| subject.as_str()).collect::<Vec<_>>().join(", ")
        });
        view! { <Card label=words::limit(limit) words=subjects /> }
    };
    view! {
        <OverlayDialog overlay=Overlay::Pause title=tr!("Paused") class="paused" close_label=tr!("Carry on")>
            <p class="aloud">{tr!("Someone wants a moment. Nobody has to say who, or why.")}</p>
            <p>{tr!("Take a break, skip ahead, or change what just happened. Carry on when everyone is ready.")}</p>
            {each([Limit::LeaveOut, Limit::OffScreen], agreed)}
        </OverlayDialog>
    }
}
