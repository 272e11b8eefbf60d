"""`build.py bench [NAME] [arguments]`: runs the `main()` of a module in this folder."""

import sys
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules

names = [module.name for module in iter_modules([str(Path(__file__).parent)])]
names.remove("__main__")
name = sys.argv.pop(1) if sys.argv[1:] and not sys.argv[1].startswith("-") else "speed"
if name not in names:
    sys.exit(f"There is no benchmark {name!r}. The benchmarks are: {', '.join(names)}.")
sys.argv[0] = f"build.py bench {name}"
import_module(f"benchmarks.{name}").main()
