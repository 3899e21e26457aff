//! What goes in the after-action report.

use super::*;
use crate::save::Log;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Killed,
    Out,
    Wounded,
    Unhurt,
}

/// A game's record, as data for the app to put into words.
pub struct AfterAction<'a> {
    game: &'a Game,
    news: Vec<&'a Report>,
}

impl<'a> AfterAction<'a> {
    pub fn of(log: &'a Log<Game>) -> Self {
        let mut news: Vec<&Report> = overruling::not_overruled(log).filter(|report| is_news(report)).collect();
        news.reverse();
        AfterAction { game: log.state(), news }
    }

    /// How each player's character ended.
    pub fn fates(&self) -> impl Iterator<Item = (&'a Figure, Fate)> {
        self.game.players().map(|figure| (figure, fate(figure)))
    }

    /// How many enemies were put out, and how many took part.
    pub fn enemies_out(&self) -> (usize, usize) {
        let mut enemies = self.game.enemies();
        enemies.retain(|figure| !figure.is_neutral());
        (enemies.iter().filter(|figure| figure.is_out()).count(), enemies.len())
    }

    /// Each turn in which something happened, and what did.
    pub fn turns(&self) -> impl Iterator<Item = (u16, &[&'a Report])> {
        self.news.chunk_by(|one, other| one.turn == other.turn).map(|reports| (reports[0].turn, reports))
    }
}

/// Whether it belongs to the story, and not to the umpire's bookkeeping.
fn is_news(report: &Report) -> bool {
    match report.action {
        Action::Act(..) | Action::Blast(_) | Action::PlayEvent(_) | Action::Note(_) => true,
        Action::Set(_, Setting::HitsLeft(_) | Setting::Flag(Flag::Dead, _)) => true,
        Action::House(ref house) => !house.is_bookkeeping(),
        Action::EndTurn => !report.working.is_empty(),
        _ => false,
    }
}

fn fate(figure: &Figure) -> Fate {
    match figure.hits_lost {
        _ if figure.is(Flag::Dead) => Fate::Killed,
        _ if figure.is_out() => Fate::Out,
        0 => Fate::Unhurt,
        _ => Fate::Wounded,
    }
}
