//! The last one alive, the two questions, and everything that the evening left lying about.

use crate::app::one_by_one::parts::{Note, following};
use crate::app::one_by_one::scenes::talk::{JobsForTheDead, ThePlan, complication};
use crate::app::one_by_one::{open_game, words};
use crate::app::pages::opens;
use crate::app::state::draft::Draft;
use crate::app::state::route::Overlay;
use crate::app::widgets::*;
use leptos::prelude::*;
use one_sitting::one_by_one::{self as engine, Action, Ending, Seat};
use one_sitting::tr;
use serde::{Deserialize, Serialize};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Verdicts {
    pub monster_defeated: Option<bool>,
    pub survivor_lives: Option<bool>,
}

impl Verdicts {
    fn ending(self) -> Option<Ending> {
        Some(Ending { monster_defeated: self.monster_defeated?, survivor_lives: self.survivor_lives? })
    }
}

#[component]
pub fn Climax(survivor: Seat) -> impl IntoView {
    let game = open_game();
    let draft = Draft::<Verdicts>::open(game.key("verdicts"));
    let name = following(move |game| words::character(game, survivor));
    let hint = following(move |game| {
        tr!(
            "{player}, you have won. There are no dice now: play the last scene, and answer both questions.",
            player = words::player(game, survivor)
        )
    });
    let end = move || draft.get().ending().into_iter().for_each(|ending| game.play(Action::End(ending)));
    view! {
        <Heading kicker=tr!("The climax") title=move || tr!("Only {name} is left", name = name.get()) hint />
        <div class="columns">
            <Verdict label=tr!("Is the monster defeated?") draft answer=|draft| &mut draft.monster_defeated />
            <Verdict
                label=move || tr!("Does {name} survive?", name = name.get())
                draft
                answer=|draft| &mut draft.survivor_lives
            />
        </div>
        <div class="cards">
            <ThePlan />
            <JobsForTheDead />
            {each(game.state().scenes(), complication)}
        </div>
        <div class="actions">
            <Note field=engine::Field::Finale label=tr!("A last line for the story (optional)") />
            {opens(Overlay::Options, tr!("Table options"))}
            <Button look=Look::Primary tap=Tap::Step disabled=move || draft.get().ending().is_none() on_tap=end>
                {tr!("Roll the credits")}
            </Button>
        </div>
    }
}

#[component]
fn Verdict(
    #[prop(into)] label: Signal<String>,
    draft: Draft<Verdicts>,
    answer: fn(&mut Verdicts) -> &mut Option<bool>,
) -> impl IntoView {
    let choice = move |(word, is_yes): (String, bool)| {
        let choose = move || draft.update(|draft| *answer(draft) = Some(is_yes));
        view! { <Chip is_on=move || *answer(&mut draft.get()) == Some(is_yes) on_tap=choose>{word}</Chip> }
    };
    view! { <Group label class="verdict">{each([(tr!("Yes"), true), (tr!("No"), false)], choice)}</Group> }
}
