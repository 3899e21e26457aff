//! A script's poster, and the game in three lines. Its passages wait until the table has set its limits.

use super::edit_new;
use super::poster::Emblem;
use crate::app::one_by_one::rules::RulesDialog;
use crate::app::pages::{Page, SavedTools, not_found, opens};
use crate::app::state::draft::{Draft, Key};
use crate::app::state::older;
use crate::app::state::route::{Overlay, Route};
use crate::app::state::saved::{SavedText, Slot};
use crate::app::state::{content, words};
use crate::app::widgets::When;
use crate::app::widgets::{Button, Card, Enter, Field, Link, Look, Switch, Tap, each};
use leptos::prelude::*;
use one_sitting::one_by_one::script::{self, Script};
use one_sitting::save::Kind;
use one_sitting::text::TITLE_LIMIT;
use one_sitting::tr;

pub fn page(slot: Slot) -> AnyView {
    let Some(source) = content::source(&slot) else { return not_found(&slot) };
    let (id, is_ours) = (StoredValue::new(slot.id.clone()), content::is_ours(&slot.id));
    let source = SavedText::follow(slot, source);
    let reading = Memo::new(move |_| match is_ours.then(|| content::script(&source.slot())).flatten() {
        Some(ours) => ours,
        None => script::read(&source.get()).into(),
    });
    let script = Memo::new(move |_| reading.read().script.clone());
    let title = Signal::derive(move || words::title(&script.read().title));
    let copy = move || edit_new(&script::retitled(&source.get(), &words::copy_title(&title.get())));
    let tools = move || {
        view! {
            <SavedTools saved=source.slot() title />
            <Button look=Look::Quiet on_tap=copy>{tr!("Copy and change")}</Button>
            <Link href=Route::Tables(id.get_value()).href() look=Look::Quiet>{tr!("Read the tables")}</Link>
            {opens(Overlay::Rules, tr!("Rules"))}
        }
    };
    let onward = move |is_playable| {
        let (route, label) = match is_playable {
            true => (Route::Seats(id.get_value()), tr!("Take your seats")),
            false => (Route::Edit(Kind::Script, id.get_value()), tr!("Mend its problems")),
        };
        view! { <Link href=route.href() look=Look::Primary tap=Tap::Step>{label}</Link> }
    };
    if !reading.read().is_playable() {
        older::load_soon();
    }
    let is_playable = Memo::new(move |_| reading.read().is_playable() || older::script(&source.get()).is_some());
    let has_slips = move || is_playable.get() && !reading.read().is_playable();
    view! {
        <Page back=(Route::Scripts, tr!("Scripts")) class="premise" tools>
            <Premise script title>
                <Switch on=move || is_playable.get() children=onward />
                <When is=has_slips>
                    <p class="hint">
                        {tr!("It plays as an earlier version read it. Edit it to see what may be amiss.")}
                    </p>
                </When>
                {(!is_ours).then(|| view! { <Rename source title /> })}
            </Premise>
        </Page>
        <RulesDialog />
    }
    .into_any()
}

#[component]
fn Rename(source: SavedText, title: Signal<String>) -> impl IntoView {
    let typed = Draft::<String>::open(Key::new(source.slot().draft("title")));
    let rename = move |title: String| match title.trim() {
        "" => Err(tr!("Type a title first.")),
        title => {
            source.set(script::retitled(&source.get(), title));
            Ok(())
        }
    };
    view! {
        <Field
            label=tr!("Title")
            placeholder=title
            text=typed.text(TITLE_LIMIT, |typed| typed)
            enter=Enter::does(rename).with_button(tr!("Rename")).or_a_step()
        />
    }
}

#[component]
fn Premise(script: Memo<Script>, title: Signal<String>, children: Children) -> impl IntoView {
    let the_game = [
        (tr!("Talk"), tr!("A scene is two characters and one question.")),
        (tr!("Roll"), tr!("A die ends it. In the present, someone dies.")),
        (tr!("Survive"), tr!("The dead play on in flashbacks. The last one alive faces the monster.")),
    ];
    let notes = move || {
        let subjects = script.read().content_notes.join(", ");
        (!subjects.is_empty()).then(|| tr!("You can leave out any of these: {subjects}", subjects))
    };
    view! {
        <div class=move || format!("poster {}", script.read().poster.word())>
            <Switch on=move || script.read().poster let:poster><Emblem poster /></Switch>
            <h1>{title}</h1>
            <p class="hook">{move || script.read().hook.clone()}</p>
            <p class="notes">{notes}</p>
        </div>
        <div class="premise-side">
            {each(the_game, |(label, words)| view! { <Card label words class="plain" /> })}
            {children()}
        </div>
        <p class="hint credits">{move || script.with(|script| words::byline(&script.author, &script.credit))}</p>
    }
}
