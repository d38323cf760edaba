//! Sets of rules by name, as SGF's `RU` and GTP engines write them.

use super::ruleset::Repayment;
use super::{DeadStones, Repetition, Ruleset, Scoring, Suicide};

/// KataGo reads each of these as just these rules.
const WRITTEN: [(&str, Ruleset); 6] = [
    ("chinese-ogs", Ruleset::CHINESE),
    ("Chinese", Ruleset::UNSTATED),
    ("Japanese", Ruleset::JAPANESE),
    ("AGA", Ruleset::AGA),
    ("NZ", Ruleset::NEW_ZEALAND),
    ("Tromp-Taylor", Ruleset::TROMP_TAYLOR),
];

/// The words that give each set away. The first set with a word in the text is taken.
const READ: [(&str, Ruleset); 7] = [
    ("tromp tromptaylor tt", Ruleset::TROMP_TAYLOR),
    ("aga bga french american british", Ruleset::AGA),
    ("nz zealand newzealand", Ruleset::NEW_ZEALAND),
    ("ing goe 应氏 應氏 応氏 응씨", Ruleset { suicide: Suicide::Allowed, ..Ruleset::CHINESE }),
    (
        "japanese japan jp jpn nihon korean korea kr territory 日本 日韩 日韓 韩国 韓国 韓國 数目 數目 일본 한국",
        Ruleset::JAPANESE,
    ),
    ("chineseogs chinesekgs", Ruleset::CHINESE),
    ("chinese china cn zh area 中国 中國 数子 數子 중국", Ruleset::UNSTATED),
];

/// In KataGo's spelling, and in the words of saved games of format 1.
const KO_RULES: [(Repetition, &str, &str); 3] = [
    (Repetition::PositionalSuperko, "koPOSITIONAL", "positional superko"),
    (Repetition::SituationalSuperko, "koSITUATIONAL", "situational superko"),
    (Repetition::SimpleKo, "koSIMPLE", "simple ko"),
];
const REPAYMENTS: [(Repayment, &str); 3] = [
    (Repayment::AllButOne, "whbN-1"),
    (Repayment::EachStone, "whbN"),
    (Repayment::Nothing, "whb0"),
];

impl Ruleset {
    /// For a file that names no rules: only the simple ko rule, which every set has.
    pub(crate) const UNSTATED: Self = Self { repetition: Repetition::SimpleKo, ..Self::CHINESE };

    /// The rules that an `RU` states, in any spelling. `None` if it names none that we know.
    pub(crate) fn from_ru(text: &str) -> Option<Self> {
        let text = text.to_lowercase();
        let has = |part: &str| text.contains(&part.to_lowercase());
        let ko = KO_RULES.into_iter().find(|(_, key, words)| has(key) || has(words));
        let named = if has("scoreTERRITORY") {
            Some(Self::JAPANESE)
        } else if has("scoreAREA") {
            let stated = REPAYMENTS.into_iter().find(|(_, key)| has(key));
            let repayment = stated.map_or(Repayment::Nothing, |(repayment, _)| repayment);
            Some(Self { repayment, ..Self::UNSTATED })
        } else {
            named(&text)
        };
        let mut rules = named.or(ko.map(|_| Self::UNSTATED))?;
        rules.repetition = ko.map_or(rules.repetition, |(repetition, ..)| repetition);
        if has("sui1") || has("suicide allowed") {
            rules.suicide = Suicide::Allowed;
        }
        if rules.scoring == Scoring::Area && has("fpok0") {
            rules.dead_stones = DeadStones::Stay;
        } else if has("no removal") {
            (rules.dead_stones, rules.repayment) = (DeadStones::Stay, Repayment::Nothing);
        }
        Some(rules)
    }

