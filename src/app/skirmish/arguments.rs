//! The closing arguments: each player says what happens next, and the dice say whether it does.

use super::{Session, deeds, results, words};
use crate::app::widgets::*;
use leptos::prelude::*;
use one_sitting::skirmish::{Action, *};

const FIELDS: [&str; 4] = ["What happens next", "First reason", "Second reason", "Third reason"];

pub fn screen(session: Session, game: &Game) -> AnyView {
    let drafts = session.drafts;
    let waiting: Vec<&Figure> = game.players().filter(|figure| game.argument(figure.id).is_none()).collect();
    let speaker =
        waiting.iter().find(|figure| drafts.number("speaker") == Some(figure.id.0.into())).or(waiting.first());
    let speaker_chip = |figure: &&Figure| {
        let (id, is_on) = (figure.id, speaker.is_some_and(|speaker| speaker.id == figure.id));
        view! { <Chip label=figure.name() is_on=is_on on_tap=move || drafts.choose_number("speaker", id.0.into()) /> }
            .into_any()
    };
    let argued = |argument: &Argument| {
        let words = format!("{}\n\n{}", argument.claim.words[0], words::standing(game, argument.standing));
        view! { <Card label=words::name(game, argument.figure) words=words /> }.into_any()
    };
    let title = speaker.map_or("Everyone has had their say".into(), |speaker| {
        format!("{}, what happens next?", words::with_player(speaker))
    });
    let prompts =
        view! { <Card label="If they are stuck, ask" look="earlier" words=game.scenario().ending.join("\n\n") /> }
            .into_any();
    let (label, look) = if speaker.is_some() { ("Skip the rest", "quiet") } else { ("On to development", "primary") };
    view! {
        {when(!game.arguments().is_empty(), || results::latest(session))}
        <Heading
            kicker="Closing arguments"
            title=title
            hint="Each player, the dead too, makes one claim and gives three reasons. Typing them is optional."
        />
        <div class="columns">
            <div class="stack">
                {when(waiting.len() > 1, || view! { <div class="row">{each(&waiting, speaker_chip)}</div> }.into_any())}
                {maybe(speaker.map(|_| typed(session)))}{each(game.arguments().iter().rev(), argued)}
            </div>
            <div class="stack">
                {maybe(speaker.map(|speaker| rating(session, game, speaker.id)))}{when(speaker.is_some(), || prompts)}
            </div>
        </div>
        <div class="actions">
            <Button label=label look=look on_tap=move || session.play(Action::Next) />
        </div>
    }
    .into_any()
}

fn typed(session: Session) -> AnyView {
    let drafts = session.drafts;
    each(FIELDS, |label| {
        view! { <Field label=label value=drafts.get(label) on_input=drafts.keeping(label) /> }.into_any()
    })
}

fn rating(session: Session, game: &Game, speaker: FigureId) -> AnyView {
    let drafts = session.drafts;
    let rating = drafts.number("rating").map_or(Score::AVERAGE, Score::nearest);
    let draft = |figure: FigureId| format!("opposes {}", figure.0);
    let standing: Vec<FigureId> = game
        .arguments()
        .iter()
        .filter(|argument| argument.standing == Standing::True)
        .map(|argument| argument.figure)
        .collect();
    let opposes: Vec<FigureId> = standing.iter().copied().filter(|&other| drafts.is_on(&draft(other))).collect();
    let oppose = |&other: &FigureId| {
        view! {
            <Chip
                label=words::name(game, other)
                is_on=opposes.contains(&other)
                on_tap=move || drafts.toggle(&draft(other))
            />
        }
        .into_any()
    };
    let rate = |value: i32| {
        view! {
            <Chip
                label=value.to_string()
                is_on={value == rating.get()}
                on_tap=move || drafts.choose_number("rating", value)
            />
        }
        .into_any()
    };
    let opposed = when(!standing.is_empty(), || {
        view! { <Group label="It contradicts the claim of" content=each(&standing, oppose) /> }.into_any()
    });
    let roll = live(move || {
        drafts.track_typing();
        let claim = Claim { words: FIELDS.map(|field| drafts.get(field)), rating, opposes: opposes.clone() };
        deeds::roll(session, Action::Argue(speaker, Box::new(claim)), "")
    });
    view! {
        <Group
            label="Umpire: how likely is it? 2 is hardly, 12 is certain."
            content=each(Score::MIN.get()..=Score::MAX.get(), rate)
        />
        {opposed}
        {roll}
    }
    .into_any()
}
