use crate::rules::{Repetition, Ruleset, Suicide};

/// The part of a set of rules that says which moves may be played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Legality(Repetition, Suicide);

impl Legality {
    /// Each with its word under the key `rules`.
    pub(crate) const NAMED: [(&str, Self); 5] = [
        ("chinese", Self(Repetition::PositionalSuperko, Suicide::Forbidden)),
        ("japanese", Self(Repetition::SimpleKo, Suicide::Forbidden)),
        ("aga", Self(Repetition::SituationalSuperko, Suicide::Forbidden)),
        ("new-zealand", Self(Repetition::SituationalSuperko, Suicide::Allowed)),
        ("tromp-taylor", Self(Repetition::PositionalSuperko, Suicide::Allowed)),
    ];

    pub(crate) const fn of(rules: &Ruleset) -> Self {
        Self(rules.repetition, rules.suicide)
    }

    pub(crate) const fn apply(self, rules: &mut Ruleset) {
        (rules.repetition, rules.suicide) = (self.0, self.1);
    }
}
