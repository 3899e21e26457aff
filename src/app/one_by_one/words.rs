//! The app's words for what the One by One engine reports.

pub use crate::app::state::words::*;

use crate::app::state::open_game::Playable;
use crate::app::state::tumble::Pace;
use one_sitting::dice::Chance;
use one_sitting::one_by_one::*;
use one_sitting::save::Label;
use one_sitting::tr;

/// Someone who has taken over a character plays two, and is told which is meant.
pub fn player(game: &Game, seat: Seat) -> String {
    let name = &game.player(seat).name;
    let plays_two = game.seats().any(|other| other != seat && game.player(other).name == *name);
    if plays_two && game.character(seat) != name {
        tr!("{player} as {character}", player = isolated(name), character = character(game, seat))
    } else {
        isolated(name)
    }
}

pub fn character(game: &Game, seat: Seat) -> String {
    isolated(game.called(seat))
}

/// "Ada Marsh (Ben)", or just "Ben" while the character has no name.
pub fn both_names(game: &Game, seat: Seat) -> String {
    let (character, player) = (character(game, seat), isolated(&game.player(seat).name));
    if character == player { player } else { tr!("{character} ({player})", character, player) }
}

/// Who is what to whom, in the connection that this seat made.
pub fn roles(game: &Game, maker: Seat) -> Vec<(String, String)> {
    let [one, other] = [maker, game.right_of(maker)].map(|seat| character(game, seat));
    match game.bond(maker).map(|bond| bond.tie) {
        Some(Tie::Roles([first, second])) => vec![(one, first), (other, second)],
        Some(Tie::Shared(label)) => vec![(list([one, other]), label)],
        None => Vec::new(),
    }
}

/// What one character is to another. Empty unless they are neighbours.
pub fn role(game: &Game, seat: Seat, other: Seat) -> String {
    match game.bond_between(seat, other) {
        Some(Bond { tie: Tie::Roles([first, second]), seats, .. }) => {
            if seats[0] == seat {
                first
            } else {
                second
            }
        }
        Some(Bond { tie: Tie::Shared(label), .. }) => label,
        None => String::new(),
    }
}

/// Says so, when a roll's words are not those of its own row.
pub fn origin(origin: Option<Origin>, section: script::Section) -> String {
    match origin {
        None | Some(Origin::Rolled) => String::new(),
        Some(Origin::General) => tr!("The script has nothing fresh for that roll, so this is a general line."),
        Some(Origin::Row(_)) if section == script::Section::Connections => {
            tr!("That one is used up, so this is the nearest.")
        }
        Some(Origin::Row(row)) if section == script::Section::Continuing => {
            tr!("That row is used up, so this is row {row}, with the same outcome.", row)
        }
        Some(Origin::Row(row)) => tr!("That row is used up, so this is row {row}.", row),
    }
}

pub fn subjects(game: &Game, limit: Limit) -> String {
    let subjects = game.limits().iter().filter(|(_, set)| *set == limit);
    subjects.map(|(subject, _)| subject.as_str()).collect::<Vec<_>>().join(", ")
}

pub fn token(token: Token) -> String {
    match token {
        Token::Cut => tr!("Cut"),
        Token::Rewrite => tr!("Rewrite"),
        Token::Ability => tr!("Ability"),
    }
}

pub fn kind(kind: SceneKind) -> String {
    match kind {
        SceneKind::Flashback => tr!("Flashback"),
        SceneKind::Continuing => tr!("Continuing"),
    }
}

pub fn limit(limit: Limit) -> String {
    match limit {
        Limit::Fine => tr!("Fine"),
        Limit::OffScreen => tr!("Off screen"),
        Limit::LeaveOut => tr!("Leave out"),
    }
}

pub fn percent_range([worst, best]: [Chance; 2]) -> String {
    match (worst.percent(), best.percent()) {
        (worst, best) if worst == best => tr!("{best}%", best),
        (worst, best) => tr!("{worst} to {best}%", worst, best),
    }
}

