//! Adding a backup to what the device has.

use super::backups::counted;
use super::share::title_of;
use crate::app::state::route::Route;
use crate::app::state::saved::{self, Slot};
use crate::app::state::{notices, words};
use crate::app::widgets::{Button, Heading, Link, Look, Section, Toggle, each, text};
use leptos::prelude::*;
use one_sitting::save::backup::Item;
use one_sitting::save::{Copies, Kind, Likeness, SaveFile};
use one_sitting::tr;

/// More names than this are only counted.
const NAMED: usize = 200;

pub fn likeness_words(likeness: Likeness) -> String {
    match likeness {
        Likeness::Same => tr!("This device already has all of it."),
        Likeness::Behind(count) => {
            tr!("This device has the same game, {n} action further on."
                | "This device has the same game, {n} actions further on." % count)
        }
        Likeness::Ahead(count) => {
            tr!("This copy is {n} action further on than this device's."
                | "This copy is {n} actions further on than this device's." % count)
        }
        Likeness::Diverged { its_own, devices_own, is_newer } => words::sentences([
            tr!("This device has the same game, but the two were played on apart."),
            tr!("Since they parted, the one that you opened has had {n} action."
                | "Since they parted, the one that you opened has had {n} actions." % its_own),
            match is_newer {
                true => tr!("The one on this device has had {count}, and was saved earlier.", count = devices_own),
                false => tr!("The one on this device has had {count}, and was saved later.", count = devices_own),
            },
        ]),
    }
}

type Compared = Vec<(Item, Option<Likeness>)>;

/// What would add something, and then the earlier states of games that the device has. Exact copies are in neither.
fn sorted(items: Vec<Item>) -> (Compared, Compared) {
    let kept = saved::items();
    let copies = Copies::of(&kept);
    let compared = items.into_iter().map(|item| {
        let likeness = copies.nearest(&item).map(|(_, likeness)| likeness);
        (item, likeness)
    });
    compared
        .filter(|(_, likeness)| *likeness != Some(Likeness::Same))
        .partition(|(_, likeness)| !likeness.is_some_and(Likeness::is_superseded))
}

fn add_all(items: Vec<Item>) {
    let (stored, held): (Vec<Item>, Vec<Item>) =
        items.into_iter().partition(|item| Slot::add(item.kind, &item.text).is_stored());
    Route::Home.replace();
    let added = (!stored.is_empty()).then(|| tr!("Added {things}.", things = counted(&stored)));
    let not_added = (!held.is_empty()).then(|| {
        tr!("There was no room to store {things}. They last only as long as this tab.", things = counted(&held))
    });
    notices::say(words::sentences(added.into_iter().chain(not_added)));
}

#[component]
pub fn Restore(items: Vec<Item>) -> impl IntoView {
    let title = counted(&items);
    let ((new, earlier), takes_earlier) = (sorted(items), RwSignal::new(false));
    let hint = match new.len() {
        0 if earlier.is_empty() => likeness_words(Likeness::Same),
        0 => tr!("Each of these is here already, and some have been played since."),
        _ => tr!("What is new goes beside what is here, and nothing is replaced."),
    };
    let new_list = (!new.is_empty()).then(|| names(&new));
    let earlier_list = (!earlier.is_empty()).then(|| names(&earlier));
    let has_new = !new.is_empty();
    let restore = move || {
        let chosen = new.iter().chain(earlier.iter().filter(|_| takes_earlier.get()));
        add_all(chosen.map(|(item, _)| item.clone()).collect());
    };
    view! {
        <Heading kicker=tr!("A backup") title hint />
        <div class="row">
            <Button look=Look::Primary disabled=move || !has_new && !takes_earlier.get() on_tap=restore>
                {tr!("Restore")}
            </Button>
            <Link href=Route::Home.href()>{tr!("Not now")}</Link>
        </div>
        {new_list.map(|list| view! { <Section title=tr!("New to this device")>{list}</Section> })}
        {earlier_list.map(|list| view! {
            <Section title=tr!("Already here, and played since")>
                <div class="row">
                    <Toggle is_on=takes_earlier on_tap=move || takes_earlier.set(!takes_earlier.get())>
                        {tr!("Add these anyway")}
                    </Toggle>
                </div>
                {list}
            </Section>
        })}
    }
}

fn names(items: &Compared) -> AnyView {
    let entry = |(item, likeness): &(Item, Option<Likeness>)| {
        let what = match (item.kind, SaveFile::read(&item.text).ok().and_then(|file| file.label)) {
            (Kind::Game, Some(label)) => words::facts([tr!("A game"), label.progress, label.players]),
            (Kind::Game, None) => tr!("A damaged save"),
            (Kind::Script, _) => tr!("A script"),
            (Kind::Scenario, _) => tr!("A scenario"),
        };
        let (title, likeness) = (title_of(item.kind, &item.text), likeness.map(likeness_words));
        view! { <li>{text("title", title)}{text("hint", what)}<p class="hint">{likeness}</p></li> }
    };
    let more = items.len().checked_sub(NAMED + 1).map(|more| tr!("And {n} more." | "And {n} more." % more + 1));
    view! { <ol class="arriving">{each(items.iter().take(NAMED), entry)}</ol><p class="hint">{more}</p> }.into_any()
}
