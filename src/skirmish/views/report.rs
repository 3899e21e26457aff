//! The after-action report.

use super::outcomes::sentence;
use super::terms;
use super::verdict::{VerdictView, aim_words};
use crate::log::Log;
use crate::skirmish::figure::{Figure, Flag};
use crate::skirmish::play::not_overruled;
use crate::skirmish::state::{Action, Argument, Game, Report, Setting};
use crate::skirmish::terrain::Units;
use crate::story::Story;
use crate::translate::term;
use crate::{text, tr, translate, words};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Killed,
    Out,
    Wounded,
    Unhurt,
}

/// A game's record, before it is put into words.
pub struct AfterAction<'a> {
    game: &'a Game,
    news: Vec<&'a Report>,
}

impl<'a> AfterAction<'a> {
    pub fn of(log: &'a Log<Game>) -> Self {
        let mut news: Vec<&Report> = not_overruled(log.events()).filter(|report| is_news(report)).collect();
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
        Action::PlayEvent { .. } | Action::Trigger { .. } => true,
        Action::Set { setting: Setting::HitsLeft(_) | Setting::Flag { flag: Flag::Dead, .. }, .. } => true,
        Action::EndTurn => !report.working.is_empty(),
        _ => report.action.is_in_the_story(),
    }
}

fn fate(figure: &Figure) -> Fate {
    match figure.hits_lost() {
        _ if figure.is(Flag::Dead) => Fate::Killed,
        _ if figure.is_out() => Fate::Out,
        0 => Fate::Unhurt,
        _ => Fate::Wounded,
    }
}

pub fn after_action_report(log: &Log<Game>, units: Units) -> Story {
    let (game, record) = (log.state(), AfterAction::of(log));
    let genre = terms::genre(game.scenario().genre);
    let subtitle = tr!("{genre}, under the Single Scenario Role-Playing Rules by Tim Price.", genre);
    let mut story = Story { title: game.scenario().title.clone(), subtitle, chapters: Vec::new() };
    story.add(&tr!("The situation"), text::paragraphs(&game.scenario().read_aloud));
    if let Some(VerdictView { title, words, .. }) = VerdictView::of(game) {
        story.add(&title, vec![words]);
    }
    let counters = game.counters().map(|(_, counter, value)| words::sentence(&terms::counter(counter, value)));
    story.add(&tr!("How things stood at the end"), counters.collect());

    let (out, all) = record.enemies_out();
    let enemies =
        tr!("Of {all} opposing figures, {n} was put out." | "Of {all} opposing figures, {n} were put out." % out, all);
    let fates = record.fates().map(|(figure, ended)| fate_words(game, figure, ended));
    story.add(&tr!("How they fared"), fates.chain([enemies]).collect());
    story.add(&tr!("What happened next"), game.arguments().iter().map(|each| argument(game, each)).collect());

    let with_secret = game.players().filter(|figure| !figure.sheet.secret.is_empty());
    let scored = |figure: &Figure| {
        game.outcome().map(|it| words::sentence(&aim_words(it.aims_met.contains(&figure.id)))).unwrap_or_default()
    };
    let secrets = with_secret.map(|figure| {
        words::labelled(&figure.name(), &words::sentences([figure.sheet.secret.clone(), scored(figure)]))
    });
    story.add(&tr!("What each was secretly told"), secrets.collect());
    for (turn, reports) in record.turns() {
        story.add(
            &terms::turn(turn),
            reports.iter().map(|report| sentence(game, report, units)).filter(|told| !told.is_empty()).collect(),
        );
    }
    story
}

fn fate_words(game: &Game, figure: &Figure, fate: Fate) -> String {
    let (name, left, all) = (terms::with_player(figure), figure.hits_left(), figure.sheet.hits());
    let fate = match fate {
        Fate::Killed => tr!("{name} was killed.", name),
        Fate::Out => tr!("{name} was put out of action.", name),
        Fate::Wounded => tr!("{name} was wounded, with {left} of {all} Hits left.", name, left, all),
        Fate::Unhurt => tr!("{name} came through unhurt.", name),
    };
    let changes =
        game.development(figure.id).map(|(skill, levels)| format!("{} {}.", term(skill), words::signed(levels.into())));
    let tags =
        Some(figure.tags.join(", ")).filter(|tags| !tags.is_empty()).map(|tags| tr!("At the end: {tags}.", tags));
    words::sentences([fate].into_iter().chain(tags).chain(changes))
}

fn argument(game: &Game, Argument { figure, claim, standing }: &Argument) -> String {
    let [said, reasons @ ..] = claim.words.each_ref().map(|words| words.trim().trim_end_matches('.'));
    let (name, reasons) = (terms::name(game, *figure), reasons.into_iter().filter(|reason| !reason.is_empty()));
    let join = |all: String, next: &str| match all.is_empty() {
        true => next.into(),
        false => format!("{all}{} {next}", if translate::ends_a_sentence(&all) { "" } else { ";" }),
    };
    let reasons = reasons.fold(String::new(), join);
    words::sentences([
        if said.is_empty() { tr!("{name} made a claim.", name) } else { tr!("{name} claimed: {said}.", name, said) },
        if reasons.is_empty() { reasons } else { tr!("Reasons: {reasons}.", reasons) },
        tr!("Rated {rating}.", rating = claim.rating.get()),
        terms::standing(game, *standing),
    ])
}
