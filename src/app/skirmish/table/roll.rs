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

/// Shows why an action is refused, with Anyway if the umpire can allow it. Once it is allowed, its children are shown
/// and given the action as it is to be played.
#[component]
pub fn Allowed<View: IntoView + 'static>(
    #[prop(into)] action: Signal<Action>,
    /// What else is offered while it is refused.
    #[prop(optional, into)]
    otherwise: ViewFn,
    children: impl Fn(Memo<Choice>) -> View + Send + Sync + 'static,
) -> impl IntoView {
    let game = open_game();
    // The umpire's word holds for the action as it was when they gave it.
    let waived = RwSignal::new(None::<Action>);
    let asked = move || waived.get().filter(|it| *it == action.get()).map_or(action.get(), Action::anyway);
    let choice = Memo::new(move |_| game.state().choice(asked()));
    let objection = move || {
        view! {
            <p class="waiting">{move || choice.get().err().map(|refusal| Game::refusal(&refusal))}</p>
            <div class="row card-buttons">
                {otherwise.run()}
                <When is=move || game.state().has_umpire() && choice.read().as_ref().is_err_and(Refusal::can_be_waived)>
                    <Button on_tap=move || waived.set(Some(action.get()))>{tr!("Anyway")}</Button>
                </When>
            </div>
        }
    };
    let allowed = move || Memo::new(move |_| choice.get().unwrap_or(Choice { action: asked(), checks: Vec::new() }));
    view! { <When is=move || choice.read().is_ok() otherwise=objection>{children(allowed())}</When> }
}

#[component]
pub fn Roll(#[prop(into)] action: Signal<Action>) -> impl IntoView {
    view! { <Allowed action let:choice><Tray choice /></Allowed> }
}

#[component]
fn Tray(choice: Memo<Choice>) -> impl IntoView {
    let (game, first) = (open_game(), Memo::new(move |_| choice.read().checks.first().cloned()));
    let action = Signal::derive(move || choice.get().action);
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
        <div class="roll">
            <div class="row spread">
                <Needs choice />
                <RealDiceToggle />
            </div>
            <When is=settings::uses_real_dice otherwise=app_dice>
                <PairKeys needs=move || first.read().as_ref().map_or(0, Check::needs) on_pair />
            </When>
        </div>
    }
}

#[component]
pub fn Needs(choice: Memo<Choice>) -> impl IntoView {
    let game = open_game();
    view! { <div class="needs">{move || needs(&game.state(), &choice.read().checks)}</div> }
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

/// Plays an action that needs nothing more said, and gives its odds if it is rolled.
pub fn offer_button(Choice { action, checks }: Choice) -> AnyView {
    let game = open_game();
    let deed = words::offer(&game.state(), &action);
    let label = match &checks[..] {
        [] => deed,
        // A card on the map has little room.
        [check] if game.state().is_on_screen() => {
            words::facts([deed, tr!("{chance}%", chance = check.chance().percent())])
        }
        [check] => {
            let (skill, needs, chance) = (words::term(&check.skill), check.needs(), check.chance().percent());
            tr!("{deed}: {skill} {needs} or less, {chance}%", deed, skill, needs, chance)
        }
        several => tr!("{deed}: {n} roll" | "{deed}: {n} rolls" % several.len(), deed),
    };
    view! { <Button on_tap=move || game.play(action.clone())>{label}</Button> }.into_any()
}

/// The same for a deed of those who are chosen, while it is allowed.
#[component]
pub fn QuickDeed(actor: FigureId, deed: Deed) -> impl IntoView {
    let (game, selection) = (open_game(), selection());
    let choice = move || game.state().choice(selection.get().act(&game.state(), actor, deed.clone())).ok();
    view! { <Switch on=choice let:choice>{choice.map(offer_button)}</Switch> }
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
