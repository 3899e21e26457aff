//! A game in progress: the bar, the seats, and the screen between them.

use super::beats::Progress;
use super::rules::RulesDialog;
use super::scenes::questions::ShownQuestions;
use super::screen::Screen;
use super::scripts::Emblem;
use super::table::{AbilityDialog, OptionsDialog, PauseDialog, SeatTiles, SheetDialog, StoryDialog};
use super::widgets::LitWindows;
use super::{Evening, atmosphere, fields, open_game, view};
use crate::app::pages::{BackLink, History, open_saved_game, opens};
use crate::app::state::draft::Draft;
use crate::app::state::route::Overlay;
use crate::app::state::saved::Slot;
use crate::app::state::settings;
use crate::app::widgets::{self, Button, Look, Switch};
use leptos::prelude::*;
use one_sitting::one_by_one::{Game, SceneKind};
use one_sitting::tr;

pub fn page(slot: Slot) -> AnyView {
    let log = match open_saved_game::<Game>(&slot) {
        Ok(log) => log,
        Err(page) => return page,
    };
    let game = Evening::provide(slot, log);
    view::provide(game);
    let progress = Draft::<Progress>::open(game.key("progress"));
    provide_context(progress);
    provide_context(ShownQuestions::default());
    fields::provide_refused_texts(game);
    atmosphere::follow(game);
    follow_play(game);

    let screen = move || Screen::of(&game.state(), game.request().map(|request| request.purpose), progress.get());
    let draw = move |screen: Screen| {
        let (kind, number, content) = screen.draw();
        let is_flashback = game.state().scene().is_some_and(|scene| scene.kind == SceneKind::Flashback);
        let class = format!("at-{kind}{}", if is_flashback { " flashback" } else { "" });
        let name = number.map_or(kind.into(), |number| format!("{kind} {number}"));
        view! { <widgets::Screen class name>{content}</widgets::Screen> }
    };
    view! {
        <div class="page game evening">
            <Bar />
            <Switch on=screen children=draw />
            <SeatTiles />
        </div>
        <SheetDialog />
        <AbilityDialog />
        <OptionsDialog />
        <StoryDialog />
        <PauseDialog screen />
        <RulesDialog />
    }
    .into_any()
}

/// Sounds each death, and has the device remember each line that comes up.
fn follow_play(game: Evening) {
    let remembered = StoredValue::new(game.state().lines_heard().len());
    game.after_play(Callback::new(move |_| {
        if let Some(event) = game.with_log(|log| log.events().next_back().copied()) {
            atmosphere::mark(event);
        }
        let now = game.state();
        if std::mem::replace(&mut *remembered.write_value(), now.lines_heard().len()) != now.lines_heard().len() {
            settings::add_lines_heard(now.lines_heard());
        }
    }));
}

#[component]
fn Bar() -> impl IntoView {
    let game = open_game();
    view! {
        <header class="bar">
            <BackLink />
            <Emblem poster=game.state().script().poster />
            <LitWindows />
            <History game />
            <div class="row tools">
                <Button look=Look::Quiet name=tr!("Story so far") on_tap=|| Overlay::Story.open()>
                    {tr!("Story")}
                </Button>
                {opens(Overlay::Rules, tr!("Rules"))}
                <Button look=Look::Quiet name=tr!("Table options") on_tap=|| Overlay::Options.open()>
                    {tr!("Options")}
                </Button>
                <Button class="pause" on_tap=|| Overlay::Pause.open()>{tr!("Pause")}</Button>
            </div>
        </header>
    }
}
