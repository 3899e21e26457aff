//! What came of the last action, with its working. What the umpire may say about it is beside each line.

use super::figure_state::FlagToggle;
use crate::app::skirmish::{narration, open_game, words};
use crate::app::widgets::{Button, Chip, Look, Pips, Switch, When, each, text};
use leptos::prelude::*;
use one_sitting::log::Log;
use one_sitting::skirmish::Action;
use one_sitting::skirmish::{Deed, FigureId, Flag, FollowOn, Game, Report, Setting, Trait, Verdict, Working, views};
use one_sitting::tr;

type OnFollowOn = Callback<(FigureId, FollowOn)>;

/// Whether the last result shows its rulings.
#[derive(Clone, Copy, Default)]
pub struct Ruling(pub RwSignal<bool>);

/// The newest result and its place in the log, looking past the umpire's bookkeeping.
pub fn latest(log: &Log<Game>) -> Option<(usize, Report)> {
    let is_bookkeeping = |action: &Action| action.is_bookkeeping() || matches!(action, Action::Edit { .. });
    // The tablet's quiet steps do not push a result aside before it has been read.
    let is_passed_over = |it: &Report| is_bookkeeping(&it.action) || it.is_planned && it.working.is_empty();
    let (at, report) = log.events().enumerate().rev().find(|(_, report)| !is_passed_over(report))?;
    let report = if log.state().has_umpire() { report.clone() } else { log.state().as_told(report)? };
    (report.action.is_in_the_story() || !report.working.is_empty()).then_some((at, report))
}

#[component]
pub fn LatestResult(#[prop(optional)] on_follow_on: Option<OnFollowOn>) -> impl IntoView {
    let game = open_game();
    let card = move |latest: Option<(usize, Report)>| latest.map(|(_, report)| result_card(report, on_follow_on));
    view! { <Switch on=move || game.with_log(latest) children=card /> }
}

/// A result with more lines than this is set small.
const ROOMY_LINES: usize = 5;

fn result_card(report: Report, on_follow_on: Option<OnFollowOn>) -> impl IntoView {
    let (game, Ruling(wants_to_rule)) = (open_game(), expect_context());
    on_cleanup(move || _ = wants_to_rule.try_set(false));
    let is_ruling = Memo::new(move |_| wants_to_rule.get() && game.state().can_overrule());
    let next = match report.action {
        Action::Act { figure: actor, ref deed } => Some(next_for_actor(actor, deed, on_follow_on)),
        Action::MoveTo { .. } => {
            report.moves.first().map(|it| next_for_actor(it.figure, &Deed::Move(it.gait), on_follow_on))
        }
        _ => None,
    };
    let upshot = views::upshot(&game.state(), &report);
    let is_long = report.working.len() > ROOMY_LINES;
    let (lines, report) = (report.working.clone(), StoredValue::new(report));
    view! {
        <div class="card report" class:long=is_long>
            <div class="row spread">
                <h2>{move || views::headline(&game.state(), &report.read_value())}</h2>
                <When is=move || game.state().can_overrule()>
                    <Chip is_on=is_ruling on_tap=move || wants_to_rule.set(!wants_to_rule.get())>
                        {tr!("Overrule")}
                    </Chip>
                </When>
            </div>
            {each(lines, |line| view! { <WorkingLine report line is_ruling /> })}
            <p class="outcome landed">{upshot}</p>
            {next}
        </div>
    }
}

#[component]
fn WorkingLine(report: StoredValue<Report>, line: Working, is_ruling: Memo<bool>) -> impl IntoView {
    let game = open_game();
    let faces = match &line {
        Working::Rolled { faces, .. } | Working::Scatter(faces) => faces.to_vec(),
        Working::Hit { damage, .. } => damage.clone(),
        _ => Vec::new(),
    };
    let (sums, line) = (views::sums(&line), StoredValue::new(line));
    view! {
        <div class="working">
            <div class="tray">{each(faces, |face| view! { <Pips face /> })}</div>
            <div class="landed">
                <p class="outcome">
                    {move || narration::outcome(&game.state(), &report.read_value(), &line.read_value())}
                </p>
                <p class="hint">{sums}</p>
                <div class="row">
                    <When is=is_ruling otherwise=move || follow_ups(&report.read_value(), &line.read_value())>
                        {rulings(&line.read_value())}
                    </When>
                </div>
            </div>
        </div>
    }
}

