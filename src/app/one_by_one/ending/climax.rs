//! The climax in its beats: the script's last passage, a gift from each of the dead, the scene, and the verdicts.

use crate::app::one_by_one::beats::{BeatBack, NextBeat, progress};
use crate::app::one_by_one::fields::Note;
use crate::app::one_by_one::following::{following, motivation, name_of};
use crate::app::one_by_one::scenes::callbacks::Callbacks;
use crate::app::one_by_one::widgets::ReadAloud;
use crate::app::one_by_one::{open_game, words};
use crate::app::state::draft::Draft;
use crate::app::widgets::*;
use leptos::prelude::*;
use one_sitting::one_by_one::{self as engine, Action, Ending, Seat};
use one_sitting::tr;
use serde::{Deserialize, Serialize};

#[component]
pub fn Climax(survivor: Seat) -> impl IntoView {
    let title = following(move |game| tr!("Only {name} is left", name = words::character(game, survivor)));
    let won = following(move |game| {
        tr!(
            "{player}, you have won, however this ends. There are no more dice.",
            player = words::player(game, survivor)
        )
    });
    view! {
        <ReadAloud title words=following(move |game| game.climax(survivor)) />
        <div class="actions"><p class="hint aside">{won}</p><NextBeat label=tr!("The dead speak") /></div>
    }
}

#[component]
pub fn Offering(seat: Seat, survivor: Seat) -> impl IntoView {
    let ask = following(move |game| {
        let [dead, living] = [seat, survivor].map(|seat| words::character(game, seat));
        tr!("Give {living} one thing from {dead}'s story: an object, a warning or a memory.", dead, living)
    });
    view! {
        <div class="stage">
            <Heading kicker=tr!("The dead speak") title=name_of(seat, words::both_names) />
            <p class="aloud">{ask}</p>
            <div class="cards">
                <Card label=tr!("What you came for") words=motivation(seat) />
                <Callbacks of=move |game| game.keepsakes(seat) />
            </div>
        </div>
        <div class="actions"><BeatBack /><NextBeat label=tr!("It is given") /></div>
    }
}

#[component]
pub fn LastScene(survivor: Seat) -> impl IntoView {
    let title = following(move |game| tr!("What does {name} do?", name = words::character(game, survivor)));
    let hint = following(move |game| {
        tr!(
            "{player}, play it out, and use what the dead gave you. The others are the monster and the place.",
            player = words::player(game, survivor)
        )
    });
    let typed = |field: engine::Field| following(move |game| game.text(field).into());
    view! {
        <div class="stage">
            <Heading kicker=tr!("The last scene") title hint />
            <div class="cards">
                <Card label=tr!("What you came for") words=motivation(survivor) />
                <Card label=tr!("What you know") words=typed(engine::Field::Monster) />
                <Card label=tr!("The plan") words=typed(engine::Field::Plan) />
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
    let title = following(move |game| tr!("{player}, how did it end?", player = words::player(game, survivor)));
    let lives = following(move |game| tr!("Does {name} survive?", name = words::character(game, survivor)));
    let end = move || {
        progress.update(|progress| progress.shows_epilogues = true);
        if let Some(ending) = draft.get().ending() {
            game.play(Action::End(ending));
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
