//! The board editor.

use std::io;

use crossterm::event::{Event, MouseButton, MouseEventKind};
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::Style;
use ratatui::text::Span;

use super::board::{self, Drawn};
use super::canvas::Canvas;
use super::hits::{Hit, Hits};
use super::keys::{is_control, key};
use super::layout::arrange;
use super::look::Look;
use super::program::{Job, Program};
use super::runtime::drive;
use super::text::Text;
use super::{chrome, step_view};
use crate::app::{Direction, Key, Settings};
use crate::authoring::{Draft, Sketch, Survey};
use crate::rules::{Colour, Point};
use crate::store::EditedFile;
use crate::text::printable;
use crate::words::Words;
use crate::work::Work;

pub(crate) fn edit(
    file: EditedFile,
    draft: Draft,
    look: Look,
    settings: Settings,
) -> io::Result<()> {
    drive(Editor::new(file, draft, look.under(settings.board), settings), std::iter::empty())
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Edit {
    /// Acts at the cursor, and is what a click does from then on.
    Tool(Tool),
    Goal,
    Undo,
    Save,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Tool {
    Stone(Colour),
    Erase,
    Target,
}

const KEYS: [(char, Edit, &str); 8] = [
    ('x', Edit::Tool(Tool::Stone(Colour::Black)), "black"),
    ('o', Edit::Tool(Tool::Stone(Colour::White)), "white"),
    ('.', Edit::Tool(Tool::Erase), "empty"),
    ('t', Edit::Tool(Tool::Target), "target"),
    ('g', Edit::Goal, "goal"),
    ('u', Edit::Undo, "undo"),
    ('s', Edit::Save, "save"),
    ('q', Edit::Quit, "quit"),
];

struct Editor {
    file: EditedFile,
    draft: Draft,
    look: Look,
    cursor: Option<Point>,
    tool: Tool,
    /// `None` while the solver is at work.
    survey: Option<Survey>,
    /// Stops the search for a position that has since changed.
    search: Work,
    job: Option<Job<(Sketch, Survey)>>,
    notice: Option<String>,
    /// The last thing done was an attempt to quit with changes unsaved.
    is_warned: bool,
    has_quit: bool,
    hits: Hits,
    settings: Settings,
}

impl Editor {
    fn new(file: EditedFile, draft: Draft, look: Look, settings: Settings) -> Self {
        let (cursor, tool) = (draft.sketch.window.points().first(), Tool::Stone(Colour::Black));
        let mut editor = Self {
            file,
            draft,
            look,
            cursor,
            tool,
            survey: None,
            search: Work::default(),
            job: None,
            notice: None,
            is_warned: false,
            has_quit: false,
            hits: Hits::default(),
            settings,
        };
        editor.resurvey();
        editor
    }

    fn resurvey(&mut self) {
        std::mem::take(&mut self.search).stop();
        let (sketch, limits) = (self.draft.sketch, self.search.limits());
        self.survey = None;
        self.job = Some(Box::new(move || (sketch, sketch.survey(limits))));
    }

    fn edit(&mut self, edit: Edit) {
        let (before, was_warned) = (self.draft.sketch, std::mem::take(&mut self.is_warned));
        let result = match (edit, self.cursor) {
            (Edit::Tool(tool), Some(point)) => match tool {
                Tool::Stone(colour) => self.draft.put(point, Some(colour)),
                Tool::Erase => self.draft.put(point, None),
                Tool::Target => self.draft.aim_at(point),
            },
            (Edit::Save, _) => Err(self.save()),
            (Edit::Quit, _) => {
                (self.has_quit, self.is_warned) = (was_warned || self.draft.is_saved(), true);
                Err("There are unsaved changes. Press s to save, or quit again to drop them."
                    .into())
            }
            (Edit::Goal, _) => {
                self.draft.next_goal();
                Ok(())
            }
            (Edit::Undo, _) => {
                self.draft.undo();
                Ok(())
            }
            (Edit::Tool(_), None) => Ok(()),
        };
        self.notice = result.err().map(|notice| printable(&notice));
        if self.has_quit {
            self.search.stop();
        } else if self.draft.sketch != before {
            self.resurvey();
        }
    }

    /// Returns what to say of it.
    fn save(&mut self) -> String {
        let before = self.file.path.clone();
        match self.draft.save(|bytes| self.file.write(bytes).map_err(|error| error.to_string())) {
            Ok(()) if self.file.path == before => "Saved.".into(),
            Ok(()) => format!(
                "The file was changed elsewhere, so your version is saved as {}.",
                self.file.path.display()
            ),
            Err(why) => why,
        }
    }

    fn name(&self) -> String {
        let entry = self.draft.entry_name().map(|entry| format!(", {entry}"));
        printable(&format!("{}{}", self.file.path.display(), entry.unwrap_or_default()))
    }

    fn press(&mut self, key: Key) {
        if let Some((right, up)) = key.direction().map(Direction::step) {
            let sketch = &mut self.draft.sketch;
            self.cursor = self
                .cursor
                .and_then(|cursor| cursor.offset(right, up))
                .filter(|&point| sketch.board.size().contains(point))
                .or(self.cursor);
            sketch.window = sketch.window.including(self.cursor.into_iter().collect());
            return;
        }
        let edit = match key {
            Key::Escape => Some(Edit::Quit),
            Key::Enter | Key::Letter(' ') => Some(Edit::Tool(self.tool)),
            _ => KEYS
                .iter()
                .find(|&&(letter, ..)| key == Key::Letter(letter))
                .map(|&(_, edit, _)| edit),
        };
        if let Some(Edit::Tool(tool)) = edit {
            self.tool = tool;
        }
        edit.into_iter().for_each(|edit| self.edit(edit));
    }

    fn click(&mut self, button: MouseButton, position: Position) {
        match self.hits.at(position) {
            Some(Hit::Point(point)) => {
                self.cursor = Some(point);
                self.edit(Edit::Tool(if button == MouseButton::Right {
                    Tool::Stone(Colour::White)
                } else {
                    self.tool
                }));
            }
            Some(Hit::Choose(index)) => match KEYS[index].1 {
                Edit::Tool(tool) => self.tool = tool,
                edit => self.edit(edit),
            },
            _ => {}
        }
    }

    fn paint(&self, canvas: &mut Canvas) {
        let (area, look) = (canvas.buffer.area, self.look);
        chrome::title(
            Rect { height: 1, ..area },
            &self.name(),
            if self.draft.is_saved() { "Editing" } else { "Not saved" },
            canvas,
        );
        let mut bar = Text::new(area.width - 2);
        let button = |(index, &(letter, edit, label)): (usize, &(char, Edit, &str))| {
            let style = if edit == Edit::Tool(self.tool) { look.band() } else { Style::new() };
            (
                vec![
                    Span::styled(letter.to_string(), look.accent()),
                    Span::styled(format!(" {label}"), style),
                ],
                Some(Hit::Choose(index)),
            )
        };
        bar.flow(KEYS.iter().enumerate().map(button), 3);
        let lines = (bar.len() as u16).min(3);
        bar.draw(Rect::new(area.x + 1, area.bottom() - lines, area.width - 2, lines), 0, canvas);

        let scene = self
            .draft
            .sketch
            .scene()
            .marked(self.survey.iter().flat_map(|survey| survey.marks.clone()));
        let (geometry, panel) = arrange(
            Some(scene.window),
            None,
            Rect { y: area.y + 1, height: area.height - 2 - lines, ..area }
                .inner(Margin::new(1, 0)),
            look,
        );
        canvas.hits.picture = geometry
            .map(|geometry| board::draw(&scene, self.cursor, geometry, look, canvas.buffer));
        canvas.hits.board = geometry;
        let mut text = Text::new(panel.width);
        text.paragraphs(
            &format!("Goal: {}", self.draft.sketch.goal.map_or("none", |goal| goal.name())),
            Style::new().bold(),
        );
        text.paragraphs(
            self.survey.as_ref().map_or("Solving...", |survey| &survey.summary),
            Style::new(),
        );
        text.gap();
        let named = |&(mark, _): &_| (mark, canvas.words.legend(mark));
        step_view::legend(&mut text, &scene.marks().iter().map(named).collect::<Vec<_>>(), look);
        text.paragraphs(self.notice.as_deref().unwrap_or_default(), look.accent());
        text.paragraphs("A key acts at the cursor. A click uses the lit tool, and a right click puts down a white stone.", look.faint());
        text.draw(panel, 0, canvas);
    }
}

impl Program for Editor {
    type News = (Sketch, Survey);

    fn handle(&mut self, event: Event) {
        match (key(&event), event.as_mouse_event()) {
            _ if is_control(&event, 'c') => self.edit(Edit::Quit),
            (Some(key), _) => self.press(key),
            (_, Some(mouse)) => {
                if let MouseEventKind::Down(button) = mouse.kind {
                    self.click(button, Position::new(mouse.column, mouse.row));
                }
            }
            _ => {}
        }
    }

    fn receive(&mut self, (sketch, survey): Self::News) {
        if (Sketch { window: self.draft.sketch.window, ..sketch }) == self.draft.sketch {
            self.survey = Some(survey);
        }
    }

    fn end(&mut self) {
        self.search.stop();
        self.has_quit = true;
        // Nobody is there to be asked, so the work goes beside the file.
        if !self.draft.is_saved() {
            let _ = self
                .draft
                .save(|bytes| self.file.write_spare(bytes).map_err(|error| error.to_string()));
        }
    }

    fn draw(&mut self, buffer: &mut Buffer) -> Option<Drawn> {
        let mut canvas =
            Canvas { buffer, hits: Hits::default(), look: self.look, words: Words::english() };
        if !chrome::refuse_if_small(&mut canvas) {
            self.paint(&mut canvas);
        }
        self.hits = canvas.hits;
        self.hits.picture.take()
    }

    fn look(&self) -> Look {
        self.look
    }

    fn settings(&self) -> Settings {
        self.settings
    }

    fn take_job(&mut self) -> Option<Job<(Sketch, Survey)>> {
        self.job.take()
    }

    fn has_ended(&self) -> bool {
        self.has_quit
    }
}
