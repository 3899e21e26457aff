//! Who is in the game: before it begins, and for new figures in the middle of it.

use super::{Session, clipboard};
use crate::app::notices;
use crate::app::real_dice;
use crate::app::route;
use crate::app::route::Overlay;
use crate::app::widgets::*;
use leptos::prelude::*;
use one_sitting::skirmish::{Action, *};
use one_sitting::text::NAME_LIMIT;

const LARGEST_BATCH: i32 = 40;

pub fn screen(session: Session, game: &Game) -> AnyView {
    let (players, enemies): (Vec<&Figure>, Vec<&Figure>) =
        game.figures().partition(|figure| figure.side == Side::Player);
    let hint = match game.scenario() {
        scenario if !scenario.scaling.is_empty() => &scenario.scaling,
        scenario if scenario.figure_count() > 0 => "Switch off any figure that you do not need.",
        _ => "Name each player's character, then add the opposition.",
    };
    let is_empty = game.scenario().figure_count() == 0;
    let forms = |is_players: bool| match (is_empty, is_players) {
        (true, true) => new_player(session, game),
        (true, false) => new_enemies(session, game),
        _ => nothing(),
    };
    let players = view! {
        {each(players, |figure| player(session, figure))}
        {forms(true)}
    };
    let enemies = view! {
        <div class="roster">{each(enemies, |figure| playing(session, figure))}</div>
        {forms(false)}
    };
    view! {
        <Heading kicker=game.scenario().title.clone() title="Who is on the table?" hint=hint />
        <div class="columns">
            <Section title="Players" content=players.into_any() />
            <Section title="Enemies" content=enemies.into_any() />
        </div>
        <div class="actions">
            {when(!is_empty, || view! { <Button label="Add figures" on_tap=|| Overlay::Add.open() /> }.into_any())}
            {clipboard::next(session, if game.has_briefing() { "On to the briefing" } else { "Start turn 1" })}
        </div>
    }
    .into_any()
}

pub fn dialog(session: Session) -> AnyView {
    let content = live(move || {
        let game = session.game();
        let left_out: Vec<&Figure> = game.figures().filter(|figure| figure.is_left_out()).collect();
        view! {
            <div class="columns">
                <Section title="A player" content=new_player(session, &game) />
                <Section title="Enemies" content=new_enemies(session, &game) />
            </div>
            {when(
                !left_out.is_empty(),
                || {
                    view! {
                        <Group label="Left out so far" content=each(left_out, |figure| playing(session, figure)) />
                    }
                        .into_any()
                },
            )}
        }
        .into_any()
    });
    view! { <Dialog title="Add figures" content=content /> }.into_any()
}

fn playing(session: Session, figure: &Figure) -> AnyView {
    let is_on = !figure.is(Flag::Removed);
    let action = Action::Set(figure.id, Setting::Flag(Flag::Removed, is_on));
    let label = format!("{}{}", figure.name(), if figure.is(Flag::Hidden) { ", hidden" } else { "" });
    view! { <Chip label=label look="switch" is_on=is_on on_tap=move || session.play(action.clone()) /> }.into_any()
}

fn player(session: Session, figure: &Figure) -> AnyView {
    let id = figure.id;
    let name_player = Callback::new(move |player: String| {
        let sheet = Sheet { player, ..(*session.game().figure(id).sheet).clone() };
        session.write(Action::Edit(id, Box::new(sheet)))
    });
    view! {
        <div class="mustered">
            <div>{playing(session, figure)}{paragraph("hint", &figure.sheet.role)}</div>
            <Field
                label=format!("Who plays {}", figure.name())
                placeholder="Played by"
                look="bare"
                value=figure.sheet.player.clone()
                limit=NAME_LIMIT
                on_input=name_player
            />
            <Button
                label="Sheet"
                name=format!("{}'s sheet", figure.name())
                look="quiet"
                on_tap=move || Overlay::Sheet(id.0.into()).open()
            />
        </div>
    }
    .into_any()
}

