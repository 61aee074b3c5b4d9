//! JSON as a browser reads it: strings may hold lone surrogates, and a repeated key is no error.

use super::DecodeError;

/// A level is four deep. The rest is room for unknown keys.
const MAX_DEPTH: usize = 64;

pub(super) enum Json {
    /// `true`, `false` or `null`, for which a level has no use.
    Word,
    Number(f64),
    /// UTF-16, not always well-formed.
    Text(Vec<u16>),
    List(Vec<Json>),
    Object(Vec<(Json, Json)>),
}

impl Json {
    pub fn parse(text: &str) -> Result<Self, DecodeError> {
        let mut reader = Reader { rest: text, length: text.len() };
        let value = reader.value(0)?;
        if reader.rest.is_empty() { Ok(value) } else { Err(reader.broken()) }
    }

    /// Whether this is the string `word`.
    pub fn is(&self, word: &str) -> bool {
        matches!(self, Self::Text(units) if units.iter().copied().eq(word.encode_utf16()))
    }

    /// The last value of `key`, if this is an object that has one.
    pub fn get(&self, key: &str) -> Option<&Self> {
        let Self::Object(entries) = self else { return None };
        entries.iter().rfind(|(name, _)| name.is(key)).map(|(_, value)| value)
    }
}

struct Reader<'a> {
    rest: &'a str,
    length: usize,
}

impl Reader<'_> {
    /// A value, with the white space on both sides of it.
    fn value(&mut self, depth: usize) -> Result<Json, DecodeError> {
        if depth > MAX_DEPTH {
            return Err(DecodeError::TooDeep);
        }
        self.skip_space();
        let value = if self.eat("[") {
            let mut items = Vec::new();
            while self.has_more(items.is_empty(), "]")? {
                items.push(self.value(depth + 1)?);
            }
            Json::List(items)
        } else if self.eat("{") {
            let mut entries = Vec::new();
            while self.has_more(entries.is_empty(), "}")? {
                let key = self.value(depth + 1)?;
                if !matches!(key, Json::Text(_)) || !self.eat(":") {
                    return Err(self.broken());
                }
                entries.push((key, self.value(depth + 1)?));
            }
            Json::Object(entries)
        } else if self.eat("\"") {
            Json::Text(self.text().ok_or_else(|| self.broken())?)
        } else if self.eat("true") || self.eat("false") || self.eat("null") {
            Json::Word
        } else {
            Json::Number(self.number().ok_or_else(|| self.broken())?)
        };
        self.skip_space();
        Ok(value)
    }

    /// Passes the comma before the next item, or else the closing bracket.
    fn has_more(&mut self, is_first: bool, close: &str) -> Result<bool, DecodeError> {
        self.skip_space();
        if self.eat(close) {
            Ok(false)
        } else if is_first || self.eat(",") {
            Ok(true)
        } else {
            Err(self.broken())
        }
    }

    /// The rest of a string, after its opening quote.
    fn text(&mut self) -> Option<Vec<u16>> {
        let mut units = Vec::new();
        loop {
            match self.next_char()? {
                '"' => return Some(units),
                '\\' => units.push(self.escape()?),
                ..' ' => return None,
                other => units.extend_from_slice(other.encode_utf16(&mut [0; 2])),
            }
        }
    }

    fn escape(&mut self) -> Option<u16> {
        match self.next_char()? {
            itself @ ('"' | '\\' | '/') => Some(itself as u16),
            'b' => Some(0x8),
            't' => Some(0x9),
            'n' => Some(0xA),
            'f' => Some(0xC),
            'r' => Some(0xD),
            'u' => (0..4)
                .try_fold(0, |unit, _| Some(unit << 4 | self.next_char()?.to_digit(16)? as u16)),
            _ => None,
        }
    }

    /// Rust's parser takes more than JSON does, such as `+1`, `01` and `1.`.
    fn number(&mut self) -> Option<f64> {
        let start = self.rest;
        self.eat("-");
        if !self.eat("0") {
            self.digits()?;
        }
        if self.eat(".") {
            self.digits()?;
        }
        if self.eat("e") || self.eat("E") {
            let _has_sign = self.eat("+") || self.eat("-");
            self.digits()?;
        }
        start[..start.len() - self.rest.len()].parse().ok()
    }

    /// Passes one or more digits.
    fn digits(&mut self) -> Option<()> {
        let count = self.rest.bytes().take_while(u8::is_ascii_digit).count();
        self.rest = &self.rest[count..];
        (count > 0).then_some(())
    }

    fn next_char(&mut self) -> Option<char> {
        let next = self.rest.chars().next()?;
        self.rest = &self.rest[next.len_utf8()..];
        Some(next)
    }

    fn eat(&mut self, token: &str) -> bool {
        self.rest.strip_prefix(token).map(|rest| self.rest = rest).is_some()
    }

    fn skip_space(&mut self) {
        self.rest = self.rest.trim_start_matches([' ', '\t', '\n', '\r']);
    }

    fn broken(&self) -> DecodeError {
        DecodeError::NotJson(self.length - self.rest.len())
    }
}
