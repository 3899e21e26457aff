//! The after-action report, and the way on for the survivors.

use super::{Session, library, narration, words};
use crate::app::widgets::*;
use crate::app::{notices, session, share};
use leptos::prelude::*;
use one_sitting::save::Log;
use one_sitting::skirmish::scenario::{self, Scenario};
use one_sitting::skirmish::{Action, *};
use one_sitting::story::Story;

pub fn screen(session: Session, game: &Game) -> AnyView {
    let story = session.with_log(report);
    let told = Callback::new(move |()| session.with_log(report));
    view! {
        <div class="masthead">
            <Heading kicker="After-action report" title=story.title.clone() hint=story.subtitle.clone() />
        </div>
        <div class="row centred controls">
            <StoryButtons story=told />
        </div>
        {share::story_link(session.drafts, told)}
        {when(game.survivors().next().is_some(), || onward(session, game))}
        <div class="book">
            <Chapters story=story />
        </div>
    }
    .into_any()
}

fn onward(session: Session, game: &Game) -> AnyView {
    let mut scenarios: Vec<Scenario> =
        library::all().iter().filter_map(|(_, source)| scenario::read(source).ok()).collect();
    scenarios.retain(|scenario| scenario.problems().is_empty());
    scenarios.push(Scenario::blank("A quick game", game.scenario().genre));
    let titles: Vec<String> =
        (1..).zip(&scenarios).map(|(number, scenario): (u16, _)| format!("{number}. {}", scenario.title)).collect();
    let options = titles.clone();
    let carry = Callback::new(move |title: String| {
        let Some((_, next)) = titles.iter().zip(&scenarios).find(|(other, _)| **other == title) else { return };
        notices::say("A new game. Each survivor takes over one character's place and secret aim.");
        session::start::<Game>(session.game().carry_survivors_into(next.clone()));
    });
    view! {
        <div class="row centred controls">
            <Picker label="Carry the survivors into another scenario" options=options on_pick=carry />
        </div>
    }
    .into_any()
}

fn fate(game: &Game, figure: &Figure) -> String {
    let state = match figure.hits_lost {
        _ if figure.is(Flag::Dead) => "was killed".into(),
        _ if figure.is_out() => "was put out of action".into(),
        0 => "came through unhurt".into(),
        _ => format!("was wounded, with {} of {} Hits left", figure.hits_left(), figure.sheet.hits()),
    };
    let changes: Vec<String> = game
        .development(figure.id)
        .map(|(skill, levels)| format!(" {skill} {}.", words::signed(levels.into())))
        .collect();
    format!("{} {state}.{}", words::with_player(figure), changes.concat())
}

fn argument(game: &Game, Argument { figure, claim, standing }: &Argument) -> String {
    let said: Vec<&str> = claim.words.iter().map(|words| words.trim().trim_end_matches('.')).collect();
    let reasons: Vec<&str> = said[1..].iter().copied().filter(|reason| !reason.is_empty()).collect();
    let claimed = if said[0].is_empty() { "made a claim".into() } else { format!("claimed: {}", said[0]) };
    let because = if reasons.is_empty() { String::new() } else { format!(" Reasons: {}.", reasons.join("; ")) };
    format!(
        "{} {claimed}.{because} Rated {}. {}",
        words::name(game, *figure),
        claim.rating.get(),
        words::standing(game, *standing)
    )
}

fn report(log: &Log<Game>) -> Story {
    let game = log.state();
    let subtitle =
        format!("{}, under the Single Scenario Role-Playing Rules by Tim Price.", game.scenario().genre.name());
    let mut story = Story { title: game.scenario().title.clone(), subtitle, chapters: Vec::new() };
    story.add("The situation", vec![game.scenario().read_aloud.clone()]);

    let enemies = || game.figures().filter(|figure| figure.side != Side::Player && !figure.is_left_out());
    let mut fates: Vec<String> = game.players().map(|figure| fate(game, figure)).collect();
    fates.push(format!(
        "Of {} opposing figures, {} were put out.",
        enemies().count(),
        enemies().filter(|figure| figure.is_out()).count()
    ));
    story.add("How they fared", fates);
    story.add("What happened next", game.arguments().iter().map(|each| argument(game, each)).collect());
    let with_secret = game.players().filter(|figure| !figure.sheet.secret.is_empty());
    story.add(
        "What each was secretly told",
        with_secret.map(|figure| format!("{}: {}", figure.name(), figure.sheet.secret)).collect(),
    );

    let mut told: Vec<&Report> = Vec::new();
    for report in log.events() {
        // An overruling takes the place of what it overruled.
        if report.is_overruling && told.last().is_some_and(|last| last.action == report.action) {
            told.pop();
        }
        let is_news = match report.action {
            Action::Act(..) | Action::Blast(_) | Action::PlayEvent(_) | Action::Note(_) => true,
            Action::Set(_, Setting::HitsLeft(_) | Setting::Flag(Flag::Dead, _)) => true,
            Action::EndTurn => !report.working.is_empty(),
            _ => false,
        };
        told.extend(is_news.then_some(report));
    }
    for turn in told.chunk_by(|one, other| one.turn == other.turn) {
        story.add(
            &format!("Turn {}", turn[0].turn),
            turn.iter().map(|report| narration::sentence(game, report)).collect(),
        );
    }
    story
}