/// The second half of the move, if there is time for one. A figure that acted unseen may now be seen.
fn next_for_actor(actor: FigureId, deed: &Deed, on_follow_on: Option<OnFollowOn>) -> AnyView {
    let game = open_game().state();
    if !game.has_umpire() {
        return ().into_any();
    }
    let second_half = game.follow_on(actor, deed).zip(on_follow_on).map(|(follow_on, go_on)| {
        let label = match follow_on {
            FollowOn::SnapShot => tr!("Then a snap shot"),
            FollowOn::Move => tr!("Then move"),
        };
        view! { <Button on_tap=move || go_on.run((actor, follow_on))>{label}</Button> }
    });
    let is_hidden = game.find(actor).is_some_and(|figure| figure.is(Flag::Hidden));
    let hiding = is_hidden.then(|| view! { <FlagToggle id=actor flag=Flag::Hidden label=tr!("Still hidden") /> });
    let quick = game.find(actor).filter(|figure| figure.is_quick() && figure.is(Flag::Acted) && figure.is_in_play());
    let extra = quick.filter(|_| game.is_on_screen() || on_follow_on.is_some()).map(|_| {
        let (game, action) = (open_game(), Action::Set { figure: actor, setting: Setting::ExtraMove });
        let label = words::offer(&game.state(), &action);
        let grant = move || {
            game.play(action.clone());
            on_follow_on.inspect(|go_on| go_on.run((actor, FollowOn::Move)));
        };
        view! { <Button look=Look::Quiet on_tap=grant>{label}</Button> }
    });
    view! { <div class="row">{second_half}{hiding}{extra}</div> }.into_any()
}

fn rulings(line: &Working) -> Vec<AnyView> {
    let Working::Rolled { check, verdict, .. } = line else { return Vec::new() };
    let (game, subject) = (open_game(), check.subject);
    each(check.verdicts().iter().filter(|other| *other != verdict), |&other| {
        let label = views::ruling(&game.state(), subject, other);
        view! { <Button on_tap=move || game.play(Action::Overrule { subject, verdict: other })>{label}</Button> }
    })
}

/// The things that the rules leave to the umpire: whether a target ducks, what a mishap is, and who is dead.
fn follow_ups(report: &Report, line: &Working) -> AnyView {
    let toggle = |id: FigureId, flag: Flag, label: String| view! { <FlagToggle id flag label /> }.into_any();
    match *line {
        _ if !open_game().state().has_umpire() => ().into_any(),
        Working::Rolled { ref check, verdict: Verdict::NearMiss, .. } => {
            let target =
                if let Action::Volley { volley } = &report.action { volley.target } else { check.subject.figure };
            let may_duck = open_game().state().find(target).is_some_and(|it| !it.sheet.nature.is(Trait::NeverDucks));
            may_duck.then(|| toggle(target, Flag::Evading, tr!("Ducks, and is harder to hit"))).into_any()
        }
        Working::Mishap { figure: id, .. }
            if matches!(report.action, Action::Act { deed: Deed::Shoot(_), .. } | Action::Volley { .. }) =>
        {
            each([Flag::Stoppage, Flag::Unloaded], |flag| toggle(id, flag, words::flag(flag))).into_any()
        }
        Working::Mishap { .. } => text("hint", tr!("Say what goes wrong. The roll stands.")),
        Working::Hit { figure: id, hits_left: 0, .. } | Working::BledOut(id) => {
            toggle(id, Flag::Dead, tr!("Dead, not just out"))
        }
        _ => ().into_any(),
    }
}
