//! The draft as it would play: two characters and a scene of each kind, or a whole evening.

use super::Editor;
use crate::app::browser::entropy;
use crate::app::one_by_one::words;
use crate::app::widgets::{Button, Card, Chapters, Switch, Tap, each, paragraphs};
use leptos::prelude::*;
use one_sitting::dice::Die;
use one_sitting::one_by_one::script::{self, Names, Script, Tellings, UNWRITTEN};
use one_sitting::one_by_one::{SceneKind, Setup, sample_evening};
use one_sitting::tr;

/// The label and words of each card.
fn roll(script: &Script) -> [(String, String); 5] {
    let mut offered: Vec<&str> = script.names.iter().map(String::as_str).collect();
    let [lead, supporting] = ["Ada Marsh", "Tom Reed"].map(|stand_in| {
        let name = entropy::pick(&offered).unwrap_or(stand_in);
        offered.retain(|other| *other != name);
        name
    });
    let d8 = || entropy::roll(Die::D8);
    let names = Names { lead, supporting, lead_died: entropy::pick(&[true, false]) };
    let any = |row: &Tellings| row.first().map_or(UNWRITTEN.into(), |telling| telling.filled(&names));
    let character = |name: &str| {
        (name.into(), format!("{}\n\n{}", any(d8().row(&script.motivations)), any(d8().row(&script.abilities))))
    };
    let connection = entropy::pick(&d8().row(&script.connections).rows.each_ref()).map(any);
    let scene = |kind: SceneKind| {
        let question = entropy::pick(&script.questions()).or_else(|| entropy::pick(&Script::general().questions()));
        let ending = script.table(kind.table()).map(|table| any(d8().row(table))).unwrap_or_default();
        (words::kind(kind), format!("{}\n\n{ending}", script::fill(question.unwrap_or_default(), &names)))
    };
    [
        character(lead),
        character(supporting),
        (tr!("Their connection"), connection.unwrap_or_default()),
        scene(SceneKind::Flashback),
        scene(SceneKind::Continuing),
    ]
}

#[component]
pub(super) fn Sample(editor: Editor) -> impl IntoView {
    let cards = RwSignal::new(roll(&editor.read.read().script));
    let roll_again = move || cards.set(roll(&editor.read.read().script));
    Effect::watch(move || editor.read.read().script.clone(), move |_, _, _| roll_again(), false);
    let card = move |at: usize| {
        view! { <Card label=move || cards.read()[at].0.clone() words=move || cards.read()[at].1.clone() /> }
    };
    view! {
        <div class="row"><Button tap=Tap::Repeated on_tap=roll_again>{tr!("Roll another")}</Button></div>
        {each(0..cards.read().len(), card)}
    }
}

#[component]
pub(super) fn SampleEvening(editor: Editor) -> impl IntoView {
    let evenings = RwSignal::new(0);
    let story = move || {
        evenings.track();
        editor.read.read().is_playable().then_some(())?;
        sample_evening(Setup::new(editor.read.read().script.clone(), &["Ana", "Ben", "Chidi", "Dee"]), entropy::below)
    };
    let evening = move |story: Option<_>| match story {
        Some(story) => view! { <div class="book"><Chapters story=Signal::stored(story) /></div> }.into_any(),
        None => paragraphs("hint", &tr!("Once nothing is left to mend, four players try it here.")).into_any(),
    };
    view! {
        <div class="row">
            <Button tap=Tap::Repeated on_tap=move || *evenings.write() += 1>{tr!("Play another")}</Button>
        </div>
        <Switch on=story children=evening />
    }
}
