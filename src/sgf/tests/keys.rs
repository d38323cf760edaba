use super::{SEALED, STONES, games, load, puzzle, sample};
use crate::content::{Line, Puzzle, Task};
use crate::rules::Colour;
use crate::sgf::notes::Notes;
use crate::sgf::record::Record;
use crate::sgf::verdict::{Context, Mark, of_text, without_tags};
use crate::sgf::{import, key};
use crate::solver::{Limits, Position};

fn spelt(line: &Line) -> String {
    let moves: Vec<String> = line.actions().map(|action| action.to_string()).collect();
    format!("{} {}", line.grade.key(), moves.join(" "))
}

pub(super) fn lines(puzzle: &Puzzle) -> Vec<String> {
    puzzle.key.iter().map(spelt).collect()
}

/// What the file itself says of these variations, before any proof. `?` is a line with no verdict.
fn stated(learner: Colour, variations: &str) -> String {
    let text = format!("(;SZ[9]AB[ii]AW[hh]{variations})");
    let (_, trees) = crate::sgf::source::read("a.sgf", text.as_bytes()).unwrap();
    let record = Record::read(&trees[0]).unwrap();
    let key = key::read(&record, &Position::new(record.board, learner), &mut Notes::default());
    let each = |branch: &key::Branch| branch.line().as_ref().map_or("?".into(), spelt);
    key.unwrap().iter().map(each).collect::<Vec<_>>().join(", ")
}

#[test]
fn each_sample_key_agrees_with_the_proof() {
    for (name, right) in [
        ("key-chinese", "B19"),
        ("key-good-for-black", "B1"),
        ("key-korean", "B1"),
        ("key-right-after-not", "B19"),
        ("key-tesuji-and-bad-move", "B19"),
    ] {
        let (library, notes) = load(&sample(name));
        let read = &library.puzzles[0];
        let firsts = read.key.iter().filter(|line| line.is_right()).map(Line::first);
        assert!(firsts.eq([right.parse().unwrap()]), "{name}: {:?}", lines(read));
        assert!(read.is_proved && read.key.len() == 2 && !notes.contains("Disagreement"), "{name}");
        assert!(read.key.iter().all(|line| !line.comment().unwrap_or_default().contains("RIGHT")));
    }
}

#[test]
fn words_are_a_verdict_only_where_they_are_nothing_else() {
    let context = Context { learner: Colour::Black, is_learners: true, is_last: true };
    for (mark, texts) in [
        (
            Some(Mark::Right),
            "Correct|That's right!|Also correct, but B is neater.|Solution 2|White dies. Correct!|\
             Correct - it dies|正解|正解图1|正解図|这是正解。|黑成功|正解です|回答正确！|正解 黑先活|正解 白不活|非常正确|정답|정답입니다.|정해도|¡Correcto!",
        ),
        (Some(Mark::Likely), "Good, it dies|Well done!|Good for Black"),
        (
            Some(Mark::Good),
            "Good, but there is better.|Playable|This is also possible, but no more",
        ),
        (
            Some(Mark::Doubtful),
            "Too good for White|Almost correct|No good|ほぼ正解|差一点成功|거의 정답",
        ),
        (
            Some(Mark::Wrong),
            "Wrong|Incorrect.|Not correct|That isn’t right|Not quite right|Black fails|Failure 1|\
             Correct so far. Wrong.|失败图|失敗図|错误|黑失败|不正解|不正确|没有成功|正解ではありません|間違いです|실패|오답입니다|정답이 아닙니다",
        ),
        (
            None,
            "Right side is safe.|Black lives on the right|The correct move is A|Solution: B1|Correct?|\
             Good try|Good, but White lives|Not bad|Right, but White lives|Correct, but the order is wrong|Correct answer: see above|正解：见图一|Not wrong|White fails|Bad move for White.|White is not alive|\
             Success for White|White's correct reply|Compare the solution|不错|没错|白失败|白成功|正解はA|\
             正解 是 A|参见正解图|失敗ではない|間違いない|变化图|정답은 A|백 성공|실패가 아니다",
        ),
    ] {
        for text in texts.split('|') {
            assert_eq!(of_text(text, context), mark, "{text}");
        }
    }
}

#[test]
fn tags_are_taken_out_of_the_text_and_stressed_words_are_not() {
    for (text, kept) in [
        ("White does not live.RIGHT", "White does not live."),
        ("RIGHTCHOICE", ""),
        ("RIGHT!", ""),
        ("RIGHTIt dies", "It dies"),
        ("It dies FORCE at once", "It dies at once"),
        ("活了RIGHT", "活了"),
    ] {
        assert_eq!(without_tags(text), kept);
    }
    for text in [
        "COPYRIGHT",
        "Not RIGHT",
        "not\u{A0} RIGHT",
        "the RIGHT",
        "RIGHT side",
        "RIGHTS",
        "RIGHT?",
        "...",
    ] {
        assert_eq!(without_tags(text), text);
    }
}

