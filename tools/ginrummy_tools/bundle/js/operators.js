// Operators. Here and in the other files, each helper that compiled code calls tries the common
// case before Brython's own way. tests/browser/brython/ holds them all against CPython.
const { Float, DICT, OB_TYPE } = $B, { float, list, tuple, str } = _b_;
const safe = Number.isSafeInteger;
const $float = (value) => new Float(value);
const $list = (items) => ((items.ob_type = list), items);
const $tuple = (items) => ((items.ob_type = tuple), items);
const real = (x) => (typeof x === "number" ? x : typeof x === "object" && (x instanceof Float || x.ob_type === float) ? x.value : NaN);
const plain = Array.isArray; // a list or a tuple: the build refuses subclasses of them

// Arithmetic. `sign` is given for an operator in place, such as "+=".
const general = (name, a, b, sign) => (sign ? $B.augm_assign(a, sign, b) : $B.rich_op1(name, a, b));
// Expert's nets keep a layer's weights in one very long int.
const long = (a, b) => (typeof a === "bigint" ? typeof b === "bigint" || typeof b === "number" : typeof b === "bigint" && typeof a === "number");
const whole = (big) => (big <= 9007199254740991n && big >= -9007199254740991n ? Number(big) : big);
function $add(a, b, sign) {
  if (typeof a === "number" && typeof b === "number") { const z = a + b; if (safe(z)) return z; }
  else if (a instanceof Float && b instanceof Float) return new Float(a.value + b.value);
  else if (typeof a === "string" && typeof b === "string") return a + b;
  else if (plain(a) && a.ob_type === list && b.ob_type === list && !sign) return $list(a.concat(b));
  else { const z = real(a) + real(b); if (z === z) return new Float(z); }
  return long(a, b) ? whole(BigInt(a) + BigInt(b)) : general("__add__", a, b, sign);
}
function $sub(a, b, sign) {
  if (typeof a === "number" && typeof b === "number") { const z = a - b; if (safe(z)) return z; }
  else { const z = real(a) - real(b); if (z === z) return new Float(z); }
  return long(a, b) ? whole(BigInt(a) - BigInt(b)) : general("__sub__", a, b, sign);
}
function $mul(a, b, sign) {
  if (typeof a === "number" && typeof b === "number") { const z = a * b; if (safe(z)) return z + 0; }
  else if (a instanceof Float && b instanceof Float) return new Float(a.value * b.value);
  else if (typeof a === "string" && typeof b === "boolean") return b ? a : "";
  else if (a.ob_type === tuple && isWhole(b)) return $tuple($mul($list(a.slice()), +b));
  else if (b.ob_type === tuple && isWhole(a)) return $mul(b, a);
  else if (plain(a) && a.ob_type === list && a.length && typeof b === "number" && b > 0 && !sign) {
    let repeated = a;
    while (repeated.length < a.length * b) repeated = repeated.concat(repeated);
    return $list(b > 1 && repeated.length === a.length * b ? repeated : repeated.slice(0, a.length * b));
  } else { const z = real(a) * real(b); if (z === z) return new Float(z); }
  return long(a, b) ? whole(BigInt(a) * BigInt(b)) : general("__mul__", a, b, sign);
}
// a + b * c, the inner step of the nets, in one call and without a float for the product.
function $addmul(a, b, c) {
  if (typeof a === "bigint" && typeof b === "number" && typeof c === "bigint") return whole(a + BigInt(b) * c);
  if (typeof a === "number" && typeof b === "number" && typeof c === "number" && safe(b * c) && safe(a + b * c)) return a + b * c;
  return a instanceof Float && b instanceof Float && c instanceof Float ? new Float(a.value + b.value * c.value) : $add(a, $mul(b, c));
}
function $truediv(a, b, sign) {
  const z = real(a) / real(b);
  return Number.isFinite(z) ? new Float(z) : general("__truediv__", a, b, sign);
}
const small = (a, b) => typeof a === "number" && typeof b === "number" && (a | 0) === a && (b | 0) === b;
const $floordiv = (a, b, s) => (small(a, b) && b > 0 ? Math.floor(a / b) : divided(a, b)?.[0] ?? general("__floordiv__", a, b, s));
const $mod = (a, b, s) => (small(a, b) && b > 0 ? (a < 0 ? ((a % b) + b) % b : a % b) : divided(a, b)?.[1] ?? general("__mod__", a, b, s));
const $and = (a, b, s) => (small(a, b) ? a & b : long(a, b) ? whole(BigInt(a) & BigInt(b)) : general("__and__", a, b, s));
const $or = (a, b, s) => (small(a, b) ? a | b : general("__or__", a, b, s));
const $xor = (a, b, s) => (small(a, b) ? a ^ b : general("__xor__", a, b, s));
const $lshift = (a, b, s) => (small(a, b) && b >= 0 && b < 22 ? a * (1 << b) : general("__lshift__", a, b, s));
const $rshift = (a, b, s) => (small(a, b) && b >= 0 && b < 32 ? a >> b : long(a, b) && b >= 0 ? whole(BigInt(a) >> BigInt(b)) : general("__rshift__", a, b, s));
const $pow = (a, b, s) => general("__pow__", a, b, s);
function $unary(a, name, sign) {
  if (name === "__neg__" && typeof a === "number") return 0 - a;
  return name === "__neg__" && a.ob_type === float ? new Float(-a.value) : $B.call_special_unary(a, name, sign);
}

// Comparisons. Where a side is no real number, neither the test nor its opposite holds.
function $lt(a, b) { const x = real(a), y = real(b); return x < y || (!(x >= y) && order("__lt__", $lt, a, b)); }
function $le(a, b) { const x = real(a), y = real(b); return x <= y || (!(x > y) && order("__le__", $le, a, b)); }
function $gt(a, b) { const x = real(a), y = real(b); return x > y || (!(x <= y) && order("__gt__", $gt, a, b)); }
function $ge(a, b) { const x = real(a), y = real(b); return x >= y || (!(x < y) && order("__ge__", $ge, a, b)); }
function order(name, compare, a, b) {
  if (typeof a === "string" && typeof b === "string") return compare(+(a > b), +(a < b));
  if (isText(a) && isText(b)) return compare(...[a, b].map((text) => $list(letters(text).map((letter) => letter.codePointAt(0)))));
  if (!plain(a) || a.ob_type !== b.ob_type) return $B.rich_comp(name, a, b);
  for (let at = 0; at < a.length && at < b.length; at++) if (!same(a[at], b[at])) return compare(a[at], b[at]);
  return compare(a.length, b.length);
}
const alike = (a, b) =>
  typeof a === "object" ? a === $None && typeof b !== "object" : typeof a === typeof b || b === $None;
const same = (a, b) => a === b || $bool($eq(a, b));
function $eq(a, b) {
  if (alike(a, b)) return a === b;
  if (!plain(a) || a.ob_type !== b.ob_type) return $B.rich_comp("__eq__", a, b);
  return a.length === b.length && a.every((item, at) => same(item, b[at]));
}
const $ne = (a, b) => (alike(a, b) || plain(a) ? !$eq(a, b) : $B.rich_comp("__ne__", a, b));
const $is = (a, b) => a === b;
const $bool = (x) =>
  x === true || (x !== false && (typeof x !== "object" ? !!x : x !== $None && (plain(x) ? x.length > 0 : $B.$bool(x))));
