//! The scenario editor: forms over a draft that is saved at every keystroke.

mod equipment;
mod events;
mod figures;

use super::library;
use crate::app::browser::device;
use crate::app::content;
use crate::app::drafts::Drafts;
use crate::app::route::Route;
use crate::app::shelf::{self, Slot};
use crate::app::widgets::*;
use leptos::prelude::*;
use one_sitting::save::Kind;
use one_sitting::skirmish::Genre;
use one_sitting::skirmish::scenario::Scenario;
use one_sitting::text::{LINE_LIMIT, PASSAGE_LIMIT, TITLE_LIMIT};

type Form = fn(Editor, &Scenario) -> AnyView;
const TABS: [(&str, Form); 6] = [
    ("Story", story),
    ("Characters", figures::characters),
    ("Enemies", figures::enemies),
    ("Equipment", equipment::form),
    ("Events", events::events),
    ("Ending", events::ending),
];

#[derive(Clone, Copy)]
struct Editor {
    slot: StoredValue<Slot>,
    scenario: StoredValue<Scenario>,
    /// Which tab is open, and which entry in it. Choosing redraws the form.
    drafts: Drafts,
    typed: Trigger,
    /// The scenario before the last change, if that change removed something.
    before_removal: StoredValue<Option<Scenario>>,
}

impl Editor {
    /// Changes the scenario and saves it, without redrawing the form.
    fn write(self, change: &dyn Fn(&mut Scenario)) {
        change(&mut self.scenario.write_value());
        self.slot.read_value().write(&self.scenario.read_value().to_json());
        self.before_removal.set_value(None);
        self.typed.notify();
    }

    fn change(self, change: &dyn Fn(&mut Scenario)) {
        self.write(change);
        self.drafts.redraw();
    }

    fn field(
        self,
        label: &str,
        limit: usize,
        part: impl Fn(&mut Scenario) -> &mut String + Send + Sync + 'static,
    ) -> AnyView {
        let value = part(&mut self.scenario.write_value()).clone();
        let write = Callback::new(move |text: String| {
            self.write(&|scenario| part(scenario).clone_from(&text));
            Ok(())
        });
        view! { <Field label=label value=value limit=limit multiline={limit == PASSAGE_LIMIT} on_input=write /> }
            .into_any()
    }

    fn stepper(
        self,
        label: &str,
        value: i32,
        range: std::ops::RangeInclusive<i32>,
        set: impl Fn(&mut Scenario, i32) + Send + Sync + 'static,
    ) -> AnyView {
        let change = Callback::new(move |value: i32| self.change(&|scenario| set(scenario, value)));
        view! { <Stepper label=label value=value range=range on_change=change /> }.into_any()
    }

    /// A button that adds an entry to the open list and goes to it.
    fn adding(self, label: &str, is_full: bool, add: impl Fn(&mut Scenario) + Send + Sync + 'static) -> AnyView {
        let add = move || {
            self.write(&add);
            self.drafts.choose_number("entry", i32::MAX);
        };
        view! { <Button label=label disabled=is_full on_tap=add /> }.into_any()
    }

    /// A button that removes an entry, and offers it back.
    fn removing(self, name: &str, remove: impl Fn(&mut Scenario) + Send + Sync + 'static) -> AnyView {
        let remove = move || {
            let before = self.scenario.get_value();
            device::shield();
            self.change(&remove);
            self.before_removal.set_value(Some(before));
        };
        view! { <Button label="Remove" name=format!("Remove {name}") look="quiet" on_tap=remove /> }.into_any()
    }

    /// Chips for the entries of a list, and the index of the one that is open.
    fn entries(self, names: Vec<String>) -> (AnyView, Option<usize>) {
        let open =
            names.len().checked_sub(1).map(|last| self.drafts.number("entry").map_or(0, |at| at as usize).min(last));
        let chip = |(at, name): (usize, String)| {
            let name = if name.trim().is_empty() { "Unnamed".into() } else { name };
            view! { <Chip label=name is_on={open == Some(at)} on_tap=move || self.drafts.choose_number("entry", at as i32) /> }.into_any()
        };
        (each(names.into_iter().enumerate(), chip), open)
    }
}

