// What compiled code calls for each operation: the common case first, then Brython's own way.
// tests/browser/brython/language.py holds every one of them against CPython.
const { Float, DICT, OB_TYPE } = $B, { float, list, tuple, dict, str } = _b_;
const safe = Number.isSafeInteger;
const $float = (value) => new Float(value);
const $list = (items) => ((items.ob_type = list), items);
const $tuple = (items) => ((items.ob_type = tuple), items);
const $floats = (values) => $list(values.map($float));
const real = (x) => (typeof x === "number" ? x : x.ob_type === float ? x.value : NaN);
const plain = (x) => x.ob_type === list || x.ob_type === tuple;

// Arithmetic. `sign` is given for an operator in place, such as "+=".
const general = (name, a, b, sign) => (sign ? $B.augm_assign(a, sign, b) : $B.rich_op1(name, a, b));
function $add(a, b, sign) {
  if (typeof a === "number" && typeof b === "number") { const z = a + b; if (safe(z)) return z; }
  else if (typeof a === "string" && typeof b === "string") return a + b;
  else if (a.ob_type === list && b.ob_type === list && !sign) return $list(a.concat(b));
  else { const z = real(a) + real(b); if (z === z) return new Float(z); }
  return general("__add__", a, b, sign);
}
function $sub(a, b, sign) {
  if (typeof a === "number" && typeof b === "number") { const z = a - b; if (safe(z)) return z; }
  else { const z = real(a) - real(b); if (z === z) return new Float(z); }
  return general("__sub__", a, b, sign);
}
function $mul(a, b, sign) {
  if (typeof a === "number" && typeof b === "number") { const z = a * b; if (safe(z)) return z + 0; }
  else { const z = real(a) * real(b); if (z === z) return new Float(z); }
  return general("__mul__", a, b, sign);
}
function $truediv(a, b, sign) {
  const z = real(a) / real(b);
  return Number.isFinite(z) ? new Float(z) : general("__truediv__", a, b, sign);
}
const small = (a, b) => typeof a === "number" && typeof b === "number" && (a | 0) === a && (b | 0) === b;
const $floordiv = (a, b, s) => (small(a, b) && b > 0 ? Math.floor(a / b) : general("__floordiv__", a, b, s));
const $mod = (a, b, s) => (small(a, b) && b > 0 ? (a < 0 ? ((a % b) + b) % b : a % b) : general("__mod__", a, b, s));
const $and = (a, b, s) => (small(a, b) ? a & b : general("__and__", a, b, s));
const $or = (a, b, s) => (small(a, b) ? a | b : general("__or__", a, b, s));
const $xor = (a, b, s) => (small(a, b) ? a ^ b : general("__xor__", a, b, s));
const $lshift = (a, b, s) => (small(a, b) && b >= 0 && b < 22 ? a * (1 << b) : general("__lshift__", a, b, s));
const $rshift = (a, b, s) => (small(a, b) && b >= 0 && b < 32 ? a >> b : general("__rshift__", a, b, s));
const $pow = (a, b, s) => general("__pow__", a, b, s);
function $unary(a, name, sign) {
  if (name === "__neg__" && typeof a === "number") return 0 - a;
  return name === "__neg__" && a.ob_type === float ? new Float(-a.value) : $B.call_special_unary(a, name, sign);
}

// Comparisons. Where a side is no real number, neither the test nor its opposite holds.
function $lt(a, b) { const x = real(a), y = real(b); return x < y || (!(x >= y) && $B.rich_comp("__lt__", a, b)); }
function $le(a, b) { const x = real(a), y = real(b); return x <= y || (!(x > y) && $B.rich_comp("__le__", a, b)); }
function $gt(a, b) { const x = real(a), y = real(b); return x > y || (!(x <= y) && $B.rich_comp("__gt__", a, b)); }
function $ge(a, b) { const x = real(a), y = real(b); return x >= y || (!(x < y) && $B.rich_comp("__ge__", a, b)); }
const alike = (a, b) =>
  typeof a === "object" ? a === $None && typeof b !== "object" : typeof a === typeof b || b === $None;
const $eq = (a, b) => (alike(a, b) ? a === b : $B.rich_comp("__eq__", a, b));
const $ne = (a, b) => (alike(a, b) ? a !== b : $B.rich_comp("__ne__", a, b));
const $is = (a, b) => a === b;
const $bool = (x) =>
  x === true || (x !== false && (typeof x !== "object" ? !!x : x !== $None && (plain(x) ? x.length > 0 : $B.$bool(x))));

