//! What a link or a file holds. It is shown first, added only when asked, and never overwrites anything.

use super::restore::{Restore, likeness_words};
use super::{CharacterSheet, Page, RosterPreview, Secret, StoryButtons};
use crate::app::state::draft::{Draft, Key};
use crate::app::state::route::Route;
use crate::app::state::saved::{self, Slot};
use crate::app::state::{content, notices, settings, words};
use crate::app::widgets::*;
use leptos::prelude::*;
use one_sitting::problem::Problem;
use one_sitting::save::backup::Item;
use one_sitting::save::parcel::Parcel;
use one_sitting::save::{Damage, Holdings, Kind, Label, Likeness, SaveFile, link};
use one_sitting::skirmish::Roster;
use one_sitting::skirmish::scenario::{Part, Scenario};
use one_sitting::story::Story;
use one_sitting::tr;

#[derive(Clone, PartialEq)]
pub enum Arrival {
    /// All that follows `#/open/`.
    Link(String),
    /// Its text, or why it has none.
    File(Result<String, Problem>),
}

impl Arrival {
    fn read(self) -> Result<(Parcel, String), Vec<Problem>> {
        let (text, read): (_, fn(&str) -> _) = match self {
            Arrival::Link(code) => (link::decode(&code), Parcel::read_linked),
            Arrival::File(text) => (text, Parcel::read),
        };
        let text = text.map_err(|problem| vec![problem])?;
        Ok((read(&text)?, text))
    }
}

pub fn link_page(code: String) -> AnyView {
    view! { <Page class="narrow brief"><Import arrival=Arrival::Link(code) /></Page> }.into_any()
}

#[component]
pub fn Import(arrival: Arrival) -> impl IntoView {
    let offer = |kind: Kind, text: String, [kicker, title, hint]: [String; 3], problems: Vec<Problem>| {
        let (item, is_draft) = (Item { kind, text }, problems.iter().any(Problem::is_error));
        view! {
            <Heading kicker title=words::title(&title) hint />
            <Adding item is_draft />
            <Problems problems />
        }
        .into_any()
    };
    match arrival.read() {
        Ok((Parcel::Game(label, damage), text)) => {
            let tidy = SaveFile::read(&text).ok().filter(|_| damage.is_none()).map(|file| file.tidy_text());
            let heading = [tr!("A game"), label.title.clone(), progress(label, damage)];
            offer(Kind::Game, tidy.unwrap_or(text), heading, Vec::new())
        }
        Ok((Parcel::Script(title, problems), text)) => {
            offer(Kind::Script, text, [tr!("A script"), title, tr!("For One by One.")], problems)
        }
        Ok((Parcel::Scenario(title, problems), text)) => {
            offer(Kind::Scenario, text, [tr!("A scenario"), title, tr!("For the Single Scenario rules.")], problems)
        }
        Ok((Parcel::Roster(roster), _)) => view! { <NewCast roster /> }.into_any(),
        Ok((Parcel::Backup(items), _)) => view! { <Restore items /> }.into_any(),
        Ok((Parcel::Story(story), _)) => view! { <ReadOnly kicker=tr!("A story") story /> }.into_any(),
        Ok((Parcel::Sheet(story), _)) => {
            let kicker = tr!("A snapshot of your sheet. It will not change as the game goes on");
            view! { <ReadOnly kicker story /> }.into_any()
        }
        Ok((Parcel::Handout(handout, hits_lost), text)) => {
            view! { <OwnSheet handout=*handout hits_lost code=link::encode(&text) /> }.into_any()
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
        None => words::facts([tr!("It has reached {progress}", progress = label.progress), label.players]),
    }
}

/// Whatever the device has, this copy can be added beside it.
#[component]
fn Adding(item: Item, is_draft: bool) -> impl IntoView {
    let (slots, items): (Vec<Slot>, Vec<Item>) = saved::everything().into_iter().unzip();
    let nearest = Holdings::of(&items).nearest(&item);
    let is_superseded = nearest.is_some_and(|(_, likeness)| likeness.is_superseded());
    let (own, new) = if is_superseded { (Look::Primary, Look::Plain) } else { (Look::Plain, Look::Primary) };
    let open = nearest.map(|(at, likeness)| {
        let label = if likeness == Likeness::Same { tr!("Open it") } else { tr!("Open this device's copy") };
        view! { <Link href=Route::to(item.kind, &slots[at].id).href() look=own>{label}</Link> }
    });
    let label = match nearest {
        _ if is_superseded => tr!("Add it anyway"),
        Some(_) => tr!("Add it beside that copy"),
        None if is_draft => tr!("Add it as a draft to mend"),
        None => tr!("Add it to this device"),
    };
    let add = move || Route::to(item.kind, &Slot::add(item.kind, &item.text).id).replace();
    view! {
        <p>{nearest.map(|(_, likeness)| likeness_words(likeness))}</p>
        <div class="row">
            {open}
            <Button look=new on_tap=add>{label}</Button>
            <Link href=Route::Home.href()>{tr!("Not now")}</Link>
        </div>
    }
}

#[component]
fn NewCast(roster: Roster) -> impl IntoView {
    let shown = roster.clone();
    let add = move |part: Part| {
        let cast = content::untitled_scenario().edited(|scenario| {
            roster.add_to(scenario, part);
            Ok(())
        });
        cast.map_or_else(notices::say, |it| {
            Route::Edit(Kind::Scenario, Slot::add(Kind::Scenario, &it.to_json()).id).go()
        });
    };
    view! {
        <Heading kicker=tr!("A roster") title=tr!("Start a scenario with these figures") />
        <RosterPreview roster=shown likeliest=Part::Characters on_add=Callback::new(add) />
    }
}

/// The device keeps the last one, with what has been crossed off on it.
#[component]
fn OwnSheet(handout: Scenario, hits_lost: u8, code: String) -> impl IntoView {
    let name = handout.characters.first().map(|sheet| sheet.name.clone()).unwrap_or_default();
    settings::set_own_sheet(&name, &code);
    let ticks = Draft::open(Key::new("own-sheet").at(code));
    let hint = tr!("It is kept on this device's home screen. It does not follow the game, so tick its boxes yourself.");
    view! {
        <Heading kicker=tr!("Your sheet") title=handout.title.clone() hint />
        <CharacterSheet handout hits_lost ticks secret=Secret::BehindATap />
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
