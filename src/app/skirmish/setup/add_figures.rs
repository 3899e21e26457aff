//! Adding players and enemies, before a game or in the middle of one.

use crate::app::pages::OverlayDialog;
use crate::app::skirmish::table::figure_state::flag_switch;
use crate::app::skirmish::view;
use crate::app::skirmish::{Skirmish, open_game, words};
use crate::app::state::draft::Draft;
use crate::app::state::notices;
use crate::app::state::route::Overlay;
use crate::app::widgets::{Button, Chip, Field, Group, Picker, Section, Stepper, Toggle, each};
use leptos::prelude::*;
use one_sitting::skirmish::Action;
use one_sitting::skirmish::scenario::{Archetype, Grade};
use one_sitting::skirmish::{FigureId, Flag, Sheet, Side};
use one_sitting::text::NAME_LIMIT;
use one_sitting::tr;
use serde::{Deserialize, Serialize};

const LARGEST_BATCH: i32 = 40;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct NewPlayer {
    pub name: String,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct NewEnemies {
    pub name: String,
    /// Any name that the armoury lacks means unarmed.
    pub weapon: String,
    pub grade: Grade,
    pub count: u8,
    pub is_hidden: bool,
}

impl Default for NewEnemies {
    fn default() -> Self {
        NewEnemies { name: String::new(), weapon: "Rifle".into(), grade: Grade::Average, count: 4, is_hidden: false }
    }
}

#[component]
pub fn AddFiguresDialog() -> impl IntoView {
    view! {
        <OverlayDialog overlay=Overlay::Add title=tr!("Add figures")>
            <div class="columns">
                <Section title=tr!("A player")><NewPlayerForm /></Section>
                <Section title=tr!("Enemies")><NewEnemiesForm /></Section>
            </div>
            <LeftOut />
        </OverlayDialog>
    }
}

#[component]
fn LeftOut() -> impl IntoView {
    let game = open_game().state();
    let switches =
        each(game.figures().filter(|figure| figure.is_left_out()), |figure| view! { <Playing id=figure.id /> });
    (!switches.is_empty()).then(|| view! { <Group label=tr!("Left out so far")>{switches}</Group> })
}

/// A switch for whether a figure takes part.
#[component]
pub fn Playing(id: FigureId) -> impl IntoView {
    let (figure, (is_removed, on_tap)) = (view::figure(id), flag_switch(id, Flag::Removed));
    let label = move || {
        let name = figure.read().view.whole_name();
        if figure.read().is_hidden { tr!("{name}, hidden", name) } else { name }
    };
    view! { <Toggle is_on=move || !is_removed.get() on_tap>{label}</Toggle> }
}

/// Adds figures, and gets out of the way if this was asked for in a dialog. False if they were refused.
fn add(game: Skirmish, action: Action) -> bool {
    let is_added = game.try_play(action).map_err(notices::say).is_ok();
    if is_added && Overlay::Add.is_open() {
        Overlay::close();
    }
    is_added
}

#[component]
pub fn NewPlayerForm() -> impl IntoView {
    let game = open_game();
    let draft = Draft::<NewPlayer>::open(game.key("new-player"));
    let name = move || match draft.get().name.trim() {
        "" => tr!("Player {number}", number = game.state().figures().filter(|it| it.side == Side::Player).count() + 1),
        typed => typed.into(),
    };
    let add = move |action: fn(Box<Sheet>) -> Action, sheet: Sheet| {
        if add(game, action(Box::new(sheet))) {
            draft.clear();
        }
    };
    let archetype = move |archetype: Archetype| {
        let add = move || add(|sheet| Action::AddPlayer { sheet }, archetype.sheet(&name(), game.state().scenario()));
        view! { <Button on_tap=add>{words::archetype(archetype)}</Button> }
    };
    let average = move || Grade::Average.sheet(&name(), game.state().scenario());
    view! {
        <div class="card stack">
            <Field label=tr!("New character's name") text=draft.text(NAME_LIMIT, |draft| &mut draft.name) />
            <Group label=tr!("Add them as one of these") class="archetypes">
                {each(Archetype::ALL, archetype)}
                <Button on_tap=move || add(|sheet| Action::RollPlayer { sheet }, average())>{tr!("Rolled")}</Button>
                <Button on_tap=move || add(|sheet| Action::AddPlayer { sheet }, average())>{tr!("All sevens")}</Button>
            </Group>
        </div>
    }
}

#[component]
pub fn NewEnemiesForm() -> impl IntoView {
    let game = open_game();
    let draft = Draft::<NewEnemies>::open(game.key("new-enemies"));
    let now = game.state();
    let weapons = now.armoury().items().iter().filter(|item| item.gun().is_some() || item.blow != 0);
    let weapons: Vec<String> = weapons.map(|item| item.name.clone()).chain([tr!("Unarmed")]).collect();
    let add = move || {
        let NewEnemies { name, weapon, grade, count, is_hidden } = draft.get();
        let name = if name.trim().is_empty() { tr!("Enemy") } else { name.trim().into() };
        let sheet = grade.armed_sheet(&name, &weapon, game.state().scenario(), game.state().armoury());
        add(game, Action::AddEnemies { sheet: Box::new(sheet), count, hidden: is_hidden });
    };
    let grade = move |grade: Grade| {
        view! {
            <Chip is_on=move || draft.get().grade == grade on_tap=move || draft.update(|draft| draft.grade = grade)>
                {format!("{} {}", words::grade(grade), grade.score().get())}
            </Chip>
        }
    };
    let toggle_hidden = move || draft.update(|draft| draft.is_hidden ^= true);
    view! {
        <div class="card stack">
            <div class="columns">
                <Field
                    label=tr!("Enemy's name")
                    placeholder=tr!("Enemy")
                    text=draft.text(NAME_LIMIT, |draft| &mut draft.name)
                />
                <Picker
                    label=tr!("Weapon")
                    options=weapons
                    shown=words::term
                    chosen=move || draft.get().weapon
                    on_pick=Callback::new(move |weapon| draft.update(|draft| draft.weapon = weapon))
                />
            </div>
            <Group label=tr!("Every value") class="grades">{each(Grade::ALL, grade)}</Group>
            <div class="row spread">
                <Stepper
                    label=tr!("How many")
                    value=move || i32::from(draft.get().count)
                    range=1..=LARGEST_BATCH
                    on_change=Callback::new(move |count: i32| draft.update(|draft| draft.count = count as u8))
                />
                <Toggle is_on=move || draft.get().is_hidden on_tap=toggle_hidden>{tr!("Hidden")}</Toggle>
                <Button on_tap=add>{move || tr!("Add {count}", count = draft.get().count)}</Button>
            </div>
        </div>
    }
}