pub fn progress(game: &Game) -> String {
    match (game.phase(), game.scene_count()) {
        _ if game.is_making_the_cast() => tr!("making the cast"),
        (Phase::Crisis, _) => tr!("the crisis"),
        (Phase::Climax(_), _) => tr!("the climax"),
        (Phase::Credits(..), _) => tr!("the credits"),
        (_, (number, planned)) if number > planned => tr!("scene {number}, sudden death", number),
        (_, (number, planned)) => tr!("scene {number} of {planned}", number, planned),
    }
}

impl Playable for Game {
    const PACE: Pace = Pace::Slow;

    fn refusal(refusal: &Refusal) -> String {
        match *refusal {
            Refusal::TooLong(limit) => too_long(limit),
            Refusal::DieNotHeld(held) => tr!("That player has no {die}.", die = die(held)),
            Refusal::UnreadableScript => tr!("This script has problems to mend before it can be played."),
            Refusal::TooFewPlayers => tr!("One by One needs at least three players."),
            Refusal::TooManyPlayers => tr!("The table is full: six players is the most."),
            Refusal::BlankName => tr!("Type a name first."),
            Refusal::RepeatedName => tr!("Someone already has that name. Add an initial or a nickname."),
            Refusal::BlankText => tr!("Type something first."),
            Refusal::TooManyLimits => tr!("The list is full. Agree any more aloud."),
            Refusal::NoSuchSeat => tr!("Nobody sits there."),
            Refusal::NotNow => tr!("That cannot be done now."),
            Refusal::NoRoles => tr!("This connection has no roles to swap."),
            Refusal::IllegalPairing => tr!("That scene is not open to this lead."),
            Refusal::IllegalExtra => tr!("That character cannot be an extra in this scene."),
            Refusal::SameSeat => tr!("Choose two different players."),
            Refusal::AlreadySpent => tr!("Already used."),
            Refusal::LeadCannotCut => tr!("Not in a scene that you lead."),
            Refusal::OnlySupportingRewrites => tr!("Only when you are the supporting player."),
            Refusal::NotInClimax => tr!("Not in the climax."),
            Refusal::NotInScene => tr!("This waits until a scene is being played."),
            Refusal::OnlyBetweenScenes => tr!("This waits until the scene is over and the next is being chosen."),
            Refusal::PlayerHasLeft => tr!("That player has left."),
            Refusal::LastOneLiving => tr!("The last living character stays. Another player takes them over."),
            Refusal::SeveralAlive => tr!("Several characters are still alive."),
        }
    }

    fn event(&self, event: &Event) -> String {
        let name = |seat: Seat| player(self, seat);
        match *event {
            Event::LimitsAgreed => tr!("agreeing the limits"),
            Event::PassedOn(seat) => tr!("{player} passes the tablet", player = name(seat)),
            Event::CrisisBegun => tr!("starting the crisis"),
            Event::Planned => tr!("ending the crisis"),
            Event::Answered => tr!("having the answer"),
            Event::SceneClosed => tr!("closing the scene"),
            Event::LimitSet => tr!("handing in limits"),
            Event::OptionSet => tr!("a table option"),
            Event::Connected(seat) => tr!("{player}'s connection", player = name(seat)),
            Event::RolesSwapped => tr!("swapping roles"),
            Event::CharacterRolled(seat) => tr!("{player}'s roll", player = name(seat)),
            Event::Dealt => tr!("the deal"),
            Event::RolledOff => tr!("the roll for first turn"),
            Event::Framed(seat) => tr!("{player}'s scene", player = name(seat)),
            Event::Resolved(seat, face) => tr!("{player} rolls {face}", player = name(seat), face),
            Event::HandedBack(seat, given) => tr!("{player} gives a {die}", player = name(seat), die = die(given)),
            Event::Died(seat) => tr!("{character} dies", character = isolated(self.character(seat))),
            Event::RolledAgain => tr!("rolling again"),
            Event::Spent(seat, spent) => tr!("{player}'s {token}", player = name(seat), token = token(spent)),
            Event::Traded(one, other) => tr!("{one} trades with {other}", one = name(one), other = name(other)),
            Event::Left(seat) => tr!("{player} leaves", player = name(seat)),
            Event::TakenOver(seat) => tr!("taking over {character}", character = character(self, seat)),
            Event::Skipped => tr!("skipping to the climax"),
            Event::Ended => tr!("the ending"),
            Event::Wrote => tr!("typing"),
            Event::Twisted => tr!("the twist"),
            Event::CutToTheChase => tr!("cutting to the chase"),
        }
    }

