//! Setting up a shot.

use super::aid::GunRemedies;
use super::figure_state::{FlagChip, Postures};
use super::roll::{OneOff, QuickDeed, Roll, UmpiresModifier};
use super::selection::selection;
use crate::app::skirmish::{open_game, words};
use crate::app::state::open_game::Playable;
use crate::app::widgets::{Button, Chip, Each, Group, Look, Switch, When, each};
use leptos::prelude::*;
use one_sitting::skirmish::Action;
use one_sitting::skirmish::{Deed, FigureId, Flag, Game, Gun, Modifier, Posture, Range, Refusal, Setting};
use one_sitting::tr;

#[component]
pub fn Shoot(actor: FigureId) -> impl IntoView {
    let game = open_game();
    let in_hand = move || {
        let game = game.state();
        game.gun_in_hand(game.find(actor)?).map(|(item, gun)| (item.name.clone(), gun.clone()))
    };
    let draw = move |in_hand| match in_hand {
        Some((name, gun)) => view! { <ShotForm actor name gun /> }.into_any(),
        None => view! { <p class="waiting">{Game::refusal(&Refusal::NoGun)}</p> }.into_any(),
    };
    view! { <Switch on=in_hand children=draw /> }
}

#[component]
fn ShotForm(actor: FigureId, name: String, gun: Gun) -> impl IntoView {
    let (game, selection) = (open_game(), selection());
    let shot = Memo::new(move |_| selection.get().shot(&game.state()));
    let name = StoredValue::new(name);
    let about = move || {
        let reach = words::runs(&game.state(), gun.close_runs);
        let distance = shot.read().targets.first().and_then(|&target| game.state().distance(actor, target));
        words::sentences([
            tr!("{gun}: close is up to {reach}.", gun = words::term(&name.read_value()), reach),
            distance
                .map(|it| tr!("The target is {length} away.", length = words::short_length(it)))
                .unwrap_or_default(),
            if shot.read().burst { tr!("Tap each figure that the burst takes in.") } else { String::new() },
        ])
    };
    let range = move |(range, amount): (Range, i8)| {
        let choose = move || selection.update(|selection| selection.range = Some(range));
        let label = words::modifier(Modifier::Range { range, amount });
        view! { <Chip is_on=move || selection.get().range(&game.state()) == range on_tap=choose>{label}</Chip> }
    };
    let other_guns = move || {
        let game = game.state();
        let guns = game.find(actor).map(|figure| game.guns(figure)).unwrap_or_default();
        guns.iter().map(|gun| gun.name.clone()).filter(|other| *other != *name.read_value()).collect::<Vec<_>>()
    };
    let other_gun = move |gun: String| {
        let label = tr!("Use {gun}", gun = words::term(&gun));
        let draw = move || game.play(Action::Set { figure: actor, setting: Setting::Gun(gun.clone()) });
        view! { <Button look=Look::Quiet on_tap=draw>{label}</Button> }
    };
    let is_faulty = move || game.state().find(actor).is_some_and(|it| it.is(Flag::Stoppage) || it.is(Flag::Unloaded));
    let target_label = move |id| match shot.read().targets.len() {
        ..=1 => tr!("Target"),
        _ => words::name(&game.state(), id),
    };
    view! {
        <Group label=about>
            {each([(Range::Close, gun.close), (Range::Long, gun.long)], range)}
            {gun.automatic.then(|| view! { <OneOff modifier=Modifier::Burst switch=|chosen| &mut chosen.burst /> })}
            <OneOff modifier=Modifier::Snap switch=|chosen| &mut chosen.snap />
            <OneOff modifier=Modifier::Unaware switch=|chosen| &mut chosen.unaware />
            <Each of=move || shot.read().targets.first().copied().filter(|_| game.state().is_on_screen()) let:target>
                <QuickDeed actor deed={Deed::Aim { target }} />
            </Each>
            <Each of=other_guns children=other_gun />
        </Group>
        <Group label=tr!("Firer") class="beside">
            <FlagChip id=actor flag=Flag::UnderFire label=words::modifier(Modifier::UnderFire) />
            <FlagChip id=actor flag=Flag::Tired label=words::modifier(Modifier::Tired) />
            <UmpiresModifier />
        </Group>
        <Each of=move || shot.read().targets.last().copied() let:id>
            <Group label=move || target_label(id) class="beside">
                <When is=move || game.state().survey().is_some() otherwise=move || view! { <Postures id /> }>
                    <Covers />
                </When>
                <FlagChip id flag=Flag::Evading label=words::modifier(Modifier::Evading) />
                <FlagChip id flag=Flag::Crossing label=words::modifier(Modifier::Crossing) />
            </Group>
        </Each>
        <When is=is_faulty><div class="row"><GunRemedies actor /></div></When>
        <Roll action=move || selection.get().fire(&game.state(), actor) />
    }
}

/// The umpire's word for this shot, in place of what the map finds.
#[component]
fn Covers() -> impl IntoView {
    let selection = selection();
    each(Posture::ALL, |posture| {
        let is_on = move || selection.get().cover == Some(posture);
        let flip = move || selection.update(|it| it.cover = Some(posture).filter(|_| it.cover != Some(posture)));
        view! { <Chip is_on on_tap=flip>{words::modifier(Modifier::Posture(posture))}</Chip> }
    })
}
