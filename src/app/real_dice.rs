//! "I rolled it myself": the choice, which sticks, and the keys for telling the app what came up.

use super::browser::storage;
use super::session::{Session, WaitingRoll, Worded};
use super::widgets::*;
use leptos::prelude::*;
use one_sitting::dice::Die;

const KEY: &str = "real-dice";

thread_local! {
    static IS_CHOSEN: ArcRwSignal<bool> = ArcRwSignal::new(storage::get(KEY).is_some());
}

/// Reactive.
pub fn is_chosen() -> bool {
    IS_CHOSEN.with(|chosen| chosen.get())
}

fn choose(real: bool) {
    if real {
        storage::set(KEY, "on")
    } else {
        storage::remove(KEY)
    }
    IS_CHOSEN.with(|chosen| chosen.set(real));
}

pub fn no_such_face(die: Die) -> String {
    format!("A {die} has no such face. Give a number from 1 to {}.", die.sides())
}

#[component]
pub fn RealDiceSwitch() -> impl IntoView {
    live(|| {
        let real = is_chosen();
        view! { <Chip label="I rolled it myself" look="switch" is_on=real on_tap=move || choose(!real) /> }.into_any()
    })
}

/// A key for each face of one die, and a box to type it in.
#[component]
pub fn FaceKeys(die: Die, on_face: Callback<u8>) -> impl IntoView {
    let key = |face: u8| {
        view! {
            <Button
                label=face.to_string()
                look="key"
                name=format!("{die} shows {face}")
                on_tap=move || on_face.run(face)
            />
        }
        .into_any()
    };
    let typed = Callback::new(move |text: String| {
        let roll = text.trim().parse().ok().and_then(|face| die.showing(face)).ok_or_else(|| no_such_face(die))?;
        on_face.run(roll.face());
        Ok(())
    });
    view! {
        <div class="face-keys">
            {each(1..=die.sides(), key)}
            <Field label=format!("Type the {die}'s face") look="face bare" placeholder="or type" on_enter=typed />
        </div>
    }
}

/// Every roll of two dice, stacked under its total. A total alone would hide a double.
#[component]
pub fn PairKeys(on_pair: Callback<[u8; 2]>, #[prop(optional)] needs: i32) -> impl IntoView {
    let column = |total: u8| {
        let key = |low: u8| {
            let pair = [low, total - low];
            let (label, name) = (format!("{low}·{}", pair[1]), format!("{low} and {}", pair[1]));
            view! { <Button label=label look="key" name=name on_tap=move || on_pair.run(pair) /> }.into_any()
        };
        view! {
            <div class=if i32::from(total) <= needs { "enough" } else { "" }>
                <b>{total.to_string()}</b>
                {each(total.saturating_sub(6).max(1)..=total / 2, key)}
            </div>
        }
        .into_any()
    };
    view! { <div class="pair-keys">{each(2..=12, column)}</div> }
}

/// Asks for the next real dice of a roll that is under way, if one is.
pub fn prompt<G: Worded>(session: Session<G>) -> Option<AnyView>
where
    G::Action: Send + Sync,
{
    let WaitingRoll { action, faces, request } = session.waiting_roll()?;
    let tell = Callback::new(move |more: Option<Vec<u8>>| {
        let is_real = more.is_some();
        session.play_from(action.clone(), [faces.clone(), more.unwrap_or_default()].concat(), is_real);
    });
    let title = session.game().purpose(&request.purpose);
    Some(ask(title, &request.dice, tell, Callback::new(move |()| session.cancel_roll())))
}

/// `tell` is given the faces, or `None` to have the app roll what is left.
fn ask(title: String, dice: &[Die], tell: Callback<Option<Vec<u8>>>, cancel: Callback<()>) -> AnyView {
    let keys = match *dice {
        [Die::D6, Die::D6] => {
            view! { <PairKeys on_pair=Callback::new(move |pair: [u8; 2]| tell.run(Some(pair.into()))) /> }.into_any()
        }
        [die, ..] => view! {
            <div class="tray">
                <DieFace die=die look="large" />
                <FaceKeys die=die on_face=Callback::new(move |face| tell.run(Some(vec![face]))) />
            </div>
        }
        .into_any(),
        [] => nothing(),
    };
    view! {
        <section class="dice-prompt">
            <h1>{title}</h1>
            <p class="hint">"Roll, and tap what came up."</p>
            {keys}
            <div class="row">
                <Button label="Let the app roll" on_tap=move || tell.run(None) />
                <Button label="Cancel the roll" look="quiet" on_tap=cancel />
            </div>
        </section>
    }
    .into_any()
}
