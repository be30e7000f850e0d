// Containers and loops.
function $getitem(from, key) {
  if (typeof key === "number") {
    if (plain(from) && key >= 0 && key < from.length) return from[key];
    if ((plain(from) || typeof from === "string") && key < from.length && key >= -from.length) return from.at(key);
  }
  if (from instanceof Dict) return from.get(key) ?? missing(key);
  return $B.$getitem1(from, key);
}
function $slice(from, start, stop, step = $None) {
  const bound = (x) => typeof x === "number" || x === $None;
  if (from instanceof String) return boxed($slice($list([...from]), start, stop, step).join(""));
  if (plain(from) && typeof step === "number" && step !== 0 && bound(start) && bound(stop) && (step > 0 || (start === $None && stop === $None))) {
    const row = step > 0 ? $slice(from, start, stop) : from.slice().reverse();
    return Object.assign(row.filter((_, at) => at % step === 0), { ob_type: from.ob_type });
  }
  if (!((plain(from) || typeof from === "string") && bound(start) && bound(stop) && step === $None)) {
    return $B.$getitem1(from, _b_.slice.$fast_slice(start, stop, step));
  }
  const part = from.slice(start === $None ? 0 : start, stop === $None ? from.length : stop);
  if (plain(part)) part.ob_type = from.ob_type;
  return part;
}
function $setitem(into, key, value) {
  if (plain(into) && into.ob_type === list && typeof key === "number" && key >= 0 && key < into.length) into[key] = value;
  else if (into instanceof Dict) into.set(key, value);
  else $B.$setitem(into, key, value);
}
function $in(item, among) {
  if (typeof among === "string" && typeof item === "string") return among.includes(item);
  if (plain(among)) return position(among, item) >= 0;
  if (among instanceof Dict) return among.get(item) !== undefined;
  return among.ob_type === _b_.set ? $B.set_has(among, item) : $bool($B.$is_member(item, among));
}
function position(among, item) {
  for (let at = 0; at < among.length; at++) if (same(among[at], item)) return at;
  return -1;
}
const $unpack = (from, count) =>
  from.ob_type === tuple && from.length === count ? from : $B.unpacker(from, count, false);
const $range = (a, b, c = 1, extra) =>
  extra !== undefined || a === undefined ? fail("TypeError", "range() takes one to three arguments")
  : typeof a === "number" && typeof (b ?? 0) === "number" && typeof c === "number" && c !== 0
    ? { ob_type: _b_.range, start: b === undefined ? 0 : a, stop: b ?? a, step: c, $is_range: true, $safe: true }
    : $B.$call(_b_.range, ...(b === undefined ? [a] : [a, b, c]));

// Iterating. Brython would end each loop over one of its own iterators with an exception.
const iterate = $B.make_js_iterator, DONE = { done: true, value: undefined };
class Steps {
  constructor(next) { this.next = next; }
  [Symbol.iterator]() { return this; }
}
function resume(generator) {
  try {
    return generator.next();
  } catch (error) {
    throw error?.ob_type === _b_.StopIteration ? $B.EXC(_b_.RuntimeError, "generator raised StopIteration") : error;
  }
}
$B.make_js_iterator = (from) => {
  if (plain(from)) return from.values();
  if (typeof from === "string") return from[Symbol.iterator]();
  const cls = $B.get_class(from);
  if (cls === JSObject && Symbol.iterator in from) return Array.from(from, (item) => toPython(item)).values();
  if (cls === _b_.range || !$B.is_builtin_type(cls)) return iterate(from, NULL);
  const source = cls.tp_iternext ? from : cls.tp_iter?.call ? cls.tp_iter(from) : $B.$iter(from);
  const kind = source.ob_type;
  if (kind === stepper) return new Steps(() => source.steps.next());
  if (kind === $B.generator) return new Steps(() => resume(source.js_gen));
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
