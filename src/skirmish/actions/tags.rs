//! Free tags on figures, such as "aboard".

use crate::skirmish::figure::FigureId;
use crate::skirmish::state::{Game, Refusal};
use crate::text;
use crate::text::NAME_LIMIT;

/// On one figure.
const MOST_TAGS: usize = 12;

impl Game {
    /// The scenario's, then any others that figures have.
    pub fn known_tags(&self) -> Vec<String> {
        let mut tags: Vec<String> = Vec::new();
        for tag in self.scenario.tags.iter().chain(self.figures().flat_map(|figure| &figure.tags)) {
            tags.extend((!tag.trim().is_empty() && !tags.contains(tag)).then(|| tag.clone()));
        }
        tags
    }

    pub(crate) fn tag(&mut self, id: FigureId, tag: &str, is_on: bool) -> Result<(), Refusal> {
        let (tag, tags) = (tag.trim(), &mut self.figure_mut(id).tags);
        tags.retain(|held| !text::same_name(held, tag));
        tags.extend(is_on.then(|| tag.into()));
        match tag {
            _ if !text::fits(tag, NAME_LIMIT) => Err(Refusal::TooLong(NAME_LIMIT)),
            _ if tag.is_empty() || tags.len() > MOST_TAGS => Err(Refusal::OutOfRange),
            _ => Ok(()),
        }
    }
}
