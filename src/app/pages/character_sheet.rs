//! A skirmish character's sheet, the same on the tablet, on paper and on a phone.

use super::sheet_words;
use crate::app::state::words;
use crate::app::widgets::{Chip, each, paragraphs, text};
use leptos::prelude::*;
use one_sitting::save::Ticks;
use one_sitting::skirmish::scenario::ScenarioDraft;
use one_sitting::skirmish::{Gait, Item, ItemKind, Sheet};
use one_sitting::tr;

#[derive(Clone, Copy, PartialEq)]
pub enum Secret {
    Shown,
    /// At the foot of the page, under a line to fold on.
    Folded,
    BehindATap,
}

type Tally = fn(&mut Ticks) -> &mut Option<u8>;

#[component]
pub fn CharacterSheet(
    /// From `ScenarioDraft::handout`.
    handout: ScenarioDraft,
    secret: Secret,
    #[prop(optional)] hits_lost: u8,
    /// With these, its boxes can be ticked.
    #[prop(optional)]
    ticks: Option<RwSignal<Ticks>>,
) -> impl IntoView {
    let (sheet, armoury) = (handout.characters.first()?.clone(), handout.armoury());
    let value = |(name, score): (&str, one_sitting::skirmish::Score)| {
        view! {
            <li>{text("", words::term(name))}<b>{score.get()}</b></li>
        }
    };
    let item = |(name, count): (&str, usize)| {
        let rules = armoury.find(name).map(|item: &Item| sheet_words::item(&handout, item)).unwrap_or_default();
        view! { <li><b>{words::counted(&words::term(name), count)}</b>" "{rules}</li> }
    };
    let is_magazine = |name: &str| armoury.find(name).is_some_and(|item| item.kind == ItemKind::Magazine);
    let (values, kit) =
        (each(sheet.scores(), value), each(sheet.kit_counts().into_iter().filter(|it| !is_magazine(it.0)), item));
    let load = tr!("Load {load} of {strength}", load = armoury.load(&sheet), strength = sheet.strength.get());
    let about = words::facts(
        [words::term(&sheet.role), sheet.height.clone(), sheet.player.clone()]
            .into_iter()
            .chain(sheet_words::traits(&sheet)),
    );
    let (hits, magazines) = (sheet.hits(), armoury.count(&sheet, &ItemKind::Magazine) as u8);
    let rules = rules(&handout);
    Some(view! {
        <article class="character-sheet">
            <header><h2>{sheet.name.clone()}</h2><p class="hint">{about}</p></header>
            {paragraphs("", &sheet.background)}
            {secret_part(&sheet, secret)}
            <ol class="values">{values}</ol>
            <div class="row tallies">
                <Boxes label=tr!("Hits") count=hits crossed=hits_lost ticks tally=|ticks| &mut ticks.hits />
                <Boxes
                    label=tr!("Spare magazines")
                    count=magazines
                    crossed=0
                    ticks
                    tally=|ticks| &mut ticks.magazines
                />
            </div>
            <div><p class="label">{load}</p><ol class="carried">{kit}</ol></div>
            <p class="hint">{rules}</p>
        </article>
    })
}

fn rules(handout: &ScenarioDraft) -> String {
    let [walk, run] = [Gait::Walk, Gait::Run].map(|gait| words::short_length(handout.reach(gait)));
    tr!(
        "Roll two dice, at or under the value. Modifiers add to the dice, so plus is bad. Walk {walk} or run {run}; a \
         second run needs Fitness. Each Hit lost is +1 until it is bandaged. With no Hits left you are out.",
        walk,
        run
    )
}

fn secret_part(sheet: &Sheet, secret: Secret) -> Option<AnyView> {
    let words = Some(paragraphs("", &words::distances(&sheet.secret))).filter(|words| !words.is_empty())?;
    Some(match secret {
        Secret::Shown => view! {
            <div class="own-secret"><p class="kicker">{tr!("Secret")}</p>{words}</div>
        }
        .into_any(),
        Secret::Folded => view! {
            <div class="own-secret folded"><p class="kicker">{tr!("Fold under here: your secret")}</p>{words}</div>
        }
        .into_any(),
        Secret::BehindATap => {
            view! { <details class="own-secret fold"><summary>{tr!("Secret")}</summary>{words}</details> }.into_any()
        }
    })
}

/// They are crossed off from the left.
#[component]
fn Boxes(label: String, count: u8, crossed: u8, ticks: Option<RwSignal<Ticks>>, tally: Tally) -> impl IntoView {
    let crossed = move || ticks.and_then(|ticks| *tally(&mut ticks.get())).unwrap_or(crossed);
    let name = label.clone();
    let one = move |at: u8| match ticks {
        None => view! { <i class:crossed={at < crossed()}></i> }.into_any(),
        Some(ticks) => {
            let tick = move || {
                let now = if at < crossed() { at } else { at + 1 };
                ticks.update(|ticks| *tally(ticks) = Some(now));
            };
            let name = tr!("{boxes}: cross off {number}", boxes = name, number = at + 1);
            view! { <Chip class="box" is_on={move || at < crossed()} on_tap=tick>{text("unseen", name)}</Chip> }
                .into_any()
        }
    };
    let left = move || tr!("{label}: {left} of {count}", label, left = count.saturating_sub(crossed()), count);
    (count > 0).then(|| view! { <div><p class="label">{left}</p><div class="boxes">{each(0..count, one)}</div></div> })
}
