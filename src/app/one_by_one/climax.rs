//! The last one alive, the two questions, and everything that the evening left lying about.

use super::parts::Note;
use super::{Session, scene, words};
use crate::app::route::Overlay;
use crate::app::widgets::*;
use leptos::prelude::*;
use one_sitting::one_by_one::{self as engine, Action, Ending, Game, Seat};

pub fn screen(session: Session, game: &Game, survivor: Seat) -> AnyView {
    let drafts = session.drafts;
    let answer = move |name: &str| drafts.number(name).map(|answer| answer == 1);
    let question = |name: &'static str, label: String| {
        let choice = |(word, yes): (&'static str, bool)| {
            view! { <Chip label=word is_on={answer(name) == Some(yes)} on_tap=move || drafts.choose_number(name, yes.into()) /> }.into_any()
        };
        view! { <Group label=label look="verdict" content=each([("Yes", true), ("No", false)], choice) /> }.into_any()
    };
    let ending = answer("defeated")
        .zip(answer("lives"))
        .map(|(monster_defeated, survivor_lives)| Ending { monster_defeated, survivor_lives });
    let end = move || ending.into_iter().for_each(|ending| session.play(Action::End(ending)));
    let name = words::character(game, survivor);
    let hint = format!(
        "{}, you have won. There are no dice now: play the last scene, and answer both questions.",
        words::player(game, survivor)
    );
    view! {
        <Heading kicker="The climax" title=format!("Only {name} is left") hint=hint />
        <div class="columns">
            {question("defeated", "Is the monster defeated?".into())}
            {question("lives", format!("Does {name} survive?"))}
        </div>
        <div class="cards">
            <Card label="The plan" words=game.text(engine::Field::Plan) />
            <Card label="For the dead" look="past" words=scene::jobs(game) />
            {each(game.scenes(), |played| scene::complication(game, played))}
        </div>
        <div class="actions">
            <Note session=session field=engine::Field::Finale label="A last line for the story (optional)" />
            <Button label="Table options" look="quiet" on_tap=|| Overlay::Options.open() />
            <Button label="Roll the credits" look="primary" disabled=ending.is_none() on_tap=end />
        </div>
    }
    .into_any()
}