/// Adds figures, and gets out of the way if this was asked for in the middle of a game.
fn add(session: Session, action: Action) {
    match session.attempt(action, Vec::new(), real_dice::is_chosen()) {
        Err(message) => notices::say(&message),
        Ok(()) => {
            session.drafts.choose("new player", "");
            if route::overlay().is_some() {
                Overlay::close();
            }
        }
    }
}

fn new_player(session: Session, game: &Game) -> AnyView {
    let drafts = session.drafts;
    let number = game.figures().filter(|figure| figure.side == Side::Player).count() + 1;
    let name = move || match drafts.get("new player").trim() {
        "" => format!("Player {number}"),
        typed => typed.into(),
    };
    let archetype = |archetype: Archetype| {
        let add =
            move || add(session, Action::AddPlayer(Box::new(archetype.sheet(&name(), session.game().scenario()))));
        view! { <Button label=archetype.name() on_tap=add /> }.into_any()
    };
    let average = move || Box::new(Grade::Average.sheet(&name(), session.game().scenario()));
    let choices = view! {
        {each(Archetype::ALL, archetype)}
        <Button label="Rolled" on_tap=move || add(session, Action::RollPlayer(average())) />
        <Button label="All sevens" on_tap=move || add(session, Action::AddPlayer(average())) />
    };
    view! {
        <div class="card stack">
            <Field
                label="New character's name"
                value=drafts.get("new player")
                limit=NAME_LIMIT
                on_input=drafts.keeping("new player")
            />
            <Group label="Add them as one of these" look="archetypes" content=choices.into_any() />
        </div>
    }
    .into_any()
}

fn new_enemies(session: Session, game: &Game) -> AnyView {
    let drafts = session.drafts;
    let grade = drafts.number("grade").and_then(|at| Grade::ALL.get(at as usize).copied()).unwrap_or(Grade::Average);
    let count = drafts.number("count").unwrap_or(4).clamp(1, LARGEST_BATCH);
    let hidden = drafts.is_on("hidden");
    let mut weapons: Vec<String> = game
        .armoury()
        .items()
        .iter()
        .filter(|item| item.gun().is_some() || item.blow != 0)
        .map(|item| item.name.clone())
        .collect();
    weapons.push("Unarmed".into());
    let weapon = Some(drafts.get("enemy weapon")).filter(|weapon| weapons.contains(weapon)).unwrap_or("Rifle".into());
    let kit: Vec<String> = game.armoury().find(&weapon).map(|item| item.name.clone()).into_iter().collect();

    let add = move || {
        let name = Some(drafts.get("new enemy")).filter(|name| !name.trim().is_empty()).unwrap_or("Enemy".into());
        let sheet = Sheet { kit: kit.clone(), ..grade.sheet(name.trim(), session.game().scenario()) };
        add(session, Action::AddEnemies(Box::new(sheet), count as u8, hidden));
    };
    let grade_chip = |(at, each): (i32, Grade)| {
        view! {
            <Chip
                label=format!("{} {}", each.name(), each.score().get())
                is_on={each == grade}
                on_tap=move || drafts.choose_number("grade", at)
            />
        }
        .into_any()
    };
    view! {
        <div class="card stack">
            <div class="columns">
                <Field
                    label="Enemy's name"
                    placeholder="Enemy"
                    value=drafts.get("new enemy")
                    limit=NAME_LIMIT
                    on_input=drafts.keeping("new enemy")
                />
                <Picker
                    label="Weapon"
                    options=weapons
                    chosen=weapon
                    on_pick=Callback::new(move |weapon: String| drafts.choose("enemy weapon", &weapon))
                />
            </div>
            <Group label="Every value" look="grades" content=each((0..).zip(Grade::ALL), grade_chip) />
            <div class="row spread">
                <Stepper
                    label="How many"
                    value=count
                    range=1..=LARGEST_BATCH
                    on_change=Callback::new(move |count| drafts.choose_number("count", count))
                />
                <Chip label="Hidden" look="switch" is_on=hidden on_tap=move || drafts.toggle("hidden") />
                <Button label=format!("Add {count}") on_tap=add />
            </div>
        </div>
    }
    .into_any()
}
