//! The moves that need no target.

use super::roll::QuickDeed;
use crate::app::skirmish::{open_game, words};
use crate::app::widgets::{Group, When, each};
use leptos::prelude::*;
use one_sitting::skirmish::Action;
use one_sitting::skirmish::{Activity, Deed, FigureId, Gait};
use one_sitting::tr;

#[component]
pub fn Moves(actor: FigureId) -> impl IntoView {
    let game = open_game();
    let gaits = move |with_snap: bool| {
        let gaits = game.state().choices_for(actor, Activity::Move, &[]).into_iter().filter_map(|it| match it.action {
            Action::Act { deed: Deed::Move(gait), .. } if gait.allows_snap_shot() == with_snap => Some(gait),
            _ => None,
        });
        each(gaits, |gait| view! { <QuickDeed actor deed=Deed::Move(gait) /> })
    };
    let objection = move || game.objection(&Action::Act { figure: actor, deed: Deed::Move(Gait::Walk) });
    let advice = move || {
        let (game, run) = (game.state(), words::length(words::run(&game.state())));
        let how = match game.is_on_screen() {
            true => tr!("To go somewhere, tap the ground or drag the token."),
            false => tr!("Tap others to move them too."),
        };
        let how_far = match game.find(actor).and_then(|figure| figure.sheet.nature.speed()) {
            Some(_) => tr!("It moves {far}, as a walk.", far = words::length(game.reach_of(actor, Gait::Walk))),
            None => tr!("A run is {run}, and a walk is half that.", run),
        };
        words::sentences([how_far, how])
    };
    view! {
        <When is=move || objection().is_none() otherwise=move || view! { <p class="hint">{objection}</p> }>
            <p class="hint">{advice}</p>
            <Group label=tr!("These leave time for a snap shot")>{gaits(true)}</Group>
            <Group label=tr!("These take the whole move")>{gaits(false)}</Group>
        </When>
        <div class="row"><QuickDeed actor deed=Deed::Dither /></div>
    }
}
