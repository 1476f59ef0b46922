//! Lessons, which are text files. `docs/lessons.md` describes them, and `lessons/` has those that are built in.

use unicode_normalization::UnicodeNormalization;

use super::exercise::Exercise;
use crate::app::progress::Progress;
use crate::app::record::Record;
use crate::app::refusal::{OrRefuse, Result, bail, ensure};
use crate::app::source::Source;
use crate::words::{Message, Quoted};
use crate::{Error, Language, message};

/// The course, in its order.
const BUILT_IN: [(&str, &str); 7] = [
    ("popping", include_str!("lessons/popping.txt")),
    ("stairs", include_str!("lessons/stairs.txt")),
    ("sandwich", include_str!("lessons/sandwich.txt")),
    ("gtr", include_str!("lessons/gtr.txt")),
    ("tail", include_str!("lessons/tail.txt")),
    ("fold", include_str!("lessons/fold.txt")),
    ("digging", include_str!("lessons/digging.txt")),
];
const KEYS: [&str; 12] = ["lesson", "title", "about", "at", "step", "deal", "fire", "form", "ghost", "en", "ja", "ko"];
/// What starts the id of a lesson that is not built in, so that its progress is its own.
const OWN: &str = "own/";
const MOST_STEPS: usize = 100;

pub struct Lesson {
    /// What the progress calls it.
    pub id: String,
    pub title: String,
    pub about: String,
    pub(in crate::app) steps: Vec<Exercise>,
    /// The step at which it was asked to open, from 0.
    pub(in crate::app) at: Option<usize>,
    /// It opens this lesson again. For one that is built in, it only names the lesson.
    pub(in crate::app) text: String,
}

/// The lines of the head of a file, or of one step: those with one of our keys, and the rest.
#[derive(Default)]
struct Part {
    values: Vec<(&'static str, String)>,
    rest: String,
}

impl Lesson {
    /// The ids of the course, in its order.
    pub fn ids() -> impl Iterator<Item = &'static str> {
        BUILT_IN.into_iter().map(|(id, _)| id)
    }

    /// The text that opens a lesson of the course.
    pub fn reference(id: &str) -> String {
        format!("lesson: {id}\n")
    }

    pub(in crate::app) fn course(language: Language) -> impl Iterator<Item = Self> {
        Self::ids().filter_map(move |id| Self::built_in(id, language).ok())
    }

    /// The first lesson of the course that is not done.
    pub(in crate::app) fn next(progress: &Progress, language: Language) -> Option<Self> {
        Self::course(language).find(|lesson| lesson.first_to_do(progress).is_some())
    }

    /// The next lesson after this one that is not done or, failing that, the first.
    pub(in crate::app) fn following(&self, progress: &Progress, language: Language) -> Option<Self> {
        let mut later = Self::course(language).skip_while(|lesson| lesson.id != self.id);
        later.find(|lesson| lesson.first_to_do(progress).is_some()).or_else(|| Self::next(progress, language))
    }

    /// Whoever has done the whole course starts it again.
    pub(in crate::app) fn next_id(progress: &Progress, language: Language) -> String {
        Self::next(progress, language).map_or(BUILT_IN[0].0.into(), |lesson| lesson.id)
    }

    pub(in crate::app) fn is_own(&self) -> bool {
        self.id.starts_with(OWN)
    }

    /// A text with no steps names a lesson of the course.
    pub fn read(text: &str, language: Language) -> Result<Self> {
        let (head, steps) = parts(text, language)?;
        let id = head.get("lesson").filter(|id| !id.is_empty()).or_refuse(message!("lesson.no-name"))?;
        let at = head.number::<usize>("at")?.map(|number| number.saturating_sub(1));
        if steps.is_empty() && head.get("title").is_none() {
            return Ok(Self { at, ..Self::built_in(id, language)? });
        }
        let own_lines = text.lines().filter(|line| entry(line).is_none_or(|(key, _)| key != "at"));
        let text = own_lines.flat_map(|line| [line, "\n"]).collect();
        Ok(Self { at, text, ..Self::new(&format!("{OWN}{id}"), &head, &steps)? })
    }

    pub(in crate::app) fn built_in(id: &str, language: Language) -> Result<Self> {
        let Some((id, text)) = BUILT_IN.into_iter().find(|(known, _)| known.eq_ignore_ascii_case(id)) else {
            let help = message!("lesson.known", known = Message::series(Self::ids()));
            return Err(Error::syntax(message!("lesson.unknown", text = Quoted(id))).with_help(help));
        };
        let (head, steps) = parts(text, language)?;
        Self::new(id, &head, &steps)
    }

