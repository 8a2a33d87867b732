// A workload on the site's own engine.
import { startEngine } from "../../../src/web/engine";

/** Draws the first frame, and asks for the rest. */
window.start = ({ text, samples }) =>
  startEngine({
    container: document.body,
    files: { "scene.lua": text },
    scene: "scene.lua",
    flags: ["--no-ui", `--samples=${samples}`],
  });
