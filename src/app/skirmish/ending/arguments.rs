//! The closing arguments: each player says what happens next, and the dice say whether it does.

use crate::app::skirmish::table::result::LatestResult;
use crate::app::skirmish::table::roll::Roll;
use crate::app::skirmish::{open_game, view};
use crate::app::state::draft::{Draft, toggle};
use crate::app::state::watched::watched;
use crate::app::widgets::{Button, Card, Chip, Each, Field, Group, Heading, Look, Step, When, each};
use leptos::prelude::*;
use one_sitting::skirmish::Action;
use one_sitting::skirmish::views::ArgumentsView;
use one_sitting::skirmish::{Claim, FigureId, Score};
use one_sitting::text::LINE_LIMIT;
use one_sitting::tr;
use serde::{Deserialize, Serialize};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct ClaimDraft {
    pub words: [String; 4],
    pub rating: Option<Score>,
    pub opposes: Vec<FigureId>,
}

/// Who is speaking, and what each player has begun to claim.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Claims {
    pub speaker: Option<FigureId>,
    pub drafts: Vec<(FigureId, ClaimDraft)>,
}

impl Claims {
    fn speaker(&self, waiting: &[FigureId]) -> Option<FigureId> {
        self.speaker.filter(|chosen| waiting.contains(chosen)).or(waiting.first().copied())
    }

    fn of(&mut self, speaker: FigureId) -> &mut ClaimDraft {
        let at = self.drafts.iter().position(|(id, _)| *id == speaker).unwrap_or_else(|| {
            self.drafts.push((speaker, ClaimDraft::default()));
            self.drafts.len() - 1
        });
        &mut self.drafts[at].1
    }

    fn claim(mut self, standing: &[FigureId], speaker: FigureId) -> Claim {
        let ClaimDraft { words, rating, opposes } = std::mem::take(self.of(speaker));
        let opposes = standing.iter().copied().filter(|id| opposes.contains(id)).collect();
        Claim { words, rating: rating.unwrap_or(Score::AVERAGE), opposes }
    }
}

#[component]
pub fn Arguments() -> impl IntoView {
    let game = open_game();
    let claims = Draft::<Claims>::open(game.key("claims"));
    let arguments = watched(move || ArgumentsView::of(&game.state()));
    let speaker = watched(move || claims.get().speaker(&arguments.read().yet_to_speak));
    let title = view::part(move |table| match speaker.get().and_then(|id| table.figures.get(usize::from(id.0))) {
        Some(figure) => tr!("{name}, what happens next?", name = figure.with_player),
        None => tr!("Everyone has had their say"),
    });
    let others = move || Some(arguments.get().yet_to_speak).filter(|waiting| waiting.len() > 1).unwrap_or_default();
    let speaker_chip = move |id: FigureId| {
        let choose = move || claims.update(|claims| claims.speaker = Some(id));
        view! { <Chip is_on=move || speaker.get() == Some(id) on_tap=choose>{view::name(id)}</Chip> }
    };
    let argued = move || arguments.get().argued;
    let next = move || game.play(Action::Next);
    let hint = tr!("Each player, the dead too, makes one claim and gives three reasons. Typing them is optional.");
    view! {
        <When is=move || !argued().is_empty()><LatestResult /></When>
        <Heading kicker=tr!("Closing arguments") title hint />
        <div class="row"><Each of=others children=speaker_chip /></div>
        <div class="columns">
            <div class="stack">
                <Each of=move || speaker.get() let:speaker><ClaimWords claims speaker /></Each>
                <Each of=argued let:claim><Card label=view::name(claim.0) words=claim.1 /></Each>
            </div>
            <div class="stack">
                <Each of=move || speaker.get() let:speaker><Rating arguments claims speaker /></Each>
            </div>
        </div>
        <div class="actions">
            <When
                is=move || speaker.read().is_some()
                otherwise=move || view! { <Step on_tap=next>{tr!("On to development")}</Step> }
            >
                <Button look=Look::Quiet on_tap=next>{tr!("Skip the rest")}</Button>
            </When>
        </div>
    }
}

#[component]
fn ClaimWords(claims: Draft<Claims>, speaker: FigureId) -> impl IntoView {
    let labels = [tr!("What happens next"), tr!("First reason"), tr!("Second reason"), tr!("Third reason")];
    each(labels.into_iter().enumerate(), |(at, label)| {
        view! { <Field label text=claims.text(LINE_LIMIT, move |claims| &mut claims.of(speaker).words[at]) /> }
    })
}

#[component]
fn Rating(arguments: ReadSignal<ArgumentsView>, claims: Draft<Claims>, speaker: FigureId) -> impl IntoView {
    let (standing, prompts) = (move || arguments.get().standing, open_game().state().scenario().ending.join("\n\n"));
    let claim = Memo::new(move |_| claims.get().claim(&standing(), speaker));
    let table = open_game().state().table();
    let (question, ratings): (_, Vec<(i32, i32)>) =
        match table.players.filter(|&players| !table.has_umpire && players > 1) {
            Some(players) => {
                let hands = (0..=players).map(|hands| (hands.into(), table.rating(hands).get()));
                (tr!("Hands up if it is likely. How many?"), hands.collect())
            }
            None => (
                tr!("How likely is it? 2 is hardly, 12 is certain."),
                (Score::MIN.get()..=Score::MAX.get()).map(|it| (it, it)).collect(),
            ),
        };
    let rate = move |(label, value): (i32, i32)| {
        let choose = move || claims.update(|claims| claims.of(speaker).rating = Some(Score::nearest(value)));
        view! { <Chip is_on=move || claim.read().rating.get() == value on_tap=choose>{label}</Chip> }
    };
    let oppose = move |other: FigureId| {
        let toggle = move || claims.update(|claims| toggle(&mut claims.of(speaker).opposes, other));
        view! { <Chip is_on=move || claim.read().opposes.contains(&other) on_tap=toggle>{view::name(other)}</Chip> }
    };
    view! {
        <Group label=question>{each(ratings, rate)}</Group>
        <When is=move || !standing().is_empty()>
            <Group label=tr!("It contradicts the claim of")>
                <Each of=standing children=oppose />
            </Group>
        </When>
        <Roll action=move || Action::Argue { figure: speaker, claim: Box::new(claim.get()) } />
        <Card label=tr!("If they are stuck, ask") class="earlier" words=prompts />
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_speaker_has_their_own_words() {
        let mut claims = Claims::default();
        claims.of(FigureId(0)).words[0] = "We reach the beach".into();
        assert_eq!(claims.of(FigureId(1)).words[0], "");
        assert_eq!(claims.of(FigureId(0)).words[0], "We reach the beach");
    }
}
