use crate::rules::{Repetition, Ruleset, Suicide};

/// The part of a set of rules that says which moves may be played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Legality(Repetition, Suicide);

impl Legality {
    /// Each with its word under the key `rules`.
    pub(crate) const NAMED: [(&str, Self); 5] = [
        ("chinese", Self::of(&Ruleset::CHINESE)),
        ("japanese", Self::of(&Ruleset::JAPANESE)),
        ("aga", Self::of(&Ruleset::AGA)),
        ("new-zealand", Self::of(&Ruleset::NEW_ZEALAND)),
        ("tromp-taylor", Self::of(&Ruleset::TROMP_TAYLOR)),
    ];

    pub(crate) const fn of(rules: &Ruleset) -> Self {
        Self(rules.repetition, rules.suicide)
    }

    pub(crate) const fn apply(self, rules: &mut Ruleset) {
        (rules.repetition, rules.suicide) = (self.0, self.1);
    }
}
