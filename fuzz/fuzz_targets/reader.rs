//! No bytes make the reader panic, and whatever it takes for a board survives being written and read again.

#![no_main]

use std::fmt::{Debug, Display};

use gridsiege::{ReadError, castle, turret};

fn read<Board: Debug + Display + PartialEq>(bytes: &[u8], parse: fn(&[u8]) -> Result<Board, ReadError>) {
    match parse(bytes) {
        Ok(board) => assert_eq!(parse(board.to_string().as_bytes()).ok(), Some(board)),
        Err(error) => {
            assert!(error.line().is_none_or(|line| (1..=bytes.len()).contains(&line)));
            assert!(!error.to_string().contains(|letter: char| letter.is_control() && letter != '\t'));
        }
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    read(bytes, |bytes| castle::Board::parse(bytes));
    read(bytes, |bytes| turret::Board::parse(bytes));
});