#[test]
fn properties_are_read_by_who_moved_and_who_gains() {
    for (variations, key) in [
        ("(;B[aa]BM[1];W[ba]TE[1])(;B[ba]TE[1];W[ca]BM[1])", "wrong A9 B9, right B9 C9"),
        ("(;B[aa];W[ba]TE[1])(;B[ba];W[ca]BM[1])", "wrong A9 B9, ?"),
        ("(;B[aa]TE[1];W[ba]TE[1];B[ca])", "right A9 B9 C9"),
        ("(;B[aa];W[ba]BM[1];B[ca]TE[1])", "?"),
        ("(;B[aa]TE[1];W[ba]GW[1])(;B[ba];W[ca];GB[2])", "wrong A9 B9, right B9 C9"),
        ("(;B[aa]WV[];W[ba]C[Correct])(;B[ba])", "wrong A9 B9, right B9"),
        (
            "(;B[aa]C[NOTTHIS])(;B[ba](;W[ca]C[RIGHT])(;W[da]C[RIGHT CHOICE]))",
            "wrong A9, right B9 D9, right B9 C9",
        ),
        ("(;B[aa]C[Wrong])(;B[ba])", "wrong A9, ?"),
        ("(;B[aa];W[ba]C[Correct move];B[ca])(;B[ba]C[RIGHT])", "wrong A9 B9 C9, right B9"),
    ] {
        assert_eq!(stated(Colour::Black, variations), key, "{variations}");
    }
    let for_white = "(;W[aa];B[ba]GB[1])(;W[ba]GW[1])(;W[ca]C[Good for Black])";
    assert_eq!(stated(Colour::White, for_white), "wrong A9 B9, right B9, wrong C9");
}

#[test]
fn praise_for_a_move_does_not_speak_for_later_choices() {
    for (rest, key) in [
        ("(;B[ca])(;B[da])", "right A9 B9"),
        ("(;B[ca])(;B[da]C[Correct])", "wrong A9 B9 C9, right A9 B9 D9"),
        ("(;B[ca]C[Wrong])(;B[da])", "wrong A9 B9 C9, right A9 B9 D9"),
        (";B[ca];W[da]C[Wrong]", "wrong A9 B9 C9 D9"),
    ] {
        assert_eq!(stated(Colour::Black, &format!(";B[aa]N[正解];W[ba]{rest}")), key, "{rest}");
    }
}

#[test]
fn a_guess_never_overrules_a_proof() {
    for variations in [
        "(;B[aa];W[ba])(;B[ba])",
        "(;B[aa];W[ba]C[Pech])(;B[ba]C[Hyvä])",
        "(;B[aa]TE[1];W[ba])(;B[ba])",
        "(;B[aa];W[ba]C[Good])(;B[ba])",
    ] {
        let (read, _) = puzzle(&format!("(;{STONES}{variations})"));
        assert!(read.is_proved, "{variations}");
        assert_eq!(lines(&read), ["right B19", "wrong A19 B19"], "{variations}");
    }
}

#[test]
fn a_guess_does_not_overrule_the_proof_of_a_second_reading() {
    // The large white group is dead already, so the problem is the small one on the right.
    let stones = "AB[ac:fc][fb][fa][oc:sc][ob][oa]AW[ab:eb][ca:ea][pb:sb][pa]";
    let (read, _) = puzzle(&format!("(;C[Kill]{stones}(;B[sa]TE[1];W[ra])(;B[ra]))"));
    assert!(read.is_proved);
    assert_eq!(lines(&read), ["right S19", "wrong T19 S19"]);
}

#[test]
fn a_sealed_proof_outweighs_a_key_that_is_turned_round() {
    let (read, notes) = puzzle(&format!("(;C[Kill]{SEALED}(;B[aa]C[Correct])(;B[ba]C[Wrong]))"));
    assert!(read.is_proved && notes.contains("has A19 as right, but"), "{notes}");
}

#[test]
fn with_no_mark_and_no_proof_no_line_is_called_right() {
    let fight = "(;C[Black to kill]AB[ac:dc][db][da]AW[ab:cb][ca](;B[jj]C[Perhaps])(;B[kk]))";
    let game = games(fight.as_bytes()).remove(0).unwrap();
    assert!(game.notes.concat().contains("The answer is not known"), "{:?}", game.notes);
    assert!(game.toml.contains("#   \"K10: Perhaps\"") && puzzle(fight).0.key.is_empty());

    let (library, notes) = load(b"(;SZ[9]AB[cg][gc]AW[cc][dg](;B[gg])(;B[ee]))");
    assert!(notes.contains("No variation is marked as right"), "{notes}");
    assert!(matches!(library.lessons[0].steps[0].task, Task::Replay(_)));
}

#[test]
fn a_fight_that_is_not_proved_in_time_keeps_its_goal() {
    let limits = Limits { interrupt: Some(std::sync::Arc::new(|| true)), ..Limits::default() };
    let toml = |said: &str| {
        let text = format!("(;C[{said}]AB[ae:ie][kc][kb]AW[ad:hd];B[ld]C[RIGHT])");
        import("a.sgf", "a", text.as_bytes(), &limits, &Default::default()).remove(0).unwrap().toml
    };
    assert!(toml("Black to play.").contains("proved = false"));
    assert!(!toml("Where is the biggest move?").contains("goal ="));
}

#[test]
fn a_question_of_judgement_has_no_goal() {
    let read = load(&sample("which-is-best")).0.puzzles.remove(0);
    assert!(read.problem.is_none() && matches!(read.step.task, Task::Judgement(_)));
    assert_eq!(lines(&read), ["right G3", "wrong E5 G3", "wrong A1"]);
    let (joseki, _) = puzzle("(;AW[pd](;B[qf];W[nc];B[pj]C[RIGHT])(;B[qc]C[Playable]))");
    assert!(joseki.problem.is_none());
    assert_eq!(lines(&joseki), ["right R14 O17 Q10", "good R17"]);
}
