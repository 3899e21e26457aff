//! The closing arguments: each claim, its roll, and a roll-off between two that clash.

use crate::skirmish::figure::{Figure, FigureId};
use crate::skirmish::state::{
    Argument, Check, Claim, Done, Game, Phase, Purpose, Refusal, Roller, Standing, Subject, Working, roll_off_winner,
};
use crate::text;
use crate::text::LINE_LIMIT;

impl Game {
    pub fn arguments(&self) -> &[Argument] {
        &self.arguments
    }

    pub fn argument(&self, figure: FigureId) -> Option<&Argument> {
        self.arguments.iter().find(|argument| argument.figure == figure)
    }

    fn player(&self, id: FigureId) -> Result<&Figure, Refusal> {
        self.players().find(|player| player.id == id).ok_or(Refusal::NotAPlayer)
    }

    pub(crate) fn claim_check(&self, id: FigureId, claim: &Claim) -> Result<Check, Refusal> {
        self.during(Phase::Arguments)?;
        self.player(id)?;
        let stands = |(at, &other): (usize, &FigureId)| {
            !claim.opposes[..at].contains(&other)
                && self.argument(other).is_some_and(|argument| argument.standing == Standing::True)
        };
        if self.argument(id).is_some() {
            Err(Refusal::AlreadyArgued)
        } else if !claim.opposes.iter().enumerate().all(stands) {
            Err(Refusal::NotStanding)
        } else if !claim.words.iter().all(|words| text::fits(words, LINE_LIMIT)) {
            Err(Refusal::TooLong(LINE_LIMIT))
        } else {
            Ok(Check::new(Purpose::Claim, id, "Rating", claim.rating.get()))
        }
    }

    pub(crate) fn argue(&mut self, figure: FigureId, claim: &Claim, roller: &mut Roller) -> Done {
        let mut standing =
            if roller.passes(self.claim_check(figure, claim)?)? { Standing::True } else { Standing::False };
        for &other in &claim.opposes {
            if standing == Standing::True && roll_off([other, figure], roller)? == other {
                standing = Standing::BeatenBy(other);
            }
        }
        // Only a claim that beats every one of them overturns any.
        for argument in self
            .arguments
            .iter_mut()
            .filter(|argument| standing == Standing::True && claim.opposes.contains(&argument.figure))
        {
            argument.standing = Standing::BeatenBy(figure);
        }
        self.arguments.push(Argument { figure, claim: claim.clone(), standing });
        Ok(())
    }
}

/// The winner. Ties roll again.
fn roll_off(pair: [FigureId; 2], roller: &mut Roller) -> Done<FigureId> {
    loop {
        let mut roll =
            |figure: FigureId| roller.dice(Subject::new(Purpose::RollOff, figure)).map(|faces| (figure, faces));
        let rolls = [roll(pair[0])?, roll(pair[1])?];
        roller.working.push(Working::RollOff(rolls));
        if let Some(winner) = roll_off_winner(rolls) {
            return Ok(winner);
        }
    }
}
