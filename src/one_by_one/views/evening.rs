//! An evening at one moment, as plain data. Each part changes by itself, and wakes only what shows it.

use super::onlookers::{Job, Monster};
use crate::dice::Roll;
use crate::one_by_one::rules::{
    Action, Assignment, Bond, Callback, Cue, Game, Hand, Keepsake, Origin, Phase, Seat, Source, Token,
};
use crate::one_by_one::script::Effect;
use crate::one_by_one::script::Tie;
use crate::one_by_one::wording::Question;
use crate::tr;

/// A seat's part in what is being played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    UpNow,
    Lead,
    Supporting,
    Onlooker(Job),
}

/// Who a seat is, which seldom changes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeatNames {
    pub player: String,
    /// Someone who has taken over a character plays two.
    pub plays_two: bool,
    /// The whole name, or the player's until there is one.
    pub character: String,
    /// The first name, where that will do.
    pub called: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeatView {
    pub is_alive: bool,
    pub has_left: bool,
    pub turn: Option<Turn>,
    pub hand: Hand,
    /// Those not yet spent.
    pub tokens: Vec<Token>,
    pub scenes_waited: usize,
    /// The latest is first.
    pub keepsakes: Vec<String>,
}

/// What the dice and the host made of a character. A line is empty until it has been drawn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CharacterView {
    pub assignment: Option<Assignment>,
    /// The connection that this seat made, with the one on its right.
    pub bond: Option<Bond>,
    pub motivation: String,
    pub ability: String,
    /// Of the motivation and the ability.
    pub rolls: [Option<Roll>; 2],
    /// Of the connection, the motivation and the ability.
    pub origins: [Option<Origin>; 3],
    pub effect: Option<Effect>,
    pub crisis_prompt: String,
}

/// The scene that is being played, or was just played. Between scenes it is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SceneView {
    pub question: Question,
    pub place: String,
    /// Who speaks first, and their line.
    pub opening: Option<(Seat, String)>,
    pub twist: String,
    pub callback: Option<(Callback, String)>,
    /// Who plays it, and what it wants.
    pub monster: Option<(Monster, String)>,
    pub guests: Vec<(String, Job)>,
    pub onlookers: Vec<(Seat, Job)>,
    /// The row that the lead has rolled. A survival roll has only its first half until the death is known.
    pub result: String,
    pub origin: Option<Origin>,
    /// Once it is known who holds it.
    pub keepsake: Option<(Keepsake, String)>,
    pub omen: String,
    /// Those whose ability could have the last roll made again.
    pub second_chances: Vec<Seat>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EveningView {
    pub names: Vec<SeatNames>,
    pub seats: Vec<SeatView>,
    pub characters: Vec<CharacterView>,
    pub scene: SceneView,
}

impl EveningView {
    pub fn of(game: &Game) -> Self {
        EveningView {
            names: game.seats().map(|seat| SeatNames::of(game, seat)).collect(),
            seats: game.seats().map(|seat| seat_view(game, seat)).collect(),
            characters: game.seats().map(|seat| character_view(game, seat)).collect(),
            scene: game.scene_index().map(|index| scene_view(game, index)).unwrap_or_default(),
        }
    }
}

impl SeatNames {
    pub fn of(game: &Game, seat: Seat) -> Self {
        let player = game.player(seat).name.clone();
        SeatNames {
            plays_two: game.seats().any(|other| other != seat && game.player(other).name == player),
            player,
            character: game.character(seat).into(),
            called: game.called(seat).into(),
        }
    }

    /// Someone who plays two is told which is meant.
    pub fn player(&self) -> String {
        let (player, is_unclear) = (self.player.clone(), self.plays_two && self.character != self.player);
        if is_unclear { tr!("{player} as {character}", player, character = self.called) } else { player }
    }

    /// "Ada (Ben)", or just "Ben" while the character has no name.
    pub fn both(&self) -> String {
        let [character, player] = [&self.called, &self.player].map(String::clone);
        if character == player { player } else { tr!("{character} ({player})", character, player) }
    }
}

