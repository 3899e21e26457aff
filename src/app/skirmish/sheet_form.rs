//! A character sheet as a form. A game and the scenario editor both use it.

use super::{Session, words};
use crate::app::browser::device;
use crate::app::notices;
use crate::app::widgets::*;
use leptos::prelude::*;
use one_sitting::skirmish::scenario::Scenario;
use one_sitting::skirmish::{Action, *};
use one_sitting::text::{NAME_LIMIT, PASSAGE_LIMIT, TITLE_LIMIT};

/// The way to a sheet that is kept somewhere else.
#[derive(Clone, Copy)]
pub struct SheetHandle {
    pub get: Callback<(), Sheet>,
    /// Given the changed sheet, and whether to redraw: typing must not.
    pub set: Callback<(Sheet, bool), Result<(), String>>,
}

impl SheetHandle {
    fn change(self, change: &dyn Fn(&mut Sheet)) {
        let mut sheet = self.get.run(());
        change(&mut sheet);
        self.set.run((sheet, true)).unwrap_or_else(|message| notices::say(&message));
    }

    fn field(self, label: &'static str, limit: usize, part: fn(&mut Sheet) -> &mut String) -> AnyView {
        let write = Callback::new(move |text: String| {
            let mut sheet = self.get.run(());
            *part(&mut sheet) = text;
            self.set.run((sheet, false))
        });
        let value = part(&mut self.get.run(())).clone();
        view! { <Field label=label value=value limit=limit multiline={limit == PASSAGE_LIMIT} on_input=write /> }
            .into_any()
    }
}

pub fn dialog(session: Session, figure: &Figure) -> AnyView {
    let id = figure.id;
    let handle = SheetHandle {
        get: Callback::new(move |()| (*session.game().figure(id).sheet).clone()),
        set: Callback::new(move |(sheet, redraws): (Sheet, bool)| {
            let edit = Action::Edit(id, Box::new(sheet));
            if redraws { session.attempt(edit, Vec::new(), false) } else { session.write(edit) }
        }),
    };
    let content = live(move || {
        let game = session.game();
        // Another tab's undo can take the figure away.
        let Some(figure) = game.find(id) else { return nothing() };
        view! {
            {form(handle, game.scenario())}
            <div class="row spread controls">
                {text("", format!("{} of {} Hits left.", figure.hits_left(), figure.sheet.hits()))}
                <Button label="Print" on_tap=|| device::print() />
            </div>
        }
        .into_any()
    });
    view! { <Dialog title=format!("Sheet: {}", words::with_player(figure)) content=content /> }.into_any()
}

pub fn form(handle: SheetHandle, scenario: &Scenario) -> AnyView {
    let sheet = handle.get.run(());
    let score = |(name, score): (&str, Score)| {
        let skill = name.to_owned();
        let set = Callback::new(move |value| handle.change(&|sheet| sheet.set_score(&skill, Score::nearest(value))));
        view! { <Stepper label=name value=score.get() range=Score::MIN.get()..=Score::MAX.get() on_change=set /> }
            .into_any()
    };
    let characteristics = view! {
        {each(sheet.scores().take(Characteristic::ALL.len()), score)}
        <p class="stepper">{text("label", "Hits")}{text("amount", sheet.hits().to_string())}</p>
    };
    let skills = each(sheet.scores().skip(Characteristic::ALL.len()), score);
    view! {
        <div class="details">
            {handle.field("Name", NAME_LIMIT, |sheet| &mut sheet.name)}
            {handle.field("Height", NAME_LIMIT, |sheet| &mut sheet.height)}
            {handle.field("Player", NAME_LIMIT, |sheet| &mut sheet.player)}
            {handle.field("Role", TITLE_LIMIT, |sheet| &mut sheet.role)}
        </div>
        <Group
            label="Characteristics: 5 is weak, 7 average, 9 excellent"
            look="scores"
            content=characteristics.into_any()
        />
        <Group label="Skills" look="scores" content=skills />
        {skill_changes(handle, &sheet, scenario)}
        {kit(handle, &sheet, &scenario.armoury())}
        <div class="columns">
            {handle.field("Background: strengths and weaknesses", PASSAGE_LIMIT, |sheet| &mut sheet.background)}
            {handle.field("Secret briefing", PASSAGE_LIMIT, |sheet| &mut sheet.secret)}
        </div>
    }
    .into_any()
}

fn skill_changes(handle: SheetHandle, sheet: &Sheet, scenario: &Scenario) -> AnyView {
    let add = Callback::new(move |name: String| {
        handle.change(&|sheet| sheet.set_score(&name, sheet.score(&name).unwrap_or(Score::AVERAGE)))
    });
    let add_typed = Callback::new(move |name: String| match name.trim() {
        "" => Err("Type the skill's name first.".into()),
        name => {
            add.run(name.into());
            Ok(())
        }
    });
    let remove =
        Callback::new(move |name: String| handle.change(&|sheet| sheet.skills.retain(|skill| skill.0 != name)));
    let offered = scenario.skills().into_iter().filter(|skill| sheet.score(skill).is_none()).collect();
    view! {
        <div class="thirds controls">
            <Picker label="Add a skill" options=offered on_pick=add />
            <Field label="Or one of your own" limit=TITLE_LIMIT button="Add" on_enter=add_typed />
            <Picker
                label="Remove a skill"
                options=sheet.skills.iter().map(|skill| skill.0.clone()).collect()
                on_pick=remove
            />
        </div>
    }
    .into_any()
}

fn kit(handle: SheetHandle, sheet: &Sheet, armoury: &Armoury) -> AnyView {
    let card = |name: &String| {
        let weight = armoury.find(name).map_or("unknown".into(), |item| format!("weighs {}", item.weight));
        let content = view! {
            {text("unseen", "Drop ")}
            {text("name", name)}
            {text("hint", weight)}
        }
        .into_any();
        let name = name.clone();
        view! { <Tile look="button item" content=content on_tap=move || handle.change(&|sheet| sheet.drop_one(&name)) /> }.into_any()
    };
    let add = Callback::new(move |name: String| handle.change(&|sheet| sheet.kit.push(name.clone())));
    let cards = view! {
        {each(&sheet.kit, card)}
        <Picker
            label="Add equipment"
            look="bare controls"
            options=armoury.items().iter().map(|item| item.name.clone()).collect()
            on_pick=add
        />
    };
    view! {
        <Group
            label=format!("Equipment: load {} against Strength {}", armoury.load(sheet), sheet.strength.get())
            content=cards.into_any()
        />
        {when(
            armoury.is_overloaded(sheet),
            || paragraph("error", "Overloaded. It changes no roll, but you may want to."),
        )}
    }
    .into_any()
}
