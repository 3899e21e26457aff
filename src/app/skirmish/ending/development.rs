//! Skill levels won and lost by good and poor play.

use crate::app::skirmish::table::figure_state::FlagToggle;
use crate::app::skirmish::{open_game, view, words};
use crate::app::state::draft::Draft;
use crate::app::state::watched::watched;
use crate::app::widgets::{Card, Chip, Each, Group, Heading, Step, Stepper, When, text};
use leptos::prelude::*;
use one_sitting::skirmish::Action;
use one_sitting::skirmish::views::{Learner, SkillView, umpires_notes};
use one_sitting::skirmish::{FigureId, Flag, MAX_GAIN, MAX_LOSS};
use one_sitting::tr;

#[component]
pub fn Development() -> impl IntoView {
    let game = open_game();
    let tapped = Draft::<Option<FigureId>>::open(game.key("developing"));
    let players = view::part(|table| table.players.clone());
    let players = move || players.get();
    let chosen = move || tapped.get().filter(|id| players().contains(id)).or(players().first().copied());
    let chip = move |id: FigureId| {
        let choose = move || tapped.update(|tapped| *tapped = Some(id));
        view! { <Chip is_on=move || chosen() == Some(id) on_tap=choose>{view::name(id)}</Chip> }
    };
    let hint = tr!(
        "Only if they will play again. Good play earns up to {gain} skill levels, and poor play costs up to {loss}.",
        gain = MAX_GAIN,
        loss = MAX_LOSS
    );
    let notes = watched(move || game.with_log(|log| umpires_notes(log).join("\n\n")));
    view! {
        <Heading kicker=tr!("Development") title=tr!("What did they learn?") hint />
        <div class="row"><Each of=players children=chip /></div>
        <Each of=chosen let:id><Learning id /></Each>
        <Card label=tr!("Your notes") words=notes />
        <div class="actions"><Step on_tap=move || game.play(Action::Next)>{tr!("Write the report")}</Step></div>
    }
}

#[component]
fn Learning(id: FigureId) -> impl IntoView {
    let (game, figure) = (open_game(), view::figure(id));
    let learner = watched(move || game.state().find(id).map(|it| Learner::of(&game.state(), it)).unwrap_or_default());
    let label = move || {
        let [gained, lost] = learner.read().totals;
        tr!("{name}: {gained} gained, {lost} lost", name = figure.read().with_player, gained, lost)
    };
    let stepper = move |(at, _): (usize, String)| {
        let first = learner.read().skills[at].clone();
        view! { <SkillStepper id skill=watched(move || learner.read().skills.get(at).unwrap_or(&first).clone()) /> }
    };
    view! {
        <When is=move || learner.read().is_out>
            <div class="row">
                {text("", tr!("Out at the end. You decide:"))}
                <FlagToggle id flag=Flag::Dead label=words::flag(Flag::Dead) />
            </div>
        </When>
        <When is=move || !learner.read().skills.is_empty()>
            <Group label class="scores">
                <Each of=move || learner.get().skills.into_iter().map(|it| it.name).enumerate() children=stepper />
            </Group>
        </When>
    }
}

#[component]
fn SkillStepper(id: FigureId, skill: ReadSignal<SkillView>) -> impl IntoView {
    let game = open_game();
    let label = move || match skill.get() {
        SkillView { name, levels: 0, .. } => words::term(&name),
        SkillView { name, levels, .. } => format!("{} {}", words::term(&name), words::signed(levels.into())),
    };
    let on_change = Callback::new(move |value: i32| {
        let SkillView { name, before, .. } = skill.get();
        game.play(Action::Develop { figure: id, skill: name, levels: (value - before) as i8 });
    });
    let value = move || skill.read().before + i32::from(skill.read().levels);
    view! { <Stepper label value range=move || skill.get().steps on_change /> }
}