    /// For a game with so many handicap stones: a name if one fits, or else KataGo's list of options.
    pub(crate) fn to_ru(self, handicap: u16) -> String {
        let repays = |repayment: Repayment| repayment.points(handicap) == self.handicap_points;
        let options =
            |rules: Self| (rules.repetition, rules.suicide, rules.dead_stones, rules.scoring);
        let fits = |rules: Self| options(rules) == options(self) && repays(rules.repayment);
        if let Some((name, _)) = WRITTEN.into_iter().find(|&(_, rules)| fits(rules)) {
            return name.into();
        }
        let ko = KO_RULES.into_iter().find(|&(rule, ..)| rule == self.repetition);
        let repayment = REPAYMENTS.into_iter().rfind(|&(repayment, _)| repays(repayment));
        let is_area = self.scoring == Scoring::Area;
        [
            ko.map_or("", |(_, key, _)| key),
            if is_area { "scoreAREAtaxNONE" } else { "scoreTERRITORYtaxSEKI" },
            if self.suicide == Suicide::Allowed { "sui1" } else { "sui0" },
            repayment.map_or("whbN", |(_, key)| key),
            // Whether a "friendly pass" is in order: one that leaves dead stones on the board.
            if is_area && self.dead_stones == DeadStones::Removed { "fpok1" } else { "fpok0" },
        ]
        .concat()
    }
}

fn named(text: &str) -> Option<Ruleset> {
    let words: Vec<&str> = text.split(|letter: char| !letter.is_ascii_alphabetic()).collect();
    let joined = words.concat();
    // Chinese and Japanese put no spaces between words.
    let is_used = |word: &str| {
        if word.is_ascii() { words.contains(&word) || joined == word } else { text.contains(word) }
    };
    READ.into_iter().find(|(signs, _)| signs.split(' ').any(is_used)).map(|(_, rules)| rules)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_read_as_servers_and_programs_spell_them() {
        for (names, rules) in [
            ("Japanese| JAPANESE |jp|Japanese (1989)|Korean|日本ルール|한국룰", Ruleset::JAPANESE),
            ("koSIMPLEscoreTERRITORYtaxSEKIsui0", Ruleset::JAPANESE),
            ("Chinese|cn|中国规则|Chinese, simple ko", Ruleset::UNSTATED),
            ("chinese-ogs|Chinese_KGS|Chinese, positional superko", Ruleset::CHINESE),
            ("AGA|AGA (Territory)|BGA|French|aga-button", Ruleset::AGA),
            ("NZ|New Zealand|new_zealand|koSITUATIONALscoreAREAtaxNONEsui1", Ruleset::NEW_ZEALAND),
            ("Tromp-Taylor|TrompTaylor|tromp taylor", Ruleset::TROMP_TAYLOR),
            ("Chinese, positional superko, suicide allowed, no removal", Ruleset::TROMP_TAYLOR),
        ] {
            for name in names.split('|') {
                assert_eq!(Ruleset::from_ru(name), Some(rules), "{name}");
            }
        }
        assert_eq!(Ruleset::from_ru("GOE").map(|rules| rules.suicide), Some(Suicide::Allowed));
        assert_eq!(["", "stone-scoring", "house rules"].map(Ruleset::from_ru), [None; 3]);
    }

    #[test]
    fn every_set_of_options_is_read_as_it_was_written() {
        let kept = |rules: Ruleset| Ruleset { repayment: Repayment::Nothing, ..rules };
        for (_, base) in WRITTEN {
            for (repetition, ..) in KO_RULES {
                for (suicide, handicap) in
                    [(base.suicide, 0), (base.suicide, 2), (Suicide::Allowed, 5)]
                {
                    let rules = Ruleset { repetition, suicide, ..base }.with_handicap(handicap);
                    let name = rules.to_ru(handicap);
                    let read = Ruleset::from_ru(&name).unwrap().with_handicap(handicap);
                    assert_eq!(kept(read), kept(rules), "{name}");
                }
            }
        }
        assert_eq!(Ruleset::default().with_handicap(3).to_ru(3), "chinese-ogs");
        assert_eq!(Ruleset::default().to_ru(3), "koPOSITIONALscoreAREAtaxNONEsui0whb0fpok1");
    }
}
