//! A scenario's own page. Its secrets are behind a tap, since anyone may be looking.

use super::briefing::UmpiresNotes;
use super::library::edit_new;
use crate::app::pages::{Message, Page, PrintButton, SavedTools, missing};
use crate::app::skirmish::players::handout;
use crate::app::skirmish::words;
use crate::app::state::route::Route;
use crate::app::state::saved::Slot;
use crate::app::state::{content, open_game};
use crate::app::widgets::*;
use leptos::prelude::*;
use one_sitting::problem::Problem;
use one_sitting::save::{Kind, from_json};
use one_sitting::skirmish::scenario::{self, Scenario};
use one_sitting::skirmish::{Game, Sheet};
use one_sitting::tr;

/// The scenario in a slot, or the page that says why not.
pub fn find(slot: &Slot) -> Result<Scenario, AnyView> {
    let source = content::source(slot).ok_or_else(|| missing(Kind::Scenario))?;
    let saved = slot.clone();
    // One that is over the size limit still opens for its author, to be cut down.
    scenario::read(&source).or_else(|problems| from_json(&source).ok_or(problems)).map_err(|problems| {
        view! {
            <Message title=tr!("This scenario cannot be read") hint=tr!("It has been left as it is.")>
                <Problems problems />
                <div class="row"><SavedTools saved title=tr!("this scenario") /></div>
            </Message>
        }
        .into_any()
    })
}

/// A scenario's problems, placed as the editor would put it: "Events 1", not "events[0].text".
pub fn problems(scenario: &Scenario) -> Vec<Problem> {
    let mut problems = scenario.problems();
    for problem in &mut problems {
        let (list, rest) = problem.place.split_once('[').unwrap_or_default();
        let number = rest.split(']').next().and_then(|at| at.parse::<usize>().ok()).map_or(0, |at| at + 1);
        problem.place = match list {
            "characters" => tr!("Characters {number}", number),
            "enemies" => tr!("Enemies {number}", number),
            "equipment" => tr!("Equipment {number}", number),
            "events" => tr!("Events {number}", number),
            "ending" => tr!("Ending {number}", number),
            _ => tr!("Story"),
        };
    }
    problems
}

pub fn page(slot: Slot) -> AnyView {
    find(&slot).map_or_else(|page| page, |scenario| view! { <ScenarioPage saved=slot scenario /> }.into_any())
}

#[component]
fn ScenarioPage(saved: Slot, scenario: Scenario) -> impl IntoView {
    let Scenario { genre, title, hook, author, credit, read_aloud, .. } = scenario.clone();
    let (problems, scenario, shows_secrets) = (problems(&scenario), StoredValue::new(scenario), RwSignal::new(false));
    let (title, is_draft) = (Signal::stored(title), !problems.is_empty());
    let copy = move || {
        let mut copy = scenario.get_value();
        copy.title = words::copy_title(&copy.title);
        edit_new(&copy);
    };
    let tools = move || {
        view! {
            <SavedTools saved title />
            <Button look=Look::Quiet on_tap=copy>{tr!("Copy and change")}</Button>
            <PrintButton look=Look::Quiet />
        }
    };
    let run = move || _ = open_game::start::<Game>(scenario.get_value());
    view! {
        <Page back=(Route::Scenarios, tr!("Scenarios")) class="narrow" tools>
            <div class="row spread">
                <Heading kicker=words::genre(genre) title hint=hook />
                <Button look=Look::Primary class="controls" disabled=is_draft on_tap=run>
                    {tr!("Run this scenario")}
                </Button>
            </div>
            <Problems problems />
            {paragraphs("story", &read_aloud)}
            <p class="hint">{words::byline(&author, &credit)}</p>
            <div class="row controls">
                <Toggle is_on=shows_secrets on_tap=move || shows_secrets.set(!shows_secrets.get())>
                    {tr!("Show the umpire's notes and the secrets, here and in print")}
                </Toggle>
            </div>
            <When is=shows_secrets>
                <BroughtIntoView><UmpiresNotes scenario=scenario.get_value() /></BroughtIntoView>
                <Sheets scenario=scenario.get_value() />
            </When>
        </Page>
    }
}

#[component]
fn Sheets(scenario: Scenario) -> impl IntoView {
    let armoury = scenario.armoury();
    let card = |label: String, sheet: &Sheet| {
        let lines = [vec![sheet.background.clone()], handout::sheet_lines(sheet, &armoury), vec![sheet.secret.clone()]];
        view! { <Card label class="earlier" words=lines.concat().join("\n\n") /> }
    };
    let characters =
        each(&scenario.characters, |each| card(words::facts([each.name.clone(), each.role.clone()]), each));
    let enemies =
        each(&scenario.enemies, |batch| card(format!("{} × {}", batch.count, batch.sheet.name), &batch.sheet));
    view! { <div class="cards">{characters}{enemies}</div> }
}
