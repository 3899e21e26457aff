//! Skill levels won and lost by good and poor play.

use crate::app::skirmish::table::figure_state::FlagToggle;
use crate::app::skirmish::{open_game, words};
use crate::app::state::draft::Draft;
use crate::app::widgets::{Card, Chip, Each, Group, Heading, Step, Stepper, When, text};
use leptos::prelude::*;
use one_sitting::skirmish::Action;
use one_sitting::skirmish::{Figure, FigureId, Flag, MAX_GAIN, MAX_LOSS, Report};
use one_sitting::tr;

#[component]
pub fn Development() -> impl IntoView {
    let game = open_game();
    let tapped = Draft::<Option<FigureId>>::open(game.key("developing"));
    let players = move || game.state().players().map(|figure| figure.id).collect::<Vec<_>>();
    let chosen = move || tapped.get().filter(|id| players().contains(id)).or(players().first().copied());
    let chip = move |id: FigureId| {
        let choose = move || tapped.update(|tapped| *tapped = Some(id));
        view! { <Chip is_on=move || chosen() == Some(id) on_tap=choose>{words::name(&game.state(), id)}</Chip> }
    };
    let hint = tr!(
        "Only if they will play again. Good play earns up to {gain} skill levels, and poor play costs up to {loss}.",
        gain = MAX_GAIN,
        loss = MAX_LOSS
    );
    let notes = move || {
        let note =
            |report: &Report| if let Action::Note { text: note } = &report.action { Some(note.clone()) } else { None };
        game.with_log(|log| log.events().filter_map(note).collect::<Vec<_>>()).join("\n\n")
    };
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
    let game = open_game();
    let label = move || {
        let ([gained, lost], name) =
            (game.state().development_totals(id), game.state().find(id).map(words::with_player));
        tr!("{name}: {gained} gained, {lost} lost", name = name.unwrap_or_default(), gained, lost)
    };
    let skills = move || {
        let skills =
            |figure: &Figure| figure.sheet.skills.iter().map(|(name, score)| (name.clone(), score.get())).collect();
        game.state().find(id).map_or_else(Vec::new, skills)
    };
    view! {
        <When is=move || game.state().find(id).is_some_and(Figure::is_out)>
            <div class="row">
                {text("", tr!("Out at the end. You decide:"))}
                <FlagToggle id flag=Flag::Dead label=words::flag(Flag::Dead) />
            </div>
        </When>
        <When is=move || game.state().survivors().any(|survivor| survivor.id == id)>
            <Group label class="scores">
                <Each of=skills let:skill><SkillStepper id skill=skill.0 before=skill.1 /></Each>
            </Group>
        </When>
    }
}

#[component]
fn SkillStepper(id: FigureId, skill: String, before: i32) -> impl IntoView {
    let (game, skill) = (open_game(), StoredValue::new(skill));
    let levels = move || {
        let game = game.state();
        game.development(id).find(|change| change.0 == *skill.read_value()).map_or(0, |change| i32::from(change.1))
    };
    let develop =
        move |value: i32| Action::Develop { figure: id, skill: skill.get_value(), levels: (value - before) as i8 };
    let range = move || {
        let now = before + levels();
        let [lowest, highest] = [now - 1, now + 1].map(|value| if game.allows(&develop(value)) { value } else { now });
        lowest..=highest
    };
    let label = move || match levels() {
        0 => words::term(&skill.read_value()),
        levels => format!("{} {}", words::term(&skill.read_value()), words::signed(levels)),
    };
    let on_change = Callback::new(move |value| game.play(develop(value)));
    view! { <Stepper label value=move || before + levels() range on_change /> }
}
