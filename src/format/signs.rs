//! The keys `labels` and `mark`, as far as they draw a teacher's own signs.

use super::values::{self, Value};
use crate::content::{Sign, Signs};
use crate::fault::Flaw;
use crate::rules::{Point, PointSet};
use crate::text::{narrow, printable};

pub(super) type Drawn = Vec<(Sign, PointSet)>;

/// `{ A = "C3", 1 = "D4" }`.
pub(super) fn labels(value: &Value) -> Result<Drawn, Flaw> {
    let example = "write it as labels = { A = \"C3\", B = \"G7\" }";
    let table = value.get_ref().as_table();
    let table =
        table.ok_or_else(|| Flaw::new("labels are letters, each with its point", example))?;
    let label = |name: &str| {
        Sign::label(&narrow(name)).ok_or_else(|| {
            let remedy = match name.parse::<Point>() {
                Ok(_) => format!("the letter comes first: {example}"),
                Err(_) => "use one letter such as A, or a number from 1 to 999".to_owned(),
            };
            Flaw::new(format!("`{}` does not fit on a point", printable(name)), remedy)
        })
    };
    table.iter().map(|(name, at)| Ok((label(name.get_ref())?, values::points(at)?))).collect()
}

/// `{ triangle = "C3 D4" }`.
pub(super) fn shapes(value: &Value) -> Result<Drawn, Flaw> {
    let given = values::table(value, Sign::SHAPES.map(|(name, _)| name))?;
    let given = Sign::SHAPES.into_iter().zip(given);
    given.filter_map(|((_, sign), at)| Some(values::points(at?).map(|at| (sign, at)))).collect()
}

pub(super) fn placed(drawn: Drawn) -> Result<Signs, Flaw> {
    let mut signs = Signs::new();
    for (sign, points) in drawn {
        for point in points.iter() {
            if let Some(other) = signs.insert(point, sign) {
                return Err(Flaw::new(
                    format!("{point} has two signs, `{other}` and `{sign}`"),
                    "a point has room for one: delete the other",
                ));
            }
        }
    }
    Ok(signs)
}
