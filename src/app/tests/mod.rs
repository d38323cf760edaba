mod games;
mod languages;
mod letters;
mod log;
mod mixed_practice;
mod navigation;
mod outgrowing;
mod path;
mod profiles;
mod stepping;
mod vocabulary;

use crate::content::Library;

fn lesson_of(says: &[&str]) -> Library {
    let steps: String = says.iter().map(|say| format!("[[step]]\nsay = '{say}'\n")).collect();
    Library::of_bytes("test.toml", format!("title = 'T'\n{steps}").as_bytes())
}
