// Starts the page.

import { byId, setText } from "./dom.js";
import { bindControls, bindPointer } from "./input.js";
import { unpack } from "./recording.js";
import { Viewer } from "./viewer.js";

try {
  const recording = await unpack(byId("recording").textContent);
  document.title = `${recording.title} · jassrun`;
  setText(byId("title"), recording.title);
  const viewer = new Viewer(recording);
  bindPointer(viewer.canvas, viewer);
  bindControls(viewer);
  byId("status").hidden = true;
} catch (error) {
  const reason = error instanceof Error ? error.message : error;
  setText(byId("status"), `This recording cannot be shown: ${reason}`);
  throw error;
}
