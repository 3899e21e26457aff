//! What a link or a file holds. It is shown first, added only when asked, and never overwrites anything.

use super::own_sheet::OwnSheet;
use super::restore::{Restore, likeness_words};
use super::{Fetching, Page, RosterPreview, StoryButtons};
use crate::app::state::route::Route;
use crate::app::state::saved::{self, Slot};
use crate::app::state::{content, notices, older, words};
use crate::app::widgets::{Button, Chapters, Heading, Link, Look, Problems, When};
use leptos::prelude::*;
use one_sitting::problem::Problem;
use one_sitting::save::Contents;
use one_sitting::save::backup::Item;
use one_sitting::save::{Copies, Damage, Kind, Label, Likeness, OpenError, SaveFile, link};
use one_sitting::skirmish::scenario::Part;
use one_sitting::skirmish::scenario::Roster;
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
    fn read(self) -> Result<(Contents, String), Vec<Problem>> {
        let (text, read): (_, fn(&str) -> _) = match self {
            Arrival::Link(code) => (link::decode(&code), Contents::read_linked),
            Arrival::File(text) => (text, Contents::read),
        };
        let text = text.map_err(|problem| vec![problem])?;
        let ruined = |error: OpenError| vec![error.problem()];
        let contents = match read(&text)? {
            Contents::OlderGame if older::is_loaded() => read(&older::upgraded(text.clone()).map_err(ruined)?)?,
            contents => contents,
        };
        Ok((contents, text))
    }
}

pub fn link_page(code: String) -> AnyView {
    view! { <Page class="narrow brief"><Import arrival=Arrival::Link(code) /></Page> }.into_any()
}

#[component]
pub fn Import(arrival: Arrival) -> AnyView {
    let offer = |kind: Kind, text: String, [kicker, title, hint]: [String; 3], problems: Vec<Problem>| {
        let (item, is_draft) = (Item { kind, text, saved_at: None }, problems.iter().any(Problem::is_error));
        view! {
            <Heading kicker title=words::title(&title) hint />
            <Adding item is_draft />
            <Problems problems />
        }
        .into_any()
    };
    match arrival.clone().read() {
        Ok((Contents::OlderGame, _)) => view! {
            <When is=older::is_loaded otherwise=|| view! { <Fetching fetch=older::load is_in_a_page=true /> }>
                <Import arrival=arrival.clone() />
            </When>
        }
        .into_any(),
        Ok((Contents::Game { label, damage }, text)) => {
            let tidy = SaveFile::read(&text).ok().filter(|_| damage.is_none()).map(|file| file.tidy_text());
            let heading = [tr!("A game"), label.title.clone(), progress(label, damage)];
            offer(Kind::Game, tidy.unwrap_or(text), heading, Vec::new())
        }
        Ok((Contents::Script { title, problems }, text)) => {
            offer(Kind::Script, text, [tr!("A script"), title, tr!("For One by One.")], problems)
        }
        Ok((Contents::Scenario { title, problems }, text)) => {
            offer(Kind::Scenario, text, [tr!("A scenario"), title, tr!("For the Single Scenario rules.")], problems)
        }
        Ok((Contents::Roster, text)) => view! { <NewCast text /> }.into_any(),
        Ok((Contents::Backup(items), _)) => view! { <Restore items /> }.into_any(),
        Ok((Contents::Story(story), _)) => view! { <ReadOnly story /> }.into_any(),
        Ok((Contents::Sheet(sheet), text)) => view! { <OwnSheet sheet code=link::encode(&text) /> }.into_any(),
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
        None => {
            let reached = label.progress.map(|it| tr!("It has reached {progress}", progress = it.words()));
            words::facts(reached.into_iter().chain([words::list(label.players)]))
        }
    }
}

/// Whatever the device has, this copy can be added beside it.
#[component]
fn Adding(item: Item, is_draft: bool) -> impl IntoView {
    let (slots, items): (Vec<Slot>, Vec<Item>) = saved::everything().into_iter().unzip();
    let nearest = Copies::of(&items).nearest(&item);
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
fn NewCast(text: String) -> impl IntoView {
    let source = RwSignal::new(text);
    let add = move |(roster, part): (Roster, Part)| {
        let cast = content::untitled_scenario().edited(|scenario| {
            roster.add_to(scenario, part);
            Ok(())
        });
        cast.map_or_else(notices::say, |cast| content::edit_new_scenario(&cast));
    };
    view! {
        <Heading kicker=tr!("A roster") title=tr!("Start a scenario with these figures") />
        <RosterPreview
            source
            on_correct=Callback::new(move |text| source.set(text))
            scenario=content::untitled_scenario()
            likeliest=Part::Characters
            on_add=Callback::new(add)
        />
    }
}

#[component]
fn ReadOnly(story: Story) -> impl IntoView {
    let (title, hint, story) = (story.title.clone(), story.subtitle.clone(), Signal::stored(story));
    view! {
        <Heading kicker=tr!("A story") title hint />
        <div class="book"><Chapters story /></div>
        <div class="row controls"><StoryButtons story /></div>
    }
}
