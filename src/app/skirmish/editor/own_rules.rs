//! The editor's counters, tags and named deeds.

use super::controls::{choice, field, number, switch};
use super::lists::{AddBlank, Entries};
use super::phrases::Condition;
use super::state::editor;
use crate::app::skirmish::words;
use crate::app::widgets::{ActionPicker, Each, Group, When};
use leptos::prelude::*;
use one_sitting::skirmish::Characteristic;
use one_sitting::skirmish::scenario::form::{Number, Setting, Text};
use one_sitting::skirmish::scenario::phrases::Names;
use one_sitting::skirmish::scenario::{Entry, Part, ScenarioDraft};
use one_sitting::tr;

pub fn counter_names(scenario: &ScenarioDraft) -> Vec<String> {
    scenario.names(Part::Counters).into_iter().map(String::from).collect()
}

#[component]
pub fn Counters() -> impl IntoView {
    view! {
        <p class="hint">
            {tr!(
                "A counter keeps track of something for the umpire: the alarm, the daylight, how far the ferry has got."
            )}
        </p>
        <AddBlank part=Part::Counters label=tr!("Add a counter") />
        <Entries part=Part::Counters form=counter_form />
        {field(Entry::default(), Text::Tags, tr!("Tags to mark figures with, one on each line, such as “aboard”"))}
    }
}

fn counter_form(entry: Entry) -> AnyView {
    let editor = editor();
    let batches = move || editor.with(|it| (0..it.enemies.len()).map(|at| (at, it.batch_name(at))).collect::<Vec<_>>());
    view! {
        <div class="columns">
            <div class="stack">
                {field(entry, Text::Name, tr!("Name"))}
                {field(entry, Text::Steps, tr!("Words in place of its numbers, one on each line from 0"))}
            </div>
            <Group label=tr!("It never goes below 0") class="scores">
                {number(entry, Number::Start, tr!("Starts at"))}
                {number(entry, Number::Most, tr!("Goes up to"))}
                {number(entry, Number::Tick, tr!("Each turn, add"))}
                {switch(entry, Setting::Public, tr!("The players see it"))}
                {switch(entry, Setting::OnceATurn, tr!("Deeds change it once a turn"))}
            </Group>
        </div>
        <When is=move || !batches().is_empty()>
            <Group label=tr!("While it is above 0, these are not called")>
                <Each of=batches let:batch>{switch(entry, Setting::Names(batch.0), batch.1)}</Each>
            </Group>
        </When>
    }
    .into_any()
}

#[component]
pub fn Deeds() -> impl IntoView {
    view! {
        <p class="hint">
            {tr!("A deed is a test with a name, such as “Mend the engine”. The umpire gets a button for it.")}
        </p>
        <AddBlank part=Part::Deeds label=tr!("Add a deed") />
        <Entries part=Part::Deeds form=deed_form />
    }
}

fn deed_form(entry: Entry) -> AnyView {
    let editor = editor();
    let skills = move || {
        let characteristics = Characteristic::ALL.map(|it| it.name().to_owned());
        characteristics.into_iter().chain(editor.with(ScenarioDraft::skills)).collect::<Vec<_>>()
    };
    let or_another = move |at: usize| {
        editor.change(|scenario| {
            let both = format!("{} or {}", Text::Skill.get(scenario, entry).unwrap_or_default(), skills()[at]);
            _ = Text::Skill.set(scenario, entry, &both);
        });
    };
    let items = move || editor.with(|scenario| scenario.armoury().items().iter().map(|it| it.name.clone()).collect());
    let counter = editor.part(move |scenario| Text::Counter.get(scenario, entry));

    let values = move || {
        let own = editor.with(|it| it.counter_named(&counter.read()).map(|at| it.counters[at].clone()));
        own.into_iter().flat_map(|own| (0..=own.most).map(move |value| (value, own.shown(value))))
    };
    view! {
        <div class="thirds">
            {field(entry, Text::Name, tr!("Name"))}
            {choice(entry, Text::Skill, tr!("Tested on"), skills)}
            <ActionPicker
                label=tr!("Or, if it is better, on")
                verb=tr!("Add")
                options=move || words::all_terms(skills())
                on_pick=Callback::new(or_another)
            />
        </div>
        <Group label=tr!("Plus is harder") class="scores">
            {number(entry, Number::Difficulty, tr!("Difficulty"))}
            {switch(entry, Setting::Reaction, tr!("Reaction: no move"))}
        </Group>
        <div class="columns">
            {field(entry, Text::Success, tr!("If it works. {name} becomes who did it"))}
            {field(entry, Text::Failure, tr!("If it fails"))}
        </div>
        <div class="thirds">
            {choice(entry, Text::Needs, tr!("Only while this is above 0"), move || editor.with(counter_names))}
            {choice(entry, Text::Uses, tr!("A success uses up"), items)}
            {choice(entry, Text::Counter, tr!("A success changes"), move || editor.with(counter_names))}
        </div>
        <div class="thirds">
            {choice(entry, Text::Place, tr!("Done at"), move || editor.with(|it| it.names_of(Names::Place)))}
            {choice(entry, Text::By, tr!("Only by"), move || editor.with(|it| it.names_of(Names::Who)))}
            {switch(entry, Setting::Once, tr!("One success ends it"))}
        </div>
        <Condition entry />
        <When is=move || !counter.read().is_empty()>
            {number(entry, Number::Change, tr!("It changes by"))}
            <Group label=tr!("Only when it stands at one of these, if you choose any")>
                <Each of=values let:value>{switch(entry, Setting::OnlyAt(value.0), value.1)}</Each>
            </Group>
        </When>
    }
    .into_any()
}
