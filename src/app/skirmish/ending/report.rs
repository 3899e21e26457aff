//! The after-action report, and the way on for the survivors.

use crate::app::pages::{StoryButtons, StoryLink};
use crate::app::skirmish::setup::library;
use crate::app::skirmish::{narration, open_game, words};
use crate::app::state::content;
use crate::app::state::open_game::start;
use crate::app::widgets::*;
use leptos::prelude::*;
use one_sitting::save::{Kind, Log};
use one_sitting::skirmish::scenario::Scenario;
use one_sitting::skirmish::*;
use one_sitting::story::Story;
use one_sitting::tr;

#[component]
pub fn AfterActionReport() -> impl IntoView {
    let game = open_game();
    let story = Memo::new(move |_| game.with_log(report));
    let Story { title, subtitle, .. } = story.get();
    view! {
        <div class="masthead"><Heading kicker=tr!("After-action report") title hint=subtitle /></div>
        <div class="row centred controls"><StoryButtons story /></div>
        <StoryLink story key=game.key("sharing") />
        <When is=move || game.state().survivors().next().is_some()><CarryOn /></When>
        <div class="book"><Chapters story /></div>
    }
}

#[component]
fn CarryOn() -> impl IntoView {
    let game = open_game();
    content::fetch_soon(content::Shelf::of(Kind::Scenario));
    let genre = game.state().scenario().genre;
    let scenarios = Memo::new(move |_| {
        let playable = library::readable().filter(|scenario| scenario.problems().is_empty());
        playable.chain([Scenario::blank(&tr!("A quick game"), genre)]).collect::<Vec<_>>()
    });
    let titles = move || scenarios.read().iter().map(|scenario| scenario.title.clone()).collect::<Vec<_>>();
    let carry = move |at: usize| {
        let next = game.state().carry_survivors_into(scenarios.get().swap_remove(at));
        start::<Game>(next);
    };
    view! {
        <div class="row centred controls">
            <ActionPicker
                label=tr!("Carry the survivors into another scenario")
                verb=tr!("Start it")
                options=titles
                on_pick=Callback::new(carry)
            />
        </div>
        <p class="hint credits controls">
            {tr!("That starts a new game. Each survivor takes over one character's place and secret aim.")}
        </p>
    }
}

fn fate(game: &Game, figure: &Figure, fate: Fate) -> String {
    let (name, left, all) = (words::with_player(figure), figure.hits_left(), figure.sheet.hits());
    let fate = match fate {
        Fate::Killed => tr!("{name} was killed.", name),
        Fate::Out => tr!("{name} was put out of action.", name),
        Fate::Wounded => tr!("{name} was wounded, with {left} of {all} Hits left.", name, left, all),
        Fate::Unhurt => tr!("{name} came through unhurt.", name),
    };
    let changes = game
        .development(figure.id)
        .map(|(skill, levels)| format!("{} {}.", words::term(skill), words::signed(levels.into())));
    let tags =
        Some(figure.tags().join(", ")).filter(|tags| !tags.is_empty()).map(|tags| tr!("At the end: {tags}.", tags));
    words::sentences([fate].into_iter().chain(tags).chain(changes))
}

fn argument(game: &Game, Argument { figure, claim, standing }: &Argument) -> String {
    let [said, reasons @ ..] = claim.words.each_ref().map(|words| words.trim().trim_end_matches('.'));
    let (name, reasons) = (words::name(game, *figure), reasons.into_iter().filter(|reason| !reason.is_empty()));
    let reasons = reasons.collect::<Vec<_>>().join("; ");
    words::sentences([
        if said.is_empty() { tr!("{name} made a claim.", name) } else { tr!("{name} claimed: {said}.", name, said) },
        if reasons.is_empty() { reasons } else { tr!("Reasons: {reasons}.", reasons) },
        tr!("Rated {rating}.", rating = claim.rating.get()),
        words::standing(game, *standing),
    ])
}

fn report(log: &Log<Game>) -> Story {
    let (game, record) = (log.state(), AfterAction::of(log));
    let genre = words::genre(game.scenario().genre);
    let subtitle = tr!("{genre}, under the Single Scenario Role-Playing Rules by Tim Price.", genre);
    let mut story = Story { title: game.scenario().title.clone(), subtitle, chapters: Vec::new() };
    story.add(&tr!("The situation"), one_sitting::text::paragraphs(&game.scenario().read_aloud));
    let counters = game.counters().map(|(_, counter, value)| format!("{}.", words::counter(counter, value)));
    story.add(&tr!("How things stood at the end"), counters.collect());

    let (out, all) = record.enemies_out();
    let enemies =
        tr!("Of {all} opposing figures, {n} was put out." | "Of {all} opposing figures, {n} were put out." % out, all);
    let fates = record.fates().map(|(figure, ended)| fate(game, figure, ended));
    story.add(&tr!("How they fared"), fates.chain([enemies]).collect());
    story.add(&tr!("What happened next"), game.arguments().iter().map(|each| argument(game, each)).collect());

    let with_secret = game.players().filter(|figure| !figure.sheet.secret.is_empty());
    let secrets = with_secret.map(|figure| words::labelled(&figure.name(), &figure.sheet.secret));
    story.add(&tr!("What each was secretly told"), secrets.collect());
    for (turn, reports) in record.turns() {
        story.add(&words::turn(turn), reports.iter().map(|report| narration::sentence(game, report)).collect());
    }
    story
}
