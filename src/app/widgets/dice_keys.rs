//! Keys for telling the app what real dice showed.

use super::{Button, Enter, Field, each};
use crate::app::state::field_text::FieldText;
use crate::app::state::words;
use leptos::prelude::*;
use one_sitting::dice::Die;
use one_sitting::tr;

/// A key for each face of one die, and a box to type it in.
#[component]
pub fn FaceKeys(die: Die, on_face: Callback<u8>) -> impl IntoView {
    let key = |face: u8| {
        let name = tr!("{die} shows {face}", die = words::die(die), face);
        view! { <Button class="key" name on_tap=move || on_face.run(face)>{face.to_string()}</Button> }
    };
    let enter = Enter::does(move |text| {
        let roll = text.trim().parse().ok().and_then(|face| die.showing(face));
        roll.map(|roll| on_face.run(roll.face())).ok_or_else(|| words::no_such_face(die))
    });
    let label = tr!("Type the {die}'s face", die = words::die(die));
    view! {
        <div class="face-keys">
            {each(1..=die.sides(), key)}
            <Field label class="face bare" placeholder=tr!("or type") text=FieldText::unstored() enter />
        </div>
    }
}

/// Every roll of two dice, stacked under its total. A total alone would hide a double.
#[component]
pub fn PairKeys(
    on_pair: Callback<[u8; 2]>,
    /// The keys up to this total are lit.
    #[prop(optional, into)]
    needs: Signal<i32>,
) -> impl IntoView {
    let column = |total: u8| {
        let key = |low: u8| {
            let high = total - low;
            view! {
                <Button class="key" name=tr!("{low} and {high}", low, high) on_tap=move || on_pair.run([low, high])>
                    {format!("{low}·{high}")}
                </Button>
            }
        };
        view! {
            <div class:enough={move || i32::from(total) <= needs.get()}>
                <b>{total.to_string()}</b>
                {each(total.saturating_sub(6).max(1)..=total / 2, key)}
            </div>
        }
    };
    view! { <div class="pair-keys">{each(2..=12, column)}</div> }
}
