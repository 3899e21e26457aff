//! A script's colours and sound, all through its evening.

use super::Evening;
use super::widgets::lit_windows;
use crate::app::browser::{page, sound};
use crate::app::state::route::Overlay;
use crate::app::state::{dice_animation, settings};
use leptos::prelude::*;
use one_sitting::one_by_one::Event;

/// In seconds, until the dice have landed.
const AFTER_THE_DICE: f64 = 0.7;

pub fn follow(game: Evening) {
    let poster = game.state().script().poster.word();
    let lit = lit_windows();
    let light = move || 100 * lit.read().iter().filter(|&&is_lit| is_lit).count() / lit.read().len();
    page::mark(page::Mark::Poster, poster);
    // Not an `Effect`, which would let the first frame go by in the wrong colours.
    StoredValue::new_local(RenderEffect::new(move |_| page::set_light(light())));
    let is_heard = Memo::new(|_| settings::has_sound() && !Overlay::Pause.is_open());
    Effect::new(move || sound::set_ambience(is_heard.get().then_some(poster)));
    Effect::new(|| {
        if dice_animation::speed().is_some() {
            sound::rattle();
        }
    });
    on_cleanup(|| sound::set_ambience(None));
}

pub fn mark(event: Event) {
    if matches!(event, Event::Died(_)) {
        sound::sting_after(untrack(dice_animation::speed).map_or(0.0, |_| AFTER_THE_DICE));
    }
}
