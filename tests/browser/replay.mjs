// Drives the replay page in headless Chromium: one process, so that one browser serves all.

import "./controls.mjs";
import "./drawing.mjs";
import "./layout.mjs";
import "./shapes.mjs";