// Containers.
function $getitem(from, key) {
  if (typeof key === "number") {
    if (plain(from) || typeof from === "string") {
      const item = from[key < 0 ? key + from.length : key];
      if (item !== undefined) return item;
    }
  } else if (typeof key === "string" && from[OB_TYPE] === dict && Object.hasOwn(from, key)) return from[key];
  return $B.$getitem1(from, key);
}
function $setitem(into, key, value) {
  if (into.ob_type === list && typeof key === "number" && key >= 0 && key < into.length) into[key] = value;
  else $B.$setitem(into, key, value);
}
function $in(item, among) {
  if (typeof among === "string" && typeof item === "string") return among.includes(item);
  if (!plain(among)) return $B.$is_member(item, among);
  for (const each of among) if (each === item || $bool($eq(each, item))) return true;
  return false;
}
const $unpack = (from, count) =>
  from.ob_type === tuple && from.length === count ? from : $B.unpacker(from, count, false);
const $range = (a, b, c = 1) =>
  typeof a === "number" && typeof (b ?? 0) === "number" && typeof c === "number" && c !== 0
    ? { ob_type: _b_.range, start: b === undefined ? 0 : a, stop: b ?? a, step: c, $is_range: true, $safe: true }
    : $B.$call(_b_.range, ...(b === undefined ? [a] : [a, b, c]));

// Iterating. Brython would end each loop over one of its own iterators with an exception.
const iterate = $B.make_js_iterator, DONE = { done: true, value: undefined };
class Steps {
  constructor(next) { this.next = next; }
  [Symbol.iterator]() { return this; }
}
$B.make_js_iterator = (from) => {
  if (plain(from)) return from.values();
  if (typeof from === "string") return from[Symbol.iterator]();
  const cls = $B.get_class(from);
  if (cls === _b_.range || !$B.is_builtin_type(cls)) return iterate(from, NULL);
  const source = cls.tp_iternext ? from : cls.tp_iter?.call ? cls.tp_iter(from) : $B.$iter(from);
  const kind = source.ob_type;
  if (kind === $B.generator) return new Steps(() => source.js_gen.next());
  if (kind === _b_.enumerate) {
    return new Steps(() => {
      const step = source.it.next();
      return step.done ? DONE : { done: false, value: $tuple([source.counter++, step.value]) };
    });
  }
  if (kind === _b_.zip && !source.strict && source.iters.length) {
    return new Steps(() => {
      const row = [];
      for (const part of source.iters) {
        const step = part.next();
        if (step.done) return DONE;
        row.push(step.value);
      }
      return { done: false, value: $tuple(row) };
    });
  }
  return kind === _b_.map ? iterate(source, NULL) : new Steps(() => kind.tp_iternext(source).next());
};
const $each = (from) => (plain(from) || typeof from === "string" ? from : $B.make_js_iterator(from));
const items = (from) => (plain(from) ? from.slice() : Array.from($each(from)));

// Text.
const surrogate = /[\ud800-\udbff]/, toText = $B.String;
$B.String = (text) => (surrogate.test(text) ? toText(text) : text);
function $text(...parts) {
  let text = "", odd = false;
  for (const part of parts) {
    if (typeof part === "string" || typeof part === "number") text += part;
    else (text += str.$factory(part)), (odd = true);
  }
  return odd ? $B.String(text) : text;
}

// Built-in functions and methods. A shortcut that returns undefined leaves the call to Brython.
function shortcut(owner, name, quick) {
  const usual = owner[name];
  owner[name] = Object.assign(function (...args) {
    return (args.at(-1)?.$kw ? undefined : quick(...args)) ?? usual.apply(this, args);
  }, usual);
}
const extreme = (beats) => (...args) => {
  const among = args.length === 1 && plain(args[0]) ? args[0] : args.length > 1 ? args : [];
  let best = among[0];
  for (let at = 1; at < among.length; at++) if ($bool(beats(among[at], best))) best = among[at];
  return best;
};
const length = _b_.len;
_b_.len = Object.assign((x) => (plain(x) || typeof x === "string" ? x.length : length(x)), length);
shortcut(_b_, "min", extreme($lt));
shortcut(_b_, "max", extreme($gt));
shortcut(_b_, "abs", (x) => (typeof x === "number" ? Math.abs(x) : undefined));
shortcut(_b_, "any", (from) => { for (const x of $each(from)) if ($bool(x)) return true; return false; });
shortcut(_b_, "all", (from) => { for (const x of $each(from)) if (!$bool(x)) return false; return true; });
shortcut(_b_, "sum", (from, total = 0) => { for (const x of $each(from)) total = $add(total, x); return total; });
shortcut(list, "$factory", (from = "") => $list(items(from)));
shortcut(tuple, "$factory", (from = "") => $tuple(items(from)));
shortcut(str, "$factory", (x, y) => (y === undefined && (typeof x === "string" || typeof x === "number") ? "" + x : undefined));
shortcut(str.tp_funcs, "join", (self, from) => {
  const parts = plain(from) ? from : items(from);
  if (parts.every((part) => typeof part === "string") && typeof self === "string") return parts.join(self);
  return parts.every($B.is_str) ? $B.String(parts.join(self)) : $B.RAISE(_b_.TypeError, "join() takes only strings");
});

