use crossterm::event::{Event, KeyCode};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};

use super::paint::Easel;
use super::support::read_answers;
use super::{Graphics, Projector, from_environment};
use crate::app::Contrast;
use crate::content::Window;
use crate::rules::Colour;
use crate::rules::testing::{board, point};
use crate::tui::Look;
use crate::tui::board::{Drawn, Geometry};
use crate::tutor::Scene;

const CELL: Size = Size::new(9, 19);

fn drawn(room: Size, cursor: &str) -> Drawn {
    let board = board("X...O ..... ..O.. .X... O...X");
    let scene = Scene::new(board, Window::whole(board.size()));
    Drawn {
        geometry: Geometry::fit(scene.window, room, Look::Unicode).unwrap().at(Position::new(3, 2)),
        scene,
        cursor: cursor.parse().ok(),
    }
}

#[test]
fn every_pixel_of_a_stone_lies_in_a_cell_that_is_a_hit_on_it() {
    for room in [Size::new(80, 24), Size::new(25, 24), Size::new(15, 24)] {
        let drawn = drawn(room, "");
        let (picture, area) = (
            Easel::default().paint(&drawn, CELL, Contrast::Normal).unwrap(),
            drawn.geometry.area(),
        );
        let mut seen = [0; 2];
        for (pixel, index) in
            picture.pixels().iter().zip(0..).filter(|(pixel, _)| pixel.red() == pixel.blue())
        {
            let (x, y) = (
                (index % picture.width()) as u16 / CELL.width,
                (index / picture.width()) as u16 / CELL.height,
            );
            let colour = if pixel.red() < 128 { Colour::Black } else { Colour::White };
            let hit = drawn.geometry.point_at(Position::new(area.x + x, area.y + y)).unwrap();
            assert_eq!(drawn.scene.board.at(hit), Some(colour));
            seen[colour as usize] += 1;
        }
        assert!(seen.iter().all(|&pixels| pixels > 400), "{seen:?}");
    }
}

#[test]
fn moving_the_cursor_sends_only_its_row_again() {
    for (graphics, start) in
        [(Graphics::Sixel, "\x1bP"), (Graphics::Iterm2, "\x1b]1337;"), (Graphics::Kitty, "\x1b_G")]
    {
        let mut projector = Projector::default();
        let mut frame = |cursor: &str| {
            let mut buffer = Buffer::empty(Rect::new(0, 0, 80, 24));
            projector.show(
                &drawn(Size::new(70, 20), cursor),
                graphics,
                CELL,
                Contrast::Normal,
                &mut buffer,
            );
            buffer
        };
        let (first, second) = (frame("B4"), frame("C4"));
        let sent = |from: &Buffer, to: &Buffer| {
            from.diff(to)
                .into_iter()
                .filter(|(.., cell)| cell.symbol().contains(start))
                .map(|(_, y, _)| y)
                .collect::<Vec<_>>()
        };
        assert_eq!(sent(&Buffer::empty(first.area), &first).len(), 7);
        assert_eq!(
            sent(&first, &second),
            [drawn(Size::new(70, 20), "").geometry.origin(point("B4")).y]
        );
    }
}

#[test]
fn the_answer_is_told_from_the_keys_around_it() {
    let keys =
        [KeyCode::Char('c'), KeyCode::Enter, KeyCode::Down].map(|key| Event::Key(key.into()));
    assert_eq!(
        read_answers("c\r\x1b[?63;1;4;6c\x1b[B", false),
        (Some(Graphics::Sixel), keys.into())
    );
    assert_eq!(read_answers("\x1b[?4;1;14;42c", false), (None, Vec::new()));
}

#[test]
fn a_multiplexer_gets_the_text_board_whatever_it_runs_in() {
    let found = |pairs: &[(&str, &str)]| {
        from_environment(|name| {
            pairs.iter().find(|pair| pair.0 == name).map(|pair| pair.1.to_owned())
        })
    };
    assert_eq!(found(&[("TERM", "xterm-kitty")]), Some(Some(Graphics::Kitty)));
    assert_eq!(found(&[("TERM_PROGRAM", "iTerm.app"), ("TMUX", "1")]), Some(None));
    assert_eq!(found(&[("TERM", "xterm-256color")]), None);
}

#[test]
fn kittys_pictures_are_taken_away_when_the_board_goes() {
    let (mut projector, board) = (Projector::default(), drawn(Size::new(80, 24), ""));
    projector.show(
        &board,
        Graphics::Kitty,
        CELL,
        Contrast::Normal,
        &mut Buffer::empty(Rect::new(0, 0, 80, 24)),
    );
    assert_eq!(projector.clear_leftovers(), "");
    projector.forget();
    assert_eq!(projector.clear_leftovers().matches("a=d").count(), board.geometry.strips().count());
    assert_eq!(projector.clear_leftovers(), "");
}

#[test]
fn konsole_gets_kittys_protocol_if_it_answers_to_it_and_never_sixel() {
    let attributes = "\x1b[?62;1;4c";
    assert_eq!(read_answers(attributes, true), (None, Vec::new()));
    assert_eq!(
        read_answers(&format!("\x1b_Gi=1;OK\x1b\\{attributes}"), true),
        (Some(Graphics::Kitty), Vec::new())
    );
}
