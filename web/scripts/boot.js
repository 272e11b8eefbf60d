// Starts Python, and says why if it cannot. It is a classic script, in old syntax, so that it
// runs even where modules do not: from a file:// address, or in an old browser.

function showProblem(message) {
  var box = document.getElementById("problem");
  // A modal dialog hides everything outside it.
  (document.querySelector("dialog[open]") || document.body).prepend(box);
  box.firstElementChild.textContent = message;
  box.hidden = !message;
}

function showProgress(message) {
  document.getElementById("progress").textContent = message;
}

(function () {
  var PATIENCE = 90000;
  var failed = false;

  function fail(reason) {
    if (failed || "python" in document.body.dataset) return;
    failed = true;
    showProgress("");
    showProblem("Python could not start, so the games cannot run. " + reason);
  }

  function failWith(error) {
    var lines = String((error && error.message) || error).trim().split("\n");
    fail("Part of the page did not load (" + lines.pop() + "). Check the connection and reload.");
  }

  document.querySelector("#problem button").onclick = function () {
    showProblem("");
  };
  if (location.protocol === "file:") {
    return fail("This page cannot be opened as a file. Serve it: python3 build.py serve");
  }
  if (typeof WebAssembly !== "object") {
    return fail("This browser has WebAssembly switched off, or is too old to have it.");
  }
  addEventListener("error", function (event) {
    failWith(event.error || event.message);
  });
  addEventListener("unhandledrejection", function (event) {
    failWith(event.reason);
  });
  // Pyodide and PyScript report some fatal errors only to the console.
  ["warn", "error"].forEach(function (level) {
    var report = console[level];
    console[level] = function (first) {
      report.apply(console, arguments);
      if (level === "error" || /wasm instantiation failed/.test(first)) failWith(first);
    };
  });
  setTimeout(function () {
    if (!failed && !("python" in document.body.dataset)) {
      showProblem("Python is taking a long time to load. If the connection is good, reload.");
    }
  }, PATIENCE);

  showProgress(location.hash ? "Opening the game…" : "Loading Python…");
  var script = document.createElement("script");
  script.type = "module";
  script.src = "pyscript/core.js";
  script.onerror = function () {
    failWith("PyScript");
  };
  document.head.appendChild(script);
})();
