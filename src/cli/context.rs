//! What the flags that work everywhere have set.

use super::console::command_line;
use crate::base::text::Voice;
use crate::report::terminal::Terminal;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Context {
    pub voice: Voice,
    pub force: bool,
}

impl Context {
    pub fn terminal(self) -> Terminal {
        Terminal { voice: self.voice, command_line }
    }
}
