// What the generated types must say. This compiles only if they do.

import type { components } from "./referee.js";

type Schemas = components["schemas"];
type Card = number | string[];
type Same<A, B> = [A, B] extends [B, A] ? true : false;

const hand: Same<Schemas["Private"]["hand"], Card[]> = true;
const rows: Same<Schemas["Public"]["rows"], Card[][]> = true;
const card: Same<Schemas["MatchStep"]["card"], Card> = true;
const taken: Same<Schemas["MatchStep"]["taken"], Card[]> = true;
const record: Same<Schemas["Match"]["record"], Schemas["Record"] | Schemas["JuniorRecord"] | null> =
  true;

// @ts-expect-error A misspelt field is caught.
type Misspelt = Schemas["Public"]["scroes"];

// A code from a later release still fits.
const code: Schemas["Fault"]["code"] = "not_known_yet";
