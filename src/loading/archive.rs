//! Reads a zip file as the folder that it was made from. Nothing is unpacked but into memory.

use std::io::{Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use encoding_rs::{Encoding, IBM866};
use rustc_hash::FxHashSet;
use zip::result::{ZipError, ZipResult};
use zip::{SUPPORTED_COMPRESSION_METHODS, ZipArchive};

use super::files::{Files, too_large};
use super::names::{file_name, reading_order, stem};
use super::sifting::{HEAD_BYTES, Sifted, Sought, is_hidden};
use crate::fault::{Fault, Flaw};
use crate::text::likeliest_encoding;

/// Of the zip itself, and of all that is read from it.
const MOST_BYTES: u64 = 256 << 20;
const MOST_FILES: usize = 20_000;

const FETCH_AGAIN: &str = "download it again, or ask for a new copy";

struct Entry {
    index: usize,
    /// From the top of the zip.
    name: PathBuf,
    is_link: bool,
    bytes: u64,
}

/// The files are named as if `path` were a folder.
pub(crate) fn unzip(path: &Path, reader: impl Read + Seek, sought: Sought) -> Files {
    let refused = |flaw: Flaw| Files { faults: vec![flaw.in_file(path)], ..Files::at(path) };
    read_all(path, reader, sought).unwrap_or_else(refused)
}

fn read_all(path: &Path, mut reader: impl Read + Seek, sought: Sought) -> Result<Files, Flaw> {
    let too_much = |what: String| Flaw::new(format!("this zip file {what}"), "split it up");
    if reader.seek(SeekFrom::End(0)).is_ok_and(|length| length > MOST_BYTES) {
        return Err(too_much(format!("is larger than {} MB", MOST_BYTES >> 20)));
    }
    let mut zip = ZipArchive::new(reader).map_err(unreadable)?;
    if zip.len() > MOST_FILES {
        return Err(too_much(format!("holds more than {MOST_FILES} files")));
    }
    if zip.has_duplicate_names() {
        return Err(Flaw::new("this zip file holds two files of one name", "zip the folder again"));
    }
    let entries = entries(&zip).map_err(unreadable)?;
    let names: FxHashSet<&Path> = entries.iter().map(|entry| entry.name.as_path()).collect();
    let (mut files, mut total) = (Files::at(path), 0);
    for Entry { index, name, is_link, bytes } in &entries {
        let inner = path.join(name);
        let has_beside = |other: &str| names.contains(name.with_file_name(other).as_path());
        let head = || read(&mut zip, *index, HEAD_BYTES).unwrap_or_default();
        let hidden = name.ancestors().skip(1).map(file_name).find(|folder| is_hidden(folder));
        let sifted = match (sought.sift(&inner, has_beside, head), hidden) {
            (Sifted::Wanted, Some(folder)) if folder.starts_with('~') => Sifted::Other,
            (_, Some(_)) => Sifted::Ignored,
            (Sifted::Wanted, _) if *is_link => Sifted::Missed(Flaw::new(
                "this is passed over, since it is only a link to a file",
                "zip the file itself",
            )),
            (sifted, _) => sifted,
        };
        let mut content = Err(too_large(&inner, sought.file_bytes));
        if matches!(sifted, Sifted::Wanted) && *bytes <= sought.file_bytes {
            total += bytes;
            if total > MOST_BYTES {
                return Err(too_much(format!("unpacks to more than {} MB", MOST_BYTES >> 20)));
            }
            content = read_whole(&mut zip, *index, *bytes, &inner)?;
        }
        files.take(inner, sifted, |_| content);
    }
    Ok(files)
}

/// The files, in the order in which a folder's are read.
fn entries(zip: &ZipArchive<impl Read + Seek>) -> ZipResult<Vec<Entry>> {
    let (encoding, mut entries) = (encoding_of_names(zip), Vec::new());
    for index in 0..zip.len() {
        let entry = zip.by_index_data(index)?;
        let text = match encoding.filter(|_| str::from_utf8(entry.name_raw()).is_err()) {
            Some(encoding) => encoding.decode_without_bom_handling(entry.name_raw()).0,
            None => entry.name()?,
        };
        // Some Windows programs part folders with a backslash.
        let parts = text.split(['/', '\\']).filter(|part| !["", ".", ".."].contains(part));
        if !text.ends_with(['/', '\\']) {
            let (is_link, bytes) = (entry.is_symlink(), entry.size());
            entries.push(Entry { index, name: parts.collect(), is_link, bytes });
        }
    }
    entries.sort_by_cached_key(|entry| {
        let place = |part: &Path| (reading_order(&stem(part)), part.to_owned());
        entry.name.iter().map(Path::new).map(place).collect::<Vec<_>>()
    });
    Ok(entries)
}

/// Windows writes names in its own language's code page. `None` is the Western one, which is zip's own.
fn encoding_of_names(zip: &ZipArchive<impl Read + Seek>) -> Option<&'static Encoding> {
    let legacy: Vec<&[u8]> =
        zip.file_names_raw().filter(|name| str::from_utf8(name).is_err()).collect();
    let legacy = legacy.join(&b'\n');
    let encoding = likeliest_encoding(&legacy, None);
    // The detector does not know the Western page, and takes its accents for lone Chinese characters.
    let letters: Vec<char> = encoding.decode_without_bom_handling(&legacy).0.chars().collect();
    let follows = |first: fn(&char) -> bool, next: fn(&char) -> bool| {
        letters.windows(2).any(|pair| first(&pair[0]) && next(&pair[1]))
    };
    let (foreign, latin) = (|letter: &char| !letter.is_ascii(), char::is_ascii_alphabetic);
    let is_western =
        !follows(foreign, foreign) && (follows(latin, foreign) || follows(foreign, latin));
    (!is_western && (!encoding.is_single_byte() || encoding == IBM866)).then_some(encoding)
}

