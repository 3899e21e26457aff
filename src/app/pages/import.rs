//! What a link or a file holds. It is shown first, added only when asked, and never overwrites anything.

use super::backups::counted;
use super::{Page, StoryButtons};
use crate::app::state::route::Route;
use crate::app::state::saved::{self, Slot};
use crate::app::state::translate::tr;
use crate::app::state::{notices, words};
use crate::app::widgets::*;
use leptos::prelude::*;
use one_sitting::problem::Problem;
use one_sitting::save::backup::Item;
use one_sitting::save::parcel::Parcel;
use one_sitting::save::{Damage, Kind, Label, link};
use one_sitting::story::Story;

pub fn link_page(code: &str) -> AnyView {
    let source = link::decode(code);
    view! { <Page class="narrow"><Import source /></Page> }.into_any()
}

#[component]
pub fn Import(source: Result<String, Problem>) -> impl IntoView {
    let read = source.map_err(|problem| vec![problem]).and_then(|text| Ok((Parcel::read(&text)?, text)));
    let offer = |kind: Kind, text: String, [kicker, title, hint]: [String; 3], problems: Vec<Problem>| {
        let (item, is_draft) = (Item { kind, text }, problems.iter().any(Problem::is_error));
        view! {
            <Heading kicker title=words::title(&title) hint />
            <Adding item is_draft />
            <Problems problems />
        }
        .into_any()
    };
    match read {
        Ok((Parcel::Game(label, damage), text)) => {
            offer(Kind::Game, text, [tr!("A game"), label.title.clone(), progress(label, damage)], Vec::new())
        }
        Ok((Parcel::Script(title, problems), text)) => {
            offer(Kind::Script, text, [tr!("A script"), title, tr!("For One by One.")], problems)
        }
        Ok((Parcel::Scenario(title, problems), text)) => {
            offer(Kind::Scenario, text, [tr!("A scenario"), title, tr!("For the Single Scenario rules.")], problems)
        }
        Ok((Parcel::Backup(items), _)) => view! { <Restore items /> }.into_any(),
        Ok((Parcel::Story(story), _)) => view! { <ReadOnly kicker=tr!("A story") story /> }.into_any(),
        Ok((Parcel::Sheet(story), _)) => {
            let kicker = tr!("A snapshot of your sheet. It will not change as the game goes on");
            view! { <ReadOnly kicker story /> }.into_any()
        }
        Err(problems) => view! {
            <Heading title=tr!("That cannot be opened") hint=tr!("Nothing on this device has been changed.") />
            <Problems problems />
        }
        .into_any(),
    }
}

fn progress(label: Label, damage: Option<Damage>) -> String {
    match damage {
        Some(Damage { line, steps_kept }) => tr!(
            "It is cut short or changed at line {line}. Its first action can be rescued."
                | "It is cut short or changed at line {line}. Its first {n} actions can be rescued." % steps_kept,
            line
        ),
        None => tr!("It has reached {progress}. {players}", progress = label.progress, players = label.players),
    }
}

#[component]
fn Adding(item: Item, is_draft: bool) -> impl IntoView {
    let choice = match saved::everything().into_iter().find(|(_, kept)| item.is_within(kept)) {
        Some((slot, _)) => view! {
            {text("", tr!("This device already has all of it."))}
            <Link href=Route::to(slot.kind, &slot.id).href() look=Look::Primary>{tr!("Open it")}</Link>
        }
        .into_any(),
        None => {
            let label = if is_draft { tr!("Add it as a draft to mend") } else { tr!("Add it to this device") };
            let add = move || Route::to(item.kind, &Slot::add(item.kind, &item.text).id).replace();
            view! { <Button look=Look::Primary on_tap=add>{label}</Button> }.into_any()
        }
    };
    view! { <div class="row">{choice}<Link href=Route::Home.href()>{tr!("Not now")}</Link></div> }
}

/// Those that would add something to the device.
fn new_among(items: &[Item]) -> Vec<Item> {
    let kept = saved::everything();
    items.iter().filter(|item| !kept.iter().any(|(_, kept)| item.is_within(kept))).cloned().collect()
}

#[component]
fn Restore(items: Vec<Item>) -> impl IntoView {
    let (title, new) = (counted(&items), new_among(&items).len());
    let hint = match new {
        0 => tr!("This device already has all of it."),
        new => tr!("New to this device: {new}. They go beside what is here, and nothing is replaced.", new),
    };
    let merge = move || {
        let new = new_among(&items);
        new.iter().for_each(|item| drop(Slot::add(item.kind, &item.text)));
        Route::Home.replace();
        notices::say(tr!("Added {things}.", things = counted(&new)));
    };
    view! {
        <Heading kicker=tr!("A backup") title hint />
        <div class="row">
            <Button look=Look::Primary disabled={new == 0} on_tap=merge>{tr!("Restore")}</Button>
            <Link href=Route::Home.href()>{tr!("Not now")}</Link>
        </div>
    }
}

#[component]
fn ReadOnly(kicker: String, story: Story) -> impl IntoView {
    let (title, hint, story) = (story.title.clone(), story.subtitle.clone(), Signal::stored(story));
    view! {
        <Heading kicker title hint />
        <div class="book"><Chapters story /></div>
        <div class="row controls"><StoryButtons story /></div>
    }
}
