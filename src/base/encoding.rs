//! Tells the encodings that editors, spreadsheets and shells save apart.

use std::borrow::Cow;

use encoding_rs::{EUC_KR, Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// How much of a file's start [`utf16`] and [`is_document`] want to see.
pub(crate) const SAMPLE: usize = 512;

/// Anybody's text, whether UTF-8, UTF-16 or CP949. Bytes that mean nothing become U+FFFD.
pub(crate) fn decode(bytes: &[u8]) -> String {
    if let Some(encoding) = utf16(bytes) {
        return encoding.decode_with_bom_removal(bytes).0.into_owned();
    }
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    if let Ok(text) = str::from_utf8(bytes) {
        return text.to_owned();
    }
    // One broken line, such as the cut end of a log, must not garble the others.
    let lines = || bytes.split_inclusive(|&byte| byte == b'\n');
    let foreign = || lines().filter(|line| !line.is_ascii());
    if 2 * foreign().filter(|line| str::from_utf8(line).is_ok()).count() < foreign().count()
        && let Some(text) = cp949(bytes)
    {
        return text.into_owned();
    }
    lines().map(decode_line).collect()
}

/// One line of a file that is not UTF-16.
pub(crate) fn decode_line(bytes: &[u8]) -> Cow<'_, str> {
    const WESTERN_NO_BREAK_SPACE: u8 = 0xa0;
    if let Ok(text) = str::from_utf8(bytes) {
        Cow::Borrowed(text)
    } else if bytes.iter().all(|&byte| byte.is_ascii() || byte == WESTERN_NO_BREAK_SPACE) {
        WINDOWS_1252.decode_without_bom_handling(bytes).0
    } else {
        cp949(bytes).unwrap_or_else(|| String::from_utf8_lossy(bytes))
    }
}

/// What the web calls EUC-KR is Windows' code page 949.
fn cp949(bytes: &[u8]) -> Option<Cow<'_, str>> {
    EUC_KR.decode_without_bom_handling_and_without_replacement(bytes)
}

/// The kind of UTF-16 that `bytes` start in. Without a BOM, the zero halves of ASCII give it away.
pub(crate) fn utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let (pairs, _) = bytes[..bytes.len().min(SAMPLE)].as_chunks::<2>();
    let ascii = |unit: fn([u8; 2]) -> u16| pairs.iter().filter(|&&pair| unit(pair) < 0x80).count();
    let (little, big) = (ascii(u16::from_le_bytes), ascii(u16::from_be_bytes));
    match pairs.first()? {
        [0xff, 0xfe] => Some(UTF_16LE),
        [0xfe, 0xff] => Some(UTF_16BE),
        _ if 4 * little.max(big) <= pairs.len() || pairs.contains(&[0, 0]) => None,
        _ => Some(if little >= big { UTF_16LE } else { UTF_16BE }),
    }
}

/// Whether a file that starts so is a workbook, a picture, a program or the like.
pub(crate) fn is_document(start: &[u8]) -> bool {
    start.starts_with(b"%PDF")
        || start.starts_with(br"{\rtf")
        || start[..start.len().min(SAMPLE)].contains(&0)
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEXT: &str = "1턴 공격자\r\n1 2 3\r\n";

    #[test]
    fn every_encoding_gives_the_same_text() {
        for text in [TEXT.to_owned(), format!("\u{feff}{TEXT}")] {
            assert_eq!(decode(text.as_bytes()), TEXT);
            for order in [u16::to_le_bytes, u16::to_be_bytes] {
                assert_eq!(decode(&text.encode_utf16().flat_map(order).collect::<Vec<_>>()), TEXT);
            }
        }
        assert_eq!(decode(&EUC_KR.encode(TEXT).0), TEXT);
    }

    #[test]
    fn text_cut_inside_a_letter_keeps_its_other_lines() {
        let cut = [TEXT.as_bytes(), &"턴".as_bytes()[..2]].concat();
        assert!(decode(&cut).starts_with(TEXT));
    }
}
