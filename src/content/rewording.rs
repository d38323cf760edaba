//! Putting translations in the place of a library's own texts.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::texts::Texts;
use super::translation::Reworded;
use super::{Language, Lesson, Library, Origin, Owner, Puzzle, Translation, Turn};

/// The translations of each owner, from the one that is wanted most.
struct Choices<'t>(FxHashMap<&'t Owner, Vec<&'t Translation>>);

impl Choices<'_> {
    /// A text that is out of date may be false of its board, so it counts as missing.
    fn put(&self, owner: &Owner, texts: Texts) {
        for (key, text) in texts {
            let each = self.0.get(owner).into_iter().flatten();
            if let Some(found) = each.filter_map(|own| own.get(&key)).find(|it| it.is_current(text))
            {
                text.clone_from(&found.text);
            }
        }
    }

    fn put_lesson(&self, lesson: &mut Lesson) {
        self.put(&Owner::Lesson(lesson.id.clone()), lesson.texts());
        for step in &mut lesson.steps {
            step.original_say = Some(step.say.clone());
            self.put(&Owner::Step(lesson.id.clone(), step.key.clone()), step.texts());
        }
    }

    /// One with a placeholder that cannot be filled in is left as it is.
    fn put_puzzle(&self, puzzle: &mut Puzzle) {
        let owner = Owner::Puzzle(puzzle.id.clone());
        if !self.0.contains_key(&owner) {
            return;
        }
        let mut new = puzzle.as_written();
        self.put(&owner, new.keyed_texts());
        if new.templates.is_some() {
            new.templates = Some(new.texts().map(|(_, text)| text.clone()).collect());
        }
        if new.word(puzzle.position.board.size(), Turn::NONE).is_ok() {
            *puzzle = new;
        }
    }
}

impl Library {
    /// The one that it says it is written in, and those of its translations.
    pub(crate) fn languages(&self) -> impl Iterator<Item = Language> {
        let begun =
            self.translations.iter().filter(|own| own.texts.iter().any(|it| !it.text.is_empty()));
        self.language.into_iter().chain(begun.map(|own| own.language))
    }

    /// A step that has been given an id keeps the translation that knew it by its words.
    pub(crate) fn rejoin_translations(&mut self) {
        let mut lessons = FxHashMap::default();
        for own in &mut self.translations {
            let Owner::Step(id, key) = &mut own.owner else { continue };
            let found = lessons.entry(id.clone()).or_insert_with(|| {
                self.lessons.iter().find(|own| own.id == *id).map(|own| (own, own.step_indexes()))
            });
            if let Some(step) = found.as_ref().and_then(|(own, at)| own.steps.get(*at.get(key)?)) {
                key.clone_from(&step.key);
            }
        }
    }

    /// Each text in `language`, or else in English, or else as it was written. `of_built_in` are the
    /// translations of the built-in content, and `retitle` knows the titles that the generator gives.
    pub(crate) fn reword(
        &mut self,
        language: Language,
        of_built_in: &[Translation],
        retitle: impl Fn(&mut Puzzle),
    ) {
        if self.reworded.as_ref().is_some_and(|own| own.language == language) {
            return;
        }
        if let Some(Reworded { original, .. }) = self.reworded.take() {
            (self.course, self.lessons, self.puzzles) = Arc::unwrap_or_clone(original);
        }
        let english = Language::english();
        if self.translations.is_empty() && language.is_like(english) {
            return;
        }
        let closest = language.closest_of(self.languages());
        let own = |wanted: Option<Language>| {
            self.translations.iter().filter(move |own| Some(own.language) == wanted)
        };
        // A teacher's copy of a built-in file is known by its stamps.
        let is_safe = |own: &&Translation| {
            self.origin == Origin::BuiltIn || own.texts.iter().all(|text| text.stamp.is_some())
        };
        let wanted =
            own(closest).chain(of_built_in.iter().filter(is_safe)).chain(own(Some(english)));
        let is_as_written = closest.is_some() && closest == self.language;
        let mut choices = Choices(FxHashMap::default());
        for own in wanted.filter(|_| !is_as_written) {
            choices.0.entry(&own.owner).or_default().push(own);
        }
        let original = Arc::new((self.course.clone(), self.lessons.clone(), self.puzzles.clone()));
        self.reworded = Some(Reworded { language, original });
        if let Some(course) = &mut self.course {
            choices.put(&Owner::Course, vec![("title".into(), &mut course.title)]);
        }
        self.lessons.iter_mut().for_each(|lesson| choices.put_lesson(lesson));
        for puzzle in &mut self.puzzles {
            choices.put_puzzle(puzzle);
            retitle(puzzle);
        }
    }
}
