//! The climax in its beats: the script's last passage, a gift from each of the dead, the scene, and the verdicts.

use crate::app::one_by_one::beats::{BeatBack, NextBeat, progress};
use crate::app::one_by_one::fields::{Note, typed};
use crate::app::one_by_one::scenes::callbacks::Callbacks;
use crate::app::one_by_one::view;
use crate::app::one_by_one::widgets::ReadAloud;
use crate::app::one_by_one::{open_game, words};
use crate::app::state::draft::Draft;
use crate::app::widgets::{Button, Card, Chip, Group, Heading, Look, Tap, each};
use leptos::prelude::*;
use one_sitting::one_by_one::{self as engine, Action, Ending, Seat};
use one_sitting::tr;
use serde::{Deserialize, Serialize};

#[component]
pub fn Climax(survivor: Seat) -> impl IntoView {
    let game = open_game();
    let title = move || tr!("Only {name} is left", name = words::character(survivor));
    let won = move || {
        tr!("{player}, you have won, however this ends. There are no more dice.", player = words::player(survivor))
    };
    view! {
        <ReadAloud title words=move || game.state().climax(survivor) />
        <div class="actions"><p class="hint aside">{won}</p><NextBeat label=tr!("The dead speak") /></div>
    }
}

#[component]
pub fn Offering(seat: Seat, survivor: Seat) -> impl IntoView {
    let game = open_game();
    let ask = move || {
        let [dead, living] = [seat, survivor].map(words::character);
        tr!("Give {living} one thing from {dead}'s story: an object, a warning or a memory.", dead, living)
    };
    view! {
        <div class="stage">
            <Heading kicker=tr!("The dead speak") title=move || words::both_names(seat) />
            <p class="aloud">{ask}</p>
            <div class="cards">
                <Card label=tr!("What you came for") words=move || view::character(seat).motivation />
                <Callbacks of=move || game.state().keepsakes(seat) />
            </div>
        </div>
        <div class="actions"><BeatBack /><NextBeat label=tr!("It is given") /></div>
    }
}

#[component]
pub fn LastScene(survivor: Seat) -> impl IntoView {
    let title = move || tr!("What does {name} do?", name = words::character(survivor));
    let hint = move || {
        tr!(
            "{player}, play it out, and use what the dead gave you. The others are the monster and the place.",
            player = words::player(survivor)
        )
    };
    view! {
        <div class="stage">
            <Heading kicker=tr!("The last scene") title hint />
            <div class="cards">
                <Card label=tr!("What you came for") words=move || view::character(survivor).motivation />
                <Card label=tr!("What you know") words=typed(engine::Field::Monster).text />
                <Card label=tr!("The plan") words=typed(engine::Field::Plan).text />
            </div>
        </div>
        <div class="actions"><BeatBack /><NextBeat label=tr!("It is over") /></div>
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Answers {
    pub monster_defeated: Option<bool>,
    pub survivor_lives: Option<bool>,
}

impl Answers {
    fn ending(self) -> Option<Ending> {
        Some(Ending { monster_defeated: self.monster_defeated?, survivor_lives: self.survivor_lives? })
    }
}

#[component]
pub fn Verdicts(survivor: Seat) -> impl IntoView {
    let (game, progress) = (open_game(), progress());
    let draft = Draft::<Answers>::open(game.key("verdicts"));
    let title = move || tr!("{player}, how did it end?", player = words::player(survivor));
    let lives = move || tr!("Does {name} survive?", name = words::character(survivor));
    let end = move || {
        progress.update(|progress| progress.shows_epilogues = true);
        if let Some(ending) = draft.get().ending() {
            game.play(Action::End { ending });
        }
    };
    view! {
        <div class="stage">
            <Heading kicker=tr!("The verdicts") title />
            <div class="columns">
                <Verdict label=tr!("Is the monster defeated?") draft answer=|draft| &mut draft.monster_defeated />
                <Verdict label=lives draft answer=|draft| &mut draft.survivor_lives />
            </div>
            <Note field=engine::Field::Finale label=tr!("How, in one line (optional)") />
        </div>
        <div class="actions">
            <BeatBack />
            <Button look=Look::Primary tap=Tap::Step disabled=move || draft.get().ending().is_none() on_tap=end>
                {tr!("So it ends")}
            </Button>
        </div>
    }
}

#[component]
fn Verdict(
    #[prop(into)] label: Signal<String>,
    draft: Draft<Answers>,
    answer: fn(&mut Answers) -> &mut Option<bool>,
) -> impl IntoView {
    let choice = move |(word, is_yes): (String, bool)| {
        let choose = move || draft.update(|draft| *answer(draft) = Some(is_yes));
        view! { <Chip is_on=move || *answer(&mut draft.get()) == Some(is_yes) on_tap=choose>{word}</Chip> }
    };
    view! { <Group label class="verdict">{each([(tr!("Yes"), true), (tr!("No"), false)], choice)}</Group> }
}
