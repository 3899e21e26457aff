//! A table of eight rows, shown whole, with the dice that reach each row.

use super::words;
use crate::app::widgets::*;
use leptos::prelude::*;
use one_sitting::dice::{Die, Roll};
use one_sitting::one_by_one::script::Outcome;
use one_sitting::one_by_one::{Game, Scene, SceneKind};

pub fn rows(title: String, rows: [AnyView; 8], dice: &[Die], lit: Option<Roll>) -> AnyView {
    let row = |(number, content): (u8, AnyView)| {
        let reaching: Vec<Die> = dice.iter().copied().filter(|die| die.showing(number).is_some()).collect();
        if let Some(roll) = lit.filter(|roll| roll.face() == number) {
            let die = view! {
                <div class="tray">
                    <Rolled roll=roll look="huge" />
                </div>
            };
            return view! {
                <li class="lit" data-in-view="">
                    {die}
                    <h1 class="aloud landed">{content}</h1>
                </li>
            }
            .into_any();
        }
        let (class, remark) = if reaching.is_empty() { ("unreached", "Out of reach: ") } else { ("reached", "") };
        view! {
            <li class=class>
                {text("number", number.to_string())} <span class="words">{text("unseen", remark)}{content}</span>
                <span class="reach">{each(reaching, |die| view! { <DieFace die=die look="mark" /> }.into_any())}</span>
            </li>
        }
        .into_any()
    };
    view! { <div class="rows">{paragraph("label", title)}<ol>{each((1..).zip(rows), row)}</ol></div> }.into_any()
}

/// An outcome, with its victim's name.
pub fn outcome(game: &Game, scene: &Scene, outcome: Outcome) -> (&'static str, String) {
    match outcome {
        Outcome::LeadDies => ("outcome harm", format!("{} dies", words::character(game, scene.lead))),
        Outcome::SurvivalRoll => ("outcome risk", outcome.words().into()),
        Outcome::SupportingDies => ("outcome other", format!("{} dies", words::character(game, scene.supporting))),
    }
}

/// The resolution table of this scene, with the pair's names in it.
pub fn table(game: &Game, scene: &Scene, lit: Option<Roll>) -> AnyView {
    let (script, names) = (game.script(), game.names(scene.lead, scene.supporting, None));
    let mut rolls = Die::D8.rolls();
    let content = [(); 8].map(|()| {
        maybe(rolls.next().map(|roll| {
            let tag = when(scene.kind == SceneKind::Continuing, || {
                let (class, words) = outcome(game, scene, roll.row(&script.continuing).outcome);
                text(class, format!("{words}. "))
            });
            view! {
                {tag}
                {script.resolution(scene.kind, roll, &names)}
            }
            .into_any()
        }))
    });
    let dice = lit.map_or_else(|| game.player(scene.lead).hand.sizes(), |roll| vec![roll.die()]);
    rows(format!("{}: how it can end, and the dice that reach each row", words::kind(scene.kind)), content, &dice, lit)
}
