//! A game in progress: the players' side or the umpire's, and the screen for the phase.

use super::ending::{arguments::Arguments, development::Development, report::AfterActionReport, verdict::Verdict};
use super::map_table::MapTable;
use super::players::{HandBack, PlayersSide};
use super::setup::add_figures::AddFiguresDialog;
use super::setup::briefing::Briefing;
use super::setup::muster::Muster;
use super::setup::notes::{self, NotesDialog};
use super::setup::outset::Outset;
use super::sheet::dialog::SheetDialog;
use super::table::bar::{Bar, ReferenceButtons};
use super::table::log::LogDialog;
use super::table::play::Table;
use super::table::reference::{RulesDialog, TablesDialog};
use super::table::result::Ruling;
use super::tablet::Tablet;
use super::{Skirmish, open_game, sheet, view, words};
use crate::app::browser::page;
use crate::app::pages::{DicePrompt, open_saved_game};
use crate::app::state::cover;
use crate::app::state::saved::Slot;
use crate::app::widgets::{Screen, Switch, When};
use leptos::prelude::*;
use one_sitting::skirmish::{Game, Phase, Piece};
use std::time::Duration;

/// Long enough for a tap to be heard and painted.
const BETWEEN_PARTS: Duration = Duration::from_millis(30);

pub fn page(slot: Slot) -> AnyView {
    let log = match open_saved_game::<Game>(&slot) {
        Ok(log) => log,
        Err(_) if cover::showing().is_some() => {
            let otherwise = move || page(slot.clone());
            return view! { <When is=|| cover::showing().is_some() otherwise><HandBack /></When> }.into_any();
        }
        Err(page) => return page,
    };
    page::set_title(&log.state().scenario().title);
    page::mark(page::Mark::Paper, words::paper(log.state().scenario().genre));
    sheet::provide_refused_texts(Skirmish::provide(slot, log));
    // Under a cover none of the umpire's page exists, so nothing of it can be glimpsed or found.
    view! {
        <Switch on=cover::showing let:showing>
            {match showing {
                Some(showing) => view! { <PlayersSide showing /> }.into_any(),
                None => view! { <UmpiresSide /> }.into_any(),
            }}
        </Switch>
    }
    .into_any()
}

#[derive(Clone, Copy, PartialEq)]
enum UmpiresScreen {
    /// At the table, real dice are asked for in its panel.
    Dice,
    Map,
    /// The muster and the briefing in one, with no umpire.
    Outset,
    Phase(Phase),
}

#[component]
fn UmpiresSide() -> impl IntoView {
    let game = open_game();
    view::provide(game);
    notes::provide_pin(game);
    provide_context(Ruling::default());
    Tablet::provide(game);
    let has_umpire = view::part(|view| view.table.has_umpire);
    let (phase, is_on_screen) = (view::part(|view| view.phase), view::part(|view| view.is_on_screen));
    Effect::new(move || _ = is_on_screen.get().then(|| survey_ahead(game, 0)));
    let screen = move || match phase.get() {
        phase if phase != Phase::Play && game.is_rolling() => UmpiresScreen::Dice,
        Phase::Play if is_on_screen.get() => UmpiresScreen::Map,
        Phase::Muster if !has_umpire.get() => UmpiresScreen::Outset,
        phase => UmpiresScreen::Phase(phase),
    };
    view! {
        <div class="page game umpiring">
            <Switch on=screen children=draw />
        </div>
        <When is=has_umpire><SheetDialog /><AddFiguresDialog /><NotesDialog /></When>
        <LogDialog />
        <TablesDialog />
        <RulesDialog />
    }
}

/// Works the ground out a part at a time while the table reads, and not at the first move that needs each.
fn survey_ahead(game: Skirmish, step: usize) {
    let prepare = move || {
        let Some(now) = game.try_state() else { return };
        let from = now.figures().find_map(|figure| now.position(Piece::Figure(figure.id))).unwrap_or_default();
        if now.survey().is_some_and(|survey| survey.prepare(step, from)) {
            survey_ahead(game, step + 1);
        }
    };
    set_timeout(prepare, BETWEEN_PARTS);
}

fn draw(screen: UmpiresScreen) -> AnyView {
    let (name, content) = match screen {
        UmpiresScreen::Phase(Phase::Play) => return Table().into_any(),
        UmpiresScreen::Map => return MapTable().into_any(),
        UmpiresScreen::Dice => ("dice", view! { <DicePrompt game=open_game() /> }.into_any()),
        UmpiresScreen::Phase(Phase::Muster) => ("muster", Muster().into_any()),
        UmpiresScreen::Phase(Phase::Briefing) => ("briefing", Briefing().into_any()),
        UmpiresScreen::Outset => ("outset", Outset().into_any()),
        UmpiresScreen::Phase(Phase::Verdict) => ("verdict", Verdict().into_any()),
        UmpiresScreen::Phase(Phase::Arguments) => ("arguments", Arguments().into_any()),
        UmpiresScreen::Phase(Phase::Development) => ("development", Development().into_any()),
        UmpiresScreen::Phase(Phase::Report) => ("report", AfterActionReport().into_any()),
    };
    view! {
        <Bar><ReferenceButtons /></Bar>
        <Screen class=format!("at-{name}") name>{content}</Screen>
    }
    .into_any()
}