    fn new(id: &str, head: &Part, steps: &[Part]) -> Result<Self> {
        head.ensure_only(&["lesson", "title", "about", "at"])?;
        if let Some(line) = head.rest.lines().next() {
            bail!(message!("lesson.before-steps", text = Quoted(line)));
        }
        ensure!((1..=MOST_STEPS).contains(&steps.len()), message!("lesson.step-count", most = MOST_STEPS));
        let read = |(number, step): (usize, &Part)| {
            step.exercise()
                .map_err(|error| error.without_span().within(|cause| message!("lesson.bad-step", number, cause)))
        };
        Ok(Self {
            id: id.into(),
            title: head.get("title").or(head.get("lesson")).unwrap_or_default().into(),
            about: head.get("about").unwrap_or_default().into(),
            steps: (1..).zip(steps).map(read).collect::<Result<_>>()?,
            at: None,
            text: Self::reference(id),
        })
    }

    /// The text that opens this lesson at a step, counted from 0.
    pub(in crate::app) fn text_at(&self, step: usize) -> String {
        format!("at: {}\n{}", step + 1, self.text)
    }

    pub(in crate::app) fn steps_done(&self, progress: &Progress) -> usize {
        (0..self.steps.len()).filter(|&step| progress.has_done(&self.id, step)).count()
    }

    pub(in crate::app) fn first_to_do(&self, progress: &Progress) -> Option<usize> {
        (0..self.steps.len()).find(|&step| !progress.has_done(&self.id, step))
    }
}

impl Part {
    fn get(&self, key: &str) -> Option<&str> {
        self.values.iter().find(|(known, _)| *known == key).map(|(_, value)| value.as_str())
    }

    fn number<T: std::str::FromStr>(&self, key: &str) -> Result<Option<T>> {
        let parse = |text: &str| {
            String::from_iter(text.nfkc()).parse().ok().or_refuse(message!(
                "lesson.bad-number",
                key,
                text = Quoted(text)
            ))
        };
        self.get(key).map(parse).transpose()
    }

    fn ensure_only(&self, keys: &[&str]) -> Result<()> {
        for (at, &(key, _)) in self.values.iter().enumerate() {
            let is_first = self.values[..at].iter().all(|&(earlier, _)| earlier != key);
            ensure!(keys.contains(&key) && is_first, message!("lesson.misplaced", key));
        }
        Ok(())
    }

    /// The kind of a step follows from what it has.
    fn exercise(&self) -> Result<Exercise> {
        let record = if self.rest.is_empty() { Record::default() } else { Source::new(&self.rest).record()? };
        let mut scene = record.scene;
        scene.make_room();
        ensure!(scene.field().has_game_size(), message!("game.wrong-size"));
        let has_pairs = |moves: &[crate::Move]| !moves.is_empty() && moves.iter().all(|it| it.placement().is_some());
        let exercise = if let Some((deal, links)) = self.number("deal")?.zip(self.number::<u8>("fire")?) {
            let form_key = if self.get("ghost").is_some() { "ghost" } else { "form" };
            self.ensure_only(&["step", "deal", "fire", form_key])?;
            ensure!(scene.steps().is_empty() && scene.goal().is_none() && links > 0, message!("lesson.no-aim"));
            Exercise::building(scene, deal, self.get(form_key).map(Into::into), links.into(), form_key == "ghost")?
        } else if self.values.len() > 1 {
            bail!(message!("lesson.no-aim"));
        } else if scene.goal().is_some() && !scene.steps().is_empty() {
            Exercise::puzzle(scene)?
        } else {
            ensure!(has_pairs(scene.moves()), message!("lesson.no-aim"));
            Exercise::watching(scene)?
        };
        Ok(Exercise { words: self.get("step").filter(|words| !words.is_empty()).map(Into::into), ..exercise })
    }
}

/// The head of a text, and its steps. A translation replaces the words on the line before it.
fn parts(text: &str, language: Language) -> Result<(Part, Vec<Part>)> {
    let (mut head, mut steps) = (Part::default(), Vec::new());
    for line in text.trim_start_matches('\u{FEFF}').lines() {
        let entry = entry(line);
        steps.extend(matches!(entry, Some(("step", _))).then(Part::default));
        let part = steps.last_mut().unwrap_or(&mut head);
        match entry {
            Some((key @ ("en" | "ja" | "ko"), translation)) => {
                let words = part.values.last_mut().filter(|(key, _)| ["title", "about", "step"].contains(key));
                let (_, words) = words.or_refuse(message!("lesson.misplaced", key))?;
                if key == language.code() {
                    *words = translation.into();
                }
            }
            Some((key, value)) => part.values.push((key, value.into())),
            None if line.trim().is_empty() || line.trim_start().starts_with("//") => {}
            None => part.rest.extend([line, "\n"]),
        }
    }
    Ok((head, steps))
}

/// A line such as `title: Stairs`.
fn entry(line: &str) -> Option<(&'static str, &str)> {
    let (key, value) = line.trim_start_matches('\u{FEFF}').split_once([':', '：'])?;
    Some((KEYS.into_iter().find(|known| known.eq_ignore_ascii_case(key.trim()))?, value.trim()))
}
