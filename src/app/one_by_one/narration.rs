//! Telling what the One by One engine did, or why it would not.

use super::words::{die, progress, sentences, token};
use crate::app::state::dice_animation::Speed;
use crate::app::state::open_game::Playable;
use crate::app::state::words::too_long;
use one_sitting::one_by_one::{Action, Cue, Event, Game, Phase, PlayedScene, Purpose, Refusal, Seat, SeatNames};
use one_sitting::save::Label;
use one_sitting::tr;

impl Playable for Game {
    const DICE_SPEED: Speed = Speed::Slow;

    fn refusal(refusal: &Refusal) -> String {
        match *refusal {
            Refusal::TooLong(limit) => too_long(limit),
            Refusal::DieNotHeld(held) => tr!("That player has no {die}.", die = die(held)),
            Refusal::TooFewPlayers => tr!("One by One needs at least two players."),
            Refusal::TooManyPlayers => tr!("The table is full: eight players is the most."),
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
            Refusal::NeedsBothPlayers => tr!("A game for two needs both players."),
            Refusal::SeveralAlive => tr!("Several characters are still alive."),
        }
    }

    fn event(&self, event: &Event) -> String {
        let name = |seat: Seat| SeatNames::of(self, seat).player();
        match *event {
            Event::LimitsAgreed => tr!("agreeing the limits"),
            Event::PassedOn(seat) => tr!("{player} passes the tablet", player = name(seat)),
            Event::CrisisBegun => tr!("starting the crisis"),
            Event::Planned => tr!("ending the crisis"),
            Event::Answered => tr!("having the answer"),
            Event::SceneClosed => tr!("closing the scene"),
            Event::LimitSet => tr!("handing in limits"),
            Event::Replaced => tr!("replacing a line"),
            Event::OptionSet => tr!("a table option"),
            Event::Connected(seat) => tr!("{player}'s connection", player = name(seat)),
            Event::RolesSwapped => tr!("swapping roles"),
            Event::CharacterRolled(seat) => tr!("{player}'s roll", player = name(seat)),
            Event::Dealt => tr!("the deal"),
            Event::RolledOff => tr!("the roll for first turn"),
            Event::Framed(seat) => tr!("{player}'s scene", player = name(seat)),
            Event::Resolved { lead: seat, face } => tr!("{player} rolls {face}", player = name(seat), face),
            Event::HandedBack { supporting: seat, die: given } => {
                tr!("{player} gives a {die}", player = name(seat), die = die(given))
            }
            Event::Died(seat) => tr!("{character} dies", character = self.character(seat)),
            Event::RolledAgain => tr!("rolling again"),
            Event::Spent { seat, token: spent } => tr!("{player}'s {token}", player = name(seat), token = token(spent)),
            Event::Traded { one, other } => tr!("{one} trades with {other}", one = name(one), other = name(other)),
            Event::Left(seat) => tr!("{player} leaves", player = name(seat)),
            Event::TakenOver(seat) => tr!("taking over {character}", character = self.called(seat)),
            Event::Skipped => tr!("skipping to the climax"),
            Event::Ended => tr!("the ending"),
            Event::Wrote => tr!("typing"),
            Event::Joined => tr!("a new seat"),
            Event::GuestLeft => tr!("giving up a seat"),
            Event::Gave(seat) => tr!("{player}'s gift", player = name(seat)),
            Event::Used => tr!("using a gift"),
            Event::Twisted => tr!("the twist"),
            Event::CutToTheChase => tr!("cutting to the chase"),
        }
    }

    fn announcement(&self, event: &Event) -> String {
        let said = match (*event, self.phase()) {
            (_, Phase::Aftermath(PlayedScene { contest: Some(contest), .. })) => {
                tr!("{one} against {other}.", one = contest.lead.face(), other = contest.supporting.face())
            }
            (_, Phase::HandBack { .. } | Phase::SurvivalRoll { .. }) => {
                self.scene_line(Cue::Ending).unwrap_or_default()
            }
            (Event::Twisted, _) => self.scene_line(Cue::Twist).unwrap_or_default(),
            (Event::Connected(seat), _) => self.bond(seat).map(|bond| bond.question).unwrap_or_default(),
            (Event::CharacterRolled(seat), _) => self.motivation(seat).unwrap_or_default().into(),
            _ => String::new(),
        };
        sentences([one_sitting::words::sentence(&self.event(event)), said])
    }

    fn purpose(&self, purpose: &Purpose) -> String {
        let name = |seat: Seat| SeatNames::of(self, seat).player();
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
        Label {
            title: self.script().title.clone(),
            players: self.sitters(),
            progress: Some(progress(self)),
            ..Label::default()
        }
    }

    fn may_interrupt_a_roll(&self, action: &Action) -> bool {
        matches!(
            action,
            Action::Write { .. } | Action::Spend { .. } | Action::SetLimit { .. } | Action::AnyoneMayRewrite { .. }
        ) || matches!(action, Action::AddLimits { .. } | Action::Replace { .. } | Action::SetPace { .. })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use one_sitting::one_by_one::Action;
    use one_sitting::save::{SaveFile, formats};

    #[test]
    fn someone_who_plays_two_characters_is_told_which_is_meant_and_is_listed_once() {
        let text = formats::upgraded(include_str!("../../../tests/fixtures/version-1/one-by-one.game.txt")).unwrap();
        let mut log = SaveFile::read(&text).unwrap().open::<Game>().unwrap().log;
        log.undo();
        log.play(Action::TakeOver { seat: Seat(0), by: Seat(3) }, &[]).unwrap();
        assert_eq!([0, 3].map(|seat| SeatNames::of(log.state(), Seat(seat)).player()), ["Dorene as Adam", "Dorene"]);
        assert_eq!(log.state().label().players, ["Adam", "Emily", "Evan", "Dorene"]);
    }
}
