//! A sheet as a form: its texts, values, skills, kit and nature.

use crate::app::pages::sheet_words;
use crate::app::skirmish::words::{self, all_terms};
use crate::app::state::draft::{Draft, Key};
use crate::app::state::field_text::FieldText;
use crate::app::state::notices;
use crate::app::widgets::{ActionPicker, Button, Each, Enter, Field, Group, Stepper, Toggle, When, each, text};
use leptos::prelude::*;
use one_sitting::skirmish::{Armoury, Characteristic, Nature, Score, Sheet, SheetText, Trait};
use one_sitting::text::TITLE_LIMIT;
use one_sitting::tr;
use one_sitting::translate::untranslated;

/// The way to a sheet that is kept somewhere else.
#[derive(Clone, Copy)]
pub struct SheetHandle {
    pub sheet: Memo<Sheet>,
    pub replace: Callback<Sheet, Result<(), String>>,
    pub text: Callback<SheetText, FieldText>,
    pub armoury: Signal<Armoury>,
    /// Those that the scenario offers.
    pub skills: Signal<Vec<String>>,
    /// Not in a game, where each change is a step in the log.
    pub has_typed_numbers: bool,
}

impl SheetHandle {
    fn try_change(self, change: impl FnOnce(&mut Sheet)) -> Result<(), String> {
        let mut sheet = self.sheet.get();
        change(&mut sheet);
        self.replace.run(sheet)
    }

    fn change(self, change: impl FnOnce(&mut Sheet)) {
        self.try_change(change).unwrap_or_else(notices::say);
    }

    fn skill_names(self) -> Vec<String> {
        self.sheet.read().skills.iter().map(|(name, _)| name.clone()).collect()
    }
}

/// `new_skill` is where a half-typed skill is stored.
#[component]
pub fn SheetForm(handle: SheetHandle, new_skill: Key) -> impl IntoView {
    let text = move |part| handle.text.run(part);
    view! {
        <div class="details">
            <Field label=tr!("Name") text=text(SheetText::Name) class="at-name" />
            <Field label=tr!("Height") text=text(SheetText::Height) class="at-height" />
            <Field label=tr!("Player") text=text(SheetText::Player) class="at-player" />
            <Field label=tr!("Role") text=text(SheetText::Role) class="at-role" />
        </div>
        <Group label=tr!("Characteristics: 5 is weak, 7 average, 9 excellent") class="scores">
            {each(Characteristic::ALL, |each| view! { <ScoreStepper handle name=each.name().into() /> })}
            <Stepper
                label=tr!("Hits")
                value=move || i32::from(handle.sheet.read().hits())
                range=Nature::HITS
                is_typed=handle.has_typed_numbers
                on_change=Callback::new(move |hits| handle.change(|sheet| sheet.set_hits(hits)))
            />
        </Group>
        <Group label=tr!("Skills") class="scores at-skill at-skills">
            <Each of=move || handle.skill_names() let:name><ScoreStepper handle name /></Each>
        </Group>
        <SkillChanges handle new_skill />
        <Kit handle />
        <Traits handle />
        <div class="columns">
            <Field
                label=tr!("Background: strengths and weaknesses")
                text=text(SheetText::Background)
                class="at-background tall"
                is_multiline=true
            />
            <Field label=tr!("Secret briefing") text=text(SheetText::Secret) class="at-secret tall" is_multiline=true />
        </div>
    }
}

#[component]
fn ScoreStepper(handle: SheetHandle, name: String) -> impl IntoView {
    let name = Signal::stored(name);
    let value = move || handle.sheet.read().score(&name.read()).map_or(0, Score::get);
    let set = Callback::new(move |value| handle.change(|sheet| sheet.set_score(&name.read(), Score::nearest(value))));
    view! {
        <Stepper
            label=words::term(&name.read())
            value
            range=Score::MIN.get()..=Score::MAX.get()
            on_change=set
            is_typed=handle.has_typed_numbers
        />
    }
}

