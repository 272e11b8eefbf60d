// The page's first module: the bridge, and then PyScript, which runs the app.
import "./bridge.js";
import { hooks } from "../pyscript/core.js";

// Set before PyScript imports its own package, so that it finds the compiled copy in the archive.
hooks.main.onReady.add(({ interpreter }) => {
  interpreter.runPython("import sys; sys.path.insert(0, '/app.zip')");
});
