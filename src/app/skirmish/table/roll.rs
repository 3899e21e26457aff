//! The number that an action needs and the button that rolls it, or why it cannot be done.

use super::selection::selection;
use crate::app::pages::RealDiceToggle;
use crate::app::skirmish::{open_game, words};
use crate::app::state::open_game::{Dice, Playable};
use crate::app::state::settings;
use crate::app::widgets::{Button, Chip, PairKeys, Step, Stepper, Switch, When, each};
use leptos::prelude::*;
use one_sitting::skirmish::Action;
use one_sitting::skirmish::Selection;
use one_sitting::skirmish::{Check, Choice, Deed, FigureId, Game, Modifier, Refusal, Setting, Verdict};
use one_sitting::tr;

#[component]
pub fn Roll(#[prop(into)] action: Signal<Action>) -> impl IntoView {
    let game = open_game();
    // The umpire's word holds for the action as it was when they gave it.
    let (meant, waived) = (action, RwSignal::new(None::<Action>));
    let action =
        Signal::derive(move || waived.get().filter(|it| *it == meant.get()).map_or(meant.get(), Action::anyway));
    let checks = Memo::new(move |_| game.state().choice(action.get()).map(|choice| choice.checks));
    let first = Memo::new(move |_| checks.get().ok().and_then(|checks| checks.into_iter().next()));
    let objection = move || {
        view! {
            <p class="waiting">{move || checks.get().err().map(|refusal| Game::refusal(&refusal))}</p>
            <When is=move || checks.read().as_ref().is_err_and(Refusal::can_be_waived)>
                <div class="row"><Button on_tap=move || waived.set(Some(meant.get()))>{tr!("Anyway")}</Button></div>
            </When>
        }
    };
    let app_dice = move || {
        view! {
            <div class="row">
                <Totals check=first />
                <Step on_tap=move || game.play(action.get())>{tr!("Roll")}</Step>
            </div>
        }
    };
    let on_pair = Callback::new(move |pair: [u8; 2]| game.play_with(action.get(), pair.into(), Dice::Real));
    view! {
        <When is=move || checks.read().is_ok() otherwise=objection>
            <div class="roll">
                <div class="row spread">
                    <div class="needs">{move || needs(&game.state(), &checks.get().unwrap_or_default())}</div>
                    <RealDiceToggle />
                </div>
                <When is=settings::uses_real_dice otherwise=app_dice>
                    <PairKeys needs=move || first.read().as_ref().map_or(0, Check::needs) on_pair />
                </When>
            </div>
        </When>
    }
}

fn number(check: &Check) -> String {
    let chance = check.chance().percent();
    match check.needs() {
        ..2 => tr!("Cannot succeed · {chance}%", chance),
        needs => tr!("Needs {needs} or less · {chance}%", needs, chance),
    }
}

/// One roll shows its sums. Several show only their numbers.
fn needs(game: &Game, checks: &[Check]) -> Vec<AnyView> {
    let lines = match checks {
        [only] => {
            let sums = match (words::value_and_modifiers(only), only.near_miss_width()) {
                (terms, Some(width)) => tr!("{terms}. Up to {width} over is a near miss.", terms, width),
                (terms, None) => terms,
            };
            vec![("number", number(only)), ("hint", sums)]
        }
        several => {
            let line = |alike: &[Check]| {
                let figures: Vec<FigureId> = alike.iter().map(|check| check.subject.figure).collect();
                ("several", words::labelled(&words::names(game, &figures), &number(&alike[0])))
            };
            several.chunk_by(|one, other| one.needs() == other.needs()).map(line).collect()
        }
    };
    each(lines, |(class, words)| view! { <p class=class>{words}</p> })
}

/// Each total that the dice can show, marked as it would come out.
#[component]
fn Totals(check: Memo<Option<Check>>) -> impl IntoView {
    let total = move |total: u8| {
        let class = move || match check.read().as_ref().map(|check| check.verdict(total)) {
            Some(Verdict::Success) => "success",
            Some(Verdict::NearMiss) => "near",
            Some(Verdict::Failure) | None => "failure",
        };
        view! { <span class=class>{total}</span> }
    };
    view! { <div class="totals" aria-hidden="true">{each(2..=12, total)}</div> }
}

/// A deed that needs nothing more said, with its odds if it is rolled.
#[component]
pub fn QuickDeed(actor: FigureId, deed: Deed, label: String) -> impl IntoView {
    let (game, selection) = (open_game(), selection());
    let choice = move || game.state().choice(selection.get().act(&game.state(), actor, deed.clone())).ok();
    let button = move |Choice { action, checks }| {
        let deed = label.clone();
        let label = match &checks[..] {
            [] => deed,
            [check] => {
                let (skill, needs, chance) = (words::term(&check.skill), check.needs(), check.chance().percent());
                tr!("{deed}: {skill} {needs} or less, {chance}%", deed, skill, needs, chance)
            }
            several => tr!("{deed}: {n} roll" | "{deed}: {n} rolls" % several.len(), deed),
        };
        view! { <Button on_tap=move || game.play(action.clone())>{label}</Button> }
    };
    view! { <Switch on=choice let:choice>{choice.map(&button)}</Switch> }
}

/// The app assumes it just after a failure. The umpire lifts it for a new technique, or adds it.
#[component]
pub fn AnotherTry(actor: FigureId, #[prop(into)] tried: Signal<String>) -> impl IntoView {
    let game = open_game();
    let is_on = move || game.state().find(actor).is_some_and(|figure| figure.has_failed(&tried.read()));
    let change = move || Action::Set { figure: actor, setting: Setting::Retry { tried: tried.get(), is_on: !is_on() } };
    view! {
        <Chip is_on disabled=move || !game.allows(&change()) on_tap=move || game.play(change())>
            {words::modifier(Modifier::Retry)}
        </Chip>
    }
}

/// A modifier for this roll only.
#[component]
pub fn OneOff(modifier: Modifier, switch: fn(&mut Selection) -> &mut bool) -> impl IntoView {
    let selection = selection();
    let toggle = move || selection.update(|selection| *switch(selection) ^= true);
    view! { <Chip is_on=move || *switch(&mut selection.get()) on_tap=toggle>{words::modifier(modifier)}</Chip> }
}

#[component]
pub fn UmpiresModifier() -> impl IntoView {
    let selection = selection();
    view! {
        <Stepper
            label=tr!("Other")
            class="compact"
            shown=Callback::new(words::signed)
            value=move || i32::from(selection.get().umpire)
            range=Modifier::UMPIRE
            on_change=Callback::new(move |amount: i32| selection.update(|selection| selection.umpire = amount as i8))
        />
    }
}
