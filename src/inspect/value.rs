//! What a variable holds, in any language: nested lists of integers.

/// Structs, tuples and sets are lists, and a map is a list of pairs. Long lists are cut short.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Value {
    Number(i64),
    List(Box<[Value]>),
    /// A null, a pointer, a text, or anything else that cannot mirror a game.
    Opaque,
}

const DEEPEST: usize = 16;

impl Value {
    /// Reads `[[1 2] [_ -4]]`.
    pub fn parse(text: &str) -> Option<Self> {
        let mut rest = text.as_bytes();
        let value = Self::parse_next(&mut rest, 0)?;
        rest.trim_ascii().is_empty().then_some(value)
    }

    fn parse_next(rest: &mut &[u8], depth: usize) -> Option<Self> {
        *rest = rest.trim_ascii_start();
        if let Some(inside) = rest.strip_prefix(b"[").filter(|_| depth < DEEPEST) {
            *rest = inside;
            let mut items = Vec::new();
            loop {
                if let Some(after) = rest.trim_ascii_start().strip_prefix(b"]") {
                    *rest = after;
                    return Some(Self::List(items.into()));
                }
                items.push(Self::parse_next(rest, depth + 1)?);
            }
        }
        let length = rest.iter().take_while(|byte| matches!(byte, b'0'..=b'9' | b'-' | b'_')).count();
        let word = str::from_utf8(rest.split_off(..length)?).ok().filter(|word| !word.is_empty())?;
        // Python's integers have no limit.
        Some(word.parse().map_or(Self::Opaque, Self::Number))
    }

    pub fn number(&self) -> Option<i64> {
        match self {
            Self::Number(number) => Some(*number),
            _ => None,
        }
    }

    /// Empty unless this is a list.
    pub fn items(&self) -> &[Value] {
        match self {
            Self::List(items) => items,
            _ => &[],
        }
    }

    /// Whether it is a list of lists.
    pub fn is_nested(&self) -> bool {
        self.items().len() > 2 && self.items().iter().all(|item| item.items().len() > 2)
    }

    pub fn at(&self, path: &[usize]) -> Option<&Value> {
        path.iter().try_fold(self, |value, &index| value.items().get(index))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spaces_around_brackets_are_free() {
        let value = Value::parse(" [ [ 1 2] [_ -4 99999999999999999999]]").unwrap();
        assert_eq!(value.at(&[1, 1]), Some(&Value::Number(-4)));
        assert_eq!(value.at(&[1, 2]), Some(&Value::Opaque));
        assert_eq!(value.at(&[0, 2]), None);
    }

    #[test]
    fn a_broken_or_bottomless_value_is_refused() {
        for text in ["", "[1 2", "1 2", "]", "[x]", &"[".repeat(100_000)] {
            assert_eq!(Value::parse(text), None);
        }
    }
}
