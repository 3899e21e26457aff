//! The posters of the user's own scripts, and the ways to write one.

use super::edit_new;
use super::poster::ScriptPoster;
use crate::app::state::content;
use crate::app::state::route::Route;
use crate::app::state::saved::{self, Slot};
use crate::app::state::words;
use crate::app::widgets::{Button, Each, Link, Look};
use leptos::prelude::*;
use one_sitting::one_by_one::script::{self, Billing};
use one_sitting::save::Kind;
use one_sitting::tr;

#[component]
pub fn OwnScripts() -> impl IntoView {
    let poster = |(source, slot): (String, Slot)| {
        let reading = script::read(&source);
        let billing = reading.script.billing();
        let notes = match reading.is_playable() {
            true => tr!("Yours. {subjects}", subjects = billing.notes),
            false => tr!("Yours. A draft, with problems to mend"),
        };
        let notes = words::facts([notes, words::saved_at(slot.saved_at())]);
        view! { <ScriptPoster id=slot.id billing={Billing { notes, ..billing }} /> }
    };
    let start_neutral = || {
        let neutral = content::Shelf::of(Kind::Script).find(content::NEUTRAL_SCRIPT);
        let neutral = neutral.and_then(|slot| content::source(&slot)).unwrap_or_default();
        edit_new(&script::retitled(&neutral, &tr!("My script")));
    };
    view! {
        <Each of=|| saved::slots(Kind::Script).into_iter().filter_map(|it| it.read().zip(Some(it))) children=poster />
        <div class="own-script">
            <h2>{tr!("Write your own")}</h2>
            <Link href=Route::MakeItOurs.href()>{tr!("Make it ours")}</Link>
            <Button on_tap=start_neutral>{tr!("Start from Any Dark Place")}</Button>
            <Button on_tap=|| Route::Edit(Kind::Script, Slot::blank(Kind::Script).id).go()>
                {tr!("Paste or type one")}
            </Button>
            <Link href=Route::Files.href() look=Look::Quiet>{tr!("Open a file")}</Link>
        </div>
    }
}
