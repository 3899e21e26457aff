//! One short scene, as an example before the first.

use crate::app::one_by_one::beats::progress;
use crate::app::one_by_one::view;
use crate::app::one_by_one::{open_game, words};
use crate::app::widgets::{Card, Heading, Step, each};
use leptos::prelude::*;
use one_sitting::one_by_one::Seat;
use one_sitting::tr;

#[component]
pub fn Example() -> impl IntoView {
    let (game, progress) = (open_game().state(), progress());
    let lead = game.lead().unwrap_or(Seat(0));
    let [one, other] = [lead, game.left_of(lead)].map(words::character);
    let steps = [
        (tr!("Beginning: say where you are"), tr!("{one}: “I catch you at the door with my bag.”", one)),
        (
            tr!("Middle: push at the question"),
            tr!("{other}: “I was only moving it.”\n\n{one}: “Then open it.”", one, other),
        ),
        (tr!("End: stop at a clear answer"), tr!("{other}: “Fine. I took your map.”", other)),
    ];
    let label = move || tr!("{player} leads first", player = words::player(lead));
    view! {
        <div class="stage">
            <Heading
                kicker=tr!("For example: a scene answers one question")
                title=tr!("What has {other} taken from {one}?", one, other)
            />
            <div class="thirds">{each(steps, |(label, words)| view! { <Card label words /> })}</div>
            <p>{tr!("That is a whole scene, and nobody has to act. Then a die says how it ends.")}</p>
        </div>
        <div class="actions">
            <Step on_tap=move || progress.update(|progress| progress.shows_example = false)>{label}</Step>
        </div>
    }
}
