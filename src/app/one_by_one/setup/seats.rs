//! The players' names, clockwise, and how long they have.

use super::pace::{Lengths, SHORT_GAME};
use super::ring::ring;
use crate::app::browser::clock;
use crate::app::pages::{Page, missing};
use crate::app::state::content::{self, Shelf};
use crate::app::state::draft::{Draft, Key};
use crate::app::state::older;
use crate::app::state::open_game::{self, Playable};
use crate::app::state::route::Route;
use crate::app::state::saved::Slot;
use crate::app::state::{language, notices, settings, words};
use crate::app::widgets::{Button, Each, Enter, Field, Group, Heading, Look, Switch, Tap, When, each, text};
use leptos::prelude::*;
use one_sitting::one_by_one::{Action, Game, MAX_PLAYERS, MAX_SEATS, MIN_PLAYERS, Setup};
use one_sitting::save::Kind;
use one_sitting::text::NAME_LIMIT;
use one_sitting::tr;
use serde::{Deserialize, Serialize};

#[derive(Clone, Default, Serialize, Deserialize)]
struct Seating {
    seated: Vec<String>,
    typed: String,
    #[serde(default)]
    minutes: Option<u16>,
}

pub fn page(script: Slot) -> AnyView {
    let Some(reading) = content::script(&script).map(StoredValue::new) else { return missing(Kind::Script) };
    let draft = Draft::<Seating>::open(Key::new("seating"));
    let shelf = language::known(&reading.read_value().script.language).map(|code| Shelf(Kind::Script, code));
    if let Some(shelf) = shelf {
        content::fetch_soon(shelf);
    }
    if !reading.read_value().is_playable() {
        older::load_soon();
    }
    let slot = StoredValue::new(script.clone());
    let general = move || content::script(&shelf?.find(content::GENERAL_LINES)?);
    let seat = move |name: String| {
        Setup::may_join(&draft.get().seated, &name).map_err(|refusal| Game::refusal(&refusal))?;
        draft.update(|draft| draft.seated.push(name.trim().into()));
        Ok(())
    };
    let begin = move || {
        let Seating { seated, minutes, .. } = draft.get();
        let today = reading.read_value().is_playable().then(|| reading.read_value().script.clone());
        let Some(script) = today.or_else(|| older::script(&slot.read_value().read()?)) else {
            return notices::say(tr!("This script has problems to mend before it can be played."));
        };
        let setup = Setup::new(script, &seated).shortened(minutes == Some(SHORT_GAME));
        let pace = minutes.map(|_| Action::SetPace { minutes, now: clock::now() });
        let setup = setup.with_general_lines(general().map(|general| general.script.clone()));
        if open_game::start::<Game>(setup.having_heard(&settings::lines_heard()), pace) {
            settings::set_last_group(&seated);
            draft.clear();
        }
    };
    let label = move || match draft.get().seated.last() {
        Some(last) => tr!("The player on {player}'s left", player = last),
        None => tr!("Your name"),
    };
    // A name that is typed and not yet entered is a player too.
    let count = move || draft.get().seated.len() + usize::from(!draft.get().typed.trim().is_empty());
    let start = move || match count() {
        count @ MIN_PLAYERS..=MAX_PLAYERS => tr!("Begin with {n} player" | "Begin with {n} players" % count),
        _ => tr!("Begin"),
    };
    let remark = move || {
        let size = match count() {
            ..MIN_PLAYERS => Some(tr!("Two to eight can play.")),
            MIN_PLAYERS => Some(tr!("Two players have two characters each.")),
            count => (count > MAX_SEATS).then(|| tr!("After six, players are the monster and the extras.")),
        };
        let length = (draft.get().minutes == Some(SHORT_GAME)).then(|| tr!("A short game: everyone leads once."));
        words::sentences(size.into_iter().chain(length))
    };
    let (minutes, set_minutes) = (move || draft.get().minutes, move |minutes| draft.update(|it| it.minutes = minutes));
    view! {
        <Page back=(Route::Read(Kind::Script, script.id), tr!("Premise")) class="narrow seats">
            <Heading title=tr!("Who is at the table?") />
            <Field
                label
                text=draft.text(NAME_LIMIT, |draft| &mut draft.typed)
                takes_focus=true
                enter=Enter::does(seat).with_button(tr!("Add")).or_a_step()
            />
            <When is=move || draft.get().seated.is_empty()><LastGroup draft /></When>
            {ring(each(0..MAX_SEATS, |at| view! { <Chair draft at /> }))}
            <div class="row centred">
                <Each of={move || MAX_SEATS..draft.get().seated.len()} let:at><Chair draft at /></Each>
            </div>
            <Group label=tr!("How long have you got?") class="lengths">
                <Lengths chosen=minutes on_choose=Callback::new(set_minutes) />
            </Group>
            <div class="actions">
                <p class="hint aside">{remark}</p>
                <Button look=Look::Primary tap=Tap::Step disabled={move || count() < MIN_PLAYERS} on_tap=begin>
                    {start}
                </Button>
            </div>
        </Page>
    }
    .into_any()
}

#[component]
fn LastGroup(draft: Draft<Seating>) -> impl IntoView {
    let group = settings::last_group();
    let label = tr!("Same as last time: {names}", names = words::list(group.clone()));
    (!group.is_empty()).then(
        || view! { <Button on_tap=move || draft.update(|draft| draft.seated.clone_from(&group))>{label}</Button> },
    )
}

#[component]
fn Chair(draft: Draft<Seating>, at: usize) -> impl IntoView {
    let chair = move |sitter: Option<String>| match sitter {
        None => text("chair empty", tr!("Seat {number}", number = at + 1)),
        Some(sitter) => {
            let (shown, name) = (text("name", sitter.clone()), tr!("Remove {name}", name = sitter));
            let remove = move || draft.update(|draft| draft.seated.retain(|other| *other != sitter));
            view! { <span class="chair">{shown}<Button look=Look::Quiet name on_tap=remove>"×"</Button></span> }
                .into_any()
        }
    };
    view! { <Switch on=move || draft.get().seated.get(at).cloned() children=chair /> }
}
