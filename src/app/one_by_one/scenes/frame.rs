//! The lead chooses a scene: its kind and supporting character in one tap, then its question in another.

use super::questions::Questions;
use crate::app::browser::clock;
use crate::app::one_by_one::view;
use crate::app::one_by_one::widgets::HandOfDice;
use crate::app::one_by_one::{open_game, words};
use crate::app::pages::Offer;
use crate::app::state::draft::Draft;
use crate::app::widgets::{Button, Chip, Each, Group, Heading, When, text};
use leptos::prelude::*;
use one_sitting::one_by_one::{Action, Game, Pairing, SceneKind, Seat};
use one_sitting::tr;
use serde::{Deserialize, Serialize};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Framing {
    pairing: Option<Pairing>,
    pub extras: Vec<Seat>,
    /// How many times other questions have been asked for.
    pub page: usize,
    pub question: String,
}

impl Framing {
    /// The choice, for as long as it is open to the lead.
    fn pairing(&self, open: &[Pairing]) -> Option<Pairing> {
        match *open {
            [only] => Some(only),
            _ => self.pairing.filter(|chosen| open.contains(chosen)),
        }
    }
}

#[component]
pub fn Frame(lead: Seat) -> impl IntoView {
    let game = open_game();
    let draft = Draft::<Framing>::open(game.key("framing").at((game.state().scenes().len(), lead)));
    let chosen = Memo::new(move |_| draft.get().pairing(&game.state().turns().pairings()));
    let waiting = || {
        let advice = tr!("Tap who shares the scene with you.");
        view! { <p class="hint waiting">{advice}</p> }
    };
    view! {
        <div class="row spread">
            <Heading
                kicker=move || words::progress(&game.state()).words()
                title=move || tr!("{player}, it is your scene", player = words::player(lead))
                hint=move || situation(&game.state(), lead)
            />
            <HowLong />
        </div>
        <div class="columns">
            <div class="stack">
                <Partners kind=SceneKind::Flashback lead draft chosen />
                <Partners kind=SceneKind::Continuing lead draft chosen />
                <When is=move || game.allows(&Action::SkipToClimax)><ToTheClimax /></When>
            </div>
            <div class="stack">
                <When is=move || chosen.read().is_some() otherwise=waiting><Questions draft chosen /></When>
            </div>
        </div>
    }
}

/// The clock is read only when the game changes, so nothing here moves while the table talks.
#[component]
fn HowLong() -> impl IntoView {
    let game = open_game();
    let pace = Memo::new(move |_| (game.state().minutes_a_scene(clock::now()), game.state().is_behind(clock::now())));
    let words = move || {
        pace.get().0.map(|minutes| match minutes {
            0 => tr!("Your time is about up."),
            16.. => tr!("You have plenty of time."),
            _ => tr!("You have about {n} minute a scene." | "You have about {n} minutes a scene." % minutes),
        })
    };
    view! {
        <div class="row pace">
            <p class="hint">{words}</p>
            <When is=move || pace.get().1>
                <Offer game action=Action::CutToTheChase label=tr!("Cut to the chase") />
            </When>
        </div>
    }
}

#[component]
fn ToTheClimax() -> impl IntoView {
    let game = open_game();
    view! {
        <Group label=tr!("Or end it now: the last one alive faces the monster.") class="card kind present">
            <Button class="to-climax" on_tap=move || game.play(Action::SkipToClimax)>
                {text("name", tr!("Go to the climax"))}
            </Button>
        </Group>
    }
}

/// Why the choice is narrower than usual, when it is.
fn situation(game: &Game, lead: Seat) -> String {
    if game.turns().is_chase() {
        tr!("The chase is on: no more flashbacks, and a death in every scene until one is left.")
    } else if game.turns().is_sudden_death() {
        tr!("Sudden death: the turns are over, so continuing scenes go on until one is left.")
    } else if game.turns().survivor() == Some(lead) {
        tr!("You are the last one alive. Remember something that will help, or go and face it.")
    } else if let Some(survivor) = game.turns().survivor() {
        tr!(
            "Last memories. What the dead gain here, they can give {name} in the climax.",
            name = words::character(survivor)
        )
    } else if !game.is_alive(lead) {
        let name = words::character(lead);
        tr!("{name} is dead, so this is a flashback. You can pass a good die to one of the living.", name)
    } else if game.turns().pairings().iter().all(|pairing| pairing.kind == SceneKind::Continuing) {
        tr!("This is your second turn, and you have not yet led a continuing scene. Now you must.")
    } else if game.scene_count().0 == game.scene_count().1 {
        tr!("This is the last turn. If several are alive after it, sudden death follows.")
    } else {
        String::new()
    }
}

#[component]
fn Partners(kind: SceneKind, lead: Seat, draft: Draft<Framing>, chosen: Memo<Option<Pairing>>) -> impl IntoView {
    let game = open_game();
    let offered = Memo::new(move |_| {
        let pairings = game.state().turns().pairings().into_iter();
        pairings.filter(|pairing| pairing.kind == kind).map(|pairing| pairing.supporting).collect::<Vec<_>>()
    });
    let candidate = move |seat: Seat| {
        let pairing = Some(Pairing { kind, supporting: seat });
        let waited = move || {
            let (offered, waited) = (offered.get(), |seat| view::seat(seat).scenes_waited);
            let has_waited_less = |&other: &Seat| other == seat || waited(other) < waited(seat);
            (offered.len() > 1 && offered.iter().all(has_waited_less)).then(|| tr!("waited longest"))
        };
        let choose = move || draft.update(|draft| draft.pairing = pairing);
        view! {
            <Chip class="candidate" is_on=move || chosen.get() == pairing on_tap=choose>
                {text("name", move || words::both_names(seat))}
                {text("hint tied", move || words::role(seat, lead))}
                <HandOfDice seat />
                {text("hint", waited)}
            </Chip>
        }
    };
    let (class, label) = match kind {
        SceneKind::Flashback => ("card kind past", tr!("Flashback: nobody dies. Plant a weapon or a clue.")),
        SceneKind::Continuing => ("card kind present", tr!("Continuing: the present. One of you two dies.")),
    };
    let label = Signal::stored(label);
    view! {
        <When is=move || !offered.read().is_empty()>
            <Group label class><Each of=move || offered.get() children=candidate /></Group>
        </When>
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_partner_stays_chosen_when_another_leaves_and_not_when_they_do() {
        let with = |seat: u8| Pairing { kind: SceneKind::Flashback, supporting: Seat(seat) };
        let draft = Framing { pairing: Some(with(3)), ..Framing::default() };
        assert_eq!(draft.pairing(&[with(2), with(3)]), Some(with(3)));
        assert_eq!(draft.pairing(&[with(1), with(2)]), None);
    }
}
