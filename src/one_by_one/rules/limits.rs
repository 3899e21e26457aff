//! The subjects that the table keeps off screen, or out of the story.

use super::action::{Event, Limit, Played};
use super::lines::Barred;
use super::refusal::Refusal;
use super::state::Game;
use crate::one_by_one::script::MOST_TOPICS;
use crate::text;
use crate::text::LINE_LIMIT;

impl Limit {
    fn stricter(self, other: Limit) -> Limit {
        [Limit::LeaveOut, Limit::OffScreen].into_iter().find(|limit| [self, other].contains(limit)).unwrap_or(self)
    }
}

/// Far more than an evening shows, so that a made-up save cannot make a step costly.
const MOST_REPLACED: usize = 2000;

impl Game {
    pub(crate) fn replace(&mut self, keys: &[u32]) -> Played {
        if keys.is_empty() || self.replaced.len() + keys.len() > MOST_REPLACED {
            return Err(Refusal::NotNow.into());
        }
        (self.replaced, self.barred) = ([&self.replaced, keys].concat().into(), Barred::default());
        Ok(Event::Replaced)
    }

    pub(crate) fn set_limit(&mut self, topic: &str, limit: Limit) -> Played {
        *self.limit_on(topic)? = limit;
        Ok(Event::LimitSet)
    }

    pub(crate) fn add_limits(&mut self, limits: &[(String, Limit)]) -> Played {
        for (topic, limit) in limits {
            let agreed = self.limit_on(topic)?;
            *agreed = agreed.stricter(*limit);
        }
        Ok(Event::LimitSet)
    }

    fn limit_on(&mut self, topic: &str) -> Result<&mut Limit, Refusal> {
        self.barred = Barred::default();
        let (topic, known) = (topic.trim(), self.limits.len());
        let at = match self.limits.iter().position(|(known, _)| text::same_name(known, topic)) {
            Some(at) => at,
            None if topic.is_empty() => return Err(Refusal::BlankText),
            None if !text::fits(topic, LINE_LIMIT) => return Err(Refusal::TooLong(LINE_LIMIT)),
            None if known >= self.setup.script.content_notes.len() + MOST_TOPICS => return Err(Refusal::TooManyLimits),
            None => {
                self.limits.push((topic.into(), Limit::Fine));
                known
            }
        };
        Ok(&mut self.limits[at].1)
    }
}
