//! The lead chooses a scene: its kind and supporting character in one tap, then its question in another.

use crate::app::one_by_one::parts::{HandOfDice, following};
use crate::app::one_by_one::{open_game, words};
use crate::app::pages::{Offer, opens};
use crate::app::state::draft::{Draft, toggle};
use crate::app::state::route::Overlay;
use crate::app::widgets::*;
use leptos::prelude::*;
use one_sitting::one_by_one::{Action, Game, Pairing, SceneKind, Seat};
use one_sitting::text::LINE_LIMIT;
use one_sitting::tr;
use serde::{Deserialize, Serialize};

const QUESTIONS_SHOWN: usize = 3;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Framing {
    pub pairing: Option<Pairing>,
    pub extras: Vec<Seat>,
    /// How many times other questions have been asked for.
    pub page: usize,
    pub question: String,
}

impl Framing {
    pub fn moment(game: &Game, lead: Seat) -> (usize, Seat) {
        (game.scenes().len(), lead)
    }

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
    let draft = Draft::<Framing>::open(game.key("framing").at(Framing::moment(&game.state(), lead)));
    let chosen = Memo::new(move |_| draft.get().pairing(&game.state().turns().pairings()));
    let waiting = || {
        let advice = tr!("Tap who shares the scene with you. Then choose the question that it must answer.");
        view! { <p class="hint waiting">{advice}</p> }
    };
    view! {
        <Heading
            kicker=following(words::progress)
            title=following(move |game| tr!("{player}, it is your scene", player = words::player(game, lead)))
            hint=following(move |game| situation(game, lead))
        />
        <div class="columns">
            <div class="stack">
                <Partners kind=SceneKind::Flashback draft chosen />
                <Partners kind=SceneKind::Continuing draft chosen />
            </div>
            <div class="stack">
                <When is=move || chosen.read().is_some() otherwise=waiting><Questions draft chosen /></When>
                <div class="row end">
                    <Offer game action=Action::SkipToClimax label=tr!("Skip to the climax") />
                    {opens(Overlay::Options, tr!("Table options"))}
                </div>
            </div>
        </div>
    }
}

/// Why the choice is narrower than usual, when it is.
fn situation(game: &Game, lead: Seat) -> String {
    if game.turns().is_sudden_death() {
        tr!("Sudden death: everyone has had two turns, so continuing scenes go on until one is left.")
    } else if let Some(survivor) = game.turns().survivor() {
        tr!("Last memories: give {name} something to use, or to regret.", name = words::character(game, survivor))
    } else if !game.is_alive(lead) {
        let name = words::character(game, lead);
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
fn Partners(kind: SceneKind, draft: Draft<Framing>, chosen: Memo<Option<Pairing>>) -> impl IntoView {
    let game = open_game();
    let offered = Memo::new(move |_| {
        let pairings = game.state().turns().pairings().into_iter();
        pairings.filter(|pairing| pairing.kind == kind).map(|pairing| pairing.supporting).collect::<Vec<_>>()
    });
    let candidate = move |seat: Seat| {
        let pairing = Some(Pairing { kind, supporting: seat });
        let player = following(move |game| {
            Some(&game.player(seat).name).filter(|name| *name != game.character(seat)).cloned().unwrap_or_default()
        });
        let waited = move || {
            let (game, offered) = (game.state(), offered.get());
            let has_waited_less = |&other: &Seat| other == seat || game.scenes_waited(other) < game.scenes_waited(seat);
            (offered.len() > 1 && offered.iter().all(has_waited_less)).then(|| tr!("waited longest"))
        };
        let choose = move || draft.update(|draft| draft.pairing = pairing);
        view! {
            <Chip class="candidate" is_on=move || chosen.get() == pairing on_tap=choose>
                {text("name", following(move |game| game.character(seat).into()))}
                <HandOfDice seat />
                {text("hint", player)}
                {text("hint", waited)}
            </Chip>
        }
    };
    let (class, label) = match kind {
        SceneKind::Flashback => ("card kind past", tr!("Flashback: before the crisis. Nobody dies.")),
        SceneKind::Continuing => ("card kind present", tr!("Continuing: the present. One of you two dies.")),
    };
    let label = Signal::stored(label);
    view! {
        <When is=move || !offered.read().is_empty()>
            <Group label class><Each of=move || offered.get() children=candidate /></Group>
        </When>
    }
}

#[component]
fn Questions(draft: Draft<Framing>, chosen: Memo<Option<Pairing>>) -> impl IntoView {
    let game = open_game();
    let possible = move || chosen.get().map(|pairing| game.state().possible_extras(pairing)).unwrap_or_default();
    let extras = move || possible().into_iter().filter(|seat| draft.get().extras.contains(seat)).collect::<Vec<_>>();
    let extra = move |seat: Seat| {
        let tap = move || draft.update(|draft| toggle(&mut draft.extras, seat));
        view! {
            <Chip is_on=move || extras().contains(&seat) on_tap=tap>
                {following(move |game| game.character(seat).into())}
            </Chip>
        }
    };
    let all = Memo::new(move |_| {
        chosen.get().map(|pairing| game.state().suggested_questions(pairing.supporting)).unwrap_or_default()
    });
    let frame = move |question: String| chosen.get().map(|pairing| Action::Frame(pairing, extras(), question));
    let suggestion = move |at: usize| {
        let question = move || all.with(|all| all[(draft.get().page * QUESTIONS_SHOWN + at) % all.len()].clone());
        let question = Signal::derive(move || if all.read().is_empty() { String::new() } else { question() });
        let ask = move || frame(question.get()).into_iter().for_each(|action| game.play(action));
        view! { <Button class="question" on_tap=ask>{question}</Button> }
    };
    let ask_own = move |question| frame(question).map_or(Ok(()), |action| game.try_play(action));
    view! {
        <When is=move || !possible().is_empty()>
            <Group label=tr!("Anyone else there? They are safe.") class="inline">
                <Each of=possible children=extra />
            </Group>
        </When>
        <div class="row spread">
            {text("label", tr!("Tap a question to begin"))}
            <Button look=Look::Quiet tap=Tap::Repeated on_tap=move || draft.update(|draft| draft.page += 1)>
                {tr!("Other questions")}
            </Button>
        </div>
        {each(0..QUESTIONS_SHOWN.min(all.read().len()), suggestion)}
        <Field
            label=tr!("Or ask your own, typed or aloud")
            text=draft.text(LINE_LIMIT, |draft| &mut draft.question)
            enter=Enter::does(ask_own).with_button(tr!("Begin"))
        />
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
