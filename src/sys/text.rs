//! Reads text as people save it: any common encoding, any line ending.

use std::fs::File;
use std::io::{self, Read};
use std::os::unix::fs::OpenOptionsExt;
use std::path::Path;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

pub const MAX_FILE_BYTES: u64 = 128 << 20;

/// The text of a regular file of at most `limit` bytes.
pub fn read_text(path: &Path, limit: u64) -> io::Result<String> {
    // Without the flag, opening a named pipe would wait for ever.
    let file = File::options().read(true).custom_flags(libc::O_NONBLOCK).open(path)?;
    let metadata = file.metadata()?;
    if !metadata.is_file() {
        return Err(io::Error::other("it is not a regular file"));
    }
    if metadata.len() > limit {
        return Err(io::Error::other(format!("it is over the limit of {} MiB; split it", limit >> 20)));
    }
    let mut bytes = Vec::with_capacity(metadata.len() as usize);
    file.take(metadata.len()).read_to_end(&mut bytes)?;
    decode(bytes)
}

/// UTF-8, UTF-16 or, failing those, Windows-1252; lines end in `\n`.
pub fn decode(bytes: Vec<u8>) -> io::Result<String> {
    let unreadable =
        |why: &str| io::Error::new(io::ErrorKind::InvalidData, format!("{why}; save it as UTF-8"));
    let announced = Encoding::for_bom(&bytes).or(match bytes[..] {
        [1..=255, 0, ..] => Some((UTF_16LE, 0)),
        [0, 1..=255, ..] => Some((UTF_16BE, 0)),
        _ => None,
    });
    let text = match announced {
        Some((encoding, mark)) => encoding
            .decode_without_bom_handling_and_without_replacement(&bytes[mark..])
            .ok_or_else(|| unreadable(&format!("it starts as {} but does not go on so", encoding.name())))?
            .into_owned(),
        None => match String::from_utf8(bytes) {
            Ok(text) => text,
            // Either reading would garble a part of it.
            Err(error) if error.as_bytes().utf8_chunks().any(|chunk| !chunk.valid().is_ascii()) => {
                let line = 1 + error.as_bytes()[..error.utf8_error().valid_up_to()]
                    .iter()
                    .filter(|&&b| b == b'\n')
                    .count();
                return Err(unreadable(&format!("line {line} is not UTF-8, though other text in it is")));
            }
            Err(error) => WINDOWS_1252.decode_without_bom_handling(error.as_bytes()).0.into_owned(),
        },
    };
    if text.contains('\0') {
        return Err(unreadable("it holds NUL bytes, so it is not text that can be read"));
    }
    Ok(if text.contains('\r') {
        text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n")
    } else {
        text
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_of_saving_gives_the_same_text() {
        let utf16 =
            |text: &str, to_bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(to_bytes).collect();
        for bytes in [
            "\u{feff}café\r\n".into(),
            b"caf\xe9\r".to_vec(),
            utf16("\u{feff}café\r\n", u16::to_le_bytes),
            utf16("\u{feff}café\n", u16::to_be_bytes),
            utf16("café\n", u16::to_le_bytes),
        ] {
            assert_eq!(decode(bytes).unwrap(), "café\n");
        }
    }

    #[test]
    fn a_mix_of_encodings_is_refused() {
        assert!(decode(b"caf\xc3\xa9\ncaf\xe9".to_vec()).unwrap_err().to_string().contains("line 2"));
    }
}
