//! The script's background, read aloud once the limits are known, and the two ways to a cast.

use super::by_hand::DealEveryone;
use crate::app::one_by_one::beats::progress;
use crate::app::one_by_one::fields::Note;
use crate::app::one_by_one::view;
use crate::app::one_by_one::widgets::ReadAloud;
use crate::app::one_by_one::{open_game, words};
use crate::app::widgets::{Button, Look, Tap};
use leptos::prelude::*;
use one_sitting::one_by_one::script::PassageKind;
use one_sitting::one_by_one::{self as engine, Limit};
use one_sitting::tr;

#[component]
pub fn Prologue() -> impl IntoView {
    let (game, progress) = (open_game().state(), progress());
    let setting = Some(game.passage(PassageKind::Setting)).filter(|question| !question.is_empty());
    let agreed = move || {
        let line = |limit: Limit| {
            let subjects = Some(words::subjects(&open_game().state(), limit)).filter(|subjects| !subjects.is_empty());
            subjects
                .map(|subjects| tr!("{limit}: {subjects}", limit = words::limit(limit), subjects))
                .unwrap_or_default()
        };
        words::facts([Limit::LeaveOut, Limit::OffScreen].map(line))
    };
    view! {
        <ReadAloud title=game.script().title.clone() words=view::passage(PassageKind::Background) />
        {setting.map(|label| view! { <Note field=engine::Field::Setting label /> })}
        <div class="actions">
            <p class="hint aside">{agreed}</p>
            <Button tap=Tap::Step on_tap=move || progress.update(|progress| progress.is_cast_by_hand = true)>
                {tr!("Roll the characters by hand")}
            </Button>
            <DealEveryone look=Look::Primary label=tr!("Deal everyone a character") />
        </div>
    }
}
