//! The scenarios, ours and the user's own, and a quick start that needs none.

use super::{briefing, handout};
use crate::app::browser::device;
use crate::app::route::{Overlay, Route};
use crate::app::shelf::Slot;
use crate::app::widgets::*;
use crate::app::{content, session};
use leptos::prelude::*;
use one_sitting::problem::Problem;
use one_sitting::save::Kind;
use one_sitting::skirmish::scenario::{self, Scenario};
use one_sitting::skirmish::{Game, Genre, Sheet};

/// Each scenario's id and text.
pub fn all() -> Vec<(String, String)> {
    content::all(Kind::Scenario)
}

fn edit_new(scenario: &Scenario) {
    Route::Edit(Kind::Scenario, Slot::add(Kind::Scenario, &scenario.to_json()).id).go();
}

pub fn library() -> AnyView {
    let quick = |genre: Genre| {
        let start = move || session::start::<Game>(Scenario::blank(&format!("{} skirmish", genre.name()), genre));
        view! { <Button label=genre.name() on_tap=start /> }.into_any()
    };
    let tools = view! {
        <Button
            label="Write a scenario"
            look="quiet"
            on_tap=|| edit_new(&Scenario::blank("Untitled scenario", Genre::Modern))
        />
        <Link to=Route::Keep label="Open a file" look="quiet" />
        <Button label="Rules" look="quiet" on_tap=|| Overlay::Rules.open() />
    };
    let content = view! {
        <Heading
            kicker="Single Scenario rules"
            title="What are you running?"
            hint="You are the umpire. Bring figures, some scenery and a tape measure."
        />
        {live(|| view! { <div class="dossiers">{each(all(), |(id, source)| dossier(id, &source))}</div> }.into_any())}
        <Group
            label="Or start with no scenario: pick a genre, name the players, add enemies"
            content=each(Genre::ALL, quick)
        />
    };
    let page = view! { <Page back=Route::Home back_label="Home" tools=tools.into_any() content=content.into_any() /> };
    let overlay = Callback::new(|overlay| (overlay == Overlay::Rules).then(super::reference::rules));
    view! { <Layers page=page.into_any() overlay=overlay look="" /> }.into_any()
}

fn dossier(id: String, source: &str) -> AnyView {
    let (kicker, title, hook) = match scenario::read(source) {
        Ok(scenario) if content::is_ours(&id) => (scenario.genre.name().into(), scenario.title, scenario.hook),
        Ok(scenario) => (format!("Yours · {}", scenario.genre.name()), scenario.title, scenario.hook),
        Err(_) => ("Yours".into(), "A scenario that cannot be read".into(), String::new()),
    };
    let title = if title.trim().is_empty() { "Untitled".into() } else { title };
    let content = view! {
        {paragraph("kicker", kicker)}
        <h2>{title}</h2>
        {paragraph("", hook)}
    };
    link(&Route::Read(Kind::Scenario, id), "dossier".into(), content.into_any())
}

/// The scenario with this id, or the page that says why not.
pub fn find(id: &str) -> Result<Scenario, AnyView> {
    let source = content::source(Kind::Scenario, id).ok_or_else(|| content::missing(Kind::Scenario))?;
    scenario::read(&source).map_err(|problems| {
        let content = view! {
            {problem_list(&problems, None)}
            <div class="row">{content::tools(Kind::Scenario, id, "this scenario")}</div>
        };
        view! { <Message title="This scenario cannot be read" hint="It has been left as it is." content=content.into_any() /> }.into_any()
    })
}

/// A scenario's problems, placed as the editor would put it: "Events 1", not "events[0].text".
pub fn problems_by_tab(scenario: &Scenario) -> Vec<Problem> {
    let mut problems = scenario.problems();
    for problem in &mut problems {
        let entry = problem
            .place
            .split_once('[')
            .and_then(|(list, rest)| Some((list, rest.split_once(']')?.0.parse::<usize>().ok()?)));
        problem.place =
            entry.map_or("Story".into(), |(list, at)| format!("{} {}", super::words::capitalised(list), at + 1));
    }
    problems
}

pub fn scenario_page(id: &str) -> AnyView {
    let scenario = match find(id) {
        Ok(scenario) => scenario,
        Err(page) => return page,
    };
    let (problems, armoury) = (problems_by_tab(&scenario), scenario.armoury());
    let sheet = |label: String, sheet: &Sheet| {
        let lines = [vec![sheet.background.clone()], handout::sheet_lines(sheet, &armoury), vec![sheet.secret.clone()]]
            .concat();
        view! { <Card label=label look="earlier" words=lines.join("\n\n") /> }.into_any()
    };
    let characters = each(&scenario.characters, |each| sheet(format!("{} · {}", each.name, each.role), each));
    let enemies =
        each(&scenario.enemies, |batch| sheet(format!("{} × {}", batch.count, batch.sheet.name), &batch.sheet));
    let (to_run, mut copy) = (scenario.clone(), scenario.clone());
    let run = move || session::start::<Game>(to_run.clone());
    copy.title = content::copy_title(&copy.title);
    let tools = view! {
        {content::tools(Kind::Scenario, id, &scenario.title)}
        <Button label="Copy and change" look="quiet" on_tap=move || edit_new(&copy) />
        <Button label="Print" look="quiet" on_tap=|| device::print() />
    };
    let content = view! {
        <div class="row spread">
            <Heading kicker=scenario.genre.name() title=scenario.title.clone() hint=scenario.hook.clone() />
            <Button label="Run this scenario" look="primary controls" disabled=!problems.is_empty() on_tap=run />
        </div>
        {problem_list(&problems, None)}
        {paragraph(
            "hint",
            format!("All below is for the umpire's eyes. {}", byline(&scenario.author, &scenario.credit)),
        )}
        {briefing::notes(&scenario)}
        <div class="cards">{characters}{enemies}</div>
    };
    view! {
        <Page
            back=Route::Scenarios
            back_label="Scenarios"
            look="narrow"
            tools=tools.into_any()
            content=content.into_any()
        />
    }
    .into_any()
}
