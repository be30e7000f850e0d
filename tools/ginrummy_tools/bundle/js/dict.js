// Python's dict, on a Map. Brython's own keeps its keys as an object's properties, which reorders
// "0" and trips over "ob_type"; it remains only for the namespaces of modules, classes and objects.
const dict = $B.make_builtin_class("dict");
class Dict {
  items = new Map(); // by a key's `slot`
  given = null; // by slot, each key that is not its own slot
  alike = null; // by hash, the tuples and such that have served as slots

  // Equal keys share one slot, which JavaScript can compare by identity.
  slot(key, adding) {
    if (typeof key !== "object") return typeof key === "boolean" ? +key : key;
    if (key instanceof String) return key.valueOf();
    if (key.ob_type === float) return Number.isInteger(key.value) ? whole(BigInt(key.value)) : key.value;
    const hash = $B.$hash(key), peers = this.alike?.get(hash) ?? [];
    for (const peer of peers) if (same(peer, key)) return peer;
    if (adding) (this.alike ??= new Map()).set(hash, [...peers, key]);
    return key;
  }
  get(key) {
    return this.items.get(typeof key === "string" || typeof key === "number" ? key : this.slot(key));
  }
  set(key, value) {
    const slot = this.slot(key, true);
    if (slot !== key && !this.items.has(slot)) (this.given ??= new Map()).set(slot, key);
    this.items.set(slot, value);
  }
  take(key, otherwise) {
    const slot = this.slot(key), value = this.items.get(slot) ?? otherwise ?? missing(key);
    this.items.delete(slot);
    this.given?.delete(slot);
    return value;
  }
  *pairs() {
    const size = this.items.size;
    for (const [slot, value] of this.items) {
      yield $tuple([this.given?.get(slot) ?? slot, value]);
      if (this.items.size !== size) fail("RuntimeError", "dictionary changed size during iteration");
    }
  }
  add(from) {
    for (const pair of from instanceof Dict ? from.pairs() : $each(from)) {
      const parts = items(pair);
      if (parts.length !== 2) fail("ValueError", "a dictionary is updated with pairs");
      this.set(parts[0], parts[1]);
    }
    return this;
  }
}
Dict.prototype.ob_type = dict;
const missing = (key) => fail("KeyError", key);

// A display: each key, then its value. `**more` comes as a key that is undefined.
function $dict(...parts) {
  const made = new Dict();
  for (let at = 0; at < parts.length; at += 2) {
    if (parts[at] !== undefined) made.set(parts[at], parts[at + 1]);
    else made.add(parts[at + 1] instanceof Dict ? parts[at + 1] : fail("TypeError", "** takes a dict"));
  }
  return made;
}
const $fields = (names) => new Dict().add(Object.entries(names[DICT] ?? names).map($tuple));
const $named = (from) => Object.assign($B.empty_dict(), Object.fromEntries($dict(undefined, from).pairs()));
const $Dict = dict;

function updated(self, ...args) {
  const named = keywords(args);
  if (args.length > 1) fail("TypeError", "a dictionary is updated from one argument");
  return self.add(args[0] ?? "").add($fields(named ?? {}));
}

const stepper = Object.assign($B.make_builtin_class("iterator"), {
  tp_iter: (self) => self,
  *tp_iternext(self) {
    for (let step; !(step = self.steps.next()).done; ) yield step.value;
  },
});
const iterator = (steps) => ({ ob_type: stepper, steps });
function* picked(self, pick) {
  for (const pair of self.pairs()) yield pick(pair);
}
const backwards = (self) => iterator(items(self).reverse().values());

function view(name, pick) {
  const cls = Object.assign($B.make_builtin_class(`dict_${name}`), {
    tp_iter: (self) => iterator(picked(self.of, pick)),
    tp_repr: (self) => $text(`dict_${name}(`, $list(items(self)), ")"),
    mp_length: (self) => self.of.items.size,
    sq_contains: (self, item) => (name === "keys" ? $in(item, self.of) : $in(item, items(self))),
  });
  methods(cls, { __reversed__: [0, 0, backwards] });
  if (name !== "values") {
    const asSet = (from) => $fn(_b_.set)(from);
    const either = (operator) => (a, b) => $B.rich_op1(operator, asSet(a), asSet(b));
    Object.assign(cls, {
      nb_and: either("__and__"), nb_or: either("__or__"), nb_xor: either("__xor__"), nb_subtract: either("__sub__"),
      tp_richcompare: (self, other, operator) =>
        other.of || $B.$isinstance(other, [_b_.set, _b_.frozenset])
          ? $B.rich_comp(operator, asSet(self), asSet(other)) : _b_.NotImplemented,
    });
  }
  return [0, 0, (self) => ({ ob_type: cls, of: self })];
}

Object.assign(dict, {
  $factory: (...args) => updated(new Dict(), ...args),
  tp_hash: $None,
  tp_iter: (self) => iterator(picked(self, (pair) => pair[0])),
  tp_repr: (self) => $text("{", ...Array.from(self.pairs(), ([key, value], at) =>
    $text(at ? ", " : "", _b_.repr(key), ": ", _b_.repr(value))), "}"),
  tp_richcompare(self, other, operator) {
    if (!(other instanceof Dict) || !["__eq__", "__ne__"].includes(operator)) return _b_.NotImplemented;
    const equal = self.items.size === other.items.size &&
      [...self.pairs()].every(([key, value]) => other.get(key) !== undefined && same(other.get(key), value));
    return equal === (operator === "__eq__");
  },
  mp_length: (self) => self.items.size,
  mp_subscript: (self, key) => self.get(key) ?? missing(key),
  mp_ass_subscript: (self, key, value) => (value === NULL ? self.take(key) : self.set(key, value), $None),
  sq_contains: (self, key) => self.get(key) !== undefined,
  nb_or: (a, b) => (a instanceof Dict && b instanceof Dict ? new Dict().add(a).add(b) : _b_.NotImplemented),
  nb_inplace_or: (self, other) => self.add(other),
});
methods(dict, {
  keys: view("keys", (pair) => pair[0]),
  values: view("values", (pair) => pair[1]),
  items: view("items", (pair) => pair),
  get: [1, 2, (self, key, otherwise = $None) => self.get(key) ?? otherwise],
  pop: [1, 2, (self, key, otherwise) => self.take(key, otherwise)],
  popitem: [0, 0, (self) => {
    const last = [...self.pairs()].pop() ?? missing("popitem(): dictionary is empty");
    return self.take(last[0]), last;
  }],
  setdefault: [1, 2, (self, key, value = $None) => self.get(key) ?? (self.set(key, value), value)],
  update: (...args) => (updated(...args), $None),
  copy: [0, 0, (self) => new Dict().add(self)],
  clear: [0, 0, (self) => (self.items.clear(), (self.given = self.alike = null), $None)],
  __reversed__: [0, 0, backwards],
});
dict.classmethods = ["fromkeys", "__class_getitem__"];
dict.tp_funcs.fromkeys = (_, keys, value = $None) => $dict(...items(keys).flatMap((key) => [key, value]));
dict.tp_funcs.__class_getitem__ = $B.$class_getitem;
