//! The words of which goals are made, in English, Japanese and Korean.

use crate::game::cell::Color;
use crate::game::goal::Target;

/// What one word of a goal means.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Part {
    Number(u32),
    Unit(Unit),
    Target(Target),
    /// The number counts puyos, unless there is a unit.
    Pop,
    /// The same, as the counter 個 or 개.
    Pieces,
    AtLeast,
    Exactly,
    AtOnce,
    InTotal,
    Clear,
    Every,
    AllClear,
    And,
}

/// What the number counts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Unit {
    Chain,
    Colors,
    /// Colours, as the counter 色 or 색.
    Kinds,
    Puyos,
    Groups,
    Connected,
}

/// The ways to say each part, with `|` between them.
const SAYINGS: [(Part, &str); 27] = [
    (Part::Unit(Unit::Chain), "chain|chains|link|links|連鎖|れんさ|연쇄"),
    (Part::Unit(Unit::Colors), "color|colors|colour|colours"),
    (Part::Unit(Unit::Kinds), "色|색|색깔|색상"),
    (Part::Unit(Unit::Groups), "groups|place|places|箇所|個所|か所|カ所|ヶ所|ケ所|ヵ所|かしょ|곳|군데"),
    (Part::Unit(Unit::Connected), "connected|group of|連結|つなげて|繋げて|연결"),
    (Part::Target(Target::Colored), "colored|coloured|色ぷよ|いろぷよ|색뿌요|색깔 뿌요"),
    (Part::Target(Target::Nuisance), "nuisance|garbage|おじゃま|お邪魔|オジャマ|邪魔|방해"),
    (Part::Target(Target::Only(Color::Red)), "red|赤|赤色|赤い|あか|빨강|빨간|빨간색"),
    (Part::Target(Target::Only(Color::Green)), "green|緑|緑色|みどり|초록|초록색|녹색"),
    (Part::Target(Target::Only(Color::Blue)), "blue|青|青色|青い|あお|파랑|파란|파란색"),
    (Part::Target(Target::Only(Color::Yellow)), "yellow|黄|黄色|黄色い|きいろ|노랑|노란|노란색"),
    (Part::Target(Target::Only(Color::Purple)), "purple|紫|紫色|むらさき|보라|보라색"),
    (Part::Pop, "pop"),
    (Part::Pieces, "個|こ|コ|つ|匹|개"),
    (Part::AtLeast, "at least|or more|以上|いじょう|少なくとも|最低|이상|최소|적어도"),
    (Part::Exactly, "exactly|ちょうど|丁度|ぴったり|정확히|딱"),
    (Part::AtOnce, "at once|同時|どうじ|一度に|1度に|いちどに|一気に|동시|한 번에|한번에|한꺼번에"),
    (Part::InTotal, "total|total-|累計|合計|全部で|누적|합계|총"),
    (Part::Clear, "clear|치우|치워"),
    (Part::Every, "全て|すべて|全部|ぜんぶ|모두|모든|전부"),
    (Part::AllClear, "all clear|all-clear|allclear|全消|+全消|ぜんけし|전소|전체 소거|싹쓸이|올클리어|올 클리어"),
    (Part::And, "and|,|&|、|て|かつ|ながら|つつ|고|그리고|면서|및"),
    (Part::Number(1), "一|한"),
    (Part::Number(2), "二|두"),
    (Part::Number(3), "三|세"),
    (Part::Number(4), "四|네"),
    (Part::Number(5), "五|다섯"),
];

/// Words that a sentence needs, but that do not change its goal.
const FILLERS: &str = "make|a|an|of|in|the|all|puyo|puyos|.|!|。|「|」|『|』|【|】|\
    ぷよ|消|消去|けす|けし|す|する|し|せ|せよ|しろ|そう|よう|みよう|ください|べし|を|の|に|で|\
    뿌요|을|를|로|으로|에|에서|의|가지|만들|만드|터뜨리|터뜨려|터트리|터트려|지우|지워|없애|제거|\
    하|해|해서|하여|어|기|자|라|세요|시오|보자|보세요";

/// The parts of a text in lower case, or `None` if it has an unknown word. Japanese has no spaces, so the longest
/// known word is taken each time.
pub(super) fn parts(text: &str) -> Option<Vec<Part>> {
    let text = Vec::from_iter(text.split_whitespace()).join(" ");
    let (mut rest, mut parts) = (text.as_str(), Vec::new());
    while !rest.is_empty() {
        let after_digits = rest.trim_start_matches(|ch: char| ch.is_ascii_digit());
        if let Some((word, part)) = longest_word(rest) {
            parts.extend(part);
            rest = &rest[word.len()..];
        } else {
            parts.push(Part::Number(rest[..rest.len() - after_digits.len()].parse().ok()?));
            parts.extend(after_digits.starts_with('+').then_some(Part::AtLeast));
            rest = after_digits.strip_prefix('+').unwrap_or(after_digits);
            rest = rest.strip_prefix('-').unwrap_or(rest);
        }
        rest = rest.trim_start();
    }
    Some(parts)
}

fn longest_word(text: &str) -> Option<(&'static str, Option<Part>)> {
    let is_letter = |ch: char| ch.is_ascii_alphabetic();
    let starts_text = |word: &str| {
        text.strip_prefix(word).is_some_and(|rest| !(word.ends_with(is_letter) && rest.starts_with(is_letter)))
    };
    let meaningful = SAYINGS.iter().flat_map(|&(part, words)| words.split('|').map(move |word| (word, Some(part))));
    let words = meaningful.chain(FILLERS.split('|').map(|word| (word, None)));
    words.filter(|(word, _)| starts_text(word)).max_by_key(|(word, _)| word.len())
}
