//! Turns the bytes that editors, spreadsheets and shells save into text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// The detector is slow, and this much tells it enough.
const SAMPLE: usize = 64 << 10;

/// Anybody's text, such as UTF-8, UTF-16 or CP949. Bytes that mean nothing become U+FFFD.
pub(crate) fn decode(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..bytes.len().min(SAMPLE)], false);
    detector.guess(Some(b"kr"), Utf8Detection::Allow).decode(bytes).0.into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEXT: &str = "1턴 공격자\r\n1 2 3\r\n";

    #[test]
    fn every_encoding_gives_the_same_text() {
        let marked = format!("\u{feff}{TEXT}");
        let wide = |order: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(order).collect::<Vec<_>>();
        let legacy = encoding_rs::EUC_KR.encode(TEXT).0;
        for bytes in
            [TEXT.as_bytes(), marked.as_bytes(), &wide(u16::to_le_bytes), &wide(u16::to_be_bytes), &legacy]
        {
            assert_eq!(decode(bytes), TEXT);
        }
    }

    #[test]
    fn text_cut_inside_a_letter_keeps_its_other_lines() {
        let cut = [TEXT.as_bytes(), &"턴".as_bytes()[..2]].concat();
        assert!(decode(&cut).starts_with(TEXT));
    }
}
