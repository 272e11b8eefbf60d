// Usage: node compile.mjs SOURCES.zip COMPILED.zip
import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [sources, compiled] = process.argv.slice(2);
const pyodide = await loadPyodide();
pyodide.FS.writeFile("/sources.zip", readFileSync(sources));
pyodide.runPython(`
import importlib.util, marshal, zipfile

UNCHECKED = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)

with zipfile.ZipFile("/sources.zip") as sources, zipfile.ZipFile("/compiled.zip", "w") as compiled:
    for name in sources.namelist():
        data = sources.read(name)
        if name.endswith(".py"):
            name, data = name + "c", UNCHECKED + marshal.dumps(compile(data, name, "exec"))
        compiled.writestr(zipfile.ZipInfo(name), data)
`);
writeFileSync(compiled, pyodide.FS.readFile("/compiled.zip"));
