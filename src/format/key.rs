//! What the table of keys is made of. Each part is both read by the loader and described by the schema.

use serde_json::{Map, Value as Json, json};

use super::limits::Limit;
use super::values::Value;
use crate::fault::Flaw;

/// A kind of value: how it is read, and the schema of what that takes.
pub(super) struct Kind<T> {
    pub read: fn(&Value) -> Result<T, Flaw>,
    pub schema: fn() -> Json,
}

pub(super) struct Key<T> {
    pub name: &'static str,
    pub about: &'static str,
    pub kind: Kind<T>,
    /// An example of its value, if it must be given.
    pub required: Option<&'static str>,
}

impl<T> Key<T> {
    pub(super) const fn new(name: &'static str, kind: Kind<T>, about: &'static str) -> Self {
        Self { name, about, kind, required: None }
    }

    pub(super) const fn required(self, example: &'static str) -> Self {
        Self { required: Some(example), ..self }
    }
}

/// A key that holds a table, such as `play = { atari = "C3" }`.
pub(super) struct Inline<T: 'static> {
    pub name: &'static str,
    pub about: &'static str,
    pub example: &'static str,
    pub keys: &'static [Key<T>],
    /// The kind of value under any other key, where the teacher chooses them.
    pub others: Option<Kind<T>>,
}

/// A list of tables, such as `[[step]]`.
pub(super) struct Tables {
    pub name: &'static str,
    pub about: &'static str,
    pub keys: Keys,
    pub limit: Limit,
}

/// Tables of texts that are named by ids, such as `[step.LESSON.STEP]`.
pub(super) struct Named {
    pub name: &'static str,
    pub ids: &'static [&'static str],
}

impl Named {
    pub(super) fn heading(&self) -> String {
        format!("[{}]", [&[self.name], self.ids].concat().join("."))
    }
}

/// The keys of one table, in groups that tables can share.
pub(super) type Keys = &'static [&'static [&'static dyn Described]];

pub(super) trait Described {
    fn name(&self) -> &'static str;
    fn is_required(&self) -> bool;
    fn schema(&self) -> Json;
}

impl<T> Described for Key<T> {
    fn name(&self) -> &'static str {
        self.name
    }

    fn is_required(&self) -> bool {
        self.required.is_some()
    }

    fn schema(&self) -> Json {
        let mut schema = (self.kind.schema)();
        schema["description"] = self.about.into();
        schema
    }
}

impl<T> Described for Inline<T> {
    fn name(&self) -> &'static str {
        self.name
    }

    fn is_required(&self) -> bool {
        false
    }

    fn schema(&self) -> Json {
        let mut schema = object(self.about, self.keys.iter().map(|key| key as &dyn Described));
        if let Some(others) = &self.others {
            schema["additionalProperties"] = (others.schema)();
        }
        schema
    }
}

impl Described for Tables {
    fn name(&self) -> &'static str {
        self.name
    }

    fn is_required(&self) -> bool {
        true
    }

    fn schema(&self) -> Json {
        json!({"type": "array", "minItems": 1, "items": table_schema(self.about, self.keys)})
    }
}

impl Described for Named {
    fn name(&self) -> &'static str {
        self.name
    }

    fn is_required(&self) -> bool {
        false
    }

    fn schema(&self) -> Json {
        let table = |values: Json| json!({"type": "object", "additionalProperties": values});
        let texts = table(json!({"type": ["string", "object"]}));
        let mut schema = self.ids.iter().fold(texts, |inner, _| table(inner));
        schema["description"] = format!("Texts, under {}", self.heading()).into();
        schema
    }
}

pub(super) fn table_schema(about: &str, keys: Keys) -> Json {
    object(about, keys.iter().copied().flatten().copied())
}

fn object<'k>(about: &str, keys: impl Iterator<Item = &'k dyn Described> + Clone) -> Json {
    let properties: Map<_, _> = keys.clone().map(|key| (key.name().into(), key.schema())).collect();
    let required: Vec<_> = keys.filter(|key| key.is_required()).map(Described::name).collect();
    json!({
        "type": "object",
        "description": about,
        "properties": properties,
        "required": required,
        "additionalProperties": false,
    })
}