fn read(zip: &mut ZipArchive<impl Read + Seek>, index: usize, most: u64) -> ZipResult<Vec<u8>> {
    let mut bytes = Vec::new();
    zip.by_index(index)?.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Damage costs only this file. A password or an unknown packing is a flaw of the whole zip.
fn read_whole(
    zip: &mut ZipArchive<impl Read + Seek>,
    index: usize,
    length: u64,
    path: &Path,
) -> Result<Result<Vec<u8>, Fault>, Flaw> {
    let entry = zip.by_index_data(index).map_err(unreadable)?;
    if !entry.encrypted() && !SUPPORTED_COMPRESSION_METHODS.contains(&entry.compression()) {
        return Err(unreadable(ZipError::UnsupportedArchive("compression")));
    }
    // The checksum is tested only when the end is met.
    match read(zip, index, length + 1) {
        Ok(bytes) if bytes.len() as u64 == length => Ok(Ok(bytes)),
        Ok(_) | Err(ZipError::Io(_) | ZipError::InvalidArchive(_)) => {
            Ok(Err(Flaw::new("this part of the zip file is damaged", FETCH_AGAIN).in_file(path)))
        }
        Err(error) => Err(unreadable(error)),
    }
}

fn unreadable(error: ZipError) -> Flaw {
    match error {
        ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) | ZipError::InvalidPassword => {
            Flaw::new(
                "this zip file is locked with a password",
                "unpack it and open the folder, or ask for a zip file with no password",
            )
        }
        ZipError::UnsupportedArchive(_) | ZipError::CompressionMethodNotSupported(_) => Flaw::new(
            "this zip file is packed in a way that twoeyes cannot read",
            "unpack it and open the folder, or zip it again with the usual settings",
        ),
        _ => Flaw::new("this is not a zip file, or it is damaged or incomplete", FETCH_AGAIN),
    }
}
