//! A scenario's own page. Its secrets are behind a tap, since anyone may be looking.

use super::library::{start, start_at};
use super::notes::UmpiresNotes;
use super::pack::pack;
use crate::app::pages::{CharacterSheet, Message, Page, SavedTools, Secret, not_found};
use crate::app::skirmish::map::plan::Plan;
use crate::app::skirmish::map::tokens::umpires_plan;
use crate::app::skirmish::words;
use crate::app::state::content;
use crate::app::state::draft::Key;
use crate::app::state::field_text::RefusedTexts;
use crate::app::state::route::Route;
use crate::app::state::saved::Slot;
use crate::app::widgets::printing;
use crate::app::widgets::{BroughtIntoView, Button, Card, Heading, Look, Problems, Toggle, When, each, paragraphs};
use leptos::prelude::*;
use one_sitting::json::from_json;
use one_sitting::log::{Edition, Rules};
use one_sitting::problem::Problem;
use one_sitting::skirmish::scenario::form::Typed;
use one_sitting::skirmish::scenario::phrases::Effect;
use one_sitting::skirmish::scenario::{Entry, Part, ScenarioDraft};
use one_sitting::skirmish::{Company, Gait, Game, views};
use one_sitting::tr;

/// The scenario in a slot, or the page that says why not.
pub fn find(slot: &Slot) -> Result<ScenarioDraft, AnyView> {
    let read = content::scenario(slot).ok_or_else(|| not_found(slot))?;
    let saved = slot.clone();
    // One that is over the size limit still opens for its author, to be cut down.
    (*read).clone().or_else(|problems| slot.read().and_then(|source| from_json(&source)).ok_or(problems)).map_err(
        |problems| {
            view! {
                <Message title=tr!("This scenario cannot be read") hint=tr!("It has been left as it is.")>
                    <Problems problems />
                    <div class="row"><SavedTools saved title=tr!("this scenario") /></div>
                </Message>
            }
            .into_any()
        },
    )
}

pub fn entry_name(scenario: &ScenarioDraft, entry: Entry) -> String {
    let (part, at) = (entry.part, entry.at);
    let name = scenario.names(part).get(at).map_or("", |name| name.trim());
    let feature = scenario.map.as_ref().and_then(|map| map.features.get(at));
    match part {
        Part::Story => words::part(part),
        Part::Events => tr!("The event in turn {turn}", turn = scenario.events.get(at).map_or(0, |event| event.turn)),
        Part::Ending => tr!("Prompt {number}", number = at + 1),
        Part::Orders => format!("{}. {}", at + 1, views::who(name)),
        Part::Triggers => {
            let ending = scenario.triggers.get(at).into_iter().flat_map(|it| &it.effects).find_map(|it| match it {
                Effect::Win { .. } => Some(tr!("the players win")),
                Effect::Lose { .. } => Some(tr!("the players lose")),
                _ => None,
            });
            words::facts([tr!("Trigger {number}", number = at + 1), ending.unwrap_or_default()])
        }
        Part::Map if name.is_empty() => feature.map(|feature| words::terrain(feature.kind)).unwrap_or_default(),
        _ if name.is_empty() => tr!("Unnamed"),
        Part::Enemies => scenario.batch_name(at),
        _ => name.into(),
    }
}

/// A scenario's problems, each placed by name: "Hale", not "characters[2].kit".
pub fn placed(scenario: &ScenarioDraft, mut problems: Vec<Problem>) -> Vec<Problem> {
    problems.iter_mut().for_each(|problem| problem.place = entry_name(scenario, Entry::of(problem).0));
    problems
}

/// What was typed in the editor, and is waiting there because the scenario could not take it.
fn left_out(saved: &Slot, scenario: &ScenarioDraft) -> Vec<Problem> {
    let refused = RefusedTexts::<(Entry, Typed)>::open(Key::new(saved.draft("refused")));
    let problem = |((entry, _), why)| {
        Problem::in_field(&entry_name(scenario, entry), tr!("Something that you typed was not taken. {why}", why))
    };
    refused.waiting().into_iter().map(problem).collect()
}

pub fn page(slot: Slot) -> AnyView {
    find(&slot).map_or_else(|page| page, |scenario| view! { <ScenarioPage saved=slot scenario /> }.into_any())
}

#[component]
fn ScenarioPage(saved: Slot, scenario: ScenarioDraft) -> impl IntoView {
    let ScenarioDraft { genre, title, hook, author, credit, read_aloud, objective, map, bring, .. } = scenario.clone();
    let (problems, scenario, shows_secrets) = (
        [placed(&scenario, scenario.problems()), left_out(&saved, &scenario)].concat(),
        StoredValue::new(scenario),
        RwSignal::new(false),
    );
    let (title, is_draft) = (Signal::stored(title), !problems.is_empty());
    let copy = move || {
        let mut copy = scenario.get_value();
        copy.title = words::copy_title(&copy.title);
        content::edit_new_scenario(&copy);
    };
    let (has_pack, print) = printing();
    let unplayed = move || Game::start(&scenario.get_value().checked().ok()?, Edition::LATEST).ok();
    let run = scenario.read_value().reach(Gait::Run);
    let plan = map
        .filter(|_| !is_draft && !scenario.read_value().veiled)
        .map(|map| view! { <Plan map=map.without_secrets_or_starts() run /> });
    let tools = move || {
        view! {
            <SavedTools saved title />
            <Button look=Look::Quiet on_tap=copy>{tr!("Copy and change")}</Button>
            <Button look=Look::Quiet disabled=is_draft on_tap=print>{tr!("Print the pack")}</Button>
        }
    };
    let alone = move || start_at(scenario.get_value(), Company::without_umpire(1));
    let (run, runs_itself) = (move || start(scenario.get_value()), scenario.read_value().can_run_itself());
    view! {
        <Page back=(Route::Scenarios, tr!("Scenarios")) class="narrow" tools>
            <div class="row spread">
                <Heading kicker=words::genre(genre) title hint=hook />
                <div class="row controls">
                    <When is=runs_itself>
                        <Button look=Look::Primary disabled=is_draft on_tap=alone>
                            {tr!("Play with no umpire")}
                        </Button>
                    </When>
                    <Button look=if runs_itself { Look::Plain } else { Look::Primary } disabled=is_draft on_tap=run>
                        {tr!("Run this scenario")}
                    </Button>
                </div>
            </div>
            <Problems problems />
            {paragraphs("story", &words::distances(&read_aloud))}
            {paragraphs("outcome", &words::distances(&objective))}
            {plan}
            <Card label=tr!("To play with miniatures, bring") words=words::distances(&bring) />
            <p class="hint">{words::byline(&author, &credit)}</p>
            <div class="row controls">
                <Toggle is_on=shows_secrets on_tap=move || shows_secrets.set(!shows_secrets.get())>
                    {tr!("Show the umpire's notes and the secrets")}
                </Toggle>
            </div>
            <When is=shows_secrets>
                <BroughtIntoView><UmpiresNotes scenario=scenario.get_value() /></BroughtIntoView>
                {unplayed().and_then(|game| umpires_plan(&game))}
                <Sheets scenario=scenario.get_value() />
            </When>
            <When is=has_pack>{unplayed().map(|game| pack(&game))}</When>
        </Page>
    }
}

#[component]
fn Sheets(scenario: ScenarioDraft) -> impl IntoView {
    each(scenario.sheets(), |sheet| view! { <CharacterSheet handout=scenario.handout(sheet) secret=Secret::Shown /> })
}
