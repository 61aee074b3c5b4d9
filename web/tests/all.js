// One process, so that the tests share a browser and run one at a time: each renders on the CPU.

import "./page.js";
import "./typing.js";
import "./links.js";
import "./failures.js";
import "./offline.js";
import "./play.js";
import "./editor.js";
import "./saves.js";
import "./screens.js";
import "./elements.js";
import "./input.js";
import "./install.js";
import "./engines.js";
