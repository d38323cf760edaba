//! Verdicts in Chinese, Japanese and Korean.

use super::Mark;
use crate::rules::Colour;

const RIGHT: &str = "正解 正确 正確 正答 成功 答对 答對 정답 정해 성공 맞았 맞습";
const WRONG: &str = "失败 失敗 错误 錯誤 答错 答錯 错 錯 不对 不對 不行 間違い まちがい 誤り 誤答 ダメ だめ \
    오답 실패 틀렸 틀림";
/// These turn a word round: in Chinese from before it, in Japanese and Korean from after it.
const DENIALS_BEFORE: [char; 5] = ['不', '非', '未', '没', '沒'];
const DENIALS_AFTER: &str = "ない なく ません ず 아니 아닙 아님 아닌 아냐 않 못";
const HEDGES: &str = "差 几乎 幾乎 接近 准 準 ほぼ 近い 惜 거의 가깝 준";
/// May come before the verdict.
const LEAD: &str =
    "这 這 也 是 才 恭喜 你 回答 答案 完全 非常 これ が も で は 大 이것 이 도 은 가";
/// May follow it.
const TAIL: &str = "图 圖 図 答案 变化 變化 変化 下法 手順 之 了 啦 です でした だ その 입니다 습니다 니다 이다 도 \
    一 二 三 四 五 六 七 八 九";

pub(super) fn verdict(clause: &str, learner: Colour) -> Option<Mark> {
    let [black, white] = ["黑棋 黑方 黑 黒 흑", "白棋 白方 白 백"];
    let [own, other] = if learner == Colour::Black { [black, white] } else { [white, black] };
    let has = |list: &str| list.split(' ').any(|word| clause.contains(word));
    let before = RIGHT.split(' ').find_map(|word| Some(clause.split_once(word)?.0));
    let before = before.and_then(|text| text.rsplit(char::is_whitespace).next());
    let is_denied = before.is_some_and(|text| text.replace("非常", "").contains(DENIALS_BEFORE));
    if is_denied || has(RIGHT) && has(DENIALS_AFTER) {
        return (!has(other)).then_some(Mark::Wrong);
    }
    if has(RIGHT) && has(HEDGES) {
        return Some(Mark::Doubtful);
    }
    let text: String = clause.chars().filter(|letter| letter.is_alphabetic()).collect();
    // A heading may have a space after it, where a sentence would have a comma.
    let heading = clause
        .split_whitespace()
        .next()
        .filter(|_| !has(DENIALS_AFTER) && !points_elsewhere(clause));
    let heading = heading.filter(|_| !clause.contains(|letter: char| letter.is_ascii_alphabetic()));
    let is = |words: &str| {
        [Some(text.as_str()), heading].into_iter().flatten().any(|text| {
            let text = skip(skip(skip(text, LEAD), own), LEAD);
            strip(text, words).is_some_and(|rest| skip(rest, TAIL).is_empty())
        })
    };
    [(WRONG, Mark::Wrong), (RIGHT, Mark::Right)]
        .into_iter()
        .find(|(words, _)| is(words))
        .map(|(_, mark)| mark)
}

pub(super) fn points_elsewhere(text: &str) -> bool {
    text.contains(['见', '見', '参', '參', '참'])
}

fn strip<'a>(text: &'a str, words: &str) -> Option<&'a str> {
    words.split(' ').find_map(|word| text.strip_prefix(word))
}

fn skip<'a>(text: &'a str, words: &str) -> &'a str {
    std::iter::successors(Some(text), |text| strip(text, words)).last().unwrap_or(text)
}
