//! A document to read, print or save: an evening's story, an after-action report or a player's sheet.

use crate::text;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Story {
    pub title: String,
    pub subtitle: String,
    pub chapters: Vec<Chapter>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chapter {
    pub heading: String,
    pub paragraphs: Vec<String>,
}

impl Story {
    /// Adds a chapter of the paragraphs that say something, if any do.
    pub fn add(&mut self, heading: &str, mut paragraphs: Vec<String>) {
        paragraphs.retain(|paragraph| !paragraph.trim().is_empty());
        if !paragraphs.is_empty() {
            self.chapters.push(Chapter { heading: heading.into(), paragraphs });
        }
    }

    pub fn to_markdown(&self) -> String {
        let mut markdown = format!("# {}\n\n{}\n", escaped(&self.title), escaped(&self.subtitle));
        for chapter in &self.chapters {
            markdown += &format!("\n## {}\n", escaped(&chapter.heading));
            for line in chapter.paragraphs.iter().flat_map(|paragraph| text::lines(paragraph)) {
                if !line.trim().is_empty() {
                    markdown += &format!("\n{}\n", escaped(line));
                }
            }
        }
        markdown
    }

    /// The story that `to_markdown` made this text of. `None` if it could not have.
    pub(crate) fn from_markdown(markdown: &str) -> Option<Story> {
        let written = |text| text::lines(text).map(str::trim).filter(|line| !line.is_empty());
        let mut lines = written(markdown);
        let mut story = Story { title: unescaped(lines.next()?.strip_prefix('#')?), ..Story::default() };
        for line in lines {
            match (line.strip_prefix("## "), story.chapters.last_mut()) {
                (Some(heading), _) => {
                    story.chapters.push(Chapter { heading: unescaped(heading), paragraphs: Vec::new() })
                }
                (None, Some(chapter)) => chapter.paragraphs.push(unescaped(line)),
                (None, None) => story.subtitle = unescaped(line),
            }
        }
        let again = story.to_markdown();
        written(markdown).eq(written(&again)).then_some(story)
    }
}

fn unescaped(line: &str) -> String {
    let mut letters = line.trim().chars();
    std::iter::from_fn(|| letters.next().and_then(|c| if c == '\\' { letters.next() } else { Some(c) })).collect()
}

/// One line that Markdown shows as it is: no markup, and no address that turns itself into a link.
fn escaped(line: &str) -> String {
    let line = text::single_spaced(line);
    let mut plain = String::with_capacity(line.len());
    let digits = line.bytes().take_while(u8::is_ascii_digit).count();
    for (at, c) in line.char_indices() {
        let is_syntax = match c {
            '\\' | '`' | '*' | '_' | '[' | ']' | '<' | '>' | '#' | '|' | '~' | '&' | '$' | '@' => true,
            '-' | '+' | '=' => at == 0,
            ')' => at == digits,
            '.' => at == digits || line.as_bytes()[at.saturating_sub(3)..at].eq_ignore_ascii_case(b"www"),
            ':' => line[at..].starts_with("://"),
            _ => false,
        };
        if is_syntax {
            plain.push('\\');
        }
        plain.push(c);
    }
    plain
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markup_and_links_stay_text() {
        assert_eq!(escaped("<b>[a](http://x.y)</b> *b*"), r"\<b\>\[a\](http\://x.y)\</b\> \*b\*");
        assert_eq!(escaped("    - item\n# title"), r"\- item \# title");
        assert_eq!(escaped("12. See www.x.y. Then: go."), r"12\. See www\.x.y. Then: go.");
    }
}