fn seat_view(game: &Game, seat: Seat) -> SeatView {
    let turn = match (game.phase(), game.scene()) {
        (Phase::Aftermath(played), _) if played.victim == Some(seat) => None,
        (Phase::FirstLap(up) | Phase::SecondLap(up) | Phase::Framing(up), _) if *up == seat => Some(Turn::UpNow),
        (_, Some(scene)) if scene.lead == seat => Some(Turn::Lead),
        (_, Some(scene)) if scene.supporting == seat => Some(Turn::Supporting),
        (Phase::Scene(_), _) if game.monsters_player() == Some(Monster::Seat(seat)) => {
            Some(Turn::Onlooker(Job::Monster))
        }
        (Phase::Scene(_), _) => game.onlookers().into_iter().find(|it| it.0 == seat).map(|it| Turn::Onlooker(it.1)),
        _ => None,
    };
    SeatView {
        is_alive: game.is_alive(seat),
        has_left: game.turns().is_gone(seat),
        turn,
        hand: game.player(seat).hand,
        tokens: Token::ALL.into_iter().filter(|&token| game.player(seat).holds(token)).collect(),
        scenes_waited: game.scenes_waited(seat),
        keepsakes: game.keepsakes().rev().filter(|it| it.holder == seat).map(|it| game.keepsake_words(it)).collect(),
    }
}

/// The table's limits may leave a roll no words.
fn or_own(line: &str) -> String {
    if line.is_empty() { tr!("Make this one up yourselves.") } else { line.into() }
}

fn character_view(game: &Game, seat: Seat) -> CharacterView {
    let (player, line) =
        (game.player(seat), |cue: fn(Seat) -> Cue| game.line(cue(seat)).map(or_own).unwrap_or_default());
    let is_rolled = matches!(player.connection, Some(Source::Rolled(_)));
    CharacterView {
        assignment: player.assignment,
        bond: game.bond(seat).map(|mut bond| {
            if let Tie::Shared(label) = &mut bond.tie {
                *label = or_own(label);
            }
            bond
        }),
        motivation: line(Cue::Motivation),
        ability: line(Cue::Ability),
        rolls: [player.motivation, player.ability],
        origins: [
            game.origin(Cue::Connection(seat)).filter(|_| is_rolled),
            game.origin(Cue::Motivation(seat)),
            game.origin(Cue::Ability(seat)),
        ],
        effect: game.ability_effect(seat),
        crisis_prompt: line(Cue::CrisisPrompt),
    }
}

fn scene_view(game: &Game, index: u8) -> SceneView {
    let line = |cue| game.scene_line(cue).unwrap_or_default();
    let can_roll_again = |&seat: &Seat| {
        game.ability_effect(seat) == Some(Effect::RollAgain) && game.allows(&Action::SpendToRollAgain { seat })
    };
    let (result, keepsake) = match game.phase() {
        Phase::Aftermath(_) => (Some(game.outcome(index)), game.keepsakes().next_back()),
        Phase::HandBack { scene, roll } => {
            (game.scene_line(Cue::Ending), Some(game.left_by(index, scene, game.named_victim(scene, *roll))))
        }
        _ => (game.scene_line(Cue::Ending), None),
    };
    SceneView {
        question: game.question().unwrap_or_default(),
        place: game.scene().map(|scene| game.place(index, scene)).unwrap_or_default(),
        opening: game.opening(),
        twist: line(Cue::Twist),
        callback: game.callback(),
        monster: game.monsters_player().map(|player| (player, line(Cue::Want))),
        guests: game.guest_jobs(),
        onlookers: game.onlookers(),
        result: result.as_deref().map(or_own).unwrap_or_default(),
        origin: game.origin(Cue::Ending(index)),
        keepsake: keepsake.map(|it| (it, game.keepsake_words(it))),
        omen: game.omen(index),
        second_chances: game.seats().filter(can_roll_again).collect(),
    }
}