#[component]
fn SkillChanges(handle: SheetHandle, new_skill: Key) -> impl IntoView {
    let add = move |name: String| match untranslated(name.trim()) {
        "" => Err(tr!("Type the skill's name first.")),
        name => handle.try_change(|sheet| sheet.set_score(name, sheet.score(name).unwrap_or(Score::AVERAGE))),
    };
    let offered = move || {
        let sheet = handle.sheet.read();
        handle.skills.get().into_iter().filter(|skill| sheet.score(skill).is_none()).collect::<Vec<_>>()
    };
    view! {
        <div class="thirds controls">
            <ActionPicker
                label=tr!("Add a skill")
                verb=tr!("Add")
                options=move || all_terms(offered())
                on_pick=Callback::new(move |at| add(offered().swap_remove(at)).unwrap_or_else(notices::say))
            />
            <Field
                label=tr!("Or one of your own")
                text={Draft::<String>::open(new_skill).text(TITLE_LIMIT, |name| name)}
                enter=Enter::does(add).with_button(tr!("Add"))
            />
            <ActionPicker
                label=tr!("Remove a skill")
                verb=tr!("Remove")
                options=move || all_terms(handle.skill_names())
                on_pick=Callback::new(move |at| handle.change(|sheet| drop(sheet.skills.remove(at))))
            />
        </div>
    }
}

#[component]
fn Traits(handle: SheetHandle) -> impl IntoView {
    let switch = move |kind: Trait| {
        let is_on = move || handle.sheet.read().nature.is(kind);
        let flip = move || handle.change(|sheet| sheet.nature.set(kind, !is_on()));
        view! { <Toggle is_on on_tap=flip>{sheet_words::trait_name(kind)}</Toggle> }
    };
    let speed = move || handle.sheet.read().nature.speed().map(i32::from);
    let set_speed = move |inches| handle.change(|sheet| sheet.nature.set_speed(inches));
    view! {
        <Group label=tr!("For a bystander, a machine or worse")>
            {each(Trait::ALL, switch)}
            <Toggle is_on=move || speed().is_some() on_tap=move || set_speed(speed().xor(Some(12)))>
                {tr!("Its own speed")}
            </Toggle>
            <When is=move || speed().is_some()>
                <Stepper
                    label=tr!("Inches a move")
                    value=move || speed().unwrap_or(0)
                    range=Nature::SPEEDS
                    is_typed=handle.has_typed_numbers
                    on_change=Callback::new(move |inches| set_speed(Some(inches)))
                />
            </When>
        </Group>
    }
}

#[component]
fn Kit(handle: SheetHandle) -> impl IntoView {
    let SheetHandle { sheet, armoury, .. } = handle;
    let label = move || {
        let (load, strength) = (armoury.read().load(&sheet.read()), sheet.read().strength.get());
        tr!("Equipment: load {load} against Strength {strength}", load, strength)
    };
    let item = move |(at, name): (usize, String)| {
        let weight = armoury.read().find(&name).map(|item| tr!("weighs {weight}", weight = item.weight));
        let drop_it = move || handle.change(|sheet| drop(sheet.kit.remove(at)));
        view! {
            <Button class="item" name=tr!("Drop {name}", name = words::term(&name)) on_tap=drop_it>
                {text("name", words::term(&name))}
                {text("hint", weight.unwrap_or_else(|| tr!("unknown")))}
            </Button>
        }
    };
    let on_offer = move || armoury.read().items().iter().map(|item| item.name.clone()).collect::<Vec<_>>();
    let add = Callback::new(move |at| handle.change(|sheet| sheet.kit.push(on_offer().swap_remove(at))));
    let is_overloaded = move || armoury.read().is_overloaded(&sheet.read());
    view! {
        <Group label class="at-kit">
            <Each of=move || sheet.get().kit.into_iter().enumerate() children=item />
            <ActionPicker
                label=tr!("Add equipment")
                verb=tr!("Add")
                is_bare=true
                options=move || all_terms(on_offer())
                on_pick=add
            />
        </Group>
        <p class="error">
            {move || is_overloaded().then(|| tr!("Overloaded. It changes no roll, but you may want to."))}
        </p>
    }
}
