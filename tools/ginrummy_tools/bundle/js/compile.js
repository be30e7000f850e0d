// Runs Brython's compiler in QuickJS, behind the few globals that it expects of a page.
globalThis.window = globalThis.global = globalThis.self = globalThis;
globalThis.module = {};
globalThis.process = { release: { name: "node" } };
globalThis.console = { log() {}, warn() {}, error() {}, info() {} };
globalThis.Intl = { DateTimeFormat: class { format() { return ""; } } };
globalThis.URL = class { pathname = ""; search = ""; hash = ""; };
globalThis.TextEncoder = globalThis.TextDecoder = globalThis.Event = class {};
globalThis.performance ??= { now: () => 0 };
globalThis.addEventListener = () => {};
Math.random = () => 0.5;

BRYTHON_GOES_HERE;

__BRYTHON__.parse_options();
globalThis.compile = (src, name) => {
  const $B = __BRYTHON__;
  $B.restart();
  $B.url2name[name] = name;
  try {
    // Joining flattens the string, which the Python binding needs.
    return [$B.py2js({ src, filename: name }, name, name).to_js(), ""].join("");
  } catch (error) {
    throw error.ob_type ? new Error(String(error.args[0])) : error;
  }
};
