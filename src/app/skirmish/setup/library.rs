//! The scenarios, ours and the user's own, and a quick start that needs none.

use crate::app::pages::{Page, opens};
use crate::app::skirmish::table::reference::RulesDialog;
use crate::app::skirmish::words;
use crate::app::state::route::{Overlay, Route};
use crate::app::state::saved::Slot;
use crate::app::state::{content, language, notices, open_game};
use crate::app::widgets::{Button, Each, Group, Heading, Link, LinkTile, Look, each};
use leptos::prelude::*;
use one_sitting::save::Kind;
use one_sitting::skirmish::Map;
use one_sitting::skirmish::scenario::ScenarioDraft;
use one_sitting::skirmish::{Action, Company, Game, Genre};
use one_sitting::tr;

/// Starts a game of it, or says why not.
pub fn start(draft: ScenarioDraft) {
    start_with(draft, None);
}

/// The same, for those who have come. Its first screen can change them.
pub fn start_at(draft: ScenarioDraft, table: Company) {
    start_with(draft, Some(Action::SetTable { table }));
}

fn start_with(draft: ScenarioDraft, first: Option<Action>) {
    match draft.checked() {
        Ok(scenario) => _ = open_game::start::<Game>(scenario, first),
        Err(problems) => notices::say(problems[0].to_string()),
    }
}

/// Ours and the user's own, as far as they have arrived. Reactive.
pub fn readable() -> impl Iterator<Item = ScenarioDraft> {
    content::scenarios().into_iter().filter_map(|(slot, _)| (*content::scenario(&slot)?).clone().ok())
}

/// The title and the ground of each that has a map.
pub fn fields() -> Memo<Vec<(String, Map)>> {
    content::fetch_soon(content::Shelf::of(Kind::Scenario));
    let field = |it: ScenarioDraft| Some((it.title.clone(), it.map.as_ref()?.without_secrets_or_starts()));
    Memo::new(move |_| readable().filter_map(field).collect())
}

#[component]
pub fn Library() -> impl IntoView {
    let quick_start = |genre: Genre| {
        let blank = move || ScenarioDraft::blank(&tr!("{genre} skirmish", genre = words::genre(genre)), genre);
        let start = move || start(blank());
        view! { <Button on_tap=start>{words::genre(genre)}</Button> }
    };
    let tools = || {
        let write = || Route::Edit(Kind::Scenario, Slot::blank(Kind::Scenario).id).go();
        view! {
            <Button look=Look::Quiet on_tap=write>{tr!("Write a scenario")}</Button>
            <Link href=Route::Files.href() look=Look::Quiet>{tr!("Open a file")}</Link>
            {opens(Overlay::Rules, tr!("Rules"))}
        }
    };
    let all = Memo::new(|_| content::scenarios());
    view! {
        <Page tools>
            <Heading
                kicker=tr!("Single Scenario rules")
                title=tr!("What are you playing?")
                hint=tr!("The tablet can run the enemy, or one of you can umpire, with miniatures or on the screen.")
            />
            <div class="scenario-cards">
                <Each of=move || all.read().first().cloned() let:found>
                    <ScenarioCard saved=found.0 />
                </Each>
                <LinkTile href=Route::Battle.href() class="scenario-card quick">
                    <p class="kicker">{tr!("New every time")}</p>
                    <h2>{tr!("Quick battle")}</h2>
                    <p>{tr!("A whole scenario, dealt at a tap, on a new map or on your own.")}</p>
                </LinkTile>
                <Each of=move || all.get().into_iter().skip(1) let:found>
                    <ScenarioCard saved=found.0 />
                </Each>
            </div>
            <Group label=tr!("Or start with no scenario: pick a genre, name the players, add enemies")>
                {each(Genre::ALL, quick_start)}
            </Group>
        </Page>
        <RulesDialog />
    }
}

#[component]
fn ScenarioCard(saved: Slot) -> impl IntoView {
    let (read, id) = (content::scenario(&saved)?, saved.id.clone());
    let lang = (*read).as_ref().ok().map(|it| it.language.to_owned()).filter(|code| !code.is_empty());
    let (genre, minutes, title, hook) = match &*read {
        Ok(it) => (Some(it.genre), it.minutes, words::title(&it.title), it.hook.clone()),
        Err(_) => (None, None, tr!("A scenario that cannot be read"), String::new()),
    };
    let whose = match id.as_str() {
        id if content::Shelf::of(Kind::Scenario).find(content::TEACHING_SCENARIO).is_some_and(|it| it.id == id) => {
            tr!("Start here")
        }
        id if content::is_ours(id) => String::new(),
        _ => words::facts([tr!("Yours"), words::saved_at(saved.saved_at())]),
    };
    let class = format!("scenario-card {}", genre.map(words::paper).unwrap_or_default());
    let genre = genre.map(words::genre).unwrap_or_default();
    let kicker = words::facts([
        whose,
        lang.as_deref().map(language::remark).unwrap_or_default(),
        genre,
        if (*read).as_ref().is_ok_and(|it| !it.can_run_itself()) { tr!("Needs an umpire") } else { String::new() },
        minutes.map(|minutes| tr!("{minutes} min", minutes)).unwrap_or_default(),
    ]);
    Some(view! {
        <LinkTile href=Route::Read(Kind::Scenario, id).href() class>
            <p class="kicker">{kicker}</p>
            <h2 lang=lang.clone()>{title}</h2>
            <p lang=lang>{hook}</p>
        </LinkTile>
    })
}