// Attributes and calls. What a class holds is looked up once, until a class is assigned to.
let known = new Map();
function member(cls, name) {
  let members = known.get(cls);
  if (!members) known.set(cls, (members = new Map()));
  let found = members.get(name);
  if (found === undefined) members.set(name, (found = $B.search_in_mro(cls, name, NULL)));
  return found;
}
const foreign = (x) => typeof x === "object" && x.ob_type === undefined && x[OB_TYPE] === undefined;
const ordinary = (cls) => cls?.$getattribute === _b_.object.tp_getattro;
function $get(from, name) {
  const own = from[DICT];
  if (own !== undefined && from.tp_name === undefined) {
    const value = own[name];
    if (value !== undefined && (typeof value !== "function" || value.ob_type)) return value;
    const found = ordinary(from.ob_type) ? member(from.ob_type, name) : NULL;
    if (found.ob_type === _b_.property) return $fn(found.prop_get)(from);
  }
  return foreign(from) && name in from ? toPython(from[name], from) : $B.$getattr(from, name);
}
function $set(into, name, value) {
  const own = into[DICT], cls = into.ob_type;
  if (into.tp_name !== undefined) known = new Map();
  else if (own !== undefined && cls.tp_setattro === _b_.object.tp_setattro && member(cls, name) === NULL) {
    own[name] = value;
    return;
  }
  $B.$setattr(into, name, value);
}
function $method(self, name, ...args) {
  const cls = typeof self === "string" ? str : self.ob_type ?? self[OB_TYPE];
  if (cls === list && name === "append" && args.length === 1) return self.push(args[0]), $None;
  if (foreign(self) && typeof self[name] === "function") return toPython(self[name](...args.map(toJS)));
  if (ordinary(cls) && self[DICT]?.[name] === undefined) {
    const found = member(cls, name);
    if (found.ob_type === $B.function) return found(self, ...args);
    if (found.ob_type === $B.method_descriptor) return found.d_type.tp_funcs[name](self, ...args) ?? $None;
  }
  return $fn($get(self, name))(...args);
}
function maker(cls) {
  if (cls === _b_.range) return $range;
  if (cls.$factory || cls.tp_new !== _b_.object.tp_new || cls.tp_init?.ob_type !== $B.function
      || cls.tp_mro.some((base) => base[DICT].__slots__)) return (...args) => $B.$call(cls, ...args);
  return (...args) => {
    const made = { ob_type: cls, [DICT]: $B.empty_dict() };
    cls.tp_init(made, ...args);
    return made;
  };
}
const $fn = (f) =>
  typeof f === "function" ? f : f.ob_type === _b_.type ? (f.$maker ??= maker(f)) : (...args) => $B.$call(f, ...args);

// Functions. One that is called with keywords or too few arguments is called again with them all.
function $def(f, qualname, names, defaults = $None, keywordDefaults = $None, named = 0, unnamed = 0, rest = null, keywords = null) {
  f.ob_type = $B.function;
  f.$function_infos = ["", qualname.slice(qualname.lastIndexOf(".") + 1), qualname, "", defaults, keywordDefaults,
    $None, names, rest, keywords, names.length - named, 0, 3, [], named, unnamed, names, false, [], root];
  return f;
}
function $rebind(f, args) {
  const defaults = f.$function_infos[4], names = f.$function_infos[7], lacking = names.length - args.length;
  if (lacking > 0 && lacking <= defaults.length && !args[args.length - 1]?.$kw) return f(...args, ...defaults.slice(-lacking));
  const bound = $B.args_parser(f, args);
  return f(...names.map((name) => bound[name]));
}
