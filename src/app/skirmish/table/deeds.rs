//! Setting up a blow, a move or first aid.

use super::roll::{AnotherTry, QuickDeed, Roll, UmpiresModifier};
use super::selection::{Weapon, selection};
use crate::app::skirmish::{open_game, words};
use crate::app::state::open_game::Playable;
use crate::app::widgets::*;
use leptos::prelude::*;
use one_sitting::skirmish::{Action, *};
use one_sitting::tr;

#[component]
pub fn Melee(actor: FigureId) -> impl IntoView {
    let (game, selection) = (open_game(), selection());
    let weapons = move || {
        let game = game.state();
        let carried = game.find(actor).map(|figure| game.melee_weapons(figure)).unwrap_or_default();
        let label = |item: &Item| format!("{} {}", words::term(&item.name), words::signed(item.blow.into()));
        let armed = carried.into_iter().map(|item| (Some(item.name.clone()), label(item)));
        armed.chain([(None, tr!("Unarmed"))]).collect::<Vec<_>>()
    };
    let chosen = Memo::new(move |_| selection.get().melee_weapon(&game.state()));
    let weapon = move |(name, label): (Option<String>, String)| {
        let weapon = name.clone().map_or(Weapon::Unarmed, Weapon::Named);
        let choose = move || selection.update(|selection| selection.weapon = weapon.clone());
        view! { <Chip is_on=move || chosen.get() == name on_tap=choose>{label}</Chip> }
    };
    let strike = move |target: Option<FigureId>| match target {
        Some(target) => {
            let action = move || Action::Act(actor, Deed::Strike(target, chosen.get(), selection.get().umpire));
            view! { <Roll action /> }.into_any()
        }
        None => view! { <p class="waiting">{Game::refusal(&Refusal::NoTarget)}</p> }.into_any(),
    };
    view! {
        <div class="row"><Each of=weapons children=weapon /></div>
        <div class="row"><UmpiresModifier /></div>
        <Switch on=move || selection.get().targets(&game.state()).pop() children=strike />
    }
}

fn gait_name(gait: Gait) -> String {
    match gait {
        Gait::Walk => tr!("Walk"),
        Gait::Run => tr!("Run"),
        Gait::Rest => tr!("Rest"),
        Gait::FallProne => tr!("Fall prone"),
        Gait::GetUp => tr!("Get up"),
        Gait::Lift => tr!("Lift"),
        Gait::Aim => tr!("Aim"),
        Gait::Observe => tr!("Observe"),
        Gait::Draw => tr!("Draw"),
        Gait::Shout => tr!("Shout orders"),
        Gait::Door => tr!("Work a door"),
    }
}

#[component]
pub fn Moves(actor: FigureId) -> impl IntoView {
    let game = open_game();
    let gaits = move |with_snap: bool| {
        // A token walks or runs by being put somewhere.
        let is_a_button = |gait: &Gait| !game.state().is_on_screen() || !matches!(gait, Gait::Walk | Gait::Run);
        let gaits = Gait::ALL.into_iter().filter(is_a_button).filter(|gait| gait.allows_snap_shot() == with_snap);
        each(gaits, |gait| view! { <QuickDeed actor deed=Deed::Move(gait) label=gait_name(gait) /> })
    };
    let objection = move || game.objection(&Action::Act(actor, Deed::Move(Gait::Walk)));
    let advice = move || {
        let (game, run) = (game.state(), words::length(words::run(&game.state())));
        let how = match game.is_on_screen() {
            true => tr!("To go somewhere, tap the ground or drag the token."),
            false => tr!("Tap others to move them too."),
        };
        let how_far = match game.find(actor).and_then(|figure| figure.sheet.nature.speed()) {
            Some(_) => tr!("It moves {far}, as a walk.", far = words::length(game.reach_of(actor, Gait::Walk))),
            None => tr!("A run is {run}, and a walk is half that.", run),
        };
        words::sentences([how_far, how])
    };
    view! {
        <When is=move || objection().is_none() otherwise=move || view! { <p class="hint">{objection}</p> }>
            <p class="hint">{advice}</p>
            <Group label=tr!("These leave time for a snap shot")>{gaits(true)}</Group>
            <Group label=tr!("These take the whole move")>{gaits(false)}</Group>
        </When>
        <div class="row"><QuickDeed actor deed=Deed::Dither label=tr!("Dithers, and loses the move") /></div>
    }
}

#[component]
pub fn GunRemedies(actor: FigureId) -> impl IntoView {
    let game = open_game();
    let is_out_of_magazines = move || {
        game.state().find(actor).is_some_and(|figure| figure.is(Flag::Unloaded))
            && game.with_log(|log| log.check(&Action::Act(actor, Deed::Reload))) == Err(Refusal::NoMagazine)
    };
    view! {
        <QuickDeed actor deed=Deed::ClearStoppage label=tr!("Clear the stoppage") />
        <When is=move || game.allows(&Action::Act(actor, Deed::ClearStoppage))>
            <AnotherTry actor tried=|| Figure::STOPPAGE.to_owned() />
        </When>
        <p class="error">{move || is_out_of_magazines().then(|| Game::refusal(&Refusal::NoMagazine))}</p>
        <QuickDeed actor deed=Deed::Reload label=tr!("Reload") />
    }
}

#[component]
pub fn Aid(actor: FigureId) -> impl IntoView {
    let (game, selection) = (open_game(), selection());
    let patients = move || {
        let game = game.state();
        let is_player = |id: FigureId| game.find(id).is_some_and(|figure| figure.side == Side::Player);
        let tapped = selection.get().targets(&game);
        let is_near = |id: &FigureId| is_player(*id) == is_player(actor) || tapped.contains(id);
        let bleeding = game.figures().filter(|figure| figure.needs_bandage()).map(|figure| figure.id);
        bleeding
            .filter(is_near)
            .map(|id| (id, tr!("Bandage {name}", name = words::name(&game, id))))
            .collect::<Vec<_>>()
    };
    let on_their_feet = move || {
        let advice = tr!("Bandage a friend who is wounded, or reload. Each takes the move, and no roll. \
             To bandage an enemy, tap them.");
        view! {
            <p class="hint">{advice}</p>
            <div class="row">
                <Each of=patients let:patient><QuickDeed actor deed=Deed::Bandage(patient.0) label=patient.1 /></Each>
                <GunRemedies actor />
            </div>
        }
    };
    view! {
        <When is=move || game.allows(&Action::Act(actor, Deed::Recover)) otherwise=on_their_feet>
            <p>{tr!("Knocked down. Recovering takes the move, and only someone else can bandage them.")}</p>
            <Roll action=Action::Act(actor, Deed::Recover) />
        </When>
    }
}
