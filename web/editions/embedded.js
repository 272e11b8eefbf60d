// Lets the single file stand in for a site. Its files are gzipped at the end of the page, under an
// address that does not exist: an import map finds the modules, and `fetch` finds the rest.

window.embedded = (() => {
  const { base, count } = document.currentScript.dataset;

  function decode(text) {
    if (Uint8Array.fromBase64) return Uint8Array.fromBase64(text);
    const binary = atob(text);
    const bytes = new Uint8Array(binary.length);
    for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
    return bytes;
  }

  async function inflate(element) {
    const { path, type } = element.dataset;
    try {
      const packed = new Response(decode(element.textContent)).body;
      element.remove();
      const data = await new Response(packed.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
      return { path, type, data };
    } catch {
      throw new Error(`${path} is damaged`);
    }
  }

  const addressOf = ({ data, type }) => URL.createObjectURL(new Blob([data], { type }));

  // Resolves to the address of the first module.
  async function unpack(arrived) {
    if (!window.DecompressionStream) throw new Error("this browser is too old to unpack it");
    await new Promise((parsed) => addEventListener("DOMContentLoaded", parsed));
    const elements = [...document.querySelectorAll("script[data-path]")];
    if (elements.length < count) throw new Error("the file is cut short");

    const total = elements.reduce((sum, element) => sum + element.textContent.length, 0);
    const files = new Map();
    const imports = {};
    let done = 0;
    await Promise.all(
      elements.map(async (element) => {
        const file = await inflate(element);
        if (file.type.includes("javascript")) imports[base + file.path] = addressOf(file);
        else files.set(base + file.path, file);
        arrived((done += element.textContent.length) / total);
      }),
    );

    for (const link of document.querySelectorAll("a[href]")) {
      const file = files.get(base + link.getAttribute("href"));
      if (file) link.href = addressOf(file);
    }
    const fetchElsewhere = window.fetch.bind(window);
    window.fetch = async (resource, options) => {
      const file = files.get(new URL(resource, base).href);
      if (!file) return fetchElsewhere(resource, options);
      return new Response(file.data, { headers: { "Content-Type": file.type } });
    };
    const map = { type: "importmap", textContent: JSON.stringify({ imports }) };
    document.head.append(Object.assign(document.createElement("script"), map));
    return imports[`${base}scripts/python.js`];
  }

  return { unpack };
})();
