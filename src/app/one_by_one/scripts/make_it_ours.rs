//! A script for the table's own setting, from a few words.

use crate::app::pages::Page;
use crate::app::state::content::{self, Shelf};
use crate::app::state::draft::{Draft, Key};
use crate::app::state::route::Route;
use crate::app::state::saved::{self, Slot};
use crate::app::widgets::{Chip, Field, Heading, Step, each};
use leptos::prelude::*;
use one_sitting::one_by_one::script::OwnSetting;
use one_sitting::save::Kind;
use one_sitting::text::TITLE_LIMIT;
use one_sitting::tr;

#[derive(Clone)]
struct Blank {
    label: String,
    /// The first stands in if nothing is typed.
    suggestions: Vec<String>,
    part: fn(&mut OwnSetting) -> &mut String,
}

fn blanks() -> [Blank; 6] {
    let blank = |label, suggestions, part| Blank { label, suggestions, part };
    let places = vec![tr!("our Mars base"), tr!("the old school"), tr!("the night ferry")];
    let monsters = vec![tr!("the Passenger"), tr!("the Caretaker"), tr!("the Other One")];
    let signs = vec![tr!("a smell of oranges"), tr!("wet footprints"), tr!("a low humming")];
    [
        blank(tr!("The place"), places, |it| &mut it.place),
        blank(tr!("A spot where people gather"), vec![tr!("the mess hall"), tr!("the kitchen")], |it| &mut it.spots[0]),
        blank(tr!("The monster"), monsters, |it| &mut it.monster),
        blank(tr!("A spot that is out of the way"), vec![tr!("the storeroom"), tr!("the sick bay")], |it| {
            &mut it.spots[1]
        }),
        blank(tr!("Its sign"), signs, |it| &mut it.sign),
        blank(tr!("A spot that nobody likes"), vec![tr!("the lowest level"), tr!("the pump room")], |it| {
            &mut it.spots[2]
        }),
    ]
}

#[component]
pub fn MakeItOurs() -> impl IntoView {
    let draft = Draft::<OwnSetting>::open(Key::new("own-setting"));
    let field = move |Blank { label, suggestions, part }: Blank| {
        let placeholder = suggestions[0].clone();
        let chip = move |words: String| {
            let words = Signal::stored(words);
            let (is_on, on_tap) =
                (move || *part(&mut draft.get()) == words.get(), move || draft.update(|it| *part(it) = words.get()));
            view! { <Chip is_on on_tap>{words}</Chip> }
        };
        view! {
            <div class="stack">
                <Field label placeholder text=draft.text(TITLE_LIMIT, part) />
                <div class="row">{each(suggestions, chip)}</div>
            </div>
        }
    };
    let make = move || {
        let mut setting = draft.get();
        for Blank { mut suggestions, part, .. } in blanks() {
            if part(&mut setting).trim().is_empty() {
                *part(&mut setting) = suggestions.swap_remove(0);
            }
        }
        let template = Shelf::of(Kind::Script).find(content::TEMPLATE).and_then(|slot| content::source(&slot));
        let script = setting.script(&template.unwrap_or_default());
        let kept = saved::slots(Kind::Script).into_iter().find(|slot| slot.read().as_ref() == Some(&script));
        Route::Seats(kept.unwrap_or_else(|| Slot::add(Kind::Script, &script)).id).go();
    };
    view! {
        <Page back=(Route::Scripts, tr!("Scripts")) class="own-setting">
            <Heading title=tr!("Make it ours") hint=tr!("Type a few words for each, or tap a suggestion.") />
            <div class="columns">{each(blanks(), field)}</div>
            <div class="actions">
                <p class="hint aside">{tr!("It is kept among your scripts, to play again or to change.")}</p>
                <Step on_tap=make>{tr!("Take your seats")}</Step>
            </div>
        </Page>
    }
}