pub fn editor(id: &str) -> AnyView {
    if content::is_ours(id) {
        return library::scenario_page(id);
    }
    let id = id.to_owned();
    // Drawn again from storage when another tab writes, so that this one never saves over it.
    let slot = Slot::new(Kind::Scenario, &id);
    live(move || {
        shelf::track();
        untrack(|| library::find(&id).map_or_else(|page| page, |scenario| page(slot.clone(), scenario)))
    })
}

fn page(slot: Slot, scenario: Scenario) -> AnyView {
    let (back, drafts) = (Route::Read(Kind::Scenario, slot.id.clone()), Drafts::load(&slot.id));
    let editor = Editor {
        slot: StoredValue::new(slot),
        scenario: StoredValue::new(scenario),
        drafts,
        typed: Trigger::new(),
        before_removal: StoredValue::new(None),
    };
    let problems = live(move || {
        editor.typed.track();
        problem_list(&library::problems_by_tab(&editor.scenario.read_value()), None)
    });
    let form = live(move || {
        let open = drafts.number("tab").map_or(0, |at| at as usize % TABS.len());
        let tab = |at: usize| {
            let choose = move || {
                drafts.note("entry", "");
                drafts.choose_number("tab", at as i32);
            };
            view! { <Chip label=TABS[at].0 is_on={at == open} on_tap=choose /> }.into_any()
        };
        view! {
            <div class="row tabs">{each(0..TABS.len(), tab)}</div>
            {TABS[open].1(editor, &editor.scenario.get_value())}
        }
        .into_any()
    });
    let content = view! {
        <Heading title="Scenario editor" hint="It is saved as you type." />
        {form}
        {problems}
    };
    view! { <Page back=back back_label="Done" look="editor" tools=undo_removal(editor) content=content.into_any() /> }
        .into_any()
}

fn undo_removal(editor: Editor) -> AnyView {
    live(move || {
        editor.typed.track();
        maybe(editor.before_removal.get_value().map(|before| {
            view! { <Button label="Undo: the removal" on_tap=move || editor.change(&|scenario| scenario.clone_from(&before)) /> }.into_any()
        }))
    })
}

fn story(editor: Editor, scenario: &Scenario) -> AnyView {
    let genre = |genre: Genre| {
        view! {
            <Chip
                label=genre.name()
                is_on={scenario.genre == genre}
                on_tap=move || editor.change(&|scenario| scenario.genre = genre)
            />
        }
        .into_any()
    };
    let era = view! {
        {each(Genre::ALL, genre)}
        <Chip
            label="Before motor vehicles"
            look="switch"
            is_on=!scenario.mechanised
            on_tap=move || editor.change(&|scenario| scenario.mechanised ^= true)
        />
    };
    view! {
        <div class="columns">
            {editor.field("Title", TITLE_LIMIT, |scenario| &mut scenario.title)}
            {editor.field("Hook: one sentence", LINE_LIMIT, |scenario| &mut scenario.hook)}
            {editor.field("Author", LINE_LIMIT, |scenario| &mut scenario.author)}
            {editor.field("Credit: whose rules or ideas it uses", LINE_LIMIT, |scenario| &mut scenario.credit)}
        </div>
        <Group label="Genre and era, which decide the skills on offer" content=era.into_any() />
        {editor.field("Read aloud: the situation", PASSAGE_LIMIT, |scenario| &mut scenario.read_aloud)}
        {editor.field("The table, in words and inches", PASSAGE_LIMIT, |scenario| &mut scenario.layout)}
        {editor
            .stepper(
                "A run, in inches",
                scenario.run_inches.into(),
                Scenario::RUN_INCHES,
                |scenario, run| scenario.run_inches = run as u8,
            )}
        {editor.field("Umpire's notes", PASSAGE_LIMIT, |scenario| &mut scenario.notes)}
        {editor.field("Whom to leave out for fewer players", LINE_LIMIT, |scenario| &mut scenario.scaling)}
    }
    .into_any()
}
