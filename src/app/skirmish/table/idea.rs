//! Setting up an idea that the rules have no word for: the table names a skill, how hard it is, and what it wins.

use super::roll::Roll;
use super::selection::selection;
use crate::app::skirmish::{open_game, words};
use crate::app::widgets::{Chip, Group, Picker, Switch, each};
use leptos::prelude::*;
use one_sitting::skirmish::{Action, FigureId, Stake};
use one_sitting::tr;

#[component]
pub fn Idea(actor: FigureId) -> impl IntoView {
    let (game, selection) = (open_game(), selection());
    let skills = move || game.state().figure(actor).sheet.scores().map(|(name, _)| name.to_owned()).collect::<Vec<_>>();
    let difficulty = move |(amount, label): (i8, String)| {
        let choose = move || selection.update(|it| it.umpire = amount);
        view! { <Chip is_on=move || selection.get().umpire == amount on_tap=choose>{label}</Chip> }
    };
    let stake = move |(stake, label): (Stake, String)| {
        let choose = move || selection.update(|it| it.stake = stake);
        view! { <Chip is_on=move || selection.get().stake == stake on_tap=choose>{label}</Chip> }
    };
    let stakes = [
        (Stake::Distraction, tr!("A distraction")),
        (Stake::Opening, tr!("An opening")),
        (Stake::Way, tr!("A way through")),
    ];
    let advice = move || match selection.get().stake {
        Stake::Distraction => tr!("Tap an enemy. Its batch loses a move."),
        Stake::Opening => tr!("Tap an enemy. It loses its cover until the next turn ends."),
        Stake::Way => tr!("Tap where you get to, up to a run away, whatever is between."),
    };
    view! {
        <Picker
            label=tr!("Say what you try. It is tested on")
            options=skills
            shown=words::term
            chosen=move || selection.get().skill
            on_pick=Callback::new(move |skill| selection.update(|it| it.skill = skill))
        />
        <Group label=tr!("The table says that it is")>
            {each([(-2, tr!("Easy")), (0, tr!("Normal")), (2, tr!("Hard"))], difficulty)}
        </Group>
        <Group label=advice>{each(stakes, stake)}</Group>
        <Switch on=move || selection.get().idea(&game.state()) let:idea>
            {idea.map(|action: Action| view! { <Roll action /> })}
        </Switch>
    }
}
