//! Remembers the sound packs of a large library, so that the next start need not read them all.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::sync::{Arc, mpsc};
use std::time::SystemTime;
use std::{env, fs, thread};

use super::saving;
use crate::content::Library;
use crate::loading::{Files, Label, labels_of_toml, of_toml, stem, unread};
use crate::work::Work;

const FOLDER: &str = "indexes";
/// Less than this is read whole in a few hundredths of a second.
const LEAST_BYTES: usize = 1 << 20;

type Digest = u64;
/// The labels of each pack that had no fault, by the digest of its name and its bytes.
type Packs = BTreeMap<Digest, Arc<[Label]>>;

struct Index {
    file: PathBuf,
    /// Another build may read a pack in another way.
    build: (u64, SystemTime),
}

/// The same as `Library::load` gives. An index that is missing, stale or damaged costs only time.
pub(super) fn load(files: &Files, home: Option<&Path>, work: &Work) -> Library {
    let (library, news) = load_by_index(files, home, work);
    // Nobody need wait for it. If the program ends first, the next start reads the packs again.
    news.map(|(index, packs)| thread::Builder::new().spawn(move || index.write(&packs)));
    library
}

/// The library, and what its index should hold, if that has changed.
fn load_by_index(
    files: &Files,
    home: Option<&Path>,
    work: &Work,
) -> (Library, Option<(Index, Packs)>) {
    let bytes: usize = files.contents.iter().map(|(_, bytes)| bytes.len()).sum();
    let index = home.filter(|_| bytes >= LEAST_BYTES).and_then(|home| Index::of(files, home));
    let Some(index) = index else { return (Library::load(files, &work.limits(), work), None) };
    let (known, (tell, told)) = (index.read().unwrap_or_default(), mpsc::channel());
    let read = |path: &Path, bytes: &[u8]| {
        let pack = digest((stem(path), bytes));
        let labels = match known.get(&pack) {
            Some(labels) => Arc::clone(labels),
            None => match labels_of_toml(path, bytes) {
                Ok(labels) => labels.into(),
                Err(other) => return *other,
            },
        };
        let library = recalled(&labels, path, bytes);
        let _ = tell.send((pack, labels));
        library
    };
    let library = Library::load_with(files, &work.limits(), work, read);
    let packs: Packs = told.try_iter().collect();
    let has_changed = !work.is_stopped() && packs.keys().any(|pack| !known.contains_key(pack));
    (library, has_changed.then_some((index, packs)))
}

fn recalled(labels: &[Label], path: &Path, bytes: &[u8]) -> Library {
    let (path, bytes) = (path.to_owned(), bytes.to_owned());
    let puzzles = unread(labels.iter().cloned(), move || of_toml(&path, &bytes).puzzles);
    Library { puzzles: puzzles.collect(), ..Library::default() }
}

fn digest(what: impl Hash) -> Digest {
    let mut hasher = DefaultHasher::new();
    what.hash(&mut hasher);
    hasher.finish()
}

impl Index {
    fn of(files: &Files, home: &Path) -> Option<Self> {
        let name = format!("{:016x}", digest(fs::canonicalize(&files.path).ok()?));
        let program = fs::metadata(env::current_exe().ok()?).ok()?;
        Some(Self {
            file: home.join(FOLDER).join(name),
            build: (program.len(), program.modified().ok()?),
        })
    }

    /// It heads the file, and shows that this build wrote the rest.
    fn seal(&self, json: &[u8]) -> [u8; 8] {
        digest((self.build, json)).to_le_bytes()
    }

    fn read(&self) -> Option<Packs> {
        let bytes = self.file.is_file().then(|| fs::read(&self.file))?.ok()?;
        let (seal, json) = bytes.split_first_chunk()?;
        (*seal == self.seal(json)).then(|| serde_json::from_slice(json).ok())?
    }

    fn write(&self, packs: &Packs) {
        let json = serde_json::to_vec(packs).unwrap_or_default();
        let _ = saving::replace(&self.file, &[&self.seal(&json)[..], &json].concat());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::Held;
    use crate::store::find_content;

    /// Opens the folder, and holds the result to a whole reading. Whether the index had to be written,
    /// and how many puzzles are left unread.
    fn opened(folder: &Path, home: &Path) -> (bool, usize) {
        let (files, work) = (find_content(folder), Work::default());
        let (quick, news) = load_by_index(&files, Some(home), &work);
        let whole = Library::load(&files, &work.limits(), &work);
        assert!(quick.puzzles == whole.puzzles && quick.lessons == whole.lessons);
        assert_eq!(quick.faults, whole.faults);
        let unread = quick.puzzles.iter().filter(|own| matches!(own.matter, Held::InPack(..)));
        (news.map(|(index, packs)| index.write(&packs)).is_some(), unread.count())
    }

    fn pack(size: u8, goal: &str) -> String {
        let puzzle = format!(
            "[[puzzle]]\nthemes = 'edge'\nrating = 500\ngoal = '{goal}'\nsize = {size}\nboard = 'O X'\n"
        );
        format!("# {}\n{puzzle}{puzzle}withdrawn = true\n", "-".repeat(LEAST_BYTES))
    }

    #[test]
    fn an_index_gives_what_a_whole_reading_does_whatever_has_changed() {
        let (folder, home) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
        let write = |name: &str, text: &str| fs::write(folder.path().join(name), text).unwrap();
        let twice = || [(); 2].map(|()| opened(folder.path(), home.path()));
        write("one.toml", &pack(5, "capture"));
        write("two.toml", &pack(5, "capture"));
        assert_eq!(twice(), [(true, 4), (false, 4)]);
        write("two.toml", &pack(7, "capture"));
        assert_eq!(twice(), [(true, 4), (false, 4)], "an edited pack is read again");
        write("two.toml", &pack(7, "capture").replacen("capture", "catch", 1));
        assert_eq!(twice(), [(false, 2), (false, 2)], "a faulty one is never indexed");
        write("two.toml", &pack(7, "capture").replacen("rating", "id = 'one-1'\nrating", 1));
        assert_eq!(twice(), [(true, 3), (false, 3)], "a repeated id is told of each time");

        let index = Index::of(&find_content(folder.path()), home.path()).unwrap();
        let mut bytes = fs::read(&index.file).unwrap();
        let rating = memchr::memmem::rfind(&bytes, b":500").unwrap();
        bytes[rating + 1] = b'9';
        fs::write(&index.file, bytes).unwrap();
        assert_eq!(twice(), [(true, 3), (false, 3)], "a damaged index is made anew");
        assert!(index.read().is_some());
        assert!(Index { build: (0, SystemTime::UNIX_EPOCH), ..index }.read().is_none());
    }

    #[test]
    fn a_pack_that_is_in_the_index_is_not_read_again() {
        let (folder, home) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
        fs::write(folder.path().join("one.toml"), pack(5, "capture")).unwrap();
        let (files, work) = (find_content(folder.path()), Work::default());
        let (index, mut packs) = load_by_index(&files, Some(home.path()), &work).1.unwrap();
        packs.values_mut().for_each(|labels| Arc::make_mut(labels)[0].title = "Indexed".into());
        index.write(&packs);
        assert_eq!(load(&files, Some(home.path()), &work).puzzles[0].title, "Indexed");
    }

    #[test]
    fn a_small_library_leaves_no_index() {
        let home = tempfile::tempdir().unwrap();
        assert_eq!(opened(Path::new("puzzles/03-chasing.toml"), home.path()), (false, 0));
        assert!(!home.path().join(FOLDER).exists());
    }
}
