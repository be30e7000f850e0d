// Attributes and calls. What a class holds is looked up once, until a class is assigned to.
let known = new Map();
function member(cls, name) {
  let members = known.get(cls);
  if (!members) known.set(cls, (members = new Map()));
  let found = members.get(name);
  if (found === undefined) members.set(name, (found = $B.search_in_mro(cls, name, NULL)));
  return found;
}
const setOnClass = _b_.type.tp_setattro;
_b_.type.tp_setattro = (cls, name, value) => ((known = new Map()), (cls.$maker = undefined), setOnClass(cls, name, value));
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
  const held = foreign(from) ? from[name] : undefined;
  return held === undefined ? $B.$getattr(from, name) : toPython(held, from);
}
function $set(into, name, value) {
  const own = into[DICT], cls = into.ob_type;
  if (into.tp_name === undefined && own !== undefined && cls.tp_setattro === _b_.object.tp_setattro && member(cls, name) === NULL) {
    own[name] = value;
    return;
  }
  $B.$setattr(into, name, value);
}
function $method(self, name, ...args) {
  const cls = typeof self === "string" ? str : self.ob_type ?? self[OB_TYPE];
  if (cls === list && name === "append" && args.length === 1) return self.push(args[0]), $None;
  if (cls === undefined && typeof self === "object" && typeof self[name] === "function") return toPython(self[name](...args.map(toJS)));
  if (ordinary(cls) && self[DICT]?.[name] === undefined) {
    const found = member(cls, name);
    if (found.ob_type === $B.function) return found(self, ...args);
    if (found.ob_type === $B.method_descriptor) return found.d_type.tp_funcs[name](self, ...args) ?? $None;
  }
  return $fn($get(self, name))(...args);
}
const maker = (cls) => (cls === _b_.range ? $range : cls.$factory?.bind(cls) ?? ((...args) => $B.$call(cls, ...args)));
const $fn = (f) =>
  typeof f === "function" ? f : f.ob_type === _b_.type ? (f.$maker ??= maker(f)) : (...args) => $B.$call(f, ...args);

// Classes. The build refuses metaclasses, so none need be found, or asked for a namespace.
Object.assign($B, { resolve_mro_entries: (bases) => bases, get_metaclass: () => _b_.type, make_class_namespace: $B.empty_dict });

// Functions. One that is called with keywords or too few arguments is called again with them all.
function $def(f, qualname, names, defaults = $None, keywordDefaults = $None, named = 0, unnamed = 0, rest = null, keywords = null) {
  f.ob_type = $B.function;
  f.$function_infos = ["", qualname.slice(qualname.lastIndexOf(".") + 1), qualname, "", defaults, keywordDefaults,
    $None, names, rest, keywords, names.length - named, 0, 3, [], named, unnamed, names, false, [], root];
  return f;
}
function $rebind(f, args) {
  const defaults = f.$function_infos[4], names = f.$function_infos[7], lacking = names.length - args.length;
  if (lacking > 0 && lacking <= defaults.length && !args[args.length - 1]?.$kw) {
    const all = [];
    for (let at = 0; at < names.length; at++) all.push(at < args.length ? args[at] : defaults[at - names.length + defaults.length]);
    return f(...all);
  }
  const bound = $B.args_parser(f, args);
  return f(...names.map((name) => bound[name]));
}

// The read of a name that the build could not show to have a value.
const $bound = (value, name, local) =>
  value ?? fail(local ? "UnboundLocalError" : "NameError", `'${name}' has no value here`);
