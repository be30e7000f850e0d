// How Python sees the page: the plain JavaScript API, with null and undefined as None.
// It stands in for Brython's DOM layer, and for the little that the runtime needs of its compiler.
const $B = __BRYTHON__, _b_ = $B.builtins, $None = _b_.None, NULL = $B.NULL;
const JSObject = ($B.JSObj = $B.make_builtin_class("JSObject"));
const JSFunction = $B.make_builtin_class("JSFunction", [JSObject]);
const callbacks = new WeakMap();

function toPython(value, owner) {
  switch (typeof value) {
    case "number": return Number.isSafeInteger(value) ? value + 0 : new $B.Float(value);
    case "string": return $B.String(value);
    case "function": return value.$python ?? { ob_type: JSFunction, js: value, owner };
    case "object": return value === null ? $None
      : Array.isArray(value) && value !== Array.prototype ? $B.$list(value.map((item) => toPython(item))) : value;
    default: return value ?? $None;
  }
}

function toJS(value) {
  if (typeof value !== "object" && typeof value !== "function") return value;
  if (value === $None) return null;
  if (value.ob_type && Array.isArray(value)) return value.map(toJS);
  switch ($B.get_class(value)) {
    case _b_.float: return value.value;
    case _b_.str: return value.valueOf();
    case JSFunction: return value.js;
    case dict: return Object.fromEntries(Array.from(value.pairs(), toJS));
    case $B.function:
    case $B.method:
      if (!callbacks.has(value)) {
        const callback = (...args) => fromPage(() => toJS($B.$call(value, ...args.map((a) => toPython(a)))));
        callbacks.set(value, Object.assign(callback, { $python: value }));
      }
      return callbacks.get(value);
    default: return value;
  }
}

// A Python exception leaves as an Error whose stack names the Python functions.
function fromPage(run) {
  try {
    return run();
  } catch (error) {
    if (!error?.ob_type) throw error;
    const message = `${$B.class_name(error)}: ${_b_.str.$factory(error)}`;
    const stack = error.$error?.stack.replace(/^Error\n/, "");
    throw Object.assign(new Error(message), { stack: `${message}\n${stack}` });
  }
}

function $caught(error) {
  if (error?.ob_type) return error;
  const deep = /call stack|too much recursion/.test(error?.message);
  const caught = $B.EXC(deep ? _b_.RecursionError : _b_.JavascriptError, `${error?.name}: ${error?.message}`);
  return Object.assign(caught, { $error: error });
}

const newException = _b_.BaseException.tp_new;
_b_.BaseException.tp_new = (cls, args, kw) => {
  const error = newException(cls, args, kw);
  if (cls !== _b_.StopIteration) error.$error = new Error();
  return error;
};

const asDict = (value) =>
  Array.isArray(value) ? $B.$list(value.map(asDict))
  : value && typeof value === "object"
    ? new Dict().add(Object.entries(value).map(([key, item]) => $tuple([toPython(key), asDict(item)])))
    : toPython(value);

JSObject.tp_getattro = JSFunction.tp_getattro = (self, name) => {
  const js = toJS(self);
  if (name in js) return toPython(js[name], js);
  if (name === "new") return (...args) => toPython(new js(...args.map(toJS)));
  return name === "to_dict" ? () => asDict(js) : NULL;
};
JSObject.tp_setattro = JSObject.mp_ass_subscript = (self, name, value) => {
  if (value === NULL) delete self[name];
  else self[name] = toJS(value);
  return $None;
};
JSObject.mp_subscript = (self, key) =>
  key in self ? toPython(self[key], self) : $B.RAISE(_b_.KeyError, key);
JSObject.mp_length = (self) => self.length;
JSObject.nb_bool = () => true;
JSObject.tp_iter = (self) =>
  _b_.iter(toPython(Symbol.iterator in self ? Array.from(self) : Object.keys(self)));
JSObject.tp_repr = (self) => String(toJS(self));
JSFunction.tp_call = (self, ...args) => toPython(self.js.apply(self.owner, args.map(toJS)));

// The slots that Brython must look at to finish a built-in type, in its own order.
const INHERITED = ["tp_descr_get", "tp_descr_set", "tp_iter", "tp_call", "tp_new", "tp_init", "tp_setattro"];
let slotOrder;
function slotsOf(cls) {
  slotOrder ??= new Map(Object.keys($B.wrapper_methods).map((slot, at) => [slot, at]));
  const slots = new Set(Object.keys(cls).concat(INHERITED).filter((slot) => slotOrder.has(slot)));
  return [...slots].sort((a, b) => slotOrder.get(a) - slotOrder.get(b));
}

// Compiled code keeps no frames, so one stands for all of them.
const root = Object.assign(["", {}, "", {}], { $f_trace: $None, $lineno: 0 });
Object.assign($B, {
  frame_obj: { prev: { prev: null, frame: root, count: 1 }, frame: root, count: 2 },
  tracefunc: $None,
  exception: $caught,
  warn() {},
  absent: () => $B.RAISE(_b_.NotImplementedError, "the page's Python leaves this out"),
  jsobj2pyobj: toPython,
  pyobj2jsobj: toJS,
  get_jsobj_class: () => JSObject,
  get_option: () => 0,
  last: (items) => items[items.length - 1],
  JSOBJ: Symbol(),
  PYOBJ_MAP: new WeakMap(),
  module_getattr: (module, name) => $B.get_from_dict(module, name, NULL),
  JSFunction: Object.assign($B.make_builtin_class("JSBuiltin"), {
    tp_call: (self, ...args) => self(...args),
    tp_descr_get: (self, owner) => (owner === NULL ? self : $B.method.$factory(self, owner)),
  }),
  js_array: _b_.list,
  NullType: $B.NoneType,
  UndefinedType: $B.NoneType,
  builtin_funcs: $B.builtin_funcs.filter((name) => name in _b_),
  is_XID_Start: (point) => /[\p{XIDS}_]/u.test(String.fromCodePoint(point)),
  is_XID_Continue: (point) => /\p{XIDC}/u.test(String.fromCodePoint(point)),
});
_b_.print = (...args) => (console.log(...args.map((arg) => String(_b_.str.$factory(arg)))), $None);
_b_.range.nb_bool = (self) => _b_.range.mp_length(self) > 0; // Brython takes every range for true
