//! The climax in its beats: the secret, the last passage, a gift from each of the dead, the scene, and the verdicts.

use crate::app::one_by_one::beats::{BeatBack, NextBeat, next_beat, progress};
use crate::app::one_by_one::fields::{Note, typed};
use crate::app::one_by_one::view;
use crate::app::one_by_one::widgets::ReadAloud;
use crate::app::one_by_one::{open_game, words};
use crate::app::state::draft::Draft;
use crate::app::widgets::{Button, Card, Chip, Each, Group, Heading, Look, Tap, each, text};
use leptos::prelude::*;
use one_sitting::one_by_one::script::PassageKind;
use one_sitting::one_by_one::{self as engine, Action, Ending, Keepsake, Seat};
use one_sitting::tr;
use serde::{Deserialize, Serialize};

#[component]
pub fn Secret() -> impl IntoView {
    view! {
        <ReadAloud title=tr!("The truth") words=view::passage(PassageKind::Secret) />
        <div class="actions"><NextBeat label=tr!("Go on") /></div>
    }
}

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

/// A tap plays its action, and goes on to the next beat.
#[component]
fn KeepsakeCard(keepsake: Keepsake, giver: Seat, action: Action, #[prop(optional)] also: String) -> impl IntoView {
    let (game, go_on) = (open_game(), next_beat());
    let choose = move || {
        game.play(action.clone());
        go_on();
    };
    view! {
        <Button class="keepsake" tap=Tap::Step on_tap=choose>
            {text("label", move || tr!("From {name}", name = words::character(giver)))}
            {text("thing", move || game.state().keepsake_words(keepsake))}
            {text("hint", also)}
        </Button>
    }
}

#[component]
pub fn Offering(seat: Seat, survivor: Seat) -> impl IntoView {
    let offerings = open_game().state().offerings(seat);
    let card = move |keepsake: Keepsake| {
        view! { <KeepsakeCard keepsake giver=seat action={Action::Give { seat, scene: keepsake.scene }} /> }
    };
    let hint = move || tr!("Tap what you give {name}, and say how it arrives.", name = words::character(survivor));
    view! {
        <div class="stage">
            <Heading kicker=tr!("The dead speak") title=move || words::both_names(seat) hint />
            <div class="keepsakes">{each(offerings, card)}</div>
        </div>
        <div class="actions"><BeatBack /></div>
    }
}

#[component]
pub fn LastScene(survivor: Seat) -> impl IntoView {
    let game = open_game();
    let title = move || tr!("What does {name} do?", name = words::character(survivor));
    let hint = move || tr!("{player}, play it out. Then tap the gift that you used.", player = words::player(survivor));
    // Whatever was chosen, something of each death is here.
    let card = move |(giver, keepsake): (Seat, Keepsake)| {
        let now = game.state();
        let also = match (now.text(engine::Field::LastWords(giver)).trim(), now.offerings(giver).first()) {
            ("", Some(&last)) if last != keepsake => {
                tr!("Their death also left: {words}", words = now.keepsake_words(last))
            }
            ("", _) => String::new(),
            (line, _) => tr!("“{line}”", line),
        };
        view! { <KeepsakeCard keepsake giver action={Action::Use { scene: Some(keepsake.scene) }} also /> }
    };
    let own = move || {
        let now = game.state();
        let things: Vec<String> = now.flashback_keepsakes(survivor).map(|it| now.keepsake_words(it)).collect();
        let (name, things) = (words::character(survivor), things.join("; "));
        (!things.is_empty()).then(|| tr!("{name} also has: {things}", name, things))
    };
    let go_on = next_beat();
    let use_none = move || {
        if game.state().gift_used().is_some() {
            game.play(Action::Use { scene: None });
        }
        go_on();
    };
    view! {
        <div class="stage">
            <Heading title hint />
            <div class="keepsakes"><Each of=move || game.state().gifts() children=card /></div>
            <div class="cue">
                <Card label=tr!("What you know") words=typed(engine::Field::Monster).text />
                <Card label=tr!("The plan") words=typed(engine::Field::Plan).text />
            </div>
        </div>
        <div class="actions">
            <BeatBack />
            <p class="hint aside">{own}</p>
            <Button tap=Tap::Step on_tap=use_none>{tr!("It is over, with no gift used")}</Button>
        </div>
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