    fn announcement(&self, event: &Event) -> String {
        let said = match (*event, self.phase()) {
            (_, Phase::Aftermath(PlayedScene { contest: Some(contest), .. })) => {
                tr!("{one} against {other}.", one = contest.lead.face(), other = contest.supporting.face())
            }
            (_, Phase::HandBack(..) | Phase::SurvivalRoll(..)) => {
                self.rolled_row().map(|row| row.0).unwrap_or_default()
            }
            (Event::Twisted, _) => self.twist().unwrap_or_default(),
            (Event::Connected(seat), _) => self.bond(seat).map(|bond| bond.question).unwrap_or_default(),
            (Event::CharacterRolled(seat), _) => self.motivation(seat).unwrap_or_default().into(),
            _ => String::new(),
        };
        sentences([format!("{}.", self.event(event)), said])
    }

    fn purpose(&self, purpose: &Purpose) -> String {
        let name = |seat: Seat| player(self, seat);
        match *purpose {
            Purpose::Deal => tr!("The deal"),
            Purpose::Connection(seat) => tr!("{player}, roll for the kind of connection", player = name(seat)),
            Purpose::SpecificConnection(seat) => tr!("{player}, roll a d4 for its detail", player = name(seat)),
            Purpose::Motivation(seat) => tr!("{player}, roll for your motivation", player = name(seat)),
            Purpose::Ability(seat) => tr!("{player}, roll for your ability", player = name(seat)),
            Purpose::RollOff(seat) => tr!("{player}, roll for the first turn", player = name(seat)),
            Purpose::Resolution(seat) => tr!("{player}, roll for the scene", player = name(seat)),
            Purpose::Survival(seat) => tr!("{player}, roll for your life", player = name(seat)),
        }
    }

    fn label(&self) -> Label {
        let players = list(self.sitters().iter().map(|name| isolated(name)));
        Label { title: self.script().title.clone(), players, progress: progress(self), ..Label::default() }
    }

    fn may_interrupt_a_roll(&self, action: &Action) -> bool {
        matches!(action, Action::Write(..) | Action::Spend(..) | Action::SetLimit(..) | Action::AnyoneMayRewrite(_))
            || matches!(action, Action::House(House::AddLimits(_) | House::SetPace(..)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use one_sitting::save::{Log, SaveFile};

    #[test]
    fn someone_who_plays_two_characters_is_told_which_is_meant() {
        let file = SaveFile::read(include_str!("../../../tests/fixtures/version-1/one-by-one.game.txt")).unwrap();
        let mut log = file.open::<Game>().unwrap().log;
        log.undo();
        log.play(Action::TakeOver(Seat(0), Seat(3)), &[]).unwrap();
        assert_eq!([0, 3].map(|seat| player(log.state(), Seat(seat))), ["Dorene as Adam", "Dorene"]);
        assert_eq!(log.state().label().players, "Adam, Emily, Evan and Dorene");
    }

    #[test]
    fn a_character_goes_by_their_player_until_they_are_named() {
        let setup = Setup::new(include_str!("../../../scripts/arkham-county.md"), &["Ana", "Ben", "Cy"]);
        let mut log = Log::<Game>::new(setup).unwrap();
        log.play(Action::Write(Field::Name(Seat(1)), "Ada Marsh".into()), &[]).unwrap();
        assert_eq!([0, 1].map(|seat| both_names(log.state(), Seat(seat))), ["Ana", "Ada Marsh (Ben)"]);
        assert_eq!(log.state().label().players, "Ana, Ben and Cy");
    }

    #[test]
    fn equal_odds_are_not_a_range() {
        let [quarter, half] = [Chance::new(1, 4), Chance::new(1, 2)];
        assert_eq!([[quarter, half], [half, half]].map(percent_range), ["25 to 50%", "50%"]);
    }
}
