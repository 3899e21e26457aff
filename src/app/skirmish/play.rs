//! The table in play: players on the left, enemies on the right, and what is being done between them.

use super::selection::Selection;
use super::{Session, clipboard, narration, panel, tiles, veil};
use crate::app::browser::entropy;
use crate::app::route::Overlay;
use crate::app::widgets::*;
use leptos::prelude::*;
use one_sitting::skirmish::{Action, Report, Working};

pub fn page(session: Session) -> AnyView {
    let [players, enemies] = tiles::both_sides(session);
    view! {
        {clipboard::bar(session, live(move || turn_buttons(session)))}
        <main class="screen field-table" data-screen="play">
            <div class="players" role="group" aria-label="Players">
                {players}
            </div>
            <div class="panel">{live(move || panel::content(session))}</div>
            <div class="opposition">
                <div class="enemies" role="group" aria-label="Enemies">
                    {enemies}
                </div>
            </div>
        </main>
        <footer class="bar strip">
            {live(move || last_line(session))} <div class="row tools">
                <Button label="Add figures" look="quiet" on_tap=|| Overlay::Add.open() />
                {clipboard::reference_buttons()}
                <Button label="End game" look="quiet" on_tap=move || session.play(Action::Next) />
            </div>
        </footer>
    }
    .into_any()
}

fn turn_buttons(session: Session) -> AnyView {
    let (waiting, bleeding) = session
        .with_log(|log| (log.state().uncalled(), log.state().preview(&Action::EndTurn).map_or(0, |rolls| rolls.len())));
    let next = match waiting.len() {
        0 => "All called".into(),
        count => format!("Who's next? {count} left"),
    };
    let disabled = waiting.is_empty();
    let call = move || {
        let Some(figure) = entropy::pick(&waiting) else { return };
        session.play(Action::Call(figure));
        if session.game().grenade().is_none() {
            Selection::start(session, Some(figure));
        }
    };
    let turn = session.with_log(|log| log.state().turn());
    let end = if bleeding == 0 { format!("End turn {turn}") } else { format!("End turn {turn}: {bleeding} bleeding") };
    view! {
        <Button label=next disabled=disabled on_tap=call />
        <Button label="Show table" on_tap=move || veil::show_table(session) />
        <Button label=end on_tap=move || session.play(Action::EndTurn) />
    }
    .into_any()
}

/// The last thing that came of a roll, which stays in sight while the next is set up.
fn last_line(session: Session) -> AnyView {
    session.with_log(|log| {
        let game = log.state();
        if game.due_events().next().is_some() {
            return view! { <Button label="An event is due" look="due" on_tap=move || Selection::start(session, None) /> }.into_any();
        }
        let is_recent = |report: &&Report| report.turn == game.turn();
        let working = log.events().rev().take(20).take_while(is_recent).map(|report| &report.working).find(|working| !working.is_empty());
        // Of a long result, only the wounds fit.
        let is_shown = |line: &&Working| working.is_some_and(|all| all.len() <= 2) || matches!(line, Working::Hit { .. });
        let lines: Vec<String> = working.into_iter().flatten().filter(is_shown).take(2).map(|line| narration::outcome(game, line)).collect();
        when(!lines.is_empty(), || paragraph("last-line landed", format!("Last roll: {}", lines.join(" "))))
    })
}
