// Small checks that combine to tell whether a stored document has the expected shape.

/** @typedef {(value: any) => boolean} Check */

/** @type {(type: string) => Check} */
export const a = (type) => (value) => typeof value === type && value !== null;
/** @type {(check: Check) => Check} */
export const maybe = (check) => (value) => value === null || value === undefined || check(value);
/** @type {(check: Check) => Check} */
export const listOf = (check) => (value) => Array.isArray(value) && value.every(check);
/** @type {(check: Check) => Check} */
export const mapOf = (check) => (value) => a("object")(value) && Object.values(value).every(check);
/** @type {(fields: Record<string, Check>) => Check} */
export const shape = (fields) => (value) =>
  a("object")(value) && Object.entries(fields).every(([name, check]) => check(value[name]));

export const number = a("number");
export const text = a("string");
/** @type {Check} */
export const card = (value) => number(value) || listOf(text)(value);
