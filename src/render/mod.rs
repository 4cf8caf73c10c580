//! Draws frames for a terminal or a browser.
