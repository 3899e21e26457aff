//! Adding a backup to what the device has.

use super::backups::counted;
use super::share::title_of;
use crate::app::state::route::Route;
use crate::app::state::saved::{self, Slot};
use crate::app::state::{notices, words};
use crate::app::widgets::When;
use crate::app::widgets::{Button, Heading, Link, Look, Section, Toggle, each, text};
use leptos::prelude::*;
use one_sitting::save::Progress;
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

/// Gives back those that there was no room for.
fn add_all(items: Compared) -> Compared {
    let is_stored = |(item, _): &(Item, _)| {
        let slot = Slot::add(item.kind, &item.text);
        item.saved_at.inspect(|&time| slot.set_saved_at(time));
        slot.is_stored()
    };
    let (stored, held): (Compared, Compared) = items.into_iter().partition(is_stored);
    if held.is_empty() {
        Route::Home.replace();
    }
    if !stored.is_empty() {
        let stored: Vec<Item> = stored.into_iter().map(|(item, _)| item).collect();
        notices::say(tr!("Added {things}.", things = counted(&stored)));
    }
    held
}

#[component]
pub fn Restore(items: Vec<Item>) -> impl IntoView {
    let left_out = RwSignal::new(Compared::new());
    let offer = move || view! { <Offer items=items.clone() left_out /> };
    let hint = || tr!("They last only as long as this tab, unless you make room. The backup still has them.");
    view! {
        <When is=move || !left_out.read().is_empty() otherwise=offer>
            <Heading kicker=tr!("A backup") title=tr!("There was no room to store these") hint=hint() />
            {names(&left_out.read())}
        </When>
    }
}

#[component]
fn Offer(items: Vec<Item>, left_out: RwSignal<Compared>) -> impl IntoView {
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
        left_out.set(add_all(chosen.cloned().collect()));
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
            (Kind::Game, Some(label)) => {
                let progress = label.progress.map(Progress::words).unwrap_or_default();
                words::facts([tr!("A game"), progress, words::list(label.players)])
            }
            (Kind::Game, None) => tr!("A damaged save"),
            (Kind::Script, _) => tr!("A script"),
            (Kind::Scenario, _) => tr!("A scenario"),
            (Kind::Sheet, _) => tr!("A player's sheet"),
        };
        let what = words::facts([what, words::saved_at(item.saved_at)]);
        let (title, likeness) = (title_of(item.kind, &item.text), likeness.map(likeness_words));
        view! { <li>{text("title", title)}{text("hint", what)}<p class="hint">{likeness}</p></li> }
    };
    let more = items.len().checked_sub(NAMED + 1).map(|more| tr!("And {n} more." | "And {n} more." % more + 1));
    view! { <ol class="arriving">{each(items.iter().take(NAMED), entry)}</ol><p class="hint">{more}</p> }.into_any()
}
