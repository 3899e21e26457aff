//! What a link or a file holds. It is shown first, added only when asked, and never overwrites anything.

use super::notices;
use super::route::Route;
use super::shelf::{self, Slot};
use super::widgets::*;
use leptos::prelude::*;
use one_sitting::problem::Problem;
use one_sitting::save::backup::Item;
use one_sitting::save::parcel::Parcel;
use one_sitting::save::{Kind, link};
use one_sitting::story::Story;

pub fn link_page(code: &str) -> AnyView {
    view! { <Page back=Route::Home back_label="Home" look="narrow" content=arrival(link::decode(code)) /> }.into_any()
}

pub fn arrival(source: Result<String, Problem>) -> AnyView {
    let read = source.map_err(|problem| vec![problem]).and_then(|text| Ok((Parcel::read(&text)?, text)));
    let (parcel, text) = match read {
        Ok(read) => read,
        Err(problems) => {
            let hint = "Nothing on this device has been changed.";
            return view! {
                <Heading title="That cannot be opened" hint=hint />
                {problem_list(&problems, None)}
            }
            .into_any();
        }
    };
    match parcel {
        Parcel::Game(label, damage) => {
            let hint = match damage {
                Some(damage) => format!(
                    "It is cut short or changed at line {}. Its first {} actions can be rescued.",
                    damage.line, damage.steps_kept
                ),
                None => format!("It has reached {}. {}", label.progress, label.players),
            };
            offer(Item { kind: Kind::Game, text }, label.title, hint, &[])
        }
        Parcel::Script(title, problems) => {
            offer(Item { kind: Kind::Script, text }, title, "For One by One.".into(), &problems)
        }
        Parcel::Scenario(title, problems) => {
            offer(Item { kind: Kind::Scenario, text }, title, "For the Single Scenario rules.".into(), &problems)
        }
        Parcel::Backup(items) => restore(items),
        Parcel::Story(story) => read_only("A story", story),
        Parcel::Sheet(story) => read_only("A snapshot of your sheet. It will not change as the game goes on", story),
    }
}

fn offer(item: Item, title: String, hint: String, problems: &[Problem]) -> AnyView {
    let kind = item.kind;
    let title = if title.trim().is_empty() { "Untitled".into() } else { title };
    let choice = match shelf::everything().into_iter().find(|(_, kept)| item.is_within(kept)) {
        Some((slot, _)) => view! {
            {text("", "This device already has all of it.")}
            <Link to=Route::to(kind, slot.id) label="Open it" look="primary" />
        }
        .into_any(),
        None => {
            let label = if problems.iter().any(Problem::is_error) {
                "Add it as a draft to mend"
            } else {
                "Add it to this device"
            };
            let add = move || Route::to(kind, Slot::add(kind, &item.text).id).replace();
            view! { <Button label=label look="primary" on_tap=add /> }.into_any()
        }
    };
    view! {
        <Heading kicker=format!("A {}", kind.word()) title=title hint=hint />
        <div class="row">{choice}<Link to=Route::Home label="Not now" /></div>
        {problem_list(problems, None)}
    }
    .into_any()
}

/// Those that would add something to the device.
fn new_among(items: &[Item]) -> Vec<Item> {
    let kept = shelf::everything();
    items.iter().filter(|item| !kept.iter().any(|(_, kept)| item.is_within(kept))).cloned().collect()
}

pub fn counted(items: &[Item]) -> String {
    let count = |kind: Kind| match items.iter().filter(|item| item.kind == kind).count() {
        1 => format!("1 {}", kind.word()),
        count => format!("{count} {}s", kind.word()),
    };
    one_sitting::text::listed(&Kind::ALL.map(count))
}

fn restore(items: Vec<Item>) -> AnyView {
    let (title, new) = (counted(&items), new_among(&items).len());
    let hint = match new {
        0 => "This device already has all of it.".into(),
        new => format!("New to this device: {new}. They go beside what is here, and nothing is replaced."),
    };
    let merge = move || {
        let new = new_among(&items);
        new.iter().for_each(|item| drop(Slot::add(item.kind, &item.text)));
        Route::Home.replace();
        notices::say(&format!("Added {}.", counted(&new)));
    };
    view! {
        <Heading kicker="A backup" title=title hint=hint />
        <div class="row">
            <Button label="Restore" look="primary" disabled={new == 0} on_tap=merge />
            <Link to=Route::Home label="Not now" />
        </div>
    }
    .into_any()
}

fn read_only(kicker: &'static str, story: Story) -> AnyView {
    let exported = story.clone();
    view! {
        <Heading kicker=kicker title=story.title.clone() hint=story.subtitle.clone() />
        <div class="book">
            <Chapters story=story />
        </div>
        <div class="row controls">
            <StoryButtons story=Callback::new(move |()| exported.clone()) />
        </div>
    }
    .into_any()
}
