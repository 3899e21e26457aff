//! Parts of the evening that are one step in the rules and several screens at the table. Where the table has got to
//! among them is a draft.

use super::open_game;
use crate::app::state::draft::Draft;
use crate::app::widgets::{Button, Look, Step};
use leptos::prelude::*;
use one_sitting::one_by_one::script::PassageKind;
use one_sitting::one_by_one::{Game, Phase, Seat};
use one_sitting::tr;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Beat {
    Cast,
    /// This seat and the one on its right answer their connection's question.
    Pair(Seat),
    Crisis,
    Monster,
    Plan,
    Secret,
    Climax(Seat),
    /// A dead character's player gives the survivor something.
    Offering(Seat, Seat),
    LastScene(Seat),
    Verdicts(Seat),
}

impl Beat {
    /// Those of the phase that the game is in.
    pub fn all(game: &Game) -> Vec<Beat> {
        match *game.phase() {
            Phase::Cast => {
                let makers = game.seats().map(|seat| game.left_of(seat)).filter(|&seat| !game.player(seat).has_met);
                Some(makers.map(Beat::Pair).collect::<Vec<_>>()).filter(|it| !it.is_empty()).unwrap_or(vec![Beat::Cast])
            }
            Phase::Crisis => vec![Beat::Crisis, Beat::Monster, Beat::Plan],
            Phase::Climax(survivor) => {
                let secret = (!game.passage(PassageKind::Secret).is_empty()).then_some(Beat::Secret);
                let dead = game.gifts().into_iter().map(|gift| gift.0).filter(|&seat| !game.turns().is_gone(seat));
                let middle =
                    [Beat::Climax(survivor)].into_iter().chain(dead.map(|seat| Beat::Offering(seat, survivor)));
                secret.into_iter().chain(middle).chain([Beat::LastScene(survivor), Beat::Verdicts(survivor)]).collect()
            }
            _ => Vec::new(),
        }
    }
}

/// Each phase keeps its place, so that Undo comes back to the screen that was left.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Progress {
    cast: usize,
    crisis: usize,
    climax: usize,
    pub is_cast_by_hand: bool,
    /// It is set on the way in, so a game that is opened later goes straight to its credits.
    pub shows_epilogues: bool,
}

impl Progress {
    fn place(&mut self, game: &Game) -> &mut usize {
        match game.phase() {
            Phase::Cast => &mut self.cast,
            Phase::Crisis => &mut self.crisis,
            _ => &mut self.climax,
        }
    }

    pub fn beat(mut self, game: &Game) -> Option<Beat> {
        let all = Beat::all(game);
        all.get(*self.place(game)).or(all.last()).copied()
    }
}

pub fn progress() -> Draft<Progress> {
    expect_context()
}

/// A tap that goes from the beat at one place to that at another.
fn mover(to: fn(usize) -> usize) -> impl Fn() + Copy {
    let (game, progress) = (open_game(), progress());
    move || {
        progress.update(|progress| {
            let (last, place) = (Beat::all(&game.state()).len().saturating_sub(1), progress.place(&game.state()));
            *place = to(last.min(*place)).min(last);
        });
    }
}

pub fn next_beat() -> impl Fn() + Copy {
    mover(|at| at + 1)
}

#[component]
pub fn NextBeat(#[prop(into)] label: Signal<String>) -> impl IntoView {
    view! { <Step on_tap=next_beat()>{label}</Step> }
}

#[component]
pub fn BeatBack() -> impl IntoView {
    view! { <Button look=Look::Quiet class="back aside" on_tap=mover(|at| at.saturating_sub(1))>{tr!("Back")}</Button> }
}
